// A Nonogram's ways to and from files.

#include "nonogram/formats/file.hpp"

#include <utility>

#include "core/output_file.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::nonogram {
namespace {

Nonogram read_one(core::LineReader lines, std::string_view format) {
    Reader reader(lines, format.empty() ? ReadOptions{} : ReadOptions{format_named(format).format});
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

}  // namespace

const FormatInfo& format_named(std::string_view name) {
    if (const FormatInfo* format = find_format(name)) {
        return *format;
    }
    std::string names;
    for (const FormatInfo& format : formats()) {
        names += (names.empty() ? "" : ", ") + std::string(format.name);
    }
    throw Error("a nonogram format must be one of " + names);
}

Nonogram Nonogram::parse(std::string_view text, std::string_view format) {
    return read_one({core::open_text(std::string(text)), ""}, format);
}

Nonogram Nonogram::load(const std::filesystem::path& path, std::string_view format) {
    return read_one({core::open_file(path), path.string()}, format);
}

void Nonogram::save(const std::filesystem::path& path, std::string_view format) const {
    const FormatInfo* chosen =
        format.empty() ? format_of_file(path.string()) : &format_named(format);
    const bool is_plain = palette().empty() && givens().empty();
    const FormatInfo& usual = info(is_plain ? Format::meier : Format::non);
    core::write_file(path, write_puzzles(chosen != nullptr ? *chosen : usual, {this, 1}));
}

}  // namespace gridwright::nonogram
