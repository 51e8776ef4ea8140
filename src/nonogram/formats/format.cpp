#include "nonogram/formats/format.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "gridwright/nonogram/file.hpp"
#include "nonogram/formats/text.hpp"

namespace gridwright::nonogram {
namespace {

/// What the puzzle has that the format has no place for, or the other way round.
std::string misfit(const FormatInfo& format, const Nonogram& puzzle) {
    if (format.write == nullptr) {
        return "can be read but not written";
    }
    if (!format.holds.colours && !puzzle.palette().empty()) {
        return "holds no colours; non, xml and g do";
    }
    if (!format.holds.givens && !puzzle.givens().empty()) {
        return "holds no given cells; non, xml and pattern do";
    }
    if (format.is_numbered && puzzle.width() != puzzle.height()) {
        return "holds only square puzzles";
    }
    if (!format.holds.clues && !puzzle.is_solved()) {
        return "holds only a picture, so the puzzle must be solved first";
    }
    return {};
}

bool has_number(const Nonogram& puzzle) {
    const std::string_view catalogue = puzzle.details().catalogue;
    return catalogue.starts_with('$') && whole_number(catalogue.substr(1));
}

}  // namespace

std::span<const Cell> progress_of(const Nonogram& puzzle) {
    const bool is_blank =
        std::ranges::count(puzzle.cells(), Cell::unknown) == std::ssize(puzzle.cells());
    return is_blank || puzzle.is_solved() ? puzzle.saved() : puzzle.cells();
}

std::vector<std::string> left_out(const Nonogram& puzzle, Format format) {
    const FormatInfo& chosen = info(format);
    std::vector<std::string> names;
    const auto add_if = [&](bool is_lost, std::string_view name) {
        if (is_lost) {
            names.emplace_back(name);
        }
    };
    for (const auto& [name, field] : detail_fields) {
        const bool is_kept =
            field == &Details::catalogue && chosen.is_numbered && has_number(puzzle);
        add_if(!chosen.holds.details && !is_kept && !(puzzle.details().*field).empty(), name);
    }
    add_if(!chosen.holds.picture && puzzle.is_solved(), "picture");
    add_if(!chosen.holds.details && !progress_of(puzzle).empty(), "saved board");
    add_if(!chosen.holds.colours && puzzle.shades().ink != Shades().ink, "ink");
    add_if(!chosen.holds.colours && puzzle.shades().background != Shades().background,
           "background");
    return names;
}

std::string write_puzzle(const FormatInfo& format, const Nonogram& puzzle, std::uint64_t number) {
    if (const std::string cause = misfit(format, puzzle); !cause.empty()) {
        throw Error(core::format("the format {} {}", format.name, cause));
    }
    if (!format.is_numbered) {
        return format.write(puzzle);
    }
    return (has_number(puzzle) ? puzzle.details().catalogue : '$' + std::to_string(number)) + '\n' +
           format.write(puzzle);
}

std::string to_text(std::span<const Nonogram> puzzles, Format format) {
    const FormatInfo& chosen = info(format);
    std::string text(chosen.opening);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        text += index == 0 ? "" : chosen.separator;
        text += write_puzzle(chosen, puzzles[index], index + 1);
    }
    return text += chosen.closing;
}

}  // namespace gridwright::nonogram
