#include "sudoku/print/figure.hpp"

#include <algorithm>
#include <functional>

#include "draw/text.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/print/chain_links.hpp"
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
constexpr draw::Rgb house_tint = 0xFFF7D6;
constexpr draw::Rgb colouring_tint = 0xF7B24A;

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
          side_(sheet.rules().side()),
          places_(sheet.rules()),
          brush_(scene, lattice, side_, view.small_print) {}

    void paint() {
        tint_houses();
        draw_clues(sheet_.rules(), Layer::shading, Layer::shading, brush_);
        tint(view_.premises, draw::premise_tint);
        tint(view_.eliminations, draw::denial_tint);
        tint(view_.mistakes, draw::denial_tint);
        tint(view_.placements, draw::conclusion_tint);
        draw_clues(sheet_.rules(), Layer::wide_lines, Layer::lines, brush_);
        sign_cells();  // under the sums of cages
        draw_clues(sheet_.rules(), Layer::marks, Layer::marks, brush_);
        draw_link_groups(brush_, places_, view_.links);
        rule(lattice_.thin_pen(), [](int, int) { return true; });
        const std::span<const int> regions = sheet_.rules().regions();
        rule(lattice_.heavy_pen(),
             [&](int a, int b) { return !regions.empty() && regions[a] != regions[b]; });
        draw_clues(sheet_.rules(), Layer::over_the_grid, Layer::outside, brush_);
        outline_sets();
        for (const Candidate mark : view_.coloured) {
            brush_.disc(places_.box(mark).centre(), places_.box(mark).width / 2, colouring_tint);
        }
        draw_link_arrows(brush_, places_, view_.links, digit_boxes());
        // In row order, so that text taken from the page reads as the grid does.
        for (int index = 0; index < side_ * side_; ++index) {
            write_cell(index);
        }
        sign_marks();
        point_out_mistakes();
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
        const Box box = places_.box(index, digit);
        return lattice_.box(box.x, box.y, box.width, box.height);
    }

    /// What the ink of each digit and mark covers, in cells.
    [[nodiscard]] std::vector<Box> digit_boxes() const {
        std::vector<Box> boxes;
        const auto add = [&](draw::Point centre, double height) {
            boxes.push_back({centre.x - 0.4 * height, centre.y - height / 2, 0.8 * height, height});
        };
        for (int index = 0; index < side_ * side_; ++index) {
            if (sheet_[index].digit != 0) {
                add(brush_.centre(index), 0.52);
                continue;
            }
            for (const int digit : sheet_[index].marks) {
                add(places_.box(index, digit).centre(), 0.8 * places_.box(index, digit).height);
            }
        }
        return boxes;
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

    /// Each of a set's cells has its letter in a corner, so that they also differ in grey.
    void outline_sets() const {
        constexpr std::array<draw::Rgb, 3> colours = {0x1F5FBF, 0x1B7F3B, 0x8E3FB0};
        for (std::size_t index = 0; index < view_.sets.size(); ++index) {
            const draw::Rgb colour = colours[index % colours.size()];
            std::vector<int> cells(view_.sets[index].size());
            std::ranges::transform(view_.sets[index], cells.begin(), &Cell::index);
            brush_.outline(cells, 0.03, {0.04, colour});
            for (const int cell : cells) {
                const draw::Point corner = {brush_.centre(cell).x - 0.46,
                                            brush_.centre(cell).y - 0.46};
                brush_.disc(corner, 0.12, colour);
                brush_.text(corner, {static_cast<char>('A' + index % 26)}, 0.19, draw::white, true);
            }
        }
    }

    void tint_houses() {
        for (const NamedHouse& house : view_.houses) {
            for (const Cell cell : house.cells) {
                scene_.fill(lattice_.box(cell.column(), cell.row()), house_tint);
            }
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
        for (const int digit : sheet_.rules().digits()) {
            const bool is_premise = holds(view_.premises, index, digit);
            const bool is_missing = holds(view_.mistakes, index, digit);
            const bool is_removed = is_missing || holds(view_.eliminations, index, digit);
            if (is_missing || (marks.contains(digit) && (shows_all || is_premise || is_removed))) {
                const Box box = mark_box(index, digit);
                Font font = font_in(box.width, side_ > 4 ? 0.88 : 0.66);
                font.bold = is_premise || is_removed;
                font.colour = is_removed ? draw::denial_ink : is_premise ? draw::black : pencil;
                scene_.write_centred(box.centre(), spelt(digit), font);
            }
        }
    }

    void sign_cells() {
        for (const Candidate premise : view_.premises) {
            if (const int index = premise.cell.index(); sheet_[index].digit != 0) {
                draw::ring(scene_, cell_box(index).inset(0.11 * lattice_.cell));
            }
        }
        for (const Candidate placed : view_.placements) {
            draw::emphasise(scene_, cell_box(placed.cell.index()));
        }
    }

    void sign_marks() {
        const double cell = lattice_.cell;
        for (const auto [place, digit] : view_.premises) {
            const int index = place.index();
            if (sheet_[index].digit == 0 && placed_in(index) == 0 &&
                sheet_[index].marks.contains(digit) && !holds(view_.eliminations, index, digit)) {
                draw::ring(scene_, mark_box(index, digit).inset(-0.005 * cell));
            }
        }
        for (const auto [place, digit] : view_.eliminations) {
            draw::strike(scene_, mark_box(place.index(), digit).inset(0.02 * cell));
        }
    }

    void point_out_mistakes() {
        for (const auto [place, digit] : view_.mistakes) {
            if (const int index = place.index(); sheet_[index].digit != 0) {
                draw::strike(scene_, cell_box(index).inset(0.17 * lattice_.cell));
            } else {
                draw::ring(scene_, mark_box(index, digit), draw::denial_ink);
            }
        }
    }

    void number_lines() {
        const Font font = {.size = 0.28 * lattice_.cell, .colour = draw::grey};
        const double edge = has_clues_outside(sheet_.rules()) ? -1 : 0;
        for (int line = 0; line < side_; ++line) {
            const std::string number = std::to_string(line + 1);
            scene_.write_centred(lattice_.at(line + 0.5, edge - 0.28), 'c' + number, font);
            scene_.write_centred(lattice_.at(edge - 0.33, line + 0.5), 'r' + number, font);
        }
    }

    Scene& scene_;
    const Lattice& lattice_;
    const Worksheet& sheet_;
    const View& view_;
    int side_;
    MarkPlaces places_;
    Brush brush_;
};

draw::CellSizes cell_sizes(const Worksheet& sheet, const View& view) {
    if (!view.candidates && !view.numbered && !sheet.has_pencil_marks()) {
        if (has_small_print(sheet.rules())) {
            return {.least = 16, .good = 28, .natural = 39, .most = 64};
        }
        return {.least = 11.5, .good = 23.5, .natural = 30, .most = 64};
    }
    const double across = std::max(marks_across(sheet.rules().side()), 3);
    const draw::CellSizes sizes = {5.5 * across, 10 * across, 12 * across, 64};
    const bool is_crowded =
        !view.links.empty() || (view.numbered && has_small_print(sheet.rules()));
    return is_crowded ? roomy(sizes) : sizes;
}

/// Those of a colouring would cover most of the grid.
bool has_houses_to_tint(const Deduction& step) {
    return !step.houses.empty() && step.technique != Technique::simple_colouring;
}

/// The links of a colouring form a tree, and each leads from a candidate of an earlier one.
std::vector<Candidate> first_colour_of(std::span<const ChainLink> links) {
    std::vector<Candidate> colour = links.empty() ? std::vector<Candidate>() : links[0].from;
    for (const ChainLink& link : links) {
        if (std::ranges::count(colour, link.from[0]) == 0) {
            colour.push_back(link.to[0]);
        }
    }
    return colour;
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

View view_of(const Deduction& step, const Worksheet& sheet) {
    const bool is_colouring = step.technique == Technique::simple_colouring;
    return {.candidates = sheet.shows_candidates(step.technique),
            .numbered = true,
            .premises = step.premises,
            .placements = step.placements,
            .eliminations = step.eliminations,
            .houses = has_houses_to_tint(step) ? step.houses : std::vector<NamedHouse>(),
            .links = step.links,
            .coloured = is_colouring ? first_colour_of(step.links) : std::vector<Candidate>(),
            .sets = step.sets};
}

draw::CellSizes roomy(draw::CellSizes sizes) {
    sizes.least = std::max(sizes.least, 22.0);
    sizes.natural = std::max(sizes.natural, 48.0);
    return sizes;
}

draw::Figure figure_of(const Worksheet& sheet, const View& view) {
    const double side = sheet.rules().side();
    const double around = has_clues_outside(sheet.rules()) ? 1 : 0;
    const double before = around + (view.numbered ? numbers_margin : 0);
    const double width = before + side + around;
    const RuleText text = view.tells_rules ? RuleText(sheet.rules(), side) : RuleText();
    const draw::Size extent = {width, width + text.height()};
    return {.extent = extent,
            .grid = sheet.rules().is_classic() ? draw::Size{side, side} : extent,
            .cells = cell_sizes(sheet, view),
            .draw = [=](Scene& scene, Box box, double cell) {
                const Lattice lattice = {{box.right() - (side + around) * cell,
                                          box.bottom() - (side + around + text.height()) * cell},
                                         cell,
                                         scene.medium()};
                GridPainter(scene, lattice, sheet, view).paint();
                text.draw(scene, {lattice.at(0, side + around), cell});
            }};
}

draw::Figure answer_figure(const Puzzle& puzzle, const Puzzle& solution, Alphabet alphabet) {
    const Worksheet sheet(puzzle, State::of(solution));
    draw::Figure figure =
        figure_of(sheet, {.alphabet = alphabet, .tells_rules = false, .small_print = false});
    figure.cells.least = 7;
    figure.cells.good = has_small_print(puzzle.rules()) ? 18 : 14;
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
    if (std::ranges::any_of(steps, has_houses_to_tint)) {
        key.push_back({"Look here", [](Scene& scene, const Lattice& lattice) {
                           scene.fill(lattice.box(0, 0), house_tint);
                           scene.frame(lattice.box(0, 0), lattice.thin_pen());
                       }});
    }
    add_links_to_key(steps, key);
    if (std::ranges::count(steps, Technique::simple_colouring, &Deduction::technique) > 0) {
        key.push_back({"One of the two colours", [](Scene& scene, const Lattice& lattice) {
                           Brush(scene, lattice, 1).disc({0.5, 0.5}, 0.39, colouring_tint);
                           draw::ring(scene, lattice.box(0, 0).inset(lattice.cell / 9));
                       }});
    }
    return key;
}

}  // namespace gridwright::sudoku
