// A Nonogram's ways to and from files.

#include "gridwright/nonogram/file.hpp"

#include <utility>

#include "io/output_file.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::nonogram {
namespace {

std::vector<Nonogram> read_puzzles(std::unique_ptr<io::ByteSource> bytes, const std::string& name,
                                   const ReadOptions& options, bool is_single) {
    io::LineReader lines(std::move(bytes), name, options.encoding);
    Reader reader(lines, options.format);
    std::vector<Nonogram> puzzles;
    while (std::optional<Entry> entry = reader.next()) {
        if (entry->error || (is_single && !puzzles.empty())) {
            throw entry->error.value_or(
                Error(name, entry->line, "expected one puzzle, but a second starts here"));
        }
        puzzles.push_back(std::move(*entry->puzzle));
    }
    return puzzles;
}

}  // namespace

std::vector<Nonogram> parse_all(std::string_view text, const ReadOptions& options) {
    return read_puzzles(io::open_text(std::string(text)), "", options, false);
}

std::vector<Nonogram> load_all(const std::filesystem::path& path, const ReadOptions& options) {
    return read_puzzles(io::open_file(path), path.string(), options, false);
}

void save_all(const std::filesystem::path& path, std::span<const Nonogram> puzzles, Format format) {
    io::write_file(path, to_text(puzzles, format));
}

Nonogram Nonogram::parse(std::string_view text, const ReadOptions& options) {
    return read_puzzles(io::open_text(std::string(text)), "", options, true).front();
}

Nonogram Nonogram::load(const std::filesystem::path& path, const ReadOptions& options) {
    return read_puzzles(io::open_file(path), path.string(), options, true).front();
}

void Nonogram::save(const std::filesystem::path& path, std::optional<Format> format) const {
    const FormatInfo* const named = format_of_file(path.string());
    const bool is_bare = palette().empty() && givens().empty() && progress_of(*this).empty() &&
                         shades() == Shades() && details() == Details();
    const Format usual = is_bare ? Format::meier : Format::non;
    save_all(path, {this, 1}, format.value_or(named != nullptr ? named->format : usual));
}

}  // namespace gridwright::nonogram
