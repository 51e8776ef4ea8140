#include "sudoku/formats/draft.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/format.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// Far more than Rules takes. It bounds the memory, since a few bytes may stand for a long clue.
constexpr std::size_t most_drafted = 10'000;

/// Other formats spell out what we have one name for.
Rules with_our_names(const Rules& rules) {
    const std::span<const Constraint> stated = rules.constraints();
    const auto has = [&](std::string_view kind) {
        return std::ranges::count(stated, kind, &Constraint::kind) > 0;
    };
    std::vector<Constraint> all(stated.begin(), stated.end());
    const auto join = [&](const std::vector<Constraint>& parts, std::string name) {
        const auto is_there = [&](const Constraint& part) {
            return std::ranges::count(all, part) > 0;
        };
        if (!parts.empty() && std::ranges::all_of(parts, is_there)) {
            std::erase_if(
                all, [&](const Constraint& one) { return std::ranges::count(parts, one) > 0; });
            all.push_back({std::move(name)});
        }
    };
    if (has("rising-diagonal")) {
        join({{"rising-diagonal"}, {"falling-diagonal"}}, "diagonal");
    }
    if (rules.boxes() && has("extra-region")) {
        join(as_extra_regions(*rules.boxes(), "windoku"), "windoku");
    }
    return std::ranges::equal(all, stated) ? rules : rules.with_only(all);
}

}  // namespace

Draft::Draft(int grid_side) : side(grid_side) {
    if (side < 4 || side > max_side) {
        throw Error(core::format("a side must be from 4 to 25, not {}", side));
    }
    candidates.assign(std::size_t{1} * side * side, Digits::from_bits((1U << side) - 1));
}

int Draft::cell_at(int row, int column) const {
    if (row < 1 || row > side || column < 1 || column > side) {
        throw Error(core::format("r{0}c{1} is outside the {2}x{2} grid", row, column, side));
    }
    return (row - 1) * side + column - 1;
}

std::vector<int> Draft::line_from(int cell, int down, int across) const {
    const Clue grid = {{}, {}, side};
    std::vector<int> cells = {cell};
    while (const std::optional<int> next = grid.step(cells.back(), down, across)) {
        cells.push_back(*next);
    }
    return cells;
}

void Draft::allow(int cell, const std::vector<int>& digits) {
    unsigned bits = 0;
    for (const int digit : digits) {
        if (digit < 1 || digit > side) {
            throw Error(core::format("{} has {}, which is not from 1 to {}", cell_name(cell, side),
                                     digit, side));
        }
        bits |= 1U << (digit - 1);
    }
    candidates[cell] = Digits::from_bits(candidates[cell].bits() & bits);
}

void Draft::add(std::string_view kind, std::vector<int> cells, std::vector<int> values) {
    if (constraints.size() == most_drafted) {
        throw Error("the puzzle has too many constraints");
    }
    constraints.push_back({std::string(kind), std::move(cells), std::move(values)});
    lines.push_back(line);
}

void Draft::add_cages(const std::vector<int>& labels, const std::vector<int>& sums) {
    std::map<int, Constraint> cages;
    for (int cell = 0; cell < side * side; ++cell) {
        Constraint& cage = cages[labels[cell]];
        cage.cells.push_back(cell);
        if (sums[cell] != 0 && !cage.values.empty()) {
            throw Error(
                core::format("the cage at {} has two sums", cell_name(cage.cells[0], side)));
        }
        if (sums[cell] != 0) {
            cage.values = {sums[cell]};
        }
    }
    for (auto& [label, cage] : cages) {
        if (label >= 0 && (cage.cells.size() > 1 || !cage.values.empty())) {
            add("killer", std::move(cage.cells), std::move(cage.values));
        }
    }
}

void Draft::add_extra_regions(const std::vector<int>& labels) {
    std::map<int, std::vector<int>> areas;
    for (int cell = 0; cell < side * side; ++cell) {
        areas[labels[cell]].push_back(cell);
    }
    for (const auto& [label, area] : areas) {
        if (label >= 0 && std::ssize(area) > side) {
            throw Error(core::format("the region of {} has {} cells, not {}",
                                     cell_name(area[0], side), area.size(), side));
        }
        if (label >= 0) {
            add("extra-region", area);
        }
    }
}

