// The nonogram readers, with a target for each format: an input is read with detection, and as that
// format. Whatever is read must be written and read back as the same puzzle.

#include <algorithm>
#include <array>
#include <iterator>

#include "gridwright/nonogram/file.hpp"
#include "gridwright/nonogram/stream.hpp"
#include "nonogram/formats/reader.hpp"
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
    if (text.empty() || !format.is_read) {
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
    Reader reader(lines, format);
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

std::vector<std::string> nonogram_seeds(const FormatInfo& format) {
    std::vector<std::string> seeds;
    for (std::uint64_t seed = 0; seed < 6 && format.write != nullptr; ++seed) {
        seeds.push_back(to_text(sample_puzzles(format, seed, 1 + seed % 2, 5), format.format));
    }
    for (const Sample& sample : typed_samples()) {
        if (sample.format == format.format) {
            seeds.push_back(sample.text);
        }
    }
    return seeds;
}

Target target_for(const FormatInfo& format) {
    const auto run = [&format](std::string_view input) {
        read_nonograms(input, std::nullopt);
        read_nonograms(input, format.format);
        if (format.holds.picture) {
            read_as_state(input);
        }
    };
    return {"nonogram-" + std::string(format.name), run,
            [&format] { return nonogram_seeds(format); }};
}

}  // namespace
}  // namespace gridwright::nonogram

namespace gridwright::fuzz {

std::vector<Target> nonogram_targets() {
    std::vector<Target> targets;
    for (const nonogram::FormatInfo& format : nonogram::formats()) {
        if (format.is_read) {
            targets.push_back(nonogram::target_for(format));
        }
    }
    return targets;
}

}  // namespace gridwright::fuzz
