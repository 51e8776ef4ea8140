// A board in a frame, as the command line draws it or as a person might.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/utf8.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/picture.hpp"

namespace gridwright::nonogram {
namespace {

/// A cell is as wide as the longest number above it, with a colour's letter and a space.
constexpr std::size_t widest_cell = 6;

std::u32string characters_of(std::string_view text, std::size_t most) {
    std::u32string characters;
    while (!text.empty() && characters.size() < most) {
        const core::Character character = core::first_character(text);
        characters += character.code;
        text.remove_prefix(character.bytes);
    }
    return characters;
}

struct FramedRow {
    std::string_view label;
    std::string_view inside;
};

std::optional<FramedRow> as_framed_row(std::string_view line) {
    const std::string_view bar = line.ends_with('|') ? "|" : "│";
    const std::size_t start = line.find(bar);
    if (!line.ends_with(bar) || start + bar.size() == line.size()) {
        return std::nullopt;
    }
    return FramedRow{line.substr(0, start),
                     line.substr(start + bar.size(), line.size() - start - 2 * bar.size())};
}

/// A printed cell repeats its character, unless it is empty: then one character ends it.
char printed_cell(std::u32string_view characters) {
    const char32_t last = characters.back();
    const bool is_empty = std::u32string_view(U".·-×").find(last) != std::u32string_view::npos;
    if (characters.find_first_not_of(is_empty ? U' ' : last) < characters.size() - 1) {
        return '\0';
    }
    const char mark = is_empty ? '.' : mark_of(last, all_letters);
    return mark == '_' || is_digit(static_cast<char>(last)) || (mark == '.' && !is_empty) ? '\0'
                                                                                          : mark;
}

/// None unless each row is made of printed cells of this width.
std::vector<std::string> printed_rows(std::span<const std::u32string> insides,
                                      std::size_t cell_width) {
    std::vector<std::string> rows;
    for (const std::u32string_view inside : insides) {
        std::string& row = rows.emplace_back();
        for (std::size_t start = 0; start + cell_width <= inside.size(); start += cell_width) {
            row += printed_cell(inside.substr(start, cell_width));
        }
        if (row.size() * cell_width != inside.size() || row.find('\0') != std::string::npos) {
            return {};
        }
    }
    return rows;
}

/// None unless each line holds two rows in half blocks.
std::vector<std::string> halved_rows(std::span<const std::u32string> insides) {
    constexpr std::u32string_view blocks = U" ▀▄█";
    std::vector<std::string> rows(2 * insides.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (const char32_t character : insides[y / 2]) {
            if (blocks.find(character) == std::u32string_view::npos) {
                return {};
            }
            rows[y] += (blocks.find(character) >> y % 2 & 1) != 0 ? '#' : '.';
        }
    }
    return rows;
}

/// The text of each column's clue. Its numbers are the words that end above the same place.
std::vector<std::string> column_labels(std::span<const SourceLine> above, std::size_t margin) {
    const auto is_labels = [&](const SourceLine& line) {
        return !line.text.empty() && is_digit(line.text.front()) &&
               line.raw().find_first_not_of(' ') > margin &&
               has_only(line.text, "0123456789 abcdefghijklmnopqrstuvwxyz") &&
               line.raw().size() <= 4 * widest_cell * max_side;
    };
    std::map<std::size_t, std::string> by_end;
    for (auto line = std::find_if_not(above.rbegin(), above.rend(), is_labels).base();
         line != above.end(); ++line) {
        for (std::string_view rest = line->raw(); !rest.empty();) {
            const std::string_view word = take_word(rest);
            by_end[word.data() + word.size() - line->raw().data()].append(word) += ' ';
        }
    }
    std::vector<std::string> labels;
    labels.reserve(by_end.size());
    for (auto& [end, label] : by_end) {
        labels.push_back(std::move(label));
    }
    return labels;
}

bool is_strip_caption(std::string_view line) {
    return take_word(line) == "columns" && whole_number(take_word(line)) && take_word(line) == "to";
}

class DrawingReader {
public:
    DrawingReader(Source& source, const Nonogram* like)
        : source_(&source), like_(like), board_{{&source}} {}

