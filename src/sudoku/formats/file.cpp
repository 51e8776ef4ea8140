// Whole files and texts, to and from puzzles.

#include "gridwright/sudoku/file.hpp"

#include <cstddef>
#include <limits>
#include <utility>

#include "gridwright/input.hpp"
#include "io/line_reader.hpp"
#include "io/output_file.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reader.hpp"

namespace gridwright::sudoku {
namespace {

/// Reads until there are at least `enough` puzzles. Throws Error at one that is malformed.
Batch read_batch(Input input, const ReadOptions& options, const Demands& demands,
                 std::size_t enough = std::numeric_limits<std::size_t>::max()) {
    io::LineReader lines(std::move(input.bytes), std::move(input.name), options.encoding);
    Reader reader(lines, options, demands);
    Batch batch;
    bool more = true;
    while (more && batch.size() < enough && batch.unreadable.empty()) {
        more = reader.read(batch, batch.weight() + std::min<std::size_t>(enough, 1024));
    }
    if (!batch.unreadable.empty()) {
        const Fault& fault = batch.unreadable.front().fault;
        throw Error(lines.name(), fault.line, fault.cause);
    }
    return batch;
}

Batch read_only_one(Input input, const Demands& demands = {}) {
    const std::string name = input.name;
    Batch batch = read_batch(std::move(input), {}, demands, 2);
    if (batch.places.size() > 1) {
        throw Error(name, batch.places[1].line, "there is more than one puzzle");
    }
    return batch;
}

Grid read_only_grid(Input input) {
    const auto refusal = [](const Puzzle& puzzle) {
        return "expected a plain 9x9 puzzle, not " + kind_name(puzzle);
    };
    return read_only_one(std::move(input), {.refusal = refusal}).grids.front();
}

std::vector<Entry> read_entries(Input input, const ReadOptions& options) {
    const Batch batch = read_batch(std::move(input), options, {.details = true});
    std::vector<Entry> entries;
    entries.reserve(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const Style style = batch.style(index);
        entries.push_back({batch.puzzle(index), *style.details, style.alphabet});
    }
    return entries;
}

}  // namespace

std::vector<Entry> parse_all(std::string_view text, const ReadOptions& options) {
    return read_entries(Input::text(std::string(text)), options);
}

std::vector<Entry> load_all(const std::filesystem::path& path, const ReadOptions& options) {
    return read_entries(Input::file(path), options);
}

std::string to_text(std::span<const Entry> entries, Format format) {
    const FormatInfo& info = info_of(format);
    if (info.write == nullptr) {
        throw Error(info.obstacle(Rules()));
    }
    const Record first = {entries.empty() ? Details() : entries.front().details};
    std::string text = info.opening(first);
    for (const Entry& entry : entries) {
        if (const std::string obstacle = info.obstacle(entry.puzzle); !obstacle.empty()) {
            throw Error(obstacle);
        }
        text += &entry == entries.data() ? "" : info.separator;
        const Record record = {entry.details};
        info.write(text, entry.puzzle, {entry.alphabet, &record, &first});
    }
    return text.append(info.closing);
}

std::vector<std::string> left_out(std::span<const Entry> entries, Format format) {
    Record all;
    for (const Entry& entry : entries) {
        all.inherit({entry.details});
    }
    return info_of(format).left_out({.details = &all});
}

void save_all(const std::filesystem::path& path, std::span<const Entry> entries, Format format) {
    io::write_file(path, to_text(entries, format));
}

Puzzle Puzzle::parse(std::string_view text) {
    return read_only_one(Input::text(std::string(text))).puzzle(0);
}

Puzzle Puzzle::load(const std::filesystem::path& path) {
    return read_only_one(Input::file(path)).puzzle(0);
}

Grid Grid::parse(std::string_view text) {
    return read_only_grid(Input::text(std::string(text)));
}

Grid Grid::load(const std::filesystem::path& path) {
    return read_only_grid(Input::file(path));
}

void Grid::save(const std::filesystem::path& path) const {
    io::write_file(path, to_string() + '\n');
}

}  // namespace gridwright::sudoku
