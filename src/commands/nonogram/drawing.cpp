#include "commands/nonogram/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Axis;
using nonogram::Cell;
using nonogram::Nonogram;

constexpr int frame_width = 2;

constexpr std::uint32_t paper_white = 0xFFFFFF;

std::array<int, 3> channels_of(std::uint32_t rgb) {
    return {static_cast<int>(rgb >> 16), static_cast<int>(rgb >> 8 & 255),
            static_cast<int>(rgb & 255)};
}

/// What follows `38;` or `48;`: the colour itself, or the nearest of the usual 6x6x6.
std::string colour_code(const Terminal& terminal, std::uint32_t rgb) {
    std::string exact = "2";
    int nearest = 0;
    for (const int value : channels_of(rgb)) {
        exact += ';' + std::to_string(value);
        // The six levels are 0, 95, 135, 175, 215 and 255.
        nearest = 6 * nearest + (value < 48 ? 0 : std::max((value - 35) / 40, 1));
    }
    return terminal.true_colour ? exact : "5;" + std::to_string(16 + nearest);
}

std::string style_on(const Terminal& terminal, std::uint32_t ground, std::uint32_t text) {
    return "48;" + colour_code(terminal, ground) + ";38;" + colour_code(terminal, text);
}

std::uint32_t contrast_to(std::uint32_t rgb) {
    const auto [red, green, blue] = channels_of(rgb);
    return 3 * red + 6 * green + blue > 1280 ? 0 : paper_white;
}

std::size_t palette_index(Cell cell) {
    return static_cast<std::size_t>(cell) - 1;
}

/// Text, and the style that it has on a terminal with colour.
struct Stroke {
    std::string text;
    std::string style = {};
};

/// How the cells and the clues of one puzzle look on one terminal. A coloured cell always holds its
/// letter, if only in its own colour, so that a copy of the drawing can be read back.
class Painter {
public:
    Painter(const Terminal& terminal, const nonogram::Nonogram& puzzle);

    /// With `differs`, it stands out from its neighbours.
    [[nodiscard]] Stroke cell(nonogram::Cell cell, bool differs, int width) const;
    /// That of the cells of a puzzle with no palette; none for black on white.
    [[nodiscard]] std::string plain_style() const;
    /// Each number of a clue; `0` for an empty one.
    [[nodiscard]] std::vector<Stroke> clue(nonogram::Axis axis, int index) const;
    /// Lines that give each letter's colour and the shades; none for black on white.
    [[nodiscard]] std::string legend() const;
    /// A few words on how differing cells look.
    [[nodiscard]] std::string key_to_differences() const;
    [[nodiscard]] std::string shown(const Stroke& stroke) const;

private:
    struct Styles {
        std::string solid;
        std::string legible;
    };

    const Terminal& terminal_;
    const nonogram::Nonogram& puzzle_;
    std::vector<Styles> styles_;  // by colour
};

Painter::Painter(const Terminal& terminal, const nonogram::Nonogram& puzzle)
    : terminal_(terminal), puzzle_(puzzle) {
    std::vector<std::string> codes = {colour_code(terminal, puzzle.shades().background)};
    for (const nonogram::Colour& colour : puzzle.palette()) {
        codes.push_back(colour_code(terminal, colour.rgb));
    }
    for (const nonogram::Colour& colour : puzzle.palette()) {
        const bool has_twin = std::ranges::count(codes, colour_code(terminal, colour.rgb)) > 1;
        const std::string legible = style_on(terminal, colour.rgb, contrast_to(colour.rgb));
        styles_.push_back(
            {has_twin ? legible : style_on(terminal, colour.rgb, colour.rgb), legible});
    }
}

std::string Painter::plain_style() const {
    const nonogram::Shades& shades = puzzle_.shades();
    return shades == nonogram::Shades() ? "" : style_on(terminal_, shades.background, shades.ink);
}

