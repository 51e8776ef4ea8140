#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/format.hpp"
#include "sudoku/formats/draft.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// Numbers up to `most` in row order, between which `a` to `z` skip 1 to 26 cells. A skipped cell
/// has 0.
std::vector<int> solo_numbers(std::string_view text, int side, int most) {
    const std::size_t area = std::size_t{1} * side * side;
    std::vector<int> numbers(area);
    std::size_t count = 0;
    while (!text.empty()) {
        if (core::is_digit(text[0])) {
            const int number = take_number(text).value_or(0);
            if (number == 0 || number > most) {
                throw Error(
                    core::format("cell {} of the game ID is not from 1 to {}", count + 1, most));
            }
            numbers[std::min(count++, area - 1)] = number;
            continue;
        }
        if (text[0] != '_' && (text[0] < 'a' || text[0] > 'z')) {
            throw Error(core::format("the game ID has a stray character after cell {}", count));
        }
        count += text[0] == '_' ? 0 : text[0] - 'a' + 1;
        text.remove_prefix(1);
    }
    if (count != area) {
        throw Error(wrong_count("game ID", count, "cell", area));
    }
    return numbers;
}

/// The patches between walls. The inner edges come by rows and then by columns, with one wall to
/// close: `_` is a wall, and `a` to `y` are 1 to 25 open edges and a wall. `z` has no wall, and is
/// 25 edges to Solo's writer but 26 to its reader, so the total decides.
std::vector<int> solo_patches(std::string_view text, int side) {
    const int each_way = side * (side - 1);
    for (const int longest_run : {25, 26}) {
        std::vector<bool> is_open;
        for (const char symbol : text.substr(0, 2 * each_way + 2)) {
            if (symbol != '_' && (symbol < 'a' || symbol > 'z')) {
                throw Error("the walls of the game ID have a stray character");
            }
            is_open.insert(is_open.end(),
                           symbol == 'z'   ? longest_run
                           : symbol == '_' ? 0
                                           : symbol - 'a' + 1,
                           true);
            is_open.insert(is_open.end(), symbol == 'z' ? 0 : 1, false);
        }
        if (std::ssize(is_open) == 2 * each_way + 1) {
            return patches(side, [&](int cell, int next) {
                const int row = cell / side;
                const int column = cell % side;
                return is_open[next == cell + 1 ? row * (side - 1) + column
                                                : each_way + column * (side - 1) + row];
            });
        }
    }
    throw Error("the walls of the game ID do not fit its grid");
}

/// After the givens come any regions, and then any cages and their sums. The parameters for
/// symmetry and difficulty add no rule.
Draft decode_game(int height, int width, std::string_view parameters, std::string_view parts) {
    const bool is_jigsaw = contains(parameters, 'j');
    width = width == 0 ? (is_jigsaw ? 1 : height) : width;
    if ((!is_jigsaw && std::min(height, width) < 2) || height > max_side / width) {
        throw Error("a box must be at least 2x2 and have at most 25 cells");
    }
    Draft draft(height * width);
    for (int cell = 0;
         const int digit : solo_numbers(take_until(parts, ","), draft.side, draft.side)) {
        if (digit != 0) {
            draft.candidates[cell] = Digits::from_bits(1U << (digit - 1));
        }
        ++cell;
    }
    if (is_jigsaw) {
        draft.regions = solo_patches(take_until(parts, ","), draft.side);
    } else if (Shape(height, width) != Shape::of_side(draft.side)) {
        draft.regions = boxes_as_regions({height, width});
    }
    if (contains(parameters, 'x')) {
        draft.add("diagonal");
    }
    if (contains(parameters, 'k')) {
        const std::vector<int> labels = solo_patches(take_until(parts, ","), draft.side);
        draft.add_cages(labels, solo_numbers(take_until(parts, ","), draft.side, 999));
    }
    if (!parts.empty()) {
        throw Error("the game ID has more parts than its rules need");
    }
    return draft;
}

/// A title such as `9x9:easy` or a time of day is no game ID.
std::optional<Parsed> read_game_id(std::string_view word) {
    const std::size_t mark = word.find_first_of(":#");
    if (mark == std::string_view::npos || !core::is_digit(word[0])) {
        return std::nullopt;
    }
    std::string_view parameters = word.substr(0, mark);
    const std::string_view cells = word.substr(mark + 1);
    const int height = take_number(parameters).value_or(0);
    int width = 0;
    if (parameters.size() > 1 && parameters[0] == 'x' && core::is_digit(parameters[1])) {
        parameters.remove_prefix(1);
        width = take_number(parameters).value_or(0);
    }
    const bool is_variant = parameters.find_first_of("jkx") != std::string_view::npos;
    if ((width == 0 && !is_variant) || cells.find('.') != std::string_view::npos ||
        parameters.find_first_not_of("abdeijkmrtux248") != std::string_view::npos) {
        return std::nullopt;
    }
    const bool has_shape = height >= 2 && width >= 2 && height <= max_side / width;
    if (word[mark] == '#') {
        const bool is_seed = (has_shape || parameters.starts_with('j')) && cells.size() > 5;
        return is_seed ? std::optional(Parsed::bad(
                             "this is a random seed for Solo, not a puzzle; copy the game ID"))
                       : std::nullopt;
    }
    if (cells.find_first_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos) {
        return std::nullopt;
    }
    Parsed parsed = finish([&] { return decode_game(height, width, parameters, cells); });
    const bool may_be_a_word =
        cells.find_first_of("123456789") == std::string_view::npos || cells.size() < 5;
    return parsed.puzzle || !may_be_a_word ? std::optional(std::move(parsed)) : std::nullopt;
}

