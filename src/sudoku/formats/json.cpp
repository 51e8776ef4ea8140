#include "sudoku/formats/json.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/json_rules.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/setters.hpp"

namespace gridwright::sudoku {
namespace {

using io::Json;

/// Bounds memory, since each puzzle of a list has a copy of the columns around it.
constexpr std::size_t most_shared_columns = 16;

bool is_scalar(const Json& value) {
    return value.kind != Json::Kind::list && value.kind != Json::Kind::object;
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
        const std::string own = cells_of(row);
        cells += own;
        widths.push_back(std::ranges::count(own, ','));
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

/// Takes the boxes and alphabet that an object names, and adds its other rules to `stated`. Throws
/// Error if its puzzles must be refused.
void read_rules(const Json& object, Hints& hints, StatedRules& stated) {
    for (const Json& member : object.items) {
        const std::string key = core::lower_case(member.key);
        if (key == "box" && contains(member.text, 'x') && Census(member.text).givens > 0 &&
            !box_in(member.text)) {
            throw Error("the box is not a height and width such as 2x3");
        }
        if (key == "box" || key == "alphabet") {
            hints.read_tags(key + '=' + member.text);
        } else if (key == "box_height") {
            hints.read_tags("box=" + member.text + 'x' + std::string(object.text_of("box_width")));
        } else if (!stated.read(key, member)) {
            if (const std::string refusal = refusal_for(key, member.text, !member.items.empty());
                !refusal.empty()) {
                throw Error(refusal);
            }
        }
    }
    if (const int side = stated.side().value_or(0); side != 0 && !hints.has_side(side)) {
        hints.shape = Shape::has_side(side) ? std::optional(Shape::of_side(side)) : std::nullopt;
        hints.prime_side = Shape::has_side(side) ? 0 : side;
    }
}

/// Gives the puzzle the stated rules, or else the fault that they have.
void apply_rules(const StatedRules& stated, Parsed& parsed) {
    try {
        if (parsed.puzzle && !stated.empty()) {
            parsed.puzzle = parsed.puzzle->with_rules(stated.added_to(parsed.puzzle->rules()));
        }
    } catch (const Error& error) {
        parsed = Parsed::bad(error.cause()).at(error.line() > 0 ? error.line() : parsed.place.line);
    }
}

/// The cells of a string, a list or rows, each as its character among the usual digits.
std::string plain_symbols(const Json& value, Alphabet alphabet) {
    std::string symbols;
    for (const Json& item : value.items) {
        symbols += is_scalar(item) && item.text.empty() ? "." : plain_symbols(item, alphabet);
    }
    if (const int number = number_in(value.text).value_or(max_side + 1); number <= max_side) {
        return {symbol_of(number, Alphabet::digits)};
    }
    for (const char symbol : value.text) {
        const int digit = digit_of(symbol, alphabet);
        symbols += digit > 0 ? symbol_of(digit, Alphabet::digits) : symbol;
    }
    return symbols;
}

/// The readers of typed text know only the sides that have boxes.
Parsed read_prime_sided(const Json& value, const Hints& hints) {
    const Alphabet alphabet =
        alphabet_for(hints.prime_side, hints.alphabet.value_or(Alphabet::digits));
    try {
        return Parsed{
            Puzzle::from_string(Rules::of_side(hints.prime_side), plain_symbols(value, alphabet)),
            alphabet};
    } catch (const Error& error) {
        return Parsed::bad(error.cause());
    }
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
    constexpr std::array<std::string_view, 7> keys = {"box",  "alphabet", "box_height", "box_width",
                                                      "side", "regions",  "constraints"};
    constexpr std::array<std::string_view, 7> words = {"unique",  "solved",  "multiple", "none",
                                                       "unknown", "invalid", "sudoku"};
    const std::string_view text = member.text;
    const bool is_a_place =
        text.starts_with("seed ") ||
        (contains(text, ':') && has_only(text.substr(text.rfind(':') + 1), "0123456789"));
    if (member.key == "rules") {
        return member.kind == Json::Kind::list;
    }
    if (member.key == "status" || member.key == "kind") {
        return std::ranges::count(words, text) > 0;
    }
    return member.key == "source" ? is_a_place : std::ranges::count(keys, member.key) > 0;
}

using Members = std::vector<const Json*>;

/// The details among the members that hold no puzzle, and the others as columns. Several puzzles
/// share only plain values.
Record record_of(const Json& object, const Members& puzzles, bool is_shared) {
    Record record;
    for (const Json& member : object.items) {
        if (std::ranges::count(puzzles, &member) > 0) {
            continue;
        }
        const bool has_columns =
            member.kind == Json::Kind::object &&
            (member.key == "columns" || member.key == "meta" || member.key == "metadata");
        for (const Json& item : has_columns ? std::span(member.items) : std::span(&member, 1)) {
            if (const std::string text = is_shared ? item.text : joined(item);
                !text.empty() && (has_columns || !is_ours(item))) {
                record.add(item.key, text);
            }
        }
    }
    if (is_shared && record.columns.size() > most_shared_columns) {
        record.columns.resize(most_shared_columns);
        record.lacks_columns = true;
    }
    return record;
}

bool is_words(const Json& value) {
    return Census(value.text).letters > 0;
}

/// Whether a value that holds no puzzle, in a list of some that do, stands in the place of one. In
/// a record such as `[7, "easy", PUZZLE, null]` few do, and neither does a header above records.
bool takes_a_place(const Json& value, bool is_in_a_record) {
    if (value.kind == Json::Kind::object) {
        return true;
    }
    if (!value.text.empty()) {
        return value.kind == Json::Kind::string && has_only(value.text, ".0123456789") &&
               value.text.size() >= 9;
    }
    return !is_in_a_record && (value.items.empty() || !std::ranges::all_of(value.items, is_words));
}

class JsonWalk {
public:
    /// `is_named` if a puzzle is expected there, so that a short value is a bad one and not an id.
    void walk(const Json& value, const Hints& hints, bool is_named) {
        // Pandas writes a column as an object whose keys are the numbers of its rows.
        const auto is_numbered = [](const Json& item) { return has_only(item.key, "0123456789"); };
        if (value.kind == Json::Kind::object &&
            (value.items.empty() || !std::ranges::all_of(value.items, is_numbered))) {
            walk_object(value, hints);
            return;
        }
        if (hints.prime_side != 0 && std::ranges::none_of(value.items, is_an_object)) {
            Parsed parsed = read_prime_sided(value, hints);
            if (is_named || parsed.puzzle) {
                items.push_back(std::move(parsed).at(value.line));
            }
            return;
        }
        const bool is_flat = !is_scalar(value) && std::ranges::all_of(value.items, is_a_cell);
        const std::size_t size = is_flat ? value.items.size() : value.text.size();
        std::optional<Parsed> parsed = is_scalar(value) ? read_field(value.text, hints)
                                       : is_flat        ? read_line(cells_of(value), hints, true)
                                                        : read_rows(value, hints);
        const bool is_cut_short =
            contains(value.text, "..") || (size > 20 && has_only(value.text, ".0123456789"));
        if (parsed && (is_named || size == 0 || size > 40 || is_cut_short || parsed->is_sound())) {
            items.push_back(std::move(*parsed).at(value.line));
        } else if (!is_flat) {
            walk_list(value, hints);
        }
    }

    std::deque<Parsed> items;

private:
    static bool names_a_state(std::string_view key) { return key == "digits" || key == "marks"; }
    static bool is_an_object(const Json& value) { return value.kind == Json::Kind::object; }
    static bool is_a_cell(const Json& value) { return is_scalar(value) && value.text.size() <= 2; }

    /// Beside puzzles, a value of their kind that has none is a bad one, and keeps its place.
    void walk_list(const Json& list, const Hints& hints) {
        const std::size_t start = items.size();
        std::size_t misses = 0;
        const bool is_a_record = std::ranges::any_of(list.items, [](const Json& item) {
            return !item.text.empty() && item.text.size() < 16 && !contains(item.text, "..");
        });
        for (const Json& item : list.items) {
            const std::size_t before = items.size();
            walk(item, hints, true);
            if (items.size() == before && takes_a_place(item, is_a_record)) {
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

    /// Walks the members that are named for solutions, or those that are named for nothing of ours.
    /// Returns the ones that held puzzles.
    Members walk_others(const Json& object, const Hints& hints, bool solutions) {
        Members used;
        for (const Json& member : object.items) {
            const std::string key = core::lower_case(member.key);
            const std::size_t before = items.size();
            if (names_a_solution(key) == solutions && rank_as_puzzle(key) == 0 &&
                key != "regions" && key != "constraints" && !(skips_state_ && names_a_state(key)) &&
                !(names_a_detail(key) && is_scalar(member))) {
                walk(member, hints, false);
            }
            if (items.size() > before) {
                used.push_back(&member);
            }
        }
        return used;
    }

    /// After the named member has given the items from `start` on: a full grid gives way to its
    /// puzzle under another name, and other puzzles are not left out in silence.
    const Json* look_past(const Json* named, std::size_t start, const Json& object,
                          const Hints& hints) {
        JsonWalk rest;
        rest.skips_state_ = true;
        const Members used = rest.walk_others(object, hints, false);
        const std::optional<Puzzle>& own = items[start].puzzle;
        const bool is_single = items.size() == start + 1 && own;
        for (Parsed& other : rest.items) {
            if (!other.is_sound() || other.puzzle == Puzzle(other.puzzle->rules())) {
                continue;
            }
            if (is_single && own->is_solved() && is_later_state(*own, *other.puzzle)) {
                items[start] = std::move(other);
                return used.size() == 1 ? used[0] : named;
            }
            if (!is_single || !is_later_state(*other.puzzle, *own)) {
                items[start].assumptions.push_back("took only what is under \"" +
                                                   core::lower_case(named->key) +
                                                   "\", though other keys hold grids too");
                break;
            }
        }
        return named;
    }

    /// Returns the members that have the puzzles, or else the one that should.
    Members walk_members(const Json& object, const Hints& hints) {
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
                return {look_past(member, start, object, hints)};
            }
        }
        Members used = walk_others(object, hints, false);
        if (used.empty() && !named.empty()) {
            return {named.begin()->second};
        }
        if (used.empty()) {
            used = walk_others(object, hints, true);
            if (!used.empty()) {
                items[start].assumptions.emplace_back(only_solutions);
            }
        }
        drop_solution(start);
        return used;
    }

    void walk_object(const Json& object, Hints hints) {
        if (std::optional<Parsed> parsed = read_setters_json(object)) {
            items.push_back(std::move(*parsed));
            return;
        }
        const std::size_t start = items.size();
        StatedRules stated;
        std::string refusal;
        try {
            read_rules(object, hints, stated);
        } catch (const Error& error) {
            refusal = error.cause();
        }
        const Members used = walk_members(object, hints);
        if (items.size() == start && !used.empty()) {
            const Json& named = *used[0];
            items.push_back(Parsed::bad('"' + core::lower_case(named.key) + "\" holds no Sudoku")
                                .at(named.line));
        } else if (items.size() == start && object.text_of("status") == "invalid") {
            items.push_back(Parsed::bad("the record is of an invalid puzzle").at(object.line));
        }
        if (items.size() == start) {
            return;
        }
        const Record own = record_of(object, used, items.size() > start + 1);
        const bool has_prose = is_prose("rules", object.text_of("rules"));
        for (std::size_t index = start; index < items.size(); ++index) {
            Parsed& item = items[index];
            if (!refusal.empty()) {
                item = Parsed::bad(refusal).at(item.place.line);
            }
            apply_rules(stated, item);
            item.own_record().inherit(own);
            item.record->inherit_columns(own);
            item.has_prose = item.has_prose || has_prose;
        }
    }

    /// Beside a puzzle, the keys of a player's state hold no other.
    bool skips_state_ = false;
};

}  // namespace

std::deque<Parsed> read_json_puzzles(const Json& value, const Hints& hints) {
    JsonWalk walk;
    walk.walk(value, hints, true);
    return std::move(walk.items);
}

/// The app has boxes only up to 9x9, and none if the list of regions is empty.
Parsed read_coach_state(const Json& state) {
    const int side = number_in(state.text_of("gridSize")).value_or(9);
    Hints hints = {.alphabet = Alphabet::digits};
    StatedRules stated;
    try {
        read_rules(state, hints, stated);
    } catch (const Error& error) {
        return Parsed::bad(error.cause());
    }
    if (!hints.has_side(side) &&
        (state.find("regions") != nullptr || side > 9 || !Shape::has_side(side))) {
        return Parsed::bad("the puzzle has no boxes, and Latin squares are not supported");
    }
    hints.shape = hints.has_side(side) ? hints.shape : Shape::of_side(side);
    const std::size_t area = hints.shape->cell_count();
    const std::string blank(area, '0');
    const std::string_view givens =
        state.find("givenDigits") != nullptr ? state.text_of("givenDigits") : blank;
    Parsed parsed = givens.size() == area
                        ? read_symbols({.text = givens, .column = 1}, hints)
                        : Parsed::bad(wrong_count("puzzle", givens.size(), "cell", area));
    apply_rules(stated, parsed);
    parsed.had_progress = !has_only(state.text_of("userDigits"), "0") ||
                          !has_only(state.text_of("userCellCandidates"), "0-");
    parsed.own_record().inherit(record_of(state, {}, true));
    return parsed;
}

void add_puzzle(io::JsonLine& json, const Puzzle& puzzle, Style style) {
    const std::string cells = spell(puzzle, style.alphabet);
    json.add("puzzle", cells);
    add_rules(json, puzzle.rules());
    const int side = puzzle.side();
    const Alphabet alphabet = alphabet_for(side, style.alphabet);
    if (alphabet != Alphabet::digits || guess_alphabet(cells, side).alphabet != alphabet) {
        json.add("alphabet", to_string(alphabet));
    }
    for (const DetailField& field : detail_fields) {
        if (!(style.details->*field.member).empty()) {
            json.add(field.name, as_detail(style.details->*field.member));
        }
    }
    if (!style.details->columns.empty()) {
        json.add("columns", io::JsonLine::object([&](io::JsonLine& columns) {
                     for (const auto& [name, text] : style.details->columns) {
                         columns.add(name, text);
                     }
                 }));
    }
}

std::string Puzzle::to_json() const {
    return io::JsonLine::object([&](io::JsonLine& json) { add_puzzle(json, *this); }).text;
}

std::string Rules::to_string() const {
    return is_classic() ? box_text(*boxes_) : Puzzle(*this).to_json();
}

Rules Rules::from_string(std::string_view text) {
    const std::optional<Shape> boxes = box_in(text);
    return boxes ? Rules(*boxes) : Puzzle::parse(text).rules();
}

void write_json(std::string& text, const Puzzle& puzzle, Style style) {
    io::JsonLine json(text);
    add_puzzle(json, puzzle, style);
    json.close();
}

FormatInfo json_format() {
    return {.format = Format::json,
            .name = "json",
            .summary = "one JSON object a line",
            .extension = ".json",
            .layout = Layout::json,
            .sizes = Sizes::any,
            .holds = {.marks = true, .details = true, .rules = true},
            .write = write_json};
}

}  // namespace gridwright::sudoku