Stroke Painter::cell(Cell cell, bool differs, int width) const {
    if (cell == Cell::unknown) {
        return {repeated(terminal_.pick("░", "?"), width)};
    }
    const std::uint32_t ground = puzzle_.shades().background;
    const std::string plain = differs ? std::string(style::yellow) : plain_style();
    if (cell == Cell::empty) {
        return {std::string(width - 1, ' ')
                    .append(differs ? terminal_.pick("×", "-") : terminal_.pick("·", ".")),
                styles_.empty()
                    ? plain
                    : style_on(terminal_, ground, differs ? contrast_to(ground) : 0xAFAFAF)};
    }
    if (styles_.empty()) {
        return {repeated(differs ? terminal_.pick("▒", "@") : terminal_.pick("█", "#"), width),
                plain};
    }
    const std::size_t index = palette_index(cell);
    const char letter = puzzle_.palette()[index].letter;
    return differs ? Stroke{std::string(width, static_cast<char>(letter - 'a' + 'A')),
                            styles_[index].legible}
                   : Stroke{std::string(width, letter), styles_[index].solid};
}

std::vector<Stroke> Painter::clue(nonogram::Axis axis, int index) const {
    std::vector<Stroke> numbers;
    for (const int run : puzzle_.clues(axis)[index]) {
        Stroke number = {std::to_string(run)};
        if (!styles_.empty()) {
            const std::size_t colour = palette_index(puzzle_.colours(axis)[index][numbers.size()]);
            number.style = styles_[colour].legible;
            if (!terminal_.colour || styles_[colour].solid == number.style) {
                number.text += puzzle_.palette()[colour].letter;
            }
        }
        numbers.push_back(std::move(number));
    }
    return numbers.empty() ? std::vector<Stroke>{{"0"}} : numbers;
}

std::string Painter::legend() const {
    constexpr int entry_width = 12;
    const std::size_t per_line = std::clamp(terminal_.columns / entry_width, 1, 6);
    std::string text;
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        const nonogram::Colour& colour = puzzle_.palette()[index];
        text += shown({std::string(2, colour.letter), styles_[index].legible}) + ' ' +
                core::hex_of(colour.rgb);
        text += (index + 1) % per_line == 0 || index + 1 == styles_.size() ? "\n" : "  ";
    }
    if (const std::uint32_t ink = puzzle_.shades().ink; ink != nonogram::Shades().ink) {
        text += "ink " + core::hex_of(ink) + '\n';
    }
    if (const std::uint32_t ground = puzzle_.shades().background; ground != paper_white) {
        text += "background " + core::hex_of(ground) + '\n';
    }
    return text;
}

std::string Painter::key_to_differences() const {
    const std::string filled = styles_.empty() ? shown(cell(Cell::filled, true, 2)) : "capitals";
    return filled + " filled, " + shown(cell(Cell::empty, true, 1)) + " empty";
}

std::string Painter::shown(const Stroke& stroke) const {
    return stroke.style.empty() ? stroke.text : terminal_.styled(stroke.style, stroke.text);
}

/// A line of labels, whose styles take no room.
struct LabelLine {
    std::string text;
    int width = 0;

    /// Adds `number` so that it ends at the column `end`.
    void place(const Painter& painter, const Stroke& number, int end) {
        text.append(end - width - number.text.size(), ' ') += painter.shown(number);
        width = end;
    }
};

class BoardDrawing {
public:
    /// Cells that differ from those of `other` are marked.
    BoardDrawing(const Terminal& terminal, const Nonogram& board, const Nonogram& other)
        : terminal_(terminal), board_(board), other_(other), painter_(terminal, board) {}

    [[nodiscard]] std::string text() const {
        const std::vector<LabelLine> labels = row_labels();
        const int margin = std::ranges::max(labels, {}, &LabelLine::width).width + 1;
        const int cell_width = cell_width_for_clues();
        const int needed = margin + frame_width + cell_width * board_.width();
        if (needed > terminal_.columns) {
            const std::string note = "(the clues need " + std::to_string(needed) + " columns)";
            return without_clues() + painter_.legend() + terminal_.styled(style::faint, note) +
                   '\n';
        }
        return column_labels(cell_width, margin + 1) +
               strip(0, board_.width(), cell_width, labels, margin) + painter_.legend();
    }

    [[nodiscard]] std::string without_clues() const {
        const int room = std::max(terminal_.columns - frame_width, 1);
        const int cell_width = 2 * board_.width() <= room ? 2 : 1;
        std::string text;
        for (int first = 0; first < board_.width(); first += room) {
            const int last = std::min(first + room, board_.width());
            if (board_.width() > room) {
                text +=
                    "columns " + std::to_string(first + 1) + " to " + std::to_string(last) + '\n';
            }
            text += strip(first, last, cell_width);
        }
        return text;
    }

private:
    [[nodiscard]] std::vector<LabelLine> row_labels() const {
        std::vector<LabelLine> labels(board_.height());
        for (int y = 0; y < board_.height(); ++y) {
            LabelLine& label = labels[y];
            for (const Stroke& number : painter_.clue(Axis::row, y)) {
                label.place(
                    painter_, number,
                    label.width + (label.width > 0 ? 1 : 0) + static_cast<int>(number.text.size()));
            }
        }
        return labels;
    }

