#include "sudoku/formats/json.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/notations.hpp"

namespace gridwright::sudoku {
namespace {

using core::Json;

bool is_scalar(const Json& value) {
    return value.kind != Json::Kind::list && value.kind != Json::Kind::object;
}

std::string_view text_of(const Json& object, std::string_view key) {
    const Json* const member = object.find(key);
    return member != nullptr ? std::string_view(member->text) : "";
}

/// The cells of a row, be it a string or a list, each with a comma after it.
std::string cells_of(const Json& row) {
    std::string line;
    for (const Json& cell : row.items) {
        line.append(has_only(cell.text, " ") || cell.text == "-1" ? "." : trimmed(cell.text)) +=
            ',';
    }
    for (const Token& cell : split_cells(row.text).cells) {
        line.append(cell.text.empty() ? "." : cell.text) += ',';
    }
    return line;
}

bool is_a_row(const Json& value) {
    return value.kind != Json::Kind::object && value.text.size() < 100 &&
           std::ranges::all_of(value.items, is_scalar);
}

/// The puzzle of a list of about as many rows as those have cells; nothing for any other list.
std::optional<Parsed> read_rows(const Json& list, const Hints& hints) {
    const std::size_t height = list.items.size();
    if (height < 3 || height > max_side + 2 || !std::ranges::all_of(list.items, is_a_row)) {
        return std::nullopt;
    }
    std::string cells;
    std::vector<std::size_t> widths;
    for (const Json& row : list.items) {
        cells += cells_of(row);
        widths.push_back(std::ranges::count(cells_of(row), ','));
    }
    std::ranges::sort(widths);
    const std::size_t side = widths[height / 2];
    const bool are_small_puzzles = side == 16 && !hints.has_side(16) && has_only(cells, "01234.,");
    if (are_small_puzzles || side_of_area(side * side) == 0 || side + 2 < height ||
        height + 2 < side || (side <= 9 && !Census(cells).is_mostly_cells())) {
        return std::nullopt;
    }
    if (const std::size_t odd = widths[0] != side ? widths[0] : widths.back();
        odd != side || height != side) {
        return Parsed::bad(odd != side ? wrong_count("row", odd, "cell", side)
                                       : wrong_count("grid", height, "row", side));
    }
    return read_line(cells, hints, true);
}

/// The boxes, if `regions` gives each cell the number of one.
std::optional<Shape> regular_boxes(const Json& regions) {
    const int side = side_of_area(regions.items.size());
    for (int height = 2; height < side; ++height) {
        std::map<std::string, int> box_of;
        bool agree = side % height == 0;
        for (int cell = 0; agree && cell < side * side; ++cell) {
            const int box = Shape(height, side / height).box(cell / side, cell % side);
            agree = box_of.try_emplace(regions.items[cell].text, box).first->second == box;
        }
        if (agree && std::ssize(box_of) == side) {
            return Shape(height, side / height);
        }
    }
    return std::nullopt;
}

/// Why a member makes the puzzles of its object variants; empty if it does not.
std::string refusal_for(const std::string& key, const Json& member) {
    if (member.items.empty() && (key == "type" || key == "variant" || key == "rules")) {
        // The words of the plain rules may speak of regions.
        const std::string refusal = unsupported_rule(core::lower_case(member.text));
        return refusal == unsupported_rule("region") ? "" : refusal;
    }
    const bool is_set = !member.items.empty() || member.text == "true" || member.text.size() >= 16;
    return is_set ? unsupported_rule(key == "rules" ? "constraint" : key) : "";
}

/// Takes the boxes and alphabet that an object names. Returns why its puzzles are refused, if so.
std::string read_rules(const Json& object, Hints& hints) {
    for (const Json& member : object.items) {
        const std::string key = core::lower_case(member.key);
        if (const auto boxes = key == "regions" ? regular_boxes(member) : std::nullopt) {
            hints.shape = boxes;
        } else if (key == "box" && member.kind == Json::Kind::string && !box_in(member.text)) {
            return "the box is not a height and width such as 2x3";
        } else if (key == "box" || key == "alphabet") {
            hints.read_tags(key + '=' + member.text);
        } else if (key == "box_height") {
            hints.read_tags("box=" + member.text + 'x' + std::string(text_of(object, "box_width")));
        } else if (std::string refusal = refusal_for(key, member); !refusal.empty()) {
            return refusal;
        }
    }
    return {};
}

/// Its strings and numbers, at any depth.
std::string joined(const Json& value) {
    std::string text = value.text;
    for (const Json& item : value.items) {
        text += (text.empty() ? "" : " ") + joined(item);
    }
    return text;
}

/// Our own `source` and `status` are of a run, and not of the puzzle.
bool is_ours(const Json& member) {
    constexpr std::array<std::string_view, 6> keys = {"status",   "kind",       "box",
                                                      "alphabet", "box_height", "box_width"};
    const std::string_view text = member.text;
    const bool is_a_place =
        text.starts_with("seed ") ||
        (contains(text, ':') && has_only(text.substr(text.rfind(':') + 1), "0123456789"));
    return member.key == "source" ? is_a_place : std::ranges::count(keys, member.key) > 0;
}

/// The details among the members, and if one is `puzzle`, the others as columns.
Record record_of(const Json& object, const Json* puzzle) {
    Record record;
    for (const Json& member : object.items) {
        const bool has_columns = member.key == "columns" && member.kind == Json::Kind::object;
        for (const Json& item : has_columns ? std::span(member.items) : std::span(&member, 1)) {
            const bool is_kept =
                puzzle != nullptr ? &item != puzzle
                                  : is_scalar(item) && names_a_detail(core::lower_case(item.key));
            if (const std::string text = is_kept ? joined(item) : "";
                !text.empty() && (has_columns || !is_ours(item))) {
                record.add(item.key, text);
            }
        }
    }
    return record;
}

class JsonWalk {
public:
    /// `is_named` if a puzzle is expected there, so that a short value is a bad one and not an id.
    void walk(const Json& value, const Hints& hints, bool is_named) {
        if (value.kind == Json::Kind::object) {
            walk_object(value, hints);
            return;
        }
        const bool is_flat = !is_scalar(value) && std::ranges::all_of(value.items, is_a_cell);
        const std::size_t size = is_flat ? value.items.size() : value.text.size();
        std::optional<Parsed> parsed = is_scalar(value) ? read_field(value.text, hints)
                                       : is_flat        ? read_line(cells_of(value), hints, true)
                                                        : read_rows(value, hints);
        if (parsed && (is_named || size == 0 || size > 40 || parsed->is_sound())) {
            items.push_back(std::move(*parsed).at(value.line));
        } else if (!is_flat) {
            walk_list(value, hints);
        }
    }

