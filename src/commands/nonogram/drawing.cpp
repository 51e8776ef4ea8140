#include "commands/nonogram/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "commands/frame.hpp"
#include "commands/nonogram/painter.hpp"
#include "nonogram/formats/text.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Axis;
using nonogram::Cell;
using nonogram::Nonogram;

constexpr int frame_width = 2;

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

}  // namespace gridwright::commands
