#include "commands/sudoku/frame.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"

namespace gridwright::commands {
namespace {

/// What stands left of a row of cells, or for `no_row` of a border.
using Gutter = std::function<std::string(int row)>;
constexpr int no_row = -1;

bool is_connected(const std::vector<int>& cells, int side) {
    std::vector<int> reached = {cells.front()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const int from = reached[next]; const int cell : cells) {
            const int distance =
                std::abs(cell / side - from / side) + std::abs(cell % side - from % side);
            if (distance == 1 && std::ranges::count(reached, cell) == 0) {
                reached.push_back(cell);
            }
        }
    }
    return reached.size() == cells.size();
}

/// The cages that a frame can show: connected ones with a sum, as far as they share no cell.
struct FramedCages {
    explicit FramedCages(const sudoku::Rules& rules) {
        for (const sudoku::Constraint& cage : rules.constraints()) {
            const auto is_taken = [&](int cell) { return at(cell) != nullptr; };
            if (cage.kind == "killer" && !cage.values.empty() && cage.values[0] >= 0 &&
                cage.values[0] < 1000 && std::ranges::none_of(cage.cells, is_taken) &&
                is_connected(cage.cells, rules.side())) {
                by_cell.resize(rules.cell_count());
                for (const int cell : cage.cells) {
                    by_cell[cell] = &cage;
                }
            }
        }
    }

    /// Null for a cell that is in none, and for -1.
    [[nodiscard]] const sudoku::Constraint* at(int cell) const {
        return by_cell.empty() || cell < 0 ? nullptr : by_cell[cell];
    }

    /// Empty if there is no such cage. They point into the rules.
    std::vector<const sudoku::Constraint*> by_cell;
};

/// With jigsaw regions or cages, a border may pass between any two columns.
bool has_only_boxes(const sudoku::Rules& rules) {
    return rules.boxes() && FramedCages(rules).by_cell.empty();
}

std::string draw_boxes(const Terminal& terminal, sudoku::Shape shape,
                       const std::vector<int>& box_widths, const CellText& text_of,
                       const Gutter& gutter) {
    std::string text;
    for (int row = 0; row < shape.side(); ++row) {
        if (row % shape.box_height() == 0) {
            text += gutter(no_row);
            text += frame_rule(terminal, row == 0 ? Edge::top : Edge::middle, box_widths);
        }
        text += gutter(row);
        for (int column = 0; column < shape.side(); ++column) {
            text += column % shape.box_width() == 0 ? frame_bar(terminal) : "";
            text += text_of(row, column);
        }
        text.append(frame_bar(terminal)) += '\n';
    }
    return text + gutter(no_row) + frame_rule(terminal, Edge::bottom, box_widths);
}

/// What parts two cells. Beside cages, which are light, a region's border is heavy, and it is
/// broken where a cage crosses it.
enum class Border : std::uint8_t { none, light, heavy, broken };

std::string_view stroke_of(const Terminal& terminal, Border border, bool is_level) {
    constexpr std::array<std::string_view, 8> lines = {" ", "│", "┃", "╏", " ", "─", "━", "╍"};
    const std::size_t index = static_cast<std::size_t>(border) + (is_level ? 4 : 0);
    return terminal.pick(lines[index], std::string_view(" |#: -=~").substr(index, 1));
}

/// Where borders meet, from above, below, the left and the right.
std::string_view joint_of(const Terminal& terminal, const std::array<Border, 4>& arms) {
    // From 1 to 80, by the arms' weights as digits in base 3, lowest first. Each has three bytes.
    constexpr std::string_view joints =
        "╵╹╷│╿╻╽┃╴┘┚┐┤┦┒┧┨╸┙┛┑┥┩┓┪┫╶└┖┌├┞┎┟┠─┴┸┬┼"
        "╀┰╁╂╾┵┹┭┽╃┱╅╉╺┕┗┍┝┡┏┢┣╼┶┺┮┾╄┲╆╊━┷┻┯┿╇┳╈╋";
    std::size_t index = 0;
    for (std::size_t unit = 1; const Border arm : arms) {
        index += unit * static_cast<std::size_t>(std::min(arm, Border::heavy));
        unit *= 3;
    }
    const auto [above, below, left, right] = arms;
    if (index % 9 == 0 && left == right) {
        return stroke_of(terminal, left, true);
    }
    return index < 9 && above == below ? stroke_of(terminal, above, false)
                                       : terminal.pick(joints.substr(3 * (index - 1), 3), "+");
}

/// A cage's sum stands in the border above its first cell.
std::string draw_borders(const Terminal& terminal, const sudoku::Rules& rules,
                         const std::vector<int>& widths, const CellText& text_of,
                         const Gutter& gutter) {
    const int side = rules.side();
    const FramedCages cages(rules);
    const auto cell_at = [&](int row, int column) {
        return std::min(row, column) >= 0 && std::max(row, column) < side ? row * side + column
                                                                          : -1;
    };
    const auto region = [&](int cell) {
        return cell < 0 ? -1 : rules.regions().empty() ? 0 : rules.regions()[cell];
    };
    const auto between = [&](int one, int other) {
        const bool parts_cages = cages.at(one) != cages.at(other);
        if (region(one) == region(other)) {
            return parts_cages ? Border::light : Border::none;
        }
        return cages.by_cell.empty()                     ? Border::light
               : parts_cages || cages.at(one) == nullptr ? Border::heavy
                                                         : Border::broken;
    };
    const auto left_of = [&](int row, int column) {
        return between(cell_at(row, column), cell_at(row, column - 1));
    };
    const auto above = [&](int row, int column) {
        return between(cell_at(row, column), cell_at(row - 1, column));
    };
    const auto top_of = [&](int row, int column) {
        const sudoku::Constraint* const cage = cages.at(cell_at(row, column));
        const bool is_first =
            cage != nullptr && std::ranges::min(cage->cells) == cell_at(row, column);
        const std::string sum = is_first ? std::to_string(cage->values[0]) : "";
        return sum + repeated(stroke_of(terminal, above(row, column), true),
                              widths[column] - static_cast<int>(sum.size()));
    };
    std::string text;
    for (int row = 0; row <= side; ++row) {
        text += gutter(no_row);
        std::string cells = row < side ? gutter(row) : "";
        for (int column = 0; column <= side; ++column) {
            text += joint_of(terminal, {left_of(row - 1, column), left_of(row, column),
                                        above(row, column - 1), above(row, column)});
            text += column < side ? top_of(row, column) : "\n";
            if (row < side) {
                cells += stroke_of(terminal, left_of(row, column), false);
                cells += column < side ? text_of(row, column) : "\n";
            }
        }
        text += cells;
    }
    return text;
}

/// A line for each constraint with cells that the frame does not show, as `xv 10: r1c1 r1c2`.
std::string list_constraints(const sudoku::Rules& rules, const std::function<bool(int)>& matters) {
    const FramedCages cages(rules);
    std::string text;
    for (const sudoku::Constraint& constraint : rules.constraints()) {
        if (constraint.cells.empty() || cages.at(constraint.cells[0]) == &constraint ||
            (matters && std::ranges::none_of(constraint.cells, matters))) {
            continue;
        }
        text += constraint.kind;
        for (const int value : constraint.values) {
            text += core::format(" {}", value);
        }
        text += ':';
        for (const int cell : constraint.cells) {
            text += core::format(" r{}c{}", cell / rules.side() + 1, cell % rules.side() + 1);
        }
        text += '\n';
    }
    return text;
}

std::string draw_frame(const Terminal& terminal, const sudoku::Rules& rules,
                       const std::vector<int>& widths, const CellText& text_of,
                       const Gutter& gutter) {
    return has_only_boxes(rules) ? draw_boxes(terminal, *rules.boxes(), widths, text_of, gutter)
                                 : draw_borders(terminal, rules, widths, text_of, gutter);
}

/// Such as `r7`, which is filled up to `width`.
std::string line_label(const Terminal& terminal, char letter, int line, int width) {
    const std::string name = core::format("{}{}", letter, line + 1);
    return terminal.styled(style::faint, name) +
           repeated(" ", width - static_cast<int>(name.size()));
}

}  // namespace