    /// The column clues, each standing on the picture. A number that would touch the one to its
    /// left moves up, so that `1` and `12` never read as `112`.
    [[nodiscard]] std::string column_labels(int cell_width, int margin) const {
        std::vector<LabelLine> lines;  // from the bottom
        for (int x = 0; x < board_.width(); ++x) {
            const int end = margin + (x + 1) * cell_width;
            const std::vector<Stroke> clue = painter_.clue(Axis::column, x);
            std::size_t level = 0;
            for (auto number = clue.rbegin(); number != clue.rend(); ++number, ++level) {
                while (level < lines.size() &&
                       lines[level].width + std::ssize(number->text) >= end) {
                    ++level;
                }
                lines.resize(std::max(lines.size(), level + 1));
                lines[level].place(painter_, *number, end);
            }
        }
        std::string text;
        std::for_each(lines.rbegin(), lines.rend(),
                      [&](const LabelLine& line) { text += line.text + '\n'; });
        return text;
    }

    [[nodiscard]] int cell_width_for_clues() const {
        std::size_t width = terminal_.colour || board_.palette().empty() ? 2 : 3;
        for (int x = 0; x < board_.width(); ++x) {
            for (const Stroke& number : painter_.clue(Axis::column, x)) {
                width = std::max(width, number.text.size());
            }
        }
        return static_cast<int>(width);
    }

    /// Columns `first` to `last - 1` in a frame, with one of `labels` before each row.
    [[nodiscard]] std::string strip(int first, int last, int cell_width,
                                    const std::vector<LabelLine>& labels = {},
                                    int margin = 0) const {
        const bool halved = cell_width == 1 && terminal_.unicode && board_.palette().empty() &&
                            board_ == other_ &&
                            std::ranges::count(board_.cells(), Cell::unknown) == 0;
        const std::string indent(margin, ' ');
        const std::array widths = {(last - first) * cell_width};
        std::string text = indent + frame_rule(terminal_, Edge::top, widths);
        for (int y = 0; y < board_.height(); y += halved ? 2 : 1) {
            if (!labels.empty()) {
                text.append(margin - 1 - labels[y].width, ' ').append(labels[y].text) += ' ';
            }
            text.append(frame_bar(terminal_))
                .append(halved ? half_blocks(first, last, y) : cells(first, last, y, cell_width));
            text.append(frame_bar(terminal_)) += '\n';
        }
        return text + indent + frame_rule(terminal_, Edge::bottom, widths);
    }

    [[nodiscard]] std::string cells(int first, int last, int y, int cell_width) const {
        std::string text;
        Stroke run;
        for (int x = first; x < last; ++x) {
            const Cell cell = board_.get(x, y);
            const Stroke stroke = painter_.cell(cell, cell != other_.get(x, y), cell_width);
            if (stroke.style != run.style) {
                text += painter_.shown(std::exchange(run, {"", stroke.style}));
            }
            run.text += stroke.text;
        }
        return text + painter_.shown(run);
    }

    /// Two rows in one line, which keeps cells square at half the width.
    [[nodiscard]] std::string half_blocks(int first, int last, int y) const {
        constexpr std::array<std::string_view, 4> blocks = {" ", "▀", "▄", "█"};
        std::string text;
        for (int x = first; x < last; ++x) {
            const bool upper = board_.get(x, y) == Cell::filled;
            const bool lower = y + 1 < board_.height() && board_.get(x, y + 1) == Cell::filled;
            text += blocks[(upper ? 1 : 0) + (lower ? 2 : 0)];
        }
        return painter_.shown({text, painter_.plain_style()});
    }

    const Terminal& terminal_;
    const Nonogram& board_;
    const Nonogram& other_;
    Painter painter_;
};

