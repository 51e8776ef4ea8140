#include <zlib.h>

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/formats/json.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/setters.hpp"

namespace gridwright::sudoku {
namespace {

/// The value of a digit or letter in base 36, or 36 for any other byte.
int base36(char byte) {
    const char lower = core::to_lower(byte);
    return core::is_digit(byte) ? byte - '0' : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 36;
}

/// What follows the `?` of puzz.link: `sudoku/9/9/`, then a hex digit for a given, `-` and two for
/// a larger one, and `g` to `z` for 1 to 20 blanks.
std::optional<Parsed> read_puzz_link(std::string_view query) {
    const std::string_view kind = take_until(query, "/");
    const bool has_flag = !number_in(query.substr(0, query.find('/')));
    if (has_flag) {
        take_until(query, "/");
    }
    const std::optional<int> side = number_in(take_until(query, "/"));
    const std::optional<int> height = number_in(take_until(query, "/"));
    if (!side || !height || kind == "nonogram" ||
        !has_only(kind, "abcdefghijklmnopqrstuvwxyz0123456789_-")) {
        return std::nullopt;
    }
    if ((kind != "sudoku" && kind != "sudoku_edit") || has_flag) {
        return Parsed::bad("the link is to " + std::string(has_flag ? "a variant of " : "") +
                           std::string(kind.substr(0, 20)) + ", whose rules are not supported");
    }
    if (side != height || (side != 4 && side != 6 && side != 9 && side != 16 && side != 25)) {
        return Parsed::bad("a Sudoku of puzz.link must be 4x4, 6x6, 9x9, 16x16 or 25x25");
    }
    Puzzle puzzle(Shape::of_side(*side));
    int count = 0;
    for (query = take_until(query, "/&#"); !query.empty(); query.remove_prefix(1)) {
        int value = base36(query[0]);
        if (value >= 16 && value < 36) {
            count += value - 15;
            continue;
        }
        if (query[0] == '-' && query.size() > 2) {
            value = 16 * base36(query[1]) + base36(query[2]);
            query.remove_prefix(2);
        }
        if (value < 1 || value > side || count >= *side * *side) {
            return Parsed::bad("cell " + std::to_string(count + 1) +
                               " of the link does not fit a " + size_text(*side) + " puzzle");
        }
        puzzle.put(count / *side, count % *side, value);
        ++count;
    }
    Parsed parsed = {puzzle};
    if (count < *side * *side) {
        parsed.assumptions.emplace_back("assumed blanks after the end of the link, which is short");
    }
    return parsed;
}

/// What follows `S9B`: two digits in base 36 for each cell. They are 1 to 9 for a given, 10 to 18
/// for a player's digit, and else 18 plus the candidates' bits. Without a given, the marks are the
/// puzzle.
Parsed read_sudokuwiki(std::string_view code) {
    if (code.size() != std::size_t{2} * cell_count) {
        return Parsed::bad(wrong_count("board", code.size(), "character", 162));
    }
    Puzzle givens;
    Puzzle marked;
    for (int cell = 0; cell < cell_count; ++cell, code.remove_prefix(2)) {
        const int value = 36 * base36(code[0]) + base36(code[1]);
        if (base36(code[1]) == 36 || value > 18 + 511) {
            return Parsed::bad("cell " + std::to_string(cell + 1) + " of the board is damaged");
        }
        const int bits = value > 18 ? value - 18 : value > 0 ? 1 << (value - 1) % 9 : 511;
        marked.set_candidates(cell / 9, cell % 9, Digits::from_bits(bits));
        givens.put(cell / 9, cell % 9, value <= 9 ? value : 0);
    }
    return givens == Puzzle() ? Parsed{marked}
                              : Parsed{.puzzle = givens, .had_progress = marked != givens};
}

/// JSON, packed by zlib and written in base32hex.
Parsed read_coach(std::string_view code) {
    constexpr std::string_view prefix = "SCv7_32_";
    if (!code.starts_with(prefix)) {
        return Parsed::bad("of sudoku.coach's codes, only SCv7_32 is read");
    }
    std::vector<Bytef> packed;
    unsigned bits = 0;
    int width = 0;
    for (const char symbol : code.substr(prefix.size())) {
        bits = bits << 5 | base36(symbol) % 32;
        width = (width + 5) % 8;
        if (width < 5) {
            packed.push_back(static_cast<Bytef>(bits >> width));
        }
    }
    uLongf size = std::min<std::size_t>(100 * packed.size(), 1 << 20);
    std::string json(size, ' ');
    const bool is_whole = uncompress(reinterpret_cast<Bytef*>(json.data()), &size, packed.data(),
                                     packed.size()) == Z_OK;
    const auto value = is_whole ? io::read_json(json.erase(size), 1).value : std::nullopt;
    if (!value || value->kind != io::Json::Kind::object) {
        return Parsed::bad("the code of sudoku.coach is damaged or cut short");
    }
    return read_coach_state(*value);
}

/// One value of a link, or a word of its own.
std::optional<Parsed> read_code(std::string_view code) {
    if (code.starts_with("SCv") && code.size() > 8 && core::is_digit(code[3])) {
        return read_coach(code);
    }
    if (code.size() > cell_count && code.substr(1, 2) == "9B" && base36(code[0]) > 16 &&
        !contains(code, '.') && side_of_area(code.size()) == 0) {
        return code[0] == 'S' ? read_sudokuwiki(code.substr(3))
                              : Parsed::bad(
                                    "the board is of a variant on SudokuWiki, whose rules "
                                    "are not supported");
    }
    return read_setters_code(code);
}

/// Our page's link to a variant has its JSON form in this field.
bool is_json_field(std::string_view name, std::string_view value) {
    return name == "variant" && value.starts_with('{');
}

Parsed read_json_field(std::string_view text, const Hints& hints) {
    const std::optional<io::Json> value = io::read_json(text, 1).value;
    const std::deque<Parsed> found =
        value ? read_json_puzzles(*value, hints) : std::deque<Parsed>();
    return found.size() == 1 ? found[0] : Parsed::bad("the link's variant is damaged or cut short");
}

/// A short number under another name is rather an id.
std::optional<Parsed> read_parameter(const std::string& name, const std::string& value,
                                     const Hints& hints) {
    if (is_json_field(name, value)) {
        return read_json_field(value, hints);
    }
    if (std::optional<Parsed> parsed = read_code(value)) {
        return parsed;
    }
    if (std::optional<Parsed> parsed = name == "bd"  ? read_killer(value)
                                       : name == "q" ? read_iss_line(value)
                                                     : std::nullopt) {
        return parsed;
    }
    if (name == "bd" && value.size() == std::size_t{2} * cell_count) {
        return Parsed::bad("of SudokuWiki's packed boards, only those with S9B are read");
    }
    const bool may_be_cells = value.size() > 40 || rank_as_puzzle(name) > 0 || name == "s";
    return may_be_cells && !names_a_solution(name) && name != "nonogram"
               ? read_line(value, hints, true)
               : std::nullopt;
}

/// Gives the puzzle the regions of SudokuWiki's `jigmap`, without which its `shape` means nothing.
Parsed with_jigmap(Parsed parsed, std::span<const Column> values) {
    const auto has = [&](std::string_view name) {
        return std::ranges::count(values, name, &Column::name) > 0;
    };
    if (!has("jigmap")) {
        return has("bd") && has("shape")
                   ? Parsed::bad(
                         "a jigsaw that SudokuWiki knows only by its number is not supported")
                   : parsed;
    }
    try {
        const std::string& map =
            std::ranges::find(values, std::string_view("jigmap"), &Column::name)->text;
        const std::vector<int> labels(map.begin(), map.end());
        if (labels.empty()) {
            throw Error("the jigmap is empty");
        }
        parsed.puzzle = parsed.puzzle->with_rules(parsed.puzzle->rules().with_regions(labels));
        return parsed;
    } catch (const Error& error) {
        return Parsed::bad(error.cause());
    }
}

/// The words of an address may name the rules that were read, but no others.
void blank_out_rules_of(const Parsed& parsed, std::string& words) {
    for (const std::string& name :
         parsed.puzzle ? parsed.puzzle->rules().names() : std::vector<std::string>()) {
        for (std::size_t start = 0; (start = words.find(name, start)) != std::string::npos;) {
            words.replace(start, name.size(), name.size(), ' ');
        }
    }
}

/// The text of a decoded value in which a variant may be named; empty if it states its own rules.
std::string words_in(std::string_view name, std::string_view value) {
    const bool is_iss = name == "q" && value.starts_with('.');
    return is_iss || is_json_field(name, value) || has_setters_code(value)
               ? ""
               : core::lower_case(value);
}

/// The first parameter or part of the path that is a puzzle, and not its solution. Any of `ends`
/// parts them.
std::optional<Parsed> read_parameters(std::string_view link, std::string_view ends, Hints hints) {
    std::vector<Column> values;
    std::string words;
    Record record;
    while (!link.empty()) {
        std::string_view value = take_until(link, ends);
        const std::string name =
            core::lower_case(contains(value, '=') ? take_until(value, "=") : "");
        if (name == "title" || name == "author") {
            record.add(name, core::percent_decoded(value, ' '));
        } else if (name == "box" && !hints.read_tags("box=" + std::string(value))) {
            return Parsed::bad("the link's box is not a height and width such as 2x3");
        } else {
            values.push_back({name, core::percent_decoded(value, ' ')});
            words.append(name).append(" ").append(words_in(name, values.back().text)) += ' ';
        }
    }
    std::optional<Parsed> found;
    for (const auto& [name, value] : values) {
        std::optional<Parsed> parsed = read_parameter(name, value, hints);
        if (parsed && (!found || (parsed->puzzle && found->puzzle && found->puzzle->is_solved()))) {
            found = std::move(parsed);
        }
    }
    if (!found) {
        return std::nullopt;
    }
    if (found->puzzle) {
        found = with_jigmap(std::move(*found), values);
    }
    blank_out_rules_of(*found, words);
    const bool is_colour_sudoku = contains(words, "sudokuwiki") && contains(words, "colour");
    const std::string refusal = unsupported_rule(is_colour_sudoku ? "disjoint" : words);
    found->own_record().inherit(record);
    return refusal.empty() || !found->puzzle ? found : Parsed::bad(refusal);
}

/// The code is the path, or the value of `load` or `puzzleid`.
Parsed read_setters_link(std::string_view site, std::string_view path) {
    if (site == "penpa") {
        return Parsed::bad(
            "the link is to penpa, whose rules are not supported; copy a classic puzzle's cells");
    }
    for (const std::string_view lead : {"load=", "puzzleid=", "/sudoku/", "/"}) {
        std::string_view rest =
            contains(path, lead) ? path.substr(path.find(lead) + lead.size()) : "";
        const std::string code =
            (lead == "load=" ? "fpuz" : "") + std::string(take_until(rest, "?&#"));
        if (std::optional<Parsed> parsed = read_setters_code(code)) {
            return *parsed;
        }
    }
    return Parsed::bad(core::format(
        "the link only names a puzzle on the server of {}; export the long link there", site));
}

std::optional<Parsed> read_address(std::string_view link, const Hints& hints) {
    if (const std::size_t ours = link.find("#v=1&"); ours != std::string::npos) {
        return read_parameters(link.substr(ours), "&",
                               {.shape = hints.shape, .alphabet = Alphabet::digits});
    }
    const std::string lower = core::lower_case(link);
    for (const std::string_view site : {"f-puzzles", "sudokupad", "crackingthecryptic", "penpa"}) {
        const std::size_t path = lower.find_first_of("/?#", lower.find(site));
        if (path != std::string::npos && path + 4 < lower.size()) {
            return read_setters_link(site, link.substr(path));
        }
    }
    if (contains(lower, "sudoku.coach") && contains(lower, "/s/")) {
        return Parsed::bad("the link only names a puzzle of sudoku.coach; export its code there");
    }
    if (const std::size_t query = lower.find('?'); query != std::string::npos) {
        if (auto parsed = read_puzz_link(std::string_view(lower).substr(query + 1))) {
            return parsed;
        }
    }
    return read_parameters(link, "/?&#", hints);
}

/// Leaves in `line` what follows the link.
std::optional<Parsed> take_link(std::string_view& line, const Hints& hints) {
    if (line.size() < 9 || (line.starts_with('#') && !line.starts_with("#v=1&"))) {
        return std::nullopt;
    }
    const auto ends_word = [](char byte) { return core::is_space(byte) || byte == '"'; };
    while (!line.empty()) {
        std::string_view whole(line.begin(), std::ranges::find_if(line, ends_word));
        if (has_setters_code(whole)) {
            whole = line.substr(0, line.find('"'));
        }
        line.remove_prefix(std::min(whole.size() + 1, line.size()));
        if (whole == "#" || whole == "//" || (whole.size() > 40 && Census(whole).strays == 0)) {
            break;  // what follows is a comment, or the tail of a puzzle
        }
        const std::string_view word =
            whole.size() > 8 ? trimmed(whole, contains(whole, "#v=1&") ? "<>" : "<>()[]',;") : "";
        if (auto parsed = read_setters_code(word)) {
            return parsed;
        }
        const bool is_address = contains(word, "://") || contains(word, "#v=1&") ||
                                contains(word, "jigmap=") ||
                                (contains(word, "bd=") && contains(word, '&')) ||
                                (contains(word, '/') && !is_cell(word[0]) &&
                                 (contains(word, '?') || contains(word, '.')));
        if (auto parsed = is_address ? read_address(word, hints) : read_code(word)) {
            return parsed;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Parsed> read_link(std::string_view line, const Hints& hints) {
    std::optional<Parsed> first = take_link(line, hints);
    if (first && take_link(line, hints)) {
        first->assumptions.emplace_back("took only the first of the puzzles on a line");
    }
    return first;
}

}  // namespace gridwright::sudoku