    std::deque<Parsed> items;

private:
    static bool is_a_cell(const Json& value) { return is_scalar(value) && value.text.size() <= 2; }

    /// Beside puzzles, a value of their kind that has none is a bad one, and keeps its place.
    void walk_list(const Json& list, const Hints& hints) {
        const std::size_t start = items.size();
        std::size_t misses = 0;
        for (const Json& item : list.items) {
            const std::size_t before = items.size();
            walk(item, hints, true);
            const bool is_alike =
                item.kind == Json::Kind::object ||
                (item.kind == Json::Kind::null && &item != list.items.data()) ||
                (item.kind == Json::Kind::string && has_only(item.text, ".0123456789") &&
                 item.text.size() >= 9 && item.text.size() != cell_count);
            if (items.size() == before && is_alike) {
                items.push_back(Parsed::bad("the value holds no Sudoku").at(item.line));
                ++misses;
            }
        }
        if (items.size() - start == misses) {
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(start), items.end());
        } else if (list.items[0].kind != Json::Kind::object) {
            drop_solution(start);
        }
    }

    /// Of a pair with no names, one may be the solution of the other.
    void drop_solution(std::size_t start) {
        for (std::size_t index = 0; index < 2 && items.size() == start + 2; ++index) {
            const std::optional<Puzzle>& full = items[start + index].puzzle;
            const std::optional<Puzzle>& other = items[start + 1 - index].puzzle;
            if (full && other && full->is_solved() && is_later_state(*full, *other)) {
                items.erase(items.end() - 2 + static_cast<int>(index));
            }
        }
    }

    /// Returns the member that has the puzzles, if one is named for them.
    const Json* walk_members(const Json& object, const Hints& hints) {
        const std::size_t start = items.size();
        std::multimap<std::size_t, const Json*> named;
        for (const Json& member : object.items) {
            const std::size_t rank = rank_as_puzzle(core::lower_case(member.key));
            if (rank > 0 && (member.kind != Json::Kind::number || member.text.size() >= 16)) {
                named.emplace(rank, &member);
            }
        }
        for (const auto& [rank, member] : named) {
            walk(*member, hints, true);
            if (items.size() > start) {
                return member;
            }
        }
        for (const bool solutions : {false, true}) {
            for (const Json& member : object.items) {
                const std::string key = core::lower_case(member.key);
                if (names_a_solution(key) == solutions && rank_as_puzzle(key) == 0 &&
                    !names_a_detail(key)) {
                    walk(member, hints, false);
                }
            }
            drop_solution(start);
            if (items.size() > start && solutions) {
                items[start].assumptions.emplace_back(only_solutions);
            }
            if (items.size() > start || !named.empty()) {
                break;
            }
        }
        return named.empty() || items.size() > start ? nullptr : named.begin()->second;
    }