    BoardText read(const SourceLine& top, std::span<const SourceLine> above) {
        board_.line = top.number;
        const std::vector<std::string> labels =
            column_labels(above, top.raw().find_first_not_of(' '));
        const bool is_strip = !above.empty() && is_strip_caption(above.back().text);
        take_frame();
        while (is_strip && take_if(is_strip_caption) && take_if(is_frame_rule)) {
            take_frame();
        }
        if (insides_.empty()) {
            return board_;
        }
        read_cells(is_strip ? insides_.front().size() : labels.size());
        const bool has_legend = read_legend();
        const bool has_letters = std::ranges::any_of(
            labels, [](const std::string& label) { return std::ranges::any_of(label, is_letter); });
        // On a terminal, clues show their colours only by being in them.
        if (!labels.empty() && (has_letters || !has_legend)) {
            read_clues(labels);
        }
        return std::move(board_);
    }

private:
    template <class Test>
    std::optional<SourceLine> take_if(Test test) {
        std::optional<SourceLine> line;
        if (source_->peek() != nullptr && test(without_styles(*source_->peek()).text)) {
            line = without_styles(*source_->take());
        }
        return line;
    }

    /// Adds its rows to the right of those so far.
    void take_frame() {
        for (std::size_t y = 0;;) {
            const std::optional<SourceLine> line = take_if(as_framed_row);
            if (!line && (!take_if(is_frame_rule) || y == 0)) {
                return;
            }
            if (line && y <= max_side && !is_frame_rule(line->text)) {
                add_row(y++, *line);
            }
        }
    }

    void add_row(std::size_t y, const SourceLine& line) {
        const FramedRow row = *as_framed_row(line.text);
        if (y == insides_.size()) {
            insides_.emplace_back();
            row_labels_.emplace_back(row.label.substr(0, widest_cell * max_side), line.number);
        }
        insides_[y] += characters_of(row.inside, widest_cell * (max_side + 1) - insides_[y].size());
    }

    /// `width` is 0 if the drawing does not show it.
    void read_cells(std::size_t width) {
        width = width == 0 && like_ != nullptr ? like_->width() : width;
        const bool is_known =
            width != 0 && insides_.front().size() % width == 0 && !insides_.front().empty();
        const std::size_t cell_width = is_known ? insides_.front().size() / width : 2;
        const auto has_halves = [](const std::u32string& inside) {
            return inside.find_first_of(U" ▀▄") != std::u32string::npos;
        };
        if (std::ranges::any_of(insides_, has_halves)) {
            board_.marks = halved_rows(insides_);
        }
        if (!board_.marks.empty()) {
            return drop_padding();
        }
        board_.marks = printed_rows(insides_, cell_width);
        const auto has_x = [](const std::u32string& inside) {
            return inside.find_first_of(U"xX") != std::u32string::npos;
        };
        if (board_.marks.empty() ||
            (row_labels_.front().text.empty() && std::ranges::any_of(insides_, has_x))) {
            read_typed_cells();
        }
    }

    void drop_padding() {
        const bool is_odd =
            like_ != nullptr ? like_->height() % 2 == 1 : !contains(board_.marks.back(), "#");
        if (is_odd) {
            board_.marks.pop_back();
        }
        if (is_odd && like_ == nullptr) {
            board_.notices.emplace_back("took the empty lower half of the last line as no row");
        }
    }

    void read_typed_cells() {
        const std::string letters =
            like_ == nullptr && has_other_letters() ? std::string(all_letters) : letters_in(like_);
        board_.marks.clear();
        for (std::size_t y = 0; y < insides_.size(); ++y) {
            std::string inside = "|";
            std::ranges::for_each(insides_[y],
                                  [&](char32_t code) { core::append_utf8(inside, code); });
            if (board_.marks.emplace_back(row_of_marks(inside + '|', letters)).empty()) {
                board_.fail(row_labels_[y].number, "expected a row of cells between the bars");
            }
        }
        board_.settle(letters);
    }

