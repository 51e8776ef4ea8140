#include "sudoku/formats/file.hpp"

#include <cstddef>
#include <limits>
#include <utility>

#include "io/line_reader.hpp"
#include "io/output_file.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reader.hpp"

namespace gridwright::sudoku {
namespace {

/// Reads until there are at least `enough` puzzles.
Batch read_batch(io::LineReader& lines, const ReadOptions& options, const Demands& demands,
                 std::size_t enough) {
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

constexpr std::size_t every_puzzle = std::numeric_limits<std::size_t>::max();

Batch read_only_one(io::LineReader& lines, const ReadOptions& options, const Demands& demands) {
    Batch batch = read_batch(lines, options, demands, 2);
    if (batch.places.size() > 1) {
        throw Error(lines.name(), batch.places[1].line, "there is more than one puzzle");
    }
    return batch;
}

}  // namespace

std::string not_a_grid(const Puzzle& puzzle) {
    return "expected a plain 9x9 puzzle, not " + kind_name(puzzle);
}

Grid read_only_grid(io::LineReader lines) {
    return read_only_one(lines, {}, {.refusal = not_a_grid}).grids.front();
}

Puzzle read_only_puzzle(io::LineReader& lines, const ReadOptions& options) {
    return read_only_one(lines, options, {}).puzzle(0);
}

std::vector<Grid> read_grids(io::LineReader& lines, const ReadOptions& options) {
    return read_batch(lines, options, {.refusal = not_a_grid}, every_puzzle).grids;
}

std::vector<Entry> read_entries(io::LineReader& lines, const ReadOptions& options) {
    const Batch batch = read_batch(lines, options, {.details = true}, every_puzzle);
    std::vector<Entry> entries;
    entries.reserve(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const Style style = batch.style(index);
        entries.push_back({batch.puzzle(index), *style.details, style.alphabet});
    }
    return entries;
}

std::vector<Entry> parse_all(std::string_view text, const ReadOptions& options) {
    io::LineReader lines(io::open_text(std::string(text)), "", options.encoding);
    return read_entries(lines, options);
}

std::vector<Entry> load_all(const std::filesystem::path& path, const ReadOptions& options) {
    io::LineReader lines(io::open_file(path), path.string(), options.encoding);
    return read_entries(lines, options);
}

std::string to_text(std::span<const Entry> entries, Format format) {
    const FormatInfo& info = info_of(format);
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
    io::LineReader lines(io::open_text(std::string(text)), "");
    return read_only_puzzle(lines, {});
}

Puzzle Puzzle::load(const std::filesystem::path& path) {
    io::LineReader lines(io::open_file(path), path.string());
    return read_only_puzzle(lines, {});
}

Grid Grid::parse(std::string_view text) {
    return read_only_grid({io::open_text(std::string(text)), ""});
}

Grid Grid::load(const std::filesystem::path& path) {
    return read_only_grid({io::open_file(path), path.string()});
}

void Grid::save(const std::filesystem::path& path) const {
    io::write_file(path, to_string() + '\n');
}

}  // namespace gridwright::sudoku
