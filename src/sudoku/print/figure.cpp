#include "sudoku/print/figure.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "draw/text.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/print/clues.hpp"

namespace gridwright::sudoku {
namespace {

using draw::Box;
using draw::Font;
using draw::Lattice;
using draw::Scene;

/// In cells.
constexpr double numbers_margin = 0.55;
constexpr draw::Rgb pencil = 0x404040;

/// How many pencil marks stand side by side in a cell.
int marks_across(int side) {
    return static_cast<int>(std::ceil(std::sqrt(side)));
}

bool holds(const std::vector<Candidate>& candidates, int index, int digit) {
    return std::any_of(candidates.begin(), candidates.end(), [&](Candidate candidate) {
        return candidate.cell.index() == index && candidate.digit == digit;
    });
}

class GridPainter {
public:
    GridPainter(Scene& scene, const Lattice& lattice, const Worksheet& sheet, const View& view)
        : scene_(scene),
          lattice_(lattice),
          sheet_(sheet),
          view_(view),
          side_(sheet.rules().side()) {}

    void paint() {
        tint(view_.premises, draw::premise_tint);
        tint(view_.eliminations, draw::denial_tint);
        tint(view_.mistakes, draw::denial_tint);
        tint(view_.placements, draw::conclusion_tint);
        draw_clues(sheet_.rules(), Layer::shading, Layer::marks, scene_, lattice_);
        rule(lattice_.thin_pen(), [](int, int) { return true; });
        const std::span<const int> regions = sheet_.rules().regions();
        rule(lattice_.heavy_pen(),
             [&](int a, int b) { return !regions.empty() && regions[a] != regions[b]; });
        draw_clues(sheet_.rules(), Layer::over_the_grid, Layer::outside, scene_, lattice_);
        // In row order, so that text taken from the page reads as the grid does.
        for (int index = 0; index < side_ * side_; ++index) {
            write_cell(index);
        }
        add_signs();
        if (view_.numbered) {
            number_lines();
        }
    }

private:
    [[nodiscard]] Box cell_box(int index) const {
        const int row = index / side_;
        return lattice_.box(index % side_, row);
    }

    [[nodiscard]] Box mark_box(int index, int digit) const {
        const int across = marks_across(side_);
        const int down = (side_ + across - 1) / across;
        const Box room = cell_box(index).inset(0.06 * lattice_.cell);
        const double size = room.width / across;
        const int row = (digit - 1) / across;
        return {room.x + (digit - 1) % across * size,
                room.y + (row + 0.5) * room.height / down - size / 2, size, size};
    }

    [[nodiscard]] std::string spelt(int digit) const {
        return spell_cell(digit, view_.alphabet, side_);
    }

    /// All digits of a grid have one size, at which the widest fits.
    [[nodiscard]] Font font_in(double width, double share) const {
        return draw::shrunk_to_fit(spelt(side_), {.size = share * width},
                                   std::min(share, 0.82) * width);
    }

    void tint(const std::vector<Candidate>& candidates, draw::Rgb colour) {
        for (const Candidate candidate : candidates) {
            scene_.fill(cell_box(candidate.cell.index()), colour);
        }
    }

    /// Draws the outline, and the edges between those neighbours that `parts` says so of.
    void rule(draw::Pen pen, const std::function<bool(int cell, int next)>& parts) {
        for (const bool across : {true, false}) {
            const auto corner = [&](int line, int place) {
                return across ? lattice_.at(place, line) : lattice_.at(line, place);
            };
            const auto is_drawn = [&](int line, int place) {
                const int next = across ? line * side_ + place : place * side_ + line;
                return place < side_ &&
                       (line % side_ == 0 || parts(next - (across ? side_ : 1), next));
            };
            for (int line = 0; line <= side_; ++line) {
                for (int start = 0, end = 0; start < side_; start = ++end) {
                    while (is_drawn(line, end)) {
                        ++end;
                    }
                    if (end > start) {
                        scene_.line(corner(line, start), corner(line, end), pen);
                    }
                }
            }
        }
    }

    [[nodiscard]] int placed_in(int index) const {
        for (const Candidate placed : view_.placements) {
            if (placed.cell.index() == index) {
                return placed.digit;
            }
        }
        return 0;
    }

    void write_cell(int index) {
        const Worksheet::Square& square = sheet_[index];
        const int placed = placed_in(index);
        if (placed == 0 && square.digit == 0) {
            write_marks(index);
            return;
        }
        Font font = font_in(lattice_.cell, 0.64);
        font.bold = square.given || placed != 0;
        font.colour = placed != 0 ? draw::conclusion_ink : square.given ? draw::black : pencil;
        scene_.write_centred(cell_box(index).centre(), spelt(placed != 0 ? placed : square.digit),
                             font);
    }

    /// A step that needs no candidates still shows those that it names.
    void write_marks(int index) {
        const Digits marks = sheet_[index].marks;
        const bool in_step = !view_.placements.empty() || !view_.eliminations.empty();
        const bool shows_all = view_.candidates || (!in_step && marks != sheet_.rules().digits());
        for (const int digit : marks) {
            const bool is_premise = holds(view_.premises, index, digit);
            const bool is_removed = holds(view_.eliminations, index, digit);
            if (shows_all || is_premise || is_removed) {
                const Box box = mark_box(index, digit);
                Font font = font_in(box.width, side_ > 4 ? 0.88 : 0.66);
                font.bold = is_premise || is_removed;
                font.colour = is_removed ? draw::denial_ink : is_premise ? draw::black : pencil;
                scene_.write_centred(box.centre(), spelt(digit), font);
            }
        }
    }