void Draft::set_regions(const std::vector<int>& labels) {
    const auto is_whole = [&](int label) {
        return label >= 0 && std::ranges::count(labels, label) == side;
    };
    regions = std::ranges::all_of(labels, is_whole) ? labels : std::vector<int>();
    if (regions->empty()) {
        add_extra_regions(labels);
    }
}

Rules Draft::added_to(const Rules& plain) const {
    try {
        return constraints.empty() ? plain : plain.with(constraints);
    } catch (const Error& error) {
        std::string cause = error.cause();
        const auto is_taken_with_those_before = [&](const Constraint& last) {
            try {
                static_cast<void>(plain.with({constraints.data(), &last + 1}));
                return true;
            } catch (const Error& earlier) {
                cause = earlier.cause();
                return false;
            }
        };
        const auto bad = std::partition_point(constraints.begin(), constraints.end() - 1,
                                              is_taken_with_those_before);
        throw Error("", lines[bad - constraints.begin()], cause);
    }
}

Parsed finish(const std::function<Draft()>& read) {
    try {
        Draft draft = read();
        Rules rules = Rules::of_side(draft.side);
        rules = with_our_names(
            draft.added_to(draft.regions ? rules.with_regions(*draft.regions) : rules));
        Parsed parsed = {.puzzle = Puzzle(rules, std::move(draft.candidates)),
                         .assumptions = std::move(draft.assumptions)};
        if (!draft.prose.empty()) {
            const std::string ours = rules_in_words(rules);
            draft.prose.resize(draft.prose.size() -
                               (draft.prose.ends_with(ours) ? ours.size() : 0));
            draft.record.extend(&Details::description, draft.prose);
            parsed.has_prose = !draft.record.description.empty();
        }
        if (static_cast<const Details&>(draft.record) != Details()) {
            parsed.own_record() = std::move(draft.record);
        }
        return parsed;
    } catch (const Error& error) {
        return Parsed::bad(error.cause()).at(error.line());
    }
}

std::vector<Constraint> as_extra_regions(const Rules& plain, std::string_view name) {
    const Rules rules = plain.with(name);
    std::vector<Constraint> regions;
    for (const House& house : rules.houses().subspan(plain.houses().size())) {
        regions.push_back({"extra-region", distinct_cells(house)});
    }
    return regions;
}

std::string rules_in_words(const Rules& rules) {
    std::string words =
        rules.boxes() ? "Normal Sudoku rules apply." : "Each row and column holds each digit once.";
    for (const RuleSentence& sentence : rules.sentences()) {
        words += sentence.name == "latin" ? "" : '\n' + sentence.text;
    }
    return words;
}

std::pair<int, int> place_named(std::string_view name) {
    const std::string lower = core::lower_case(name.substr(0, 8));
    const std::size_t middle = lower.find('c');
    const std::optional<int> row =
        lower.starts_with('r') ? number_in(lower.substr(1, middle - 1)) : std::nullopt;
    const std::optional<int> column = number_in(lower.substr(middle + 1));
    if (!row || !column) {
        throw Error(quoted_briefly(name) + " is not a cell such as r1c2");
    }
    return {*row, *column};
}

bool is_in_use(const io::Json& member) {
    return !member.items.empty() || (!member.text.empty() && member.text != "false");
}

int clue_number(std::string_view text) {
    std::string_view rest = trimmed(text);
    const std::optional<int> number = take_number(rest);
    if (!number || !rest.empty()) {
        throw Error(quoted_briefly(text) + " is not a number");
    }
    return *number;
}

std::vector<int> patches(int side, const std::function<bool(int cell, int next)>& joins) {
    std::vector<int> first(std::size_t{1} * side * side);
    std::iota(first.begin(), first.end(), 0);
    for (const int down : {0, 1}) {
        Clue{{}, {}, side}.for_each_pair(down, 1 - down, [&](int cell, int next) {
            if (joins(cell, next)) {
                const int lower = std::min(first[cell], first[next]);
                const int higher = std::max(first[cell], first[next]);
                std::ranges::replace(first, higher, lower);
            }
        });
    }
    return first;
}

std::string quoted_briefly(std::string_view text) {
    return core::format("'{}'", as_detail(text.substr(0, 30)));
}

}  // namespace gridwright::sudoku
