// A picture in characters: a line for each row, rows joined by `/`, or a drawing in a frame.

#include "nonogram/formats/picture.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/clues.hpp"

namespace gridwright::nonogram {

namespace {

std::string_view between(std::string_view text, std::string_view opening,
                         std::string_view closing) {
    const std::string_view whole = trimmed(text.substr(0, text.find_last_not_of(", \t") + 1));
    if (whole.size() < opening.size() + closing.size() || !whole.starts_with(opening) ||
        !whole.ends_with(closing)) {
        return text;
    }
    return whole.substr(opening.size(), whole.size() - opening.size() - closing.size());
}

}  // namespace

char mark_of(char32_t code, std::string_view letters) noexcept {
    constexpr std::array<std::pair<char, std::u32string_view>, 5> marks = {
        {{'#', U"#1１*@█▓▒■◼●⬛"},
         {'x', U"xX×✕✗❌"},
         {'.', U".0０·•□◻○⬜"},
         {'?', U"?░"},
         {'_', U"_-"}}};
    if (code == '#' || code == '.') {
        return static_cast<char>(code);
    }
    if (const char letter = to_lower(static_cast<char>(code));
        code < 0x80 && is_one_of(letter, letters)) {
        return letter;
    }
    for (const auto& [mark, characters] : marks) {
        if (characters.find(code) != std::u32string_view::npos) {
            return mark;
        }
    }
    return '\0';
}

std::string row_of_marks(std::string_view text, std::string_view letters) {
    text = between(between(between(text, "[", "]"), "|", "|"), "│", "│");
    std::string packed;  // every mark
    std::string fields(1, ' ');
    bool is_table = true;
    const bool has_fields = text.find_first_of(",;\t ") != std::string_view::npos;
    while (!text.empty() && packed.size() <= max_side && fields.size() <= max_side + 1) {
        const core::Character character = core::first_character(text);
        std::string_view number = text;
        const bool is_bit = has_fields && (text[0] == '0' || text[0] == '1') && text.size() > 2 &&
                            text[1] != ' ' && !is_digit(text[1]) &&
                            take_number(number) == text[0] - '0';
        text = is_bit ? number : text.substr(character.bytes);
        if (const char mark = mark_of(character.code, letters); mark != '\0') {
            is_table = is_table && fields.back() == ' ';
            fields.back() = mark;
            packed += mark;
        } else if (std::u32string_view(U",;\t|│").find(character.code) !=
                   std::u32string_view::npos) {
            fields += ' ';
        } else if (std::u32string_view(U" \"'\u00A0\uFE0F").find(character.code) ==
                   std::u32string_view::npos) {
            return {};
        }
    }
    return is_table && fields.size() > 1 ? fields : packed;
}

void BoardText::settle(std::string_view letters) {
    const auto has = [&](std::string_view some) {
        return std::ranges::any_of(marks, [&](const std::string& row) {
            return row.find_first_of(some) != std::string::npos;
        });
    };
    const auto change = [&](char mark, char cell) {
        for (std::string& row : marks) {
            std::ranges::replace(row, mark, cell);
        }
    };
    // A table that spells out its empty cells may still end each row with a separator.
    if (has("._") &&
        std::ranges::all_of(marks, [](const std::string& row) { return row.ends_with(' '); })) {
        std::ranges::for_each(marks, [](std::string& row) { row.pop_back(); });
    }
    change(' ', '_');
    const bool crosses_out = !contains(letters, "x") && has("x") && (has("#") || !letters.empty());
    if (crosses_out && has("._") && !has("?")) {
        notices.emplace_back("took crosses as empty cells, and blank cells as undecided");
        change('.', '?');
        change('_', '?');
    } else if (has(".") && has("_") && !has("?")) {
        notices.emplace_back("took '.' and '0' as empty cells, and other blank cells as undecided");
        change('_', '?');
    }
    change('_', '.');
    if (!contains(letters, "x")) {
        change('x', crosses_out ? '.' : '#');
    }
}

std::string letters_in(const Nonogram* puzzle) {
    std::string letters;
    if (puzzle != nullptr) {
        std::ranges::transform(puzzle->palette(), std::back_inserter(letters), &Colour::letter);
    }
    return letters;
}

namespace {

/// Above a drawing, each run of a column may take two lines.
constexpr std::size_t most_label_lines = std::size_t{2} * max_side;

/// A line of `nonogram solve` or `nonogram solutions`, or the like of it.
std::optional<BoardText> as_joined_rows(std::string_view rest, std::string letters) {
    std::string_view joined = take_word(rest);
    const bool has_status =
        joined.size() < 10 &&
        contains(" unique multiple solved partial unknown ", ' ' + std::string(joined) + ' ');
    joined = has_status ? take_word(rest) : joined;
    if (joined.empty() || !rest.empty() || !(has_status || contains(joined, "/"))) {
        return std::nullopt;
    }
    // Words have letters too, but they seldom come in three or more of one length.
    const bool is_printed =
        has_status ? contains(joined, "/") || joined.find_first_of(".?") != std::string_view::npos
                   : std::ranges::count(joined, '/') > 1;
    if (letters.empty() && is_printed && !contains(joined, "#") &&
        joined.find_first_of(letters_but_x) != std::string_view::npos) {
        letters = all_letters;
    }
    BoardText board = {};
    while (!joined.empty() && board.marks.size() <= max_side) {
        board.marks.push_back(row_of_marks(take_until(joined, "/"), letters));
        const bool is_ragged = board.marks.back().size() != board.marks.front().size();
        if (board.marks.back().empty() || (is_ragged && letters == all_letters && !has_status)) {
            return std::nullopt;
        }
    }
    board.settle(letters);
    return board;
}

/// Such as the line under a title.
bool is_underline(std::string_view line) {
    return line.size() > 2 && has_only(line, "-=_+|: ") && contains(line, "--");
}

class PlainRows {
public:
    PlainRows(Source& source, const Nonogram* like)
        : source_(&source), like_(like), letters_(letters_in(like)), board_{{&source}} {}

