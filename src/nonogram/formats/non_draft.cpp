#include "nonogram/formats/non_draft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "nonogram/clues.hpp"
#include "nonogram/formats/assemble.hpp"

namespace gridwright::nonogram {
namespace {

std::uint64_t last_line_of(const NonBlock& block) {
    return block.lines.empty() ? block.opened_at : block.lines.back().number;
}

/// Leaves exactly the block's clues in its lines, or fewer if it is cut short. Blank lines are
/// spacing if the others are enough, and empty clues otherwise.
void choose_clues(NonBlock& block) {
    if (block.written >= *block.size) {
        std::erase_if(block.lines, [](const ClueLine& line) { return line.is_blank(); });
    }
    while (block.lines.size() > *block.size && block.lines.back().is_blank()) {
        block.lines.pop_back();
    }
}

Error wrong_count(const NonBlock& block, Axis axis, const Source& source) {
    const bool too_many = block.written > *block.size;
    return {source.name(), too_many ? block.lines[*block.size].number : last_line_of(block),
            "expected " + std::to_string(*block.size) + " " + name_of(axis) + " clues, but found " +
                (block.written > max_side ? "more" : std::to_string(block.written))};
}

std::optional<Error> block_fault(const NonDraft& draft, Axis axis, const Source& source) {
    const NonBlock& block = axis == Axis::row ? draft.rows : draft.columns;
    if (block.opened_at == 0) {
        return Error(source.name(), draft.first_line,
                     "the puzzle has no '" + name_of(axis) + "s' section");
    }
    for (const ClueLine& line : block.lines) {
        if (!line.fault.empty()) {
            return Error(source.name(), line.number, line.fault);
        }
    }
    return std::nullopt;
}

Entry from_clues(NonDraft& draft, const Pictures& pictures, const Source& source) {
    std::optional<Error> cut_short;
    for (const Axis axis : {Axis::row, Axis::column}) {
        NonBlock& block = draft.block(axis);
        if (std::optional<Error> fault = block_fault(draft, axis, source)) {
            return {.line = draft.first_line, .error = std::move(fault)};
        }
        choose_clues(block);
        if (block.lines.size() == *block.size) {
            continue;
        }
        // Editors drop blank lines from the end of a file, and the totals show if that is all.
        const bool is_last =
            block.opened_at == std::max(draft.rows.opened_at, draft.columns.opened_at);
        cut_short = wrong_count(block, axis, source);
        if (!is_last || block.written == 0 || block.lines.size() > *block.size) {
            return {.line = draft.first_line, .error = cut_short};
        }
        block.lines.resize(*block.size);
    }
    Entry entry = assemble(source, draft.first_line, draft.rows.lines, draft.columns.lines,
                           draft.inks, pictures);
    if (cut_short && entry.error) {
        entry.error = cut_short;
    } else if (cut_short) {
        entry.notices.emplace_back("took the clues missing from the end of the puzzle as empty");
    }
    return entry;
}

Ink ink_of(char symbol, Inks& inks, bool has_clues) {
    if (symbol == '0' || symbol == '?') {
        return symbol == '0' ? no_ink : any_ink;
    }
    const std::string key = {to_lower(symbol)};
    std::optional<Ink> ink = inks.with_symbol(symbol);
    if (!ink) {
        ink = is_letter(symbol) && !has_clues ? inks.add(key) : inks.find(key);
    }
    return ink.value_or(symbol == '.' ? no_ink : default_ink);
}

InkPicture picture_in(const std::string& symbols, NonDraft& draft) {
    std::array<std::optional<Ink>, 256> known;
    InkPicture picture = {*draft.columns.size, std::vector<Ink>(symbols.size())};
    std::ranges::transform(symbols, picture.cells.begin(), [&](char symbol) {
        std::optional<Ink>& ink = known[static_cast<std::uint8_t>(symbol)];
        return ink ? *ink : ink.emplace(ink_of(symbol, draft.inks, draft.rows.written > 0));
    });
    return picture;
}

/// Takes a size that the file leaves out from the block. Blank lines around its clues are spacing,
/// and so are those amid them if every other line is one.
bool count_clues(NonBlock& block) {
    if (block.size || block.written == 0) {
        return false;
    }
    const auto is_blank = [](const ClueLine& line) { return line.is_blank(); };
    block.lines.erase(block.lines.begin(), std::ranges::find_if_not(block.lines, is_blank));
    while (block.lines.back().is_blank()) {
        block.lines.pop_back();
    }
    const bool is_spaced = block.written > 2 && block.lines.size() == 2 * block.written - 1;
    block.size = is_spaced ? block.written : block.lines.size();
    return true;
}

}  // namespace

void NonBlock::add(ClueLine line) {
    // Past these counts the block is wrong or the line is spacing, whatever the size.
    if (line.is_blank() ? lines.size() < max_side : written <= max_side) {
        written += line.is_blank() ? 0 : 1;
        lines.push_back(std::move(line));
    }
}

Entry finish(NonDraft draft, const Source& source) {
    if (draft.error) {
        return {.line = draft.first_line, .error = draft.error};
    }
    const bool counted_rows = count_clues(draft.rows);
    const bool counted_columns = count_clues(draft.columns);
    if (!draft.rows.size || !draft.columns.size) {
        const bool has_clues = draft.rows.written + draft.columns.written > 0;
        const std::string size = draft.columns.size ? "'height' line" : "'width' line";
        const std::string clues = name_of(draft.columns.size ? Axis::row : Axis::column) + " clues";
        return source.failure(draft.first_line, draft.first_line,
                              "the puzzle has no " + (has_clues ? clues : size));
    }
    const Pictures pictures = {picture_in(draft.goal, draft), picture_in(draft.saved, draft),
                               picture_in(draft.givens, draft)};
    const bool is_picture_alone = draft.rows.written == 0 && draft.columns.written == 0 &&
                                  (draft.goal.empty() ? draft.saved : draft.goal).size() ==
                                      *draft.rows.size * *draft.columns.size;
    Entry entry = is_picture_alone
                      ? assemble(source, draft.first_line, {}, {}, draft.inks, pictures)
                      : from_clues(draft, pictures, source);
    if (entry.puzzle) {
        entry.puzzle->set_details(std::move(draft.details));
    }
    if (entry.puzzle && (counted_rows || counted_columns)) {
        entry.notices.push_back("took the size, " + size_of(*entry.puzzle) +
                                ", from the number of clues");
    }
    return entry;
}

}  // namespace gridwright::nonogram
