// A player's digits and pencil marks, from text and to JSON.

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "gridwright/sudoku/json.hpp"
#include "io/scan.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/json.hpp"

namespace gridwright::sudoku {
namespace {

using io::Json;

/// What stands between separators and the lines of a frame.
std::vector<std::string> state_words(std::string_view text) {
    std::vector<std::string> words;
    while (!text.empty()) {
        if (const std::string_view word = io::take_until(text, " \t\r\n,|/+-"); !word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

std::vector<std::string> cut_every(std::size_t width, const std::string& text) {
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < text.size(); start += width) {
        pieces.push_back(text.substr(start, width));
    }
    return pieces;
}

/// Reads the value of `digits` or of `marks`, in any of its spellings.
class StateReader {
public:
    StateReader(int side, Alphabet alphabet)
        : side_(side), alphabet_(alphabet_for(side, alphabet)) {}

    [[nodiscard]] std::vector<int> digits(const Json& value) const {
        std::vector<int> digits;
        for (const Json& cell : cells_in(value, 1)) {
            digits.push_back(digit_in(cell));
        }
        return digits;
    }

    [[nodiscard]] std::vector<Digits> marks(const Json& value) const {
        std::vector<Digits> marks;
        for (const Json& cell : cells_in(value, side_)) {
            marks.push_back(marks_in(cell));
        }
        return marks;
    }

private:
    using Values = std::vector<Json>;

    [[noreturn]] void fail(const Json& value, const std::string& cause) const {
        throw Error("", value.line, core::format("for a {0}x{0} state, {1}", side_, cause));
    }

    static Values strings_of(const std::vector<std::string>& texts, std::uint64_t line) {
        Values values;
        values.reserve(texts.size());
        for (const std::string& text : texts) {
            values.push_back({.kind = Json::Kind::string, .line = line, .text = text});
        }
        return values;
    }

    /// A value for each cell. In a string, a cell has `width` characters or is a word.
    [[nodiscard]] Values cells_in(const Json& value, std::size_t width) const {
        if (value.kind == Json::Kind::object) {
            return named_cells(value);
        }
        if (value.kind != Json::Kind::list || value.items.size() != side_) {
            return run_of(side_ * side_, value, width);
        }
        Values cells;
        for (const Json& row : value.items) {
            std::ranges::move(run_of(side_, row, width), std::back_inserter(cells));
        }
        return cells;
    }

    [[nodiscard]] Values run_of(std::size_t count, const Json& value, std::size_t width) const {
        if (value.kind == Json::Kind::list) {
            if (value.items.size() != count) {
                fail(value, core::format("expected a list of {} cells, not {}", count,
                                         value.items.size()));
            }
            return value.items;
        }
        const std::vector<std::string> words = state_words(value.text);
        const std::string symbols = core::joined(words, "");
        if (words.size() != count && symbols.size() != count * width) {
            fail(value, core::format("expected a list, or a string of {} characters, not {}",
                                     count * width, symbols.size()));
        }
        return strings_of(words.size() == count ? words : cut_every(width, symbols), value.line);
    }

    [[nodiscard]] Values named_cells(const Json& object) const {
        Values cells(side_ * side_);
        for (const Json& member : object.items) {
            const std::string name = core::lower_case(member.key);
            std::string_view rest = name;
            const std::string_view row = io::take_until(rest, "c");
            const auto place = [&](std::string_view digits) {
                const std::size_t number = number_in(digits).value_or(0);
                if (!name.starts_with('r') || number < 1 || number > side_) {
                    fail(member, core::format("expected a cell such as r1c2, not '{}'",
                                              core::clean_text(member.key)));
                }
                return number - 1;
            };
            const std::size_t column = place(rest);
            cells[side_ * place(row.substr(1)) + column] = member;
        }
        return cells;
    }

    /// 0 for a blank.
    [[nodiscard]] int digit_in(const Json& value) const {
        const std::string_view text = trimmed(value.text);
        if (!value.items.empty()) {
            fail(value, "expected a digit, not a list or an object");
        }
        const bool is_symbol = value.kind == Json::Kind::string && text.size() == 1;
        const int digit = is_symbol ? digit_of(text[0], alphabet_) : number_in(text).value_or(0);
        const bool is_blank = digit == 0 && text.size() <= 1 && has_only(text, ".0_*");
        if (!is_blank && (digit < 1 || std::cmp_greater(digit, side_))) {
            fail(value, core::format("'{}' is not a digit", core::clean_text(text.substr(0, 20))));
        }
        return digit;
    }

    [[nodiscard]] Digits marks_in(const Json& cell) const {
        const std::vector<std::string> words = state_words(cell.text);
        const bool is_one_number = cell.kind == Json::Kind::number && side_ > 9;
        const Values parts = is_one_number         ? Values{cell}
                             : !cell.items.empty() ? cell.items
                             : words.size() > 1    ? strings_of(words, cell.line)
                                                   : strings_of(cut_every(1, cell.text), cell.line);
        unsigned bits = 0;
        for (const Json& part : parts) {
            bits |= (1U << digit_in(part)) >> 1;
        }
        return Digits::from_bits(bits);
    }

    std::size_t side_;
    Alphabet alphabet_;
};

/// Nothing unless the text is an object with the keys of a state, or with none.
std::optional<Json> json_state_in(std::string_view text) {
    if (!trimmed(text, " \t\r\n").starts_with('{')) {
        return std::nullopt;
    }
    const auto next_line = [&]() -> std::optional<std::string_view> {
        return text.empty() ? std::nullopt : std::optional(io::take_until(text, "\n"));
    };
    io::JsonReading read = io::read_json(*next_line(), 1, next_line);
    const auto is_ours = [](const Json& item) {
        return item.key == "digits" || item.key == "marks";
    };
    if (!read.value ||
        !(read.value->items.empty() || std::ranges::any_of(read.value->items, is_ours))) {
        return std::nullopt;
    }
    if (!has_only(read.rest, " \t\r") || !has_only(text, " \t\r\n")) {
        throw Error("", read.line, "there is more after the state, which must stand alone");
    }
    return std::move(read.value);
}

State read_json_state(const Json& object, int side, Alphabet alphabet) {
    const StateReader reader(side, alphabet_named(object.text_of("alphabet")).value_or(alphabet));
    const auto member = [&](std::string_view key) {
        const Json* const value = object.find(key);
        const bool is_empty = value == nullptr || (value->text.empty() && value->items.empty());
        return is_empty ? nullptr : value;
    };
    State state;
    if (const Json* const digits = member("digits")) {
        state.digits = reader.digits(*digits);
    }
    if (const Json* const marks = member("marks")) {
        state.marks = reader.marks(*marks);
    }
    return state;
}

/// The readers of typed text know only the sides that have boxes.
State read_prime_sided_state(std::string_view text, const Rules& rules, Alphabet alphabet) {
    const StateReader reader(rules.side(), alphabet);
    const Json value = {.kind = Json::Kind::string, .text = std::string(text)};
    if (std::ssize(core::joined(state_words(text), "")) / rules.side() == rules.cell_count()) {
        return State::of({rules, reader.marks(value)});
    }
    return {reader.digits(value)};
}

}  // namespace

State State::parse(std::string_view text, const Rules& rules, Alphabet alphabet) {
    const int side = rules.side();
    if (const std::optional<Json> object = json_state_in(text)) {
        return read_json_state(*object, side, alphabet);
    }
    ReadOptions options = {.alphabet = alphabet};
    if (Shape::has_side(side)) {
        options.shape = rules.boxes().value_or(Shape::of_side(side));
    } else if (text.find_first_of(":[") == std::string_view::npos) {
        return read_prime_sided_state(text, rules, alphabet);
    }
    const std::vector<Entry> grids = parse_all(text, options);
    if (grids.size() > 1) {
        throw Error("there is more than one grid");
    }
    if (const int own = grids[0].puzzle.side(); own != side) {
        throw Error(core::format("the state is {0}x{0}, but the puzzle is {1}x{1}", own, side));
    }
    return of(grids[0].puzzle);
}

std::string to_json(const State& state, Alphabet alphabet) {
    const std::size_t cells = std::max(state.digits.size(), state.marks.size());
    const auto side = static_cast<int>(std::lround(std::sqrt(cells)));
    const auto symbol = [&](int digit) {
        return digit >= 0 && digit <= std::min(side, max_side)
                   ? symbol_of(digit, alphabet_for(side, alphabet))
                   : throw Error("the state has a digit that its grid has not");
    };
    std::string digits;
    std::ranges::transform(state.digits, std::back_inserter(digits), symbol);
    std::string marks;
    for (const Digits own : state.marks) {
        for (int digit = 1; digit <= side; ++digit) {
            marks += symbol(own.contains(digit) ? digit : 0);
        }
    }
    return io::JsonLine::object(
               [&](io::JsonLine& json) { json.add("digits", digits).add("marks", marks); })
        .text;
}

}  // namespace gridwright::sudoku
