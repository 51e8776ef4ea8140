#include <cstddef>
#include <utility>

#include "sudoku/formats/format.hpp"
#include "sudoku/formats/notations.hpp"

namespace gridwright::sudoku {
namespace {

/// The rule that the parameters after the size add, if any. Symmetry and difficulty add none.
std::string_view extra_rule(std::string_view parameters) {
    if (parameters.find('j') != std::string_view::npos) {
        return "jigsaw";
    }
    if (parameters.find('k') != std::string_view::npos) {
        return "killer";
    }
    return parameters.find('x') != std::string_view::npos ? "diagonal" : "";
}

Parsed decode_cells(std::string_view text, Shape shape) {
    const std::size_t side = shape.side();
    Puzzle puzzle(shape);
    std::size_t count = 0;
    while (!text.empty()) {
        if (!core::is_digit(text[0])) {
            if (text[0] != '_' && (text[0] < 'a' || text[0] > 'z')) {
                return Parsed::bad("the game ID has a stray character after cell " +
                                   std::to_string(count));
            }
            count += text[0] == '_' ? 0 : text[0] - 'a' + 1;
            text.remove_prefix(1);
            continue;
        }
        const int digit = take_number(text).value_or(0);
        if (digit < 1 || digit > shape.side()) {
            return Parsed::bad("cell " + std::to_string(count + 1) +
                               " of the game ID is not from 1 to " + std::to_string(side));
        }
        if (count < side * side) {
            puzzle.put(static_cast<int>(count / side), static_cast<int>(count % side), digit);
        }
        ++count;
    }
    return count == side * side ? Parsed{std::move(puzzle)}
                                : Parsed::bad(wrong_count("game ID", count, "cell", side * side));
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
    const std::string_view rule = extra_rule(parameters);
    if ((width == 0 && rule.empty()) || cells.find('.') != std::string_view::npos ||
        parameters.find_first_not_of("abdeijkmrtux248") != std::string_view::npos) {
        return std::nullopt;
    }
    const bool has_shape = height >= 2 && width >= 2 && height <= max_side / width;
    if (word[mark] == '#') {
        const bool is_seed = has_shape && cells.size() > 5;
        return is_seed ? std::optional(Parsed::bad(
                             "this is a random seed for Solo, not a puzzle; copy the game ID"))
                       : std::nullopt;
    }
    if (cells.find_first_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos) {
        return std::nullopt;
    }
    Parsed parsed =
        !rule.empty() ? Parsed::bad("Solo's " + std::string(rule) + " rule is not supported")
        : has_shape   ? decode_cells(cells, {height, width})
                      : Parsed::bad("a box must be at least 2x2 and have at most 25 cells");
    const bool may_be_a_word =
        cells.find_first_of("123456789") == std::string_view::npos || cells.size() < 5;
    return parsed.puzzle || !may_be_a_word ? std::optional(std::move(parsed)) : std::nullopt;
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

void write_solo(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    const int side = puzzle.side();
    text += box_text(puzzle.shape()) + ':';
    for (int index = 0; index < side * side; ++index) {
        const int digit = puzzle.get(index / side, index % side);
        const char last = text.back();
        if (digit != 0) {
            text += (core::is_digit(last) ? "_" : "") + std::to_string(digit);
        } else if (last >= 'a' && last < 'z') {
            ++text.back();
        } else {
            text += 'a';
        }
    }
    text += '\n';
}

FormatInfo solo_format() {
    return {.format = Format::solo,
            .name = "solo",
            .summary = "game IDs of Simon Tatham's Solo",
            .sizes = Sizes::any,
            .read_line = read_solo,
            .write = write_solo};
}

}  // namespace gridwright::sudoku