int box_width_of(const sudoku::Rules& rules) {
    return has_only_boxes(rules) ? rules.boxes()->box_width() : 1;
}

std::string frame_cells(const Terminal& terminal, const sudoku::Rules& rules,
                        const std::vector<int>& widths, const CellText& text_of) {
    return draw_frame(terminal, rules, widths, text_of, [](int) { return std::string(); });
}

std::string frame_faces(const Terminal& terminal, const sudoku::Rules& rules,
                        std::span<const Face> faces, bool is_numbered) {
    const int side = rules.side();
    const int box_width = box_width_of(rules);
    const int label_width = side > 9 ? 3 : 2;
    const auto margin = [&](int column) { return column % box_width == 0 ? " " : ""; };
    std::vector widths(side, is_numbered ? label_width : 0);
    std::vector box_widths(side / box_width, 1);
    std::string heading(label_width + 1, ' ');
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            widths[column] = std::max(widths[column], faces[side * row + column].width);
        }
        box_widths[column / box_width] += widths[column] + 1;
        heading += repeated(margin(column), 2);
        heading += line_label(terminal, 'c', column, column + 1 < side ? widths[column] + 1 : 0);
    }
    const auto text_of = [&](int row, int column) {
        const Face& face = faces[side * row + column];
        return margin(column) + face.text + repeated(" ", widths[column] + 1 - face.width);
    };
    const auto gutter = [&](int row) {
        return row == no_row ? repeated(" ", label_width + 1)
                             : line_label(terminal, 'r', row, label_width + 1);
    };
    return is_numbered ? heading + '\n' + draw_frame(terminal, rules, box_widths, text_of, gutter)
                       : frame_cells(terminal, rules, box_widths, text_of);
}

std::string with_rules_around(const std::string& frame, const sudoku::Rules& rules,
                              const std::function<bool(int cell)>& matters) {
    return rules.is_classic() ? frame
                              : core::format("rules: {}\n{}{}", core::joined(rules.names(), ", "),
                                             frame, list_constraints(rules, matters));
}

}  // namespace gridwright::commands