    /// Reads on from `first` for as long as the lines are rows.
    BoardText read(const SourceLine& first, std::span<const SourceLine> above) {
        board_.line = first.number;
        add(first);
        for (const SourceLine* line = nullptr; (line = source_->peek()) != nullptr;
             source_->take()) {
            // With a size to go by, blank lines may part the bands of a board.
            const bool is_spacing = line->text.empty() && like_ != nullptr &&
                                    std::cmp_less(board_.marks.size(), like_->height());
            if (!add(*line) && !is_spacing) {
                break;
            }
        }
        if (!above.empty() && !board_.marks.empty() && !above.back().text.starts_with("# ")) {
            note_damage(above.back());
        }
        drop_spacing();
        const auto is_full = [](const std::string& row) { return has_only(row, "#x"); };
        if (has_spaces_ && std::ranges::all_of(board_.marks, is_full)) {
            board_.fail(board_.line, "spaces only part cells; write '.' for an empty one");
        }
        board_.settle(letters_);
        return std::move(board_);
    }

private:
    bool add(const SourceLine& line) {
        std::string row = row_of_marks(line.raw(), letters_);
        const bool is_open_row = !board_.marks.empty() &&
                                 row.size() == board_.marks.front().size() &&
                                 !contains(line.text, "|");
        if (is_underline(line.text) && !is_open_row) {
            return true;
        }
        if (row.empty()) {
            note_damage(line);
            return board_.error.has_value() && !line.text.empty();
        }
        has_spaces_ = has_spaces_ || contains(line.text, " ");
        if (!board_.marks.empty() && row.size() != board_.marks.front().size()) {
            board_.fail(line.number, core::format("the row has {} cells, but the first has {}",
                                                  row.size(), board_.marks.front().size()));
        }
        if (board_.marks.size() == max_side || row.size() > max_side) {
            board_.fail(line.number, side_refusal());
        } else {
            board_.marks.push_back(std::move(row));
        }
        return true;
    }

    /// A line next to the picture is a faulty row, and not a caption, if it is mostly marks or half
    /// of its fields are.
    void note_damage(const SourceLine& line) {
        const auto is_mark = [&](char byte) {
            return mark_of(static_cast<char32_t>(byte), letters_) != '\0';
        };
        const auto is_usual = [&](char byte) { return is_mark(byte) || is_one_of(byte, " ,;\t|"); };
        const std::string_view odd(std::ranges::find_if_not(line.text, is_usual), line.text.end());
        std::string fields = line.text;
        std::ranges::replace_if(
            fields, [&](char byte) { return is_usual(byte) && !is_mark(byte); }, ' ');
        std::size_t lone_marks = 0;
        for (std::string_view rest = fields; !rest.empty();) {
            const std::string_view word = take_word(rest);
            lone_marks += word.size() == 1 && is_mark(word.front()) ? 1 : 0;
        }
        const std::size_t width = board_.marks.empty() ? 0 : board_.marks.front().size();
        const bool is_mostly_marks =
            2 * std::ranges::count_if(line.text, is_mark) > std::ssize(line.text) &&
            2 * line.text.size() > width;
        if (!odd.empty() && (is_mostly_marks || (lone_marks > 1 && 2 * lone_marks >= width))) {
            board_.fail(line.number, unexpected(odd, "cells"));
        }
    }

