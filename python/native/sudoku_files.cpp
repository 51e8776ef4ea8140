#include <array>

#include "core/text.hpp"
#include "io/output_file.hpp"
#include "source.hpp"
#include "sudoku/formats/file.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku_values.hpp"

namespace gridwright::python {
namespace {

/// The fields of Details in their order, or none if all are empty.
using DetailTexts = std::optional<std::array<std::string, 8>>;
using EntryTuple = std::tuple<sudoku::Puzzle, DetailTexts, int>;
/// The format, the boxes, the alphabet and the encoding.
using ReadChoices =
    std::tuple<std::optional<std::string>, std::optional<Boxes>, std::optional<int>, std::string>;

sudoku::Format sudoku_format(std::string_view name) {
    if (const sudoku::FormatInfo* format = sudoku::find_format(name)) {
        return format->format;
    }
    std::vector<std::string> names;
    for (const sudoku::FormatInfo& format : sudoku::formats()) {
        names.emplace_back(format.name);
    }
    throw Error("a Sudoku format must be one of " + core::listed(names, "or"));
}

EntryTuple entry_tuple(const sudoku::Entry& entry) {
    DetailTexts texts;
    if (entry.details != sudoku::Details()) {
        const auto& [title, author, description, comment, date, origin, level, url] = entry.details;
        texts = {{title, author, description, comment, date, origin, level, url}};
    }
    return {entry.puzzle, std::move(texts), static_cast<int>(entry.alphabet)};
}

sudoku::Entry entry_of(const EntryTuple& tuple) {
    const auto& [puzzle, texts, alphabet] = tuple;
    sudoku::Entry entry{.puzzle = puzzle, .alphabet = static_cast<sudoku::Alphabet>(alphabet)};
    if (texts) {
        const auto& [title, author, description, comment, date, origin, level, url] = *texts;
        entry.details = {title, author, description, comment, date, origin, level, url};
    }
    return entry;
}

/// What `read` makes of the source, and what it assumed.
template <auto read>
auto read_sudoku(const Source& source, const ReadChoices& choices) {
    const auto& [format, boxes, alphabet, encoding] = choices;
    Assumptions assumptions;
    const sudoku::ReadOptions options{
        .format = mapped(format, sudoku_format),
        .shape = mapped(boxes, shape_of),
        .alphabet = numbered<sudoku::Alphabet>(alphabet),
        .on_assumption = [&](std::uint64_t line, const std::string& assumption) {
            assumptions.emplace_back(line, assumption);
        }};
    auto found =
        read_source(source, [&](io::LineReader& lines) { return read(lines, options); }, encoding);
    return std::pair(std::move(found), std::move(assumptions));
}

std::vector<EntryTuple> read_tuples(io::LineReader& lines, const sudoku::ReadOptions& options) {
    return mapped(sudoku::read_entries(lines, options), entry_tuple);
}

std::vector<std::uint8_t> read_digits(io::LineReader& lines, const sudoku::ReadOptions& options) {
    return digits_of(sudoku::read_grids(lines, options));
}

std::optional<std::string_view> format_of_extension(std::string_view extension) {
    for (const sudoku::FormatInfo& format : sudoku::formats()) {
        if (!extension.empty() && format.extension == extension) {
            return format.name;
        }
    }
    return std::nullopt;
}

}  // namespace

void bind_sudoku_files(nb::module_& module) {
    module.def("sudoku_read_puzzle", read_sudoku<sudoku::read_only_puzzle>);
    module.def("sudoku_read_entries", read_sudoku<read_tuples>);
    module.def("sudoku_read_array", [](const Source& source, const ReadChoices& choices) {
        auto [digits, assumptions] = read_sudoku<read_digits>(source, choices);
        return std::pair(array_of(std::move(digits)), std::move(assumptions));
    });
    module.def("sudoku_format_of_extension", format_of_extension);
    module.def("sudoku_to_text", [](const std::vector<EntryTuple>& entries, std::string_view name) {
        const std::vector<sudoku::Entry> own = mapped(entries, entry_of);
        return std::pair(to_text(own, sudoku_format(name)), left_out(own, sudoku_format(name)));
    });
    module.def("write_file", [](const std::filesystem::path& path, const nb::bytes& bytes) {
        const std::string_view content(bytes.c_str(), bytes.size());
        const WithoutGil released;
        io::write_file(path, content);
    });
}

}  // namespace gridwright::python