    void walk_object(const Json& object, Hints hints) {
        const std::size_t start = items.size();
        const std::string refusal = read_rules(object, hints);
        const Json* const named = walk_members(object, hints);
        if (items.size() == start && named != nullptr) {
            const bool has_cell_objects = object.find("size") != nullptr && named->key == "grid";
            const std::string cause =
                has_cell_objects ? "the JSON of f-puzzles is not supported"
                                 : "\"" + core::lower_case(named->key) + "\" holds no Sudoku";
            items.push_back(Parsed::bad(cause).at(named->line));
        } else if (items.size() == start && text_of(object, "status") == "invalid") {
            items.push_back(Parsed::bad("the record is of an invalid puzzle").at(object.line));
        }
        const Record own = record_of(object, items.size() == start + 1 ? named : nullptr);
        for (std::size_t index = start; index < items.size(); ++index) {
            Parsed& item = items[index];
            if (!refusal.empty()) {
                item = Parsed::bad(refusal).at(item.place.line);
            }
            item.own_record().inherit(own);
            std::ranges::copy(own.columns, std::back_inserter(item.record->columns));
        }
    }
};

}  // namespace

std::deque<Parsed> read_json_puzzles(const Json& value, const Hints& hints) {
    JsonWalk walk;
    walk.walk(value, hints, true);
    return std::move(walk.items);
}

/// The app has boxes only up to 9x9, and none if the list of regions is empty.
Parsed read_coach_state(const Json& state) {
    const int side = number_in(text_of(state, "gridSize")).value_or(9);
    Hints hints = {.alphabet = Alphabet::digits};
    if (const std::string refusal = read_rules(state, hints); !refusal.empty()) {
        return Parsed::bad(refusal);
    }
    if (!hints.has_side(side) &&
        (state.find("regions") != nullptr || side > 9 || !Shape::has_side(side))) {
        return Parsed::bad("the puzzle has no boxes, and Latin squares are not supported");
    }
    hints.shape = hints.has_side(side) ? hints.shape : Shape::of_side(side);
    const std::size_t area = hints.shape->cell_count();
    const std::string blank(area, '0');
    const std::string_view givens =
        state.find("givenDigits") != nullptr ? text_of(state, "givenDigits") : blank;
    Parsed parsed = givens.size() == area
                        ? read_symbols({givens, 1}, hints)
                        : Parsed::bad(wrong_count("puzzle", givens.size(), "cell", area));
    parsed.had_progress = !has_only(text_of(state, "userDigits"), "0") ||
                          !has_only(text_of(state, "userCellCandidates"), "0-");
    parsed.own_record() = record_of(state, nullptr);
    return parsed;
}

void add_puzzle(core::JsonLine& json, const Puzzle& puzzle, Style style) {
    const std::string cells = spell(puzzle, style.alphabet);
    json.add("puzzle", cells);
    if (puzzle.shape() != Shape()) {
        json.add("box", box_text(puzzle.shape()));
    }
    const int side = puzzle.shape().side();
    const Alphabet alphabet = alphabet_for(side, style.alphabet);
    if (alphabet != Alphabet::digits || guess_alphabet(cells, side).alphabet != alphabet) {
        json.add("alphabet", alphabet_names[static_cast<std::size_t>(alphabet)]);
    }
    for (const DetailField& field : detail_fields) {
        if (!(style.details->*field.member).empty()) {
            json.add(field.name, as_detail(style.details->*field.member));
        }
    }
    if (!style.details->columns.empty()) {
        json.add("columns", core::JsonLine::object([&](core::JsonLine& columns) {
                     for (const auto& [name, text] : style.details->columns) {
                         columns.add(name, text);
                     }
                 }));
    }
}

void write_json(std::string& text, const Puzzle& puzzle, Style style) {
    core::JsonLine json(text);
    add_puzzle(json, puzzle, style);
    json.close();
}

}  // namespace gridwright::sudoku
