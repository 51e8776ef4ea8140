#include <algorithm>
#include <array>

#include "commands/sudoku/drawing.hpp"
#include "core/format.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Candidate;
using sudoku::Deduction;

/// What a cell shows, and how many columns that takes.
struct Face {
    std::string text;
    int width = 0;

    void add(const Terminal& terminal, std::string_view style, const std::string& ascii) {
        text += terminal.styled(style, ascii);
        width += static_cast<int>(ascii.size());
    }
};

using Faces = std::array<Face, sudoku::cell_count>;

bool is_among(const std::vector<Candidate>& candidates, sudoku::Cell cell, int digit) {
    return std::ranges::count(candidates, Candidate{cell, digit}) > 0;
}

/// With the numbers of the rows and columns around it.
std::string frame_faces(const Terminal& terminal, const Faces& faces) {
    std::array<int, 9> widths{};
    std::array<int, 3> box_widths = {1, 1, 1};
    std::string text = "   ";
    for (int column = 0; column < 9; ++column) {
        for (int row = 0; row < 9; ++row) {
            widths[column] = std::max({widths[column], 2, faces[9 * row + column].width});
        }
        box_widths[column / 3] += widths[column] + 1;
        text += column % 3 == 0 ? "  " : "";
        text += terminal.styled(style::faint, 'c' + std::to_string(column + 1));
        text += column < 8 ? std::string(widths[column] - 1, ' ') : "\n";
    }
    for (int row = 0; row < 9; ++row) {
        if (row % 3 == 0) {
            text += "   " + frame_rule(terminal, row == 0 ? Edge::top : Edge::middle, box_widths);
        }
        text += terminal.styled(style::faint, 'r' + std::to_string(row + 1)) + ' ';
        for (int column = 0; column < 9; ++column) {
            const Face& face = faces[9 * row + column];
            text += column % 3 == 0 ? std::string(frame_bar(terminal)) + ' ' : "";
            text += face.text + std::string(widths[column] + 1 - face.width, ' ');
        }
        text.append(frame_bar(terminal)) += '\n';
    }
    return text + "   " + frame_rule(terminal, Edge::bottom, box_widths);
}

/// The digits and pencil marks, as the steps change them.
class Sheet {
public:
    Sheet(const Terminal& terminal, const sudoku::Grid& start)
        : terminal_(terminal), digits_(start) {
        marks_.fill(sudoku::Rules().digits());
        for (int index = 0; index < sudoku::cell_count; ++index) {
            if (const int digit = start.digits()[index]; digit != 0) {
                place({sudoku::Cell::at(index), digit});
            }
        }
    }

    void apply(const Deduction& step) {
        for (const Candidate placed : step.placements) {
            place(placed);
        }
        for (const Candidate removed : step.eliminations) {
            rule_out(removed.cell.index(), removed.digit);
        }
    }

    [[nodiscard]] std::string draw(const Deduction& step) const {
        const bool with_marks = needs_candidates(step.technique);
        Faces faces;
        for (int index = 0; index < sudoku::cell_count; ++index) {
            const sudoku::Cell cell = sudoku::Cell::at(index);
            if (digits_.get(cell) != 0) {
                add_digit(faces[index], cell, step, with_marks);
            } else {
                add_marks(faces[index], cell, step, with_marks);
            }
            if (std::ranges::count(step.premises, cell, &Candidate::cell) > 0) {
                faces[index].add(terminal_, style::yellow, "*");
            }
        }
        return frame_faces(terminal_, faces);
    }

private:
    void place(Candidate placed) {
        digits_.put(placed.cell, placed.digit);
        for (const int peer : sudoku::Rules().peers(placed.cell.index())) {
            rule_out(peer, placed.digit);
        }
    }

    void rule_out(int index, int digit) {
        marks_[index] = sudoku::Digits::from_bits(marks_[index].bits() & ~(1U << (digit - 1)));
    }

    void add_digit(Face& face, sudoku::Cell cell, const Deduction& step, bool with_marks) const {
        const int digit = digits_.get(cell);
        const std::string text = std::to_string(digit);
        face.add(terminal_, is_among(step.premises, cell, digit) ? style::yellow : style::bold,
                 with_marks ? '[' + text + ']' : text);
    }

    void add_marks(Face& face, sudoku::Cell cell, const Deduction& step, bool with_marks) const {
        std::string removed;
        std::string placed;
        for (const int digit : marks_[cell.index()]) {
            const std::string text = std::to_string(digit);
            if (is_among(step.eliminations, cell, digit)) {
                removed += text;
            } else if (is_among(step.placements, cell, digit)) {
                placed = text;
            } else if (with_marks) {
                face.add(terminal_,
                         is_among(step.premises, cell, digit) ? style::yellow : style::cyan, text);
            }
        }
        if (!removed.empty()) {
            face.add(terminal_, style::red, '-' + removed);
        } else if (!placed.empty()) {
            face.add(terminal_, style::green, '+' + placed);
        } else if (!with_marks) {
            face.add(terminal_, style::faint, ".");
        }
    }

    const Terminal& terminal_;
    sudoku::Grid digits_;
    std::array<sudoku::Digits, sudoku::cell_count> marks_;
};

}  // namespace

std::string draw_steps(const Terminal& terminal, const sudoku::Grid& start,
                       const std::vector<Deduction>& steps) {
    std::string key(sudoku::notation_guide);
    key +=
        " In the grids, + places a digit, - removes candidates, * marks the cells that the "
        "reason rests on, and among candidates a filled cell is in brackets.";
    std::string text = fit_lines(terminal, key);
    Sheet sheet(terminal, start);
    for (int number = 0; const Deduction& step : steps) {
        text += '\n';
        text += terminal.styled(style::bold, core::format("{}. {}", ++number, title_of(step)));
        text += '\n' + fit_lines(terminal, step.text) + sheet.draw(step);
        sheet.apply(step);
    }
    return steps.empty() ? "" : text;
}

std::string draw_remark(const Terminal& terminal, const sudoku::Grid& filled,
                        const std::vector<Candidate>& wrong, const std::string& text) {
    Faces faces;
    for (int index = 0; index < sudoku::cell_count; ++index) {
        const int digit = filled.digits()[index];
        if (digit == 0) {
            faces[index].add(terminal, style::faint, ".");
        } else if (is_among(wrong, sudoku::Cell::at(index), digit)) {
            faces[index].add(terminal, style::red, std::to_string(digit) + '!');
        } else {
            faces[index].add(terminal, style::bold, std::to_string(digit));
        }
    }
    return fit_lines(terminal, text) + frame_faces(terminal, faces);
}

}  // namespace gridwright::commands
