// The nonogram readers. Each target is a family of formats: an input is read with detection, and as
// each format of the family. Whatever is read must be written and read back as the same puzzle.

#include <algorithm>
#include <array>

#include "gridwright/nonogram/file.hpp"
#include "nonogram/formats/reader.hpp"
#include "nonogram/formats/state.hpp"
#include "nonogram/samples.hpp"
#include "support/scripted_source.hpp"
#include "targets.hpp"

namespace gridwright::nonogram {
namespace {

using fuzz::require;
using fuzz::Target;

void check_no_controls(std::string_view text) {
    require(std::ranges::none_of(
                text, [](char byte) { return (byte >= 0 && byte < ' ') || byte == 0x7F; }),
            "no control character in a message or a credit");
}

void check_reads_back(const Nonogram& puzzle, const FormatInfo& format) {
    constexpr std::size_t largest = 2000;  // larger boards only slow the search
    std::string text;
    try {
        text = puzzle.cells().size() <= largest ? to_text({&puzzle, 1}, format.format) : "";
    } catch (const Error&) {
        return;  // the format cannot hold it
    }
    if (text.empty()) {
        return;
    }
    const Nonogram read = Nonogram::parse(text, {format.format});
    require(same_puzzle(read, puzzle), "a written puzzle to read back");
    require(!format.holds.details ||
                showing(read, read.saved()).rows() == showing(puzzle, puzzle.saved()).rows(),
            "a saved board to read back");
    require(!format.holds.colours || read.shades() == puzzle.shades(), "its shades to read back");
}

void read_nonograms(std::string_view input, std::optional<Format> format) {
    constexpr int most_entries = 20;
    io::LineReader lines(testing::in_pieces(std::string(input), 1 + input.size() % 512), "");
    Reader reader(lines, {format});
    int count = 0;
    for (std::optional<Entry> entry; count < most_entries && (entry = reader.next()); ++count) {
        require(entry->puzzle.has_value() != entry->error.has_value(), "a puzzle or an error");
        require(entry->line > 0, "an entry to have a line");
        if (entry->error) {
            check_no_controls(entry->error->cause());
        } else if (count == 0) {
            check_no_controls(entry->puzzle->details().title + entry->puzzle->details().author);
            check_reads_back(*entry->puzzle, formats()[input.size() % formats().size()]);
        }
    }
    require(count > 0, "every input to give an entry");
}

void read_as_state(std::string_view input) {
    static const std::array puzzles = {Nonogram::from_picture({"##.#", "....", ".###"}),
                                       Nonogram::from_picture({"aab", "..b"})};
    const Nonogram& puzzle = puzzles[input.size() % 2];
    try {
        const StateFile file(io::open_text(std::string(input)), "");
        const std::vector<Cell> cells = file.board_for(puzzle).cells;
        require(cells.size() == puzzle.cells().size(), "a state to fit its puzzle");
    } catch (const Error& error) {
        check_no_controls(error.cause());
    }
}

std::vector<std::string> nonogram_seeds(const std::vector<Format>& family) {
    std::vector<std::string> seeds;
    for (const Format format : family) {
        for (std::uint64_t seed = 0; seed < 6 && info(format).write != nullptr; ++seed) {
            seeds.push_back(to_text(sample_puzzles(info(format), seed, 1 + seed % 2, 5), format));
        }
        for (const Sample& sample : typed_samples()) {
            if (sample.format == format) {
                seeds.push_back(sample.text);
            }
        }
    }
    return seeds;
}

Target family_target(std::string name, const std::vector<Format>& family) {
    const auto run = [family](std::string_view input) {
        read_nonograms(input, std::nullopt);
        for (const Format format : family) {
            read_nonograms(input, format);
        }
        if (family.back() == Format::picture) {
            read_as_state(input);
        }
    };
    return {std::move(name), run, [family] { return nonogram_seeds(family); }};
}

}  // namespace
}  // namespace gridwright::nonogram

namespace gridwright::fuzz {

std::vector<Target> nonogram_targets() {
    using enum nonogram::Format;
    using nonogram::family_target;
    return {family_target("nonogram-lines", {meier, nin, mk, cwd, tournament, answer, g, non, gno}),
            family_target("nonogram-markup", {xml, json, pattern, puzzlink}),
            family_target("nonogram-pictures", {pbm, picture})};
}

}  // namespace gridwright::fuzz
