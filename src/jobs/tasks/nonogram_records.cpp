#include "jobs/tasks/nonogram_records.hpp"

#include <algorithm>
#include <array>

#include "jobs/tasks/list.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::jobs {
namespace {

using nonogram::Axis;
using nonogram::Details;
using nonogram::Nonogram;

/// In the order of the stored records. The description is among the optional fields.
constexpr std::array stored_details = {&Details::title, &Details::author, &Details::copyright,
                                       &Details::licence, &Details::catalogue};

/// For run lengths and for cells.
void pack_values(Packer& to, const auto& values) {
    to.number(values.size());
    for (const auto value : values) {
        to.number(static_cast<std::uint64_t>(value));
    }
}

template <class Value>
std::vector<Value> unpack_values(Unpacker& from) {
    std::vector<Value> values;
    for (std::uint64_t left = from.number(); left > 0; --left) {
        values.push_back(static_cast<Value>(from.number()));
    }
    return values;
}

void pack_lines(Packer& to, const auto& lines) {
    to.number(lines.size());
    for (const auto& line : lines) {
        pack_values(to, line);
    }
}

template <class Value>
std::vector<std::vector<Value>> unpack_lines(Unpacker& from) {
    std::vector<std::vector<Value>> lines;
    for (std::uint64_t left = from.number(); left > 0; --left) {
        lines.push_back(unpack_values<Value>(from));
    }
    return lines;
}

void pack_nonogram(Packer& to, const Nonogram& puzzle) {
    to.number(puzzle.palette().size());
    for (const nonogram::Colour& colour : puzzle.palette()) {
        to.number(colour.letter).number(colour.rgb).text(colour.name);
    }
    for (const Axis axis : {Axis::row, Axis::column}) {
        pack_lines(to, puzzle.clues(axis));
        pack_lines(to, puzzle.colours(axis));
    }
    pack_values(to, puzzle.givens());
    pack_values(to, puzzle.cells());
    for (const auto field : stored_details) {
        to.text(puzzle.details().*field);
    }
}

Nonogram unpack_nonogram(Unpacker& from) {
    nonogram::Colouring colouring;
    for (std::uint64_t left = from.number(); left > 0; --left) {
        colouring.palette.push_back({static_cast<char>(from.number()),
                                     static_cast<std::uint32_t>(from.number()),
                                     std::string(from.text())});
    }
    const auto rows = unpack_lines<int>(from);
    colouring.rows = unpack_lines<nonogram::Cell>(from);
    const auto columns = unpack_lines<int>(from);
    colouring.columns = unpack_lines<nonogram::Cell>(from);
    Nonogram puzzle =
        colouring.palette.empty() ? Nonogram(rows, columns) : Nonogram(rows, columns, colouring);
    puzzle.set_givens(unpack_values<nonogram::Cell>(from));
    const auto cells = unpack_values<nonogram::Cell>(from);
    if (cells.size() != puzzle.cells().size()) {
        Unpacker::fail();
    }
    std::ranges::copy(cells, nonogram::NonogramAccess::cells(puzzle).begin());
    Details details;
    for (const auto field : stored_details) {
        details.*field = from.text();
    }
    puzzle.set_details(std::move(details));
    return puzzle;
}

/// What few puzzles have comes last, and only if there is any.
void pack_optional_fields(Packer& to, const Nonogram& puzzle,
                          const std::vector<std::string>& unkept) {
    if (puzzle.shades() == nonogram::Shades() && puzzle.saved().empty() &&
        puzzle.details().description.empty() && unkept.empty()) {
        return;
    }
    to.number(puzzle.shades().ink).number(puzzle.shades().background);
    pack_values(to, puzzle.saved());
    to.text(puzzle.details().description).number(unkept.size());
    for (const std::string& name : unkept) {
        to.text(name);
    }
}

void unpack_optional_fields(Unpacker& from, Nonogram& puzzle, std::vector<std::string>& unkept) {
    if (from.at_end()) {
        return;
    }
    puzzle.set_shades(
        {static_cast<std::uint32_t>(from.number()), static_cast<std::uint32_t>(from.number())});
    puzzle.set_saved(unpack_values<nonogram::Cell>(from));
    Details details = puzzle.details();
    details.description = from.text();
    puzzle.set_details(std::move(details));
    for (std::uint64_t left = from.number(); left > 0; --left) {
        unkept.emplace_back(from.text());
    }
}

}  // namespace

void pack_entry(Packer& to, const nonogram::Entry& entry) {
    to.number(entry.line).number(entry.notices.size());
    for (const std::string& notice : entry.notices) {
        to.text(notice);
    }
    to.number(entry.puzzle ? 1 : 0);
    if (entry.puzzle) {
        pack_nonogram(to, *entry.puzzle);
        pack_optional_fields(to, *entry.puzzle, entry.unkept);
    } else {
        to.number(entry.error->line()).text(entry.error->cause());
    }
}

nonogram::Entry unpack_entry(Unpacker& from) {
    nonogram::Entry entry = {.line = from.number()};
    for (std::uint64_t left = from.number(); left > 0; --left) {
        entry.notices.emplace_back(from.text());
    }
    if (from.number() != 0) {
        entry.puzzle = unpack_nonogram(from);
        unpack_optional_fields(from, *entry.puzzle, entry.unkept);
    } else {
        entry.error = Error{"", from.number(), std::string(from.text())};
    }
    return entry;
}

std::string record_of(const std::optional<Nonogram>& puzzle) {
    std::string bytes;
    if (puzzle) {
        Packer to(bytes);
        pack_entry(to, {.puzzle = puzzle});
    }
    return bytes;
}

std::optional<std::string> record_of_printed_nonogram(std::string_view report,
                                                      const commands::Settings& settings) {
    std::string text(results_in_report(report));
    const nonogram::FormatInfo* format = nonogram::find_format(settings.to);
    if (commands::is_picture_format(settings.to)) {
        // After the three fields of its verdict, a book's record has the lines of a `.non` file.
        format = &nonogram::info(nonogram::Format::non);
        std::ranges::replace(text, '\t', '\n');
        text.erase(0, text.find("width"));
    }
    if (format == nullptr) {
        return std::nullopt;
    }
    try {
        text = std::string(format->opening).append(text).append(format->closing);
        return record_of(Nonogram::parse(text, {format->format}));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace gridwright::jobs
