// What the blank lines and the commas of typed lists of clues mean.

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/format.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"

namespace gridwright::nonogram {
namespace {

bool is_mixed(std::string_view text, const ClueLine& line) {
    if (line.count < 3 || !contains(text, ",")) {
        return false;
    }
    int fields = 0;
    while (!text.empty()) {
        fields += std::ranges::any_of(take_until(text, ","), is_digit) ? 1 : 0;
    }
    return fields > 1 && fields < line.count;
}

/// `1 2, 3` is two clues, unless the stated sizes show that each line is one.
bool commas_part_clues(const ClueList& rows, const ClueList& columns) {
    const auto is_long_line = [](const ClueList& list) {
        return list.written == 1 && std::ranges::count(list.text, ',') > 1;
    };
    return (rows.has_mixed_line || columns.has_mixed_line ||
            (is_long_line(rows) && is_long_line(columns))) &&
           rows.size != rows.written && columns.size != columns.written;
}

void part_at_commas(ClueList& list, Inks& inks) {
    ClueList parted = {list.size, list.opened_at};
    for (std::string_view rest = list.text; !rest.empty();) {
        ClueLine clue = read_coloured_line(trimmed(take_until(rest, ",")), list.opened_at, inks);
        if (!clue.is_blank()) {
            parted.add(std::move(clue));
        }
    }
    list = std::move(parted);
}

/// Drops the blank lines that are surely spacing: all of them if the others are as many as the
/// stated size, and those at the ends that the size does not need.
void drop_spacing(ClueList& list) {
    std::vector<ClueLine>& lines = list.lines;
    if (list.size && list.written >= *list.size) {
        std::erase_if(lines, [](const ClueLine& line) { return line.is_blank(); });
    }
    while (lines.size() > list.size.value_or(0) && lines.back().is_blank()) {
        lines.pop_back();
    }
    if (!list.size) {
        lines.erase(lines.begin(), std::ranges::find_if_not(lines, &ClueLine::is_blank));
    }
}

bool has_open_blanks(const ClueList& list) {
    return !list.size && list.lines.size() > list.written;
}

/// Whether a blank line follows each `group` clues, and no others.
bool is_grouped(const ClueList& list, std::size_t group) {
    for (std::size_t index = 0; index < list.lines.size() && !list.size; ++index) {
        if (list.lines[index].is_blank() != (index % (group + 1) == group)) {
            return false;
        }
    }
    return true;
}

/// With no size stated, a blank line amid a list is an empty clue or spacing. Line logic decides,
/// and failing that, a regular pattern does.
void settle_blanks(Draft& draft, const ClueList& rows, const ClueList& columns) {
    const auto is_zero = [](const ClueLine& clue) { return clue.count > 0 && clue.total == 0; };
    const bool looks_spaced = std::ranges::any_of(rows.lines, is_zero) ||
                              std::ranges::any_of(columns.lines, is_zero) ||
                              (is_grouped(rows, 1) && is_grouped(columns, 1)) ||
                              (is_grouped(rows, 5) && is_grouped(columns, 5));
    Draft spaced = {draft.source, draft.line, rows.lines, columns.lines, draft.inks};
    std::erase_if(spaced.rows, [&](auto& clue) { return !rows.size && clue.is_blank(); });
    std::erase_if(spaced.columns, [&](auto& clue) { return !columns.size && clue.is_blank(); });
    const auto holds = [](Draft trial) { return may_have_solution(trial.finish()); };
    const bool empties_hold =
        holds({draft.source, draft.line, rows.lines, columns.lines, draft.inks});
    const bool spacing_holds = holds(spaced);
    if (empties_hold && spacing_holds && !looks_spaced) {
        draft.fail(draft.line,
                   "the blank lines may be empty clues or spacing; write 0 for an empty clue, or "
                   "give the size in lines such as 'width 5' and 'height 5'");
    }
    const bool is_spacing = empties_hold != spacing_holds ? spacing_holds : looks_spaced;
    draft.rows = is_spacing ? spaced.rows : rows.lines;
    draft.columns = is_spacing ? spaced.columns : columns.lines;
    draft.notices.emplace_back(is_spacing ? took_blanks_as_spacing
                                          : "took the blank lines as empty clues");
}

/// Editors drop blank lines from the end of a file, and the totals show if that is all.
void check_count(Draft& draft, ClueList& list, const ClueList& other, Axis axis) {
    const auto total = [](const ClueList& clues) {
        return std::transform_reduce(clues.lines.begin(), clues.lines.end(), std::int64_t{0},
                                     std::plus(), std::mem_fn(&ClueLine::total));
    };
    if (list.lines.size() < list.size && list.opened_at > other.opened_at && list.written > 0 &&
        total(list) == total(other)) {
        list.lines.resize(*list.size);
        draft.notices.emplace_back(took_missing_as_empty);
    } else if (list.size && list.lines.size() != list.size) {
        const std::uint64_t last = list.lines.empty() ? draft.line : list.lines.back().number;
        draft.fail(list.written > *list.size ? list.lines[*list.size].number : last,
                   core::format("expected {} {} clues, but found {}", *list.size, name_of(axis),
                                list.written > max_side ? "more" : std::to_string(list.written)));
    }
}

}  // namespace

bool may_have_solution(const Entry& entry) {
    return entry.puzzle && nearest_solution(*entry.puzzle).status != Status::none;
}

void ClueList::add(ClueLine line, std::string_view its_text) {
    // Past these counts the list is wrong or the line is spacing, whatever the size.
    if (line.is_blank() ? lines.size() < std::size_t{2} * max_side : written <= max_side) {
        written += line.is_blank() ? 0 : 1;
        has_mixed_line = has_mixed_line || (contains(its_text, " ") && is_mixed(its_text, line));
        if (!its_text.empty() && text.size() < io::LineReader::max_line_bytes) {
            text.append(its_text.substr(0, its_text.find('#'))) += ',';
        }
        lines.push_back(std::move(line));
    }
}

void take_lists(Draft& draft, ClueList rows, ClueList columns) {
    const bool by_commas = commas_part_clues(rows, columns);
    for (ClueList* list : {&rows, &columns}) {
        if (by_commas) {
            part_at_commas(*list, draft.inks);
        }
        if (const auto bad = std::ranges::find_if(list->lines, &ClueLine::is_text);
            bad != list->lines.end()) {
            draft.fail(bad->number, bad->fault);
        }
        drop_spacing(*list);
    }
    check_count(draft, rows, columns, Axis::row);
    check_count(draft, columns, rows, Axis::column);
    if (has_open_blanks(rows) || has_open_blanks(columns)) {
        settle_blanks(draft, rows, columns);
    } else {
        draft.rows = std::move(rows.lines);
        draft.columns = std::move(columns.lines);
    }
    if (!rows.size || !columns.size) {
        draft.notices.push_back(core::format("took the size, {}x{}, from the number of clues{}",
                                             draft.columns.size(), draft.rows.size(),
                                             by_commas ? " between commas" : ""));
    }
}

}  // namespace gridwright::nonogram