    void add_signs() {
        const double cell = lattice_.cell;
        for (const auto [place, digit] : view_.premises) {
            const int index = place.index();
            if (sheet_[index].digit != 0) {
                draw::ring(scene_, cell_box(index).inset(0.11 * cell));
            } else if (placed_in(index) == 0 && sheet_[index].marks.contains(digit) &&
                       !holds(view_.eliminations, index, digit)) {
                draw::ring(scene_, mark_box(index, digit).inset(-0.005 * cell));
            }
        }
        for (const Candidate placed : view_.placements) {
            draw::emphasise(scene_, cell_box(placed.cell.index()));
        }
        for (const auto [place, digit] : view_.eliminations) {
            draw::strike(scene_, mark_box(place.index(), digit).inset(0.02 * cell));
        }
        for (const Candidate wrong : view_.mistakes) {
            draw::strike(scene_, cell_box(wrong.cell.index()).inset(0.17 * cell));
        }
    }

    void number_lines() {
        const Font font = {.size = 0.28 * lattice_.cell, .colour = draw::grey};
        for (int line = 0; line < side_; ++line) {
            const std::string number = std::to_string(line + 1);
            scene_.write_centred(lattice_.at(line + 0.5, -0.28), 'c' + number, font);
            scene_.write_centred(lattice_.at(-0.33, line + 0.5), 'r' + number, font);
        }
    }

    Scene& scene_;
    const Lattice& lattice_;
    const Worksheet& sheet_;
    const View& view_;
    int side_;
};

draw::CellSizes cell_sizes(const Worksheet& sheet, const View& view) {
    if (!view.candidates && !view.numbered && !sheet.has_pencil_marks()) {
        if (has_small_print(sheet.rules())) {
            return {.least = 16, .good = 28, .natural = 39, .most = 64};
        }
        return {.least = 11.5, .good = 23.5, .natural = 30, .most = 64};
    }
    const double across = std::max(marks_across(sheet.rules().side()), 3);
    return {.least = 5.5 * across, .good = 10 * across, .natural = 12 * across, .most = 64};
}

draw::KeyEntry key_entry(std::string meaning, draw::Rgb tint, draw::Rgb ink,
                         void (*add_sign)(Scene&, Box)) {
    return {std::move(meaning), [=](Scene& scene, const Lattice& lattice) {
                const Box box = lattice.box(0, 0);
                scene.fill(box, tint);
                scene.frame(box, lattice.thin_pen());
                scene.write_centred(box.centre(), "5", {0.64 * lattice.cell, true, ink});
                add_sign(scene, box);
            }};
}

}  // namespace

View view_of(const Deduction& step) {
    return {.candidates = needs_candidates(step.technique),
            .numbered = true,
            .premises = step.premises,
            .placements = step.placements,
            .eliminations = step.eliminations};
}

draw::Figure figure_of(const Worksheet& sheet, const View& view) {
    const double side = sheet.rules().side();
    const double around = has_clues_outside(sheet.rules()) ? 1 : 0;
    const double before = std::max(around, view.numbered ? numbers_margin : 0);
    const double width = before + side + around;
    const RuleText text = view.tells_rules ? RuleText(sheet.rules(), side) : RuleText();
    const draw::Size extent = {width, width + text.height()};
    return {.extent = extent,
            .grid = sheet.rules().is_classic() ? draw::Size{side, side} : extent,
            .cells = cell_sizes(sheet, view),
            .draw = [=](Scene& scene, Box box, double cell) {
                const Lattice lattice = {{box.right() - (side + around) * cell,
                                          box.bottom() - (side + around + text.height()) * cell},
                                         cell};
                GridPainter(scene, lattice, sheet, view).paint();
                text.draw(scene, {lattice.at(0, side + around), cell});
            }};
}

draw::Figure answer_figure(const Puzzle& puzzle, const Puzzle& solution, Alphabet alphabet) {
    Worksheet sheet(puzzle);
    sheet.enter(solution);
    draw::Figure figure = figure_of(sheet, {.alphabet = alphabet, .tells_rules = false});
    figure.cells.least = 7;
    figure.cells.good = has_small_print(puzzle.rules()) ? 15 : 10.5;
    figure.cells.most = 28;
    return figure;
}

draw::Key key_to_steps(std::span<const Deduction> steps) {
    draw::Key key;
    const auto add = [&](std::vector<Candidate> Deduction::* part, draw::KeyEntry entry) {
        const auto has_part = [&](const Deduction& step) { return !(step.*part).empty(); };
        if (std::any_of(steps.begin(), steps.end(), has_part)) {
            key.push_back(std::move(entry));
        }
    };
    add(&Deduction::premises,
        key_entry("The reason rests on this", draw::premise_tint, draw::black,
                  [](Scene& scene, Box box) { draw::ring(scene, box.inset(box.width / 9)); }));
    add(&Deduction::placements,
        key_entry("Placed", draw::conclusion_tint, draw::conclusion_ink, draw::emphasise));
    add(&Deduction::eliminations,
        key_entry("Ruled out", draw::denial_tint, draw::denial_ink,
                  [](Scene& scene, Box box) { draw::strike(scene, box.inset(box.width / 6)); }));
    return key;
}

}  // namespace gridwright::sudoku
