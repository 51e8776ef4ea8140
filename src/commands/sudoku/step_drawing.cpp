#include <algorithm>

#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/frame.hpp"
#include "core/format.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Candidate;
using sudoku::Deduction;

bool is_among(const std::vector<Candidate>& candidates, int index, int digit) {
    return std::ranges::any_of(
        candidates, [&](Candidate one) { return one.cell.index() == index && one.digit == digit; });
}

bool has_cell(const std::vector<Candidate>& candidates, int index) {
    return std::ranges::any_of(candidates,
                               [&](Candidate one) { return one.cell.index() == index; });
}

/// Writes the cells of a worksheet.
struct FaceWriter {
    const SudokuDrawing& drawing;
    const sudoku::Worksheet& sheet;
    bool with_marks;

    [[nodiscard]] std::string frame(const auto& face_of) const {
        std::vector<Face> faces(sheet.rules().cell_count());
        for (int index = 0; Face & face : faces) {
            face = face_of(index++);
        }
        return frame_faces(drawing.terminal, sheet.rules(), faces, true);
    }

    [[nodiscard]] Face in_step(int index, const Deduction& step) const {
        Face face;
        if (const int digit = sheet[index].digit; digit != 0) {
            add_digit(face, is_among(step.premises, index, digit) ? style::yellow : style::bold,
                      digit);
        } else {
            add_marks(face, index, step);
        }
        if (has_cell(step.premises, index)) {
            face.add(drawing.terminal, style::yellow, "*");
        }
        return face;
    }

    [[nodiscard]] Face as_written(int index, const std::vector<Candidate>& mistakes) const {
        const auto& [digit, given, marks] = sheet[index];
        Face face;
        if (digit != 0) {
            add_digit(face, has_cell(mistakes, index) ? style::red : style::bold, digit);
        } else if (marks == sheet.rules().digits()) {
            face.add(drawing.terminal, style::faint, ".");
        } else {
            std::ranges::for_each(marks, [&](int mark) { add_mark(face, style::cyan, mark); });
        }
        for (const Candidate wrong : mistakes) {
            if (wrong.cell.index() == index) {
                face.add(drawing.terminal, style::red,
                         digit != 0 ? "!" : core::format("({}!)", spelt(wrong.digit)));
            }
        }
        return face;
    }

private:
    [[nodiscard]] std::string spelt(int digit) const {
        return drawing.spelt(digit, sheet.rules().side());
    }

    /// Numbers of two figures would run together.
    [[nodiscard]] std::string_view between_marks() const {
        return spelt(sheet.rules().side()).size() > 1 ? "," : "";
    }

    void add_digit(Face& face, std::string_view style, int digit) const {
        face.add(drawing.terminal, style,
                 with_marks ? core::format("[{}]", spelt(digit)) : spelt(digit));
    }

    void add_mark(Face& face, std::string_view style, int digit) const {
        face.add(drawing.terminal, style,
                 std::string(face.width > 0 ? between_marks() : "") + spelt(digit));
    }

    void add_marks(Face& face, int index, const Deduction& step) const {
        std::vector<std::string> removed;
        std::string placed;
        for (const int digit : sheet[index].marks) {
            if (is_among(step.eliminations, index, digit)) {
                removed.push_back(spelt(digit));
            } else if (is_among(step.placements, index, digit)) {
                placed = spelt(digit);
            } else if (with_marks) {
                add_mark(face, is_among(step.premises, index, digit) ? style::yellow : style::cyan,
                         digit);
            }
        }
        if (!removed.empty()) {
            face.add(drawing.terminal, style::red, '-' + core::joined(removed, between_marks()));
        } else if (!placed.empty()) {
            face.add(drawing.terminal, style::green, '+' + placed);
        } else if (!with_marks) {
            face.add(drawing.terminal, style::faint, ".");
        }
    }
};

}  // namespace

std::string SudokuDrawing::spelt(int digit, int side) const {
    std::string text = sudoku::spell_cell(digit, alphabet, side);
    std::erase(text, ' ');
    return text;
}

std::string SudokuDrawing::key_to_steps() const {
    return fit_lines(terminal,
                     core::format("{} In the grids, + places a digit, - removes "
                                  "candidates, * marks the cells that the reason rests "
                                  "on, and among candidates a filled cell is in brackets.",
                                  sudoku::notation_guide));
}

std::string SudokuDrawing::step(const sudoku::Worksheet& sheet, const Deduction& step,
                                int number) const {
    const FaceWriter writer = {*this, sheet, sheet.shows_candidates(step.technique)};
    const auto matters = [&](int cell) {
        return number == 1 || has_cell(step.premises, cell) || has_cell(step.placements, cell) ||
               has_cell(step.eliminations, cell);
    };
    const std::string frame = writer.frame([&](int index) { return writer.in_step(index, step); });
    return core::format(
        "\n{}\n{}{}", terminal.styled(style::bold, core::format("{}. {}", number, title_of(step))),
        fit_lines(terminal, step.text), with_rules_around(frame, sheet.rules(), matters));
}

std::string SudokuDrawing::steps(sudoku::Worksheet sheet, std::span<const Deduction> steps) const {
    std::string text = steps.empty() ? "" : key_to_steps();
    sheet.note_candidates();
    for (int number = 0; const Deduction& next : steps) {
        text += step(sheet, next, ++number);
        sheet.apply(next);
    }
    return text;
}

std::string SudokuDrawing::remark(const std::string& text, const sudoku::Worksheet& sheet,
                                  const std::vector<Candidate>& mistakes) const {
    const FaceWriter writer = {*this, sheet, sheet.has_pencil_marks()};
    const std::string frame =
        writer.frame([&](int index) { return writer.as_written(index, mistakes); });
    return fit_lines(terminal, text) + with_rules_around(frame, sheet.rules());
}

}  // namespace gridwright::commands