void append_solo_numbers(std::string& text, const std::vector<int>& numbers) {
    for (const int number : numbers) {
        const char last = text.back();
        if (number != 0) {
            text += (core::is_digit(last) ? "_" : "") + std::to_string(number);
        } else if (last >= 'a' && last < 'z') {
            ++text.back();
        } else {
            text += 'a';
        }
    }
}

void append_solo_walls(std::string& text, std::span<const int> labels, int side) {
    const int each_way = side * (side - 1);
    text += ',';
    for (int edge = 0, open = 0; edge <= 2 * each_way; ++edge) {
        const int line = edge % each_way / (side - 1);
        const int place = edge % (side - 1);
        const int cell = edge < each_way ? line * side + place : place * side + line;
        if (edge < 2 * each_way && labels[cell] == labels[cell + (edge < each_way ? 1 : side)]) {
            ++open;
            continue;
        }
        for (; open > 25; open -= 25) {
            text += 'z';
        }
        text += open == 0 ? '_' : static_cast<char>('a' + open - 1);
        open = 0;
    }
}

/// Whether walls can tell the areas of these labels: each must be in one piece.
bool are_connected(std::span<const int> labels, int side) {
    const auto is_one_area = [&](int cell, int next) { return labels[cell] == labels[next]; };
    return distinct_cells(patches(side, is_one_area)).size() == distinct_cells(labels).size();
}

/// Each cell's cage, by its first cell. Empty unless Solo can take them: up to 9x9, with each cell
/// in one cage, of two cells or more and with a sum.
std::vector<int> solo_cages(const Rules& rules) {
    std::vector<int> labels(rules.cell_count(), -1);
    for (const auto& [kind, cells, values] : rules.constraints()) {
        for (const int cell : kind == "killer" ? Cells(cells) : Cells()) {
            if (std::exchange(labels[cell], cells[0]) >= 0 || cells.size() < 2 ||
                std::ssize(cells) > rules.side() || values.empty() || values[0] == 0 ||
                values[0] > 999) {
                return {};
            }
        }
    }
    const bool fit =
        rules.side() <= 9 && std::ranges::min(labels) >= 0 && are_connected(labels, rules.side());
    return fit ? labels : std::vector<int>();
}

bool solo_holds(const Constraint& constraint, const Rules& rules) {
    return constraint.kind == "diagonal" ||
           (constraint.kind == "killer" && !solo_cages(rules).empty());
}

void write_solo(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    const Rules& rules = puzzle.rules();
    const int side = rules.side();
    const auto has = [&](std::string_view kind) {
        return std::ranges::count(rules.constraints(), kind, &Constraint::kind) > 0;
    };
    text += rules.boxes() ? box_text(*rules.boxes()) : core::format("{}j", side);
    text.append(has("diagonal") ? "x" : "").append(has("killer") ? "k:" : ":");
    std::vector<int> numbers(rules.cell_count());
    std::ranges::transform(puzzle.cells(), numbers.begin(),
                           [](Digits digits) { return digits.size() == 1 ? *digits.begin() : 0; });
    append_solo_numbers(text, numbers);
    if (!rules.boxes()) {
        append_solo_walls(text, rules.regions(), side);
    }
    if (has("killer")) {
        append_solo_walls(text, solo_cages(rules), side);
        std::ranges::fill(numbers, 0);
        for (const Constraint& cage : rules.constraints()) {
            if (cage.kind == "killer") {
                numbers[cage.cells[0]] = cage.values[0];
            }
        }
        append_solo_numbers(text += ',', numbers);
    }
    text += '\n';
}

}  // namespace

/// A word that is a game ID of Solo, or a link that ends in one.
std::optional<Parsed> read_solo(std::string_view line) {
    if (!contains(line, ':') && !contains(line, '#')) {
        return std::nullopt;
    }
    const std::string lower = core::lower_case(line);
    for (std::string_view rest = lower; !rest.empty() && rest[0] != '#';) {
        std::string word(take_until(rest, " \t\";"));
        constexpr std::string_view page = "solo.html#";
        if (const std::size_t link = word.find(page); link != std::string::npos) {
            word.erase(0, link + page.size());
            if (const std::size_t escape = word.find('%'); escape != std::string::npos) {
                word.replace(escape, 3, word.substr(escape, 3) == "%3a" ? ":" : "#");
            }
        }
        word.erase(word.find_last_not_of(',') + 1);
        if (std::optional<Parsed> parsed = read_game_id(word)) {
            return parsed;
        }
    }
    return std::nullopt;
}

FormatInfo solo_format() {
    return {.format = Format::solo,
            .name = "solo",
            .summary = "game IDs of Simon Tatham's Solo",
            .sizes = Sizes::any,
            .holds = {.rules = true,
                      .constraint = solo_holds,
                      .regions =
                          [](const Rules& rules) {
                              return !rules.regions().empty() &&
                                     are_connected(rules.regions(), rules.side());
                          }},
            .read_line = read_solo,
            .write = write_solo};
}

}  // namespace gridwright::sudoku