    /// Where empty cells are spelled out, a row of empty fields is spacing.
    void drop_spacing() {
        const bool is_spelled = std::ranges::any_of(
            board_.marks, [](const std::string& row) { return contains(row, "."); });
        if (is_spelled && (like_ == nullptr || std::ssize(board_.marks) != like_->height())) {
            std::erase_if(board_.marks, [](const std::string& row) { return has_only(row, " "); });
        }
    }

    Source* source_;
    const Nonogram* like_;
    std::string letters_;
    BoardText board_;
    bool has_spaces_ = false;
};

/// Column clues of ones and zeros look like rows, but they are indented and a frame follows.
bool leads_to_frame(Source& source, const SourceLine& first) {
    const auto is_labels = [](const SourceLine& line) {
        return line.raw().starts_with("  ") && !line.text.empty() && is_digit(line.text.front()) &&
               !is_framed_row(line.text);
    };
    const SourceLine* line = &first;
    for (std::size_t index = 0;
         line != nullptr && index <= most_label_lines && is_labels(without_styles(*line));) {
        line = source.peek(index++);
    }
    return line != nullptr && line != &first && is_frame_rule(line->text);
}

/// Lines of bare cells are no mark, since they may be another format's comments or numbers.
bool is_picture_mark(std::string_view line) {
    if (line.ends_with('|') || !contains(line, "/")) {
        return is_framed_row(line) || (!line.empty() && is_letter(line.front()) &&
                                       contains(line, "#") && as_joined_rows(line, ""));
    }
    const std::optional<BoardText> board = as_joined_rows(line, "");
    return board && board->marks.size() > 1 &&
           (line.find_first_of("#.?") != std::string_view::npos || contains(line, " "));
}

std::optional<Entry> read_picture(Source& source) {
    std::optional<BoardText> board = read_board_text(source);
    if (!board) {
        return std::nullopt;
    }
    const std::size_t width = board->marks.front().size();
    InkPicture picture = board->inks.picture_of(board->marks);
    if (std::ranges::none_of(board->marks, [](auto& row) { return contains(row, "?"); })) {
        board->goal = std::move(picture);
        // Clues in colour may show that only on a terminal, and typed ones may stand askew.
        if (board->columns.size() != width ||
            !std::ranges::all_of(board->marks, [](auto& row) { return has_only(row, "#."); })) {
            board->rows = board->columns = {};
        }
    } else if (picture != board->givens) {
        board->saved = std::move(picture);
    }
    // Where a picture of the same width as the last would start after one blank line.
    auto& next = source.state<std::pair<std::uint64_t, std::size_t>>();
    if (std::exchange(next, {board->line + board->marks.size() + 1, width}) ==
        std::pair(board->line, width)) {
        board->notices.emplace_back("took the blank line above as the start of another picture");
    }
    return board->finish();
}

}  // namespace

std::optional<BoardText> read_board_text(Source& source, const Nonogram* like) {
    const std::string letters = letters_in(like);
    std::vector<SourceLine> above;
    bool in_labels = false;
    while (source.peek() != nullptr && (like != nullptr || !source.is_at_other_format())) {
        SourceLine line = without_styles(*source.take());
        if (std::optional<BoardText> board = as_joined_rows(line.text, letters)) {
            board->source = &source;
            board->line = line.number;
            return board;
        }
        if (is_frame_rule(line.text)) {
            if (BoardText board = read_drawing(source, line, above, like); !board.marks.empty()) {
                return board;
            }
            in_labels = false;
        }
        const std::string row = row_of_marks(line.raw(), letters);
        if (!in_labels && !row.empty() && !is_frame_rule(line.text)) {
            in_labels = leads_to_frame(source, line);
            if (BoardText board =
                    in_labels ? BoardText() : PlainRows(source, like).read(line, above);
                !board.marks.empty()) {
                return board;
            }
        }
        if (above.size() == most_label_lines) {
            above.erase(above.begin(), above.begin() + max_side);
        }
        source.count_skipped(false);
        above.push_back(std::move(line));
    }
    return std::nullopt;
}

FormatInfo picture_format() {
    return {.format = Format::picture,
            .name = "picture",
            .summary = "a picture in characters, typed or printed",
            .holds = {.clues = false, .picture = true, .colours = true},
            .is_mark = is_picture_mark,
            .is_sure_mark = [](std::string_view line) { return contains(line, "/"); },
            .read = read_picture};
}

}  // namespace gridwright::nonogram
