// A Nonogram's ways to and from files.

#include "gridwright/nonogram/file.hpp"

#include <utility>

#include "core/output_file.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::nonogram {
namespace {

Nonogram read_one(core::LineReader lines, const ReadOptions& options) {
    Reader reader(lines, {options.format});
    Entry first = *reader.next();
    if (first.error) {
        throw Error(*first.error);
    }
    if (const std::optional<Entry> second = reader.next()) {
        throw second->error.value_or(
            Error(lines.name(), second->line, "expected one puzzle, but a second starts here"));
    }
    return std::move(*first.puzzle);
}

std::vector<Nonogram> read_every(core::LineReader lines, const ReadOptions& options) {
    Reader reader(lines, {options.format});
    std::vector<Nonogram> puzzles;
    while (std::optional<Entry> entry = reader.next()) {
        if (entry->error) {
            throw Error(*entry->error);
        }
        puzzles.push_back(std::move(*entry->puzzle));
    }
    return puzzles;
}

}  // namespace

std::vector<Nonogram> parse_all(std::string_view text, const ReadOptions& options) {
    return read_every({core::open_text(std::string(text)), "", options.encoding}, options);
}

std::vector<Nonogram> load_all(const std::filesystem::path& path, const ReadOptions& options) {
    return read_every({core::open_file(path), path.string(), options.encoding}, options);
}

void save_all(const std::filesystem::path& path, std::span<const Nonogram> puzzles, Format format) {
    core::write_file(path, to_text(puzzles, format));
}

Nonogram Nonogram::parse(std::string_view text, const ReadOptions& options) {
    return read_one({core::open_text(std::string(text)), "", options.encoding}, options);
}

Nonogram Nonogram::load(const std::filesystem::path& path, const ReadOptions& options) {
    return read_one({core::open_file(path), path.string(), options.encoding}, options);
}

void Nonogram::save(const std::filesystem::path& path, std::optional<Format> format) const {
    const FormatInfo* const named = format_of_file(path.string());
    const bool is_bare = palette().empty() && givens().empty() && progress_of(*this).empty() &&
                         shades() == Shades() && details() == Details();
    const Format usual = is_bare ? Format::meier : Format::non;
    save_all(path, {this, 1}, format.value_or(named != nullptr ? named->format : usual));
}

}  // namespace gridwright::nonogram