/// A row, or a column on its side, with the cells that differ from `before` marked.
std::string draw_line(const Terminal& terminal, const Painter& painter, std::span<const Cell> cells,
                      std::span<const Cell> before) {
    const int width = 2 * std::ssize(cells) + 2 <= terminal.columns ? 2 : 1;
    std::string text(frame_bar(terminal));
    for (std::size_t position = 0; position < cells.size(); ++position) {
        text += painter.shown(
            painter.cell(cells[position], cells[position] != before[position], width));
    }
    return text.append(frame_bar(terminal)) + '\n';
}

/// After a number, unless that is 0.
std::string step_paragraph(const Terminal& terminal, const nonogram::Deduction& step, int number) {
    const std::string title =
        (number > 0 ? core::format("{}. ", number) : "") + title_of(step.technique);
    return core::format("\n{}\n{}", terminal.styled(style::bold, title),
                        fit_lines(terminal, step.text));
}

std::string reading_guide(const Terminal& terminal, const Nonogram& puzzle) {
    const std::string guide = core::format(
        "Cells count from the left of a row and the top of a column. In a line, {}, . is empty and "
        "? "
        "is undecided. The pictures mark a step's new cells:",
        puzzle.palette().empty() ? "# is filled" : "a letter is a colour");
    return fit_lines(terminal, guide) + Painter(terminal, puzzle).key_to_differences() + '\n';
}

}  // namespace

std::string draw_nonogram(const Terminal& terminal, const Nonogram& board) {
    const bool is_blank =
        std::ranges::count(board.cells(), Cell::unknown) == std::ssize(board.cells());
    const Nonogram shown = is_blank ? nonogram::showing_givens(board) : board;
    return BoardDrawing(terminal, shown, shown).text();
}

std::string draw_changes(const Terminal& terminal, const Nonogram& board, const Nonogram& other) {
    return BoardDrawing(terminal, board, other).text();
}

std::string draw_before_and_after(const Terminal& terminal, const Nonogram& before,
                                  const Nonogram& after) {
    const std::string left = BoardDrawing(terminal, before, after).without_clues();
    const std::string right = BoardDrawing(terminal, after, before).without_clues();
    const std::string key =
        "changed cells: " + Painter(terminal, after).key_to_differences() + '\n';
    const int width = frame_width + 2 * before.width();
    if (2 * width + 1 > terminal.columns) {
        return "before\n" + left + "after\n" + right + key;
    }
    std::string text = std::string("before").append(std::max(width - 5, 1), ' ') += "after\n";
    for (std::string_view first = left, second = right; !first.empty();) {
        text.append(io::take_until(first, "\n")) += ' ';
        text.append(io::take_until(second, "\n")) += '\n';
    }
    return text + key;
}

std::string draw_nonograms(const Terminal& terminal, const Nonogram& first,
                           const Nonogram& second) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < first.cells().size(); ++index) {
        count += first.cells()[index] != second.cells()[index] ? 1 : 0;
    }
    return BoardDrawing(terminal, first, second).text() +
           BoardDrawing(terminal, second, first).text() + std::to_string(count) +
           " cells differ: " + Painter(terminal, first).key_to_differences() + '\n';
}

std::string draw_before_steps(const Terminal& terminal, const Nonogram& board) {
    return draw_nonogram(terminal, board) + reading_guide(terminal, board);
}

std::string draw_step(const Terminal& terminal, const nonogram::Deduction& step, int number,
                      Nonogram& board) {
    const std::string words = step_paragraph(terminal, step, number);
    if (step.technique < nonogram::Technique::contradiction) {
        const std::vector<Cell> before = board.line(step.axis, step.index);
        place(step.placements, board);
        return words + draw_line(terminal, Painter(terminal, board),
                                 board.line(step.axis, step.index), before);
    }
    const Nonogram before = board;
    place(step.placements, board);
    return words + draw_changes(terminal, board, before);
}

std::string draw_hint(const Terminal& terminal, const Nonogram& board,
                      std::span<const nonogram::Deduction> steps) {
    Nonogram after = board;
    std::string words;
    for (const nonogram::Deduction& step : steps) {
        words += step_paragraph(terminal, step, 0);
        place(step.placements, after);
    }
    return draw_changes(terminal, after, board) + reading_guide(terminal, board) + words;
}

std::string name_of_value(Cell cell, const Nonogram& puzzle) {
    if (cell == Cell::empty || puzzle.palette().empty()) {
        return cell == Cell::empty ? "empty" : "filled";
    }
    return core::format("colour {}", puzzle.palette()[palette_index(cell)].letter);
}

}  // namespace gridwright::commands