    /// `x` alone is a mark, not a colour.
    [[nodiscard]] bool has_other_letters() const {
        return std::ranges::any_of(insides_, [](const std::u32string& inside) {
            return inside.find_first_of(U"abcdefghijklmnopqrstuvwyz") != std::u32string::npos;
        });
    }

    /// Lines such as `aa #0072b2  bb #e69f00`, `ink #ff0000` and `givens ?#/??`. Returns whether
    /// they declare letters.
    bool read_legend() {
        const auto is_legend = [](std::string_view line) {
            const std::string_view name = take_word(line);
            const bool is_swatch = name.size() == 2 && is_letter(name[0]) && name[1] == name[0];
            return name == "givens" ? contains(line, "?") || contains(line, "/")
                                    : (is_swatch || name == "ink" || name == "background") &&
                                          line.starts_with('#') && rgb_of(take_word(line));
        };
        bool has_letters = false;
        while (const std::optional<SourceLine> line = take_if(is_legend)) {
            for (std::string_view rest = line->text; is_legend(rest);) {
                const std::string name = lower_case(take_word(rest));
                const std::string_view value = take_word(rest);
                has_letters = has_letters || name.size() == 2;
                if (name == "givens") {
                    std::vector<std::string> rows;
                    for (std::string_view joined = value; !joined.empty();) {
                        rows.emplace_back(take_until(joined, "/"));
                    }
                    board_.givens = board_.inks.picture_of(rows);
                } else if (name == "background") {
                    board_.background = *rgb_of(value);
                } else {
                    board_.inks[name == "ink" ? default_ink : board_.inks.add(name.substr(1))].rgb =
                        rgb_of(value);
                }
            }
        }
        return has_letters;
    }

    void read_clues(const std::vector<std::string>& labels) {
        for (const SourceLine& label : row_labels_) {
            board_.rows.push_back(read_coloured_line(label.text, label.number, board_.inks));
        }
        for (const std::string& label : labels) {
            board_.columns.push_back(read_coloured_line(label, board_.line, board_.inks));
        }
    }

    Source* source_;
    const Nonogram* like_;
    BoardText board_;
    std::vector<std::u32string> insides_;
    std::vector<SourceLine> row_labels_;
};

}  // namespace

SourceLine without_styles(SourceLine line) {
    if (!contains(line.text, "\x1B[")) {
        return line;
    }
    std::string plain;
    for (std::string_view rest = line.raw(); !rest.empty();) {
        plain += take_until(rest, "\x1B");
        take_until(rest, "m");
    }
    return SourceLine(trimmed(plain), line.number, plain);
}

bool is_frame_rule(std::string_view line) {
    const std::u32string characters = characters_of(line, widest_cell * (max_side + 1));
    // Among bars, single dashes are cells.
    return characters.size() > 2 &&
           characters.find_first_not_of(U"+-=|: ─┌┬┐├┼┤└┴┘") == std::u32string::npos &&
           (line.starts_with('+') || contains(line, "─") ||
            (line.starts_with('|') && contains(line, "--")));
}

bool is_framed_row(std::string_view line) {
    if (!line.ends_with('|') && !line.ends_with("│") && !line.ends_with('m')) {
        return false;
    }
    const SourceLine plain = without_styles(SourceLine(line));
    const std::optional<FramedRow> row = as_framed_row(plain.text);
    if (!row || is_frame_rule(plain.text)) {
        return false;
    }
    const std::vector inside = {characters_of(row->inside, 60)};  // a multiple of each width
    for (std::size_t cell_width = 2; cell_width <= widest_cell; ++cell_width) {
        if (!inside.front().empty() && !printed_rows(inside, cell_width).empty()) {
            return true;
        }
    }
    return row_of_marks(row->inside).find_first_of("#.?x") != std::string::npos ||
           contains(row->inside, "▀") || contains(row->inside, "▄") ||
           ((row->inside.size() > 20 || line.ends_with("│")) && !printed_rows(inside, 1).empty());
}

BoardText read_drawing(Source& source, const SourceLine& top, std::span<const SourceLine> above,
                       const Nonogram* like) {
    return DrawingReader(source, like).read(top, above);
}

}  // namespace gridwright::nonogram
