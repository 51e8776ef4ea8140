#include "nonogram/print/figure.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "draw/signs.hpp"
#include "draw/svg.hpp"
#include "draw/text.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/svg.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// From 0 to 1. Printers turn colours to grey by luminance or by luma, which differ most for pure
/// reds and greens, so this is the mean of the two.
double lightness(draw::Rgb colour) {
    constexpr double gamma = 2.2;
    const auto part = [&](int shift) { return (colour >> shift & 255) / 255.0; };
    const auto light = [&](int shift) { return std::pow(part(shift), gamma); };
    const double luminance = 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
    const double luma = 0.299 * part(16) + 0.587 * part(8) + 0.114 * part(0);
    return (std::pow(luminance, 1 / gamma) + luma) / 2;
}

/// Draws one cell or one number of a clue. A colour always comes with its letter, so that a page
/// can be solved in grey, or by a reader who cannot tell the colours apart.
class CellPainter {
public:
    /// The first two must outlive it.
    CellPainter(draw::Scene& scene, std::span<const Colour> palette, const Shades& shades = {})
        : scene_(scene), palette_(palette), shades_(shades) {}

    [[nodiscard]] draw::Rgb colour_of(Cell cell) const {
        if (!is_coloured(cell)) {
            return cell == Cell::empty ? shades_.background : draw::white;
        }
        if (palette_.empty()) {
            return shades_.ink;
        }
        return palette_[colour_index(cell)].rgb;
    }

    /// Black or white, whichever shows better on the cell.
    [[nodiscard]] draw::Rgb ink_on(Cell cell) const {
        return lightness(colour_of(cell)) < 0.51 ? draw::white : draw::black;
    }

    /// This, `label` and `premise` draw over a background that is there already.
    void number(draw::Box box, double cell, int length, Cell colour) const {
        const std::string digits = std::to_string(length);
        const std::string letter = letter_of(colour);
        const draw::Point centre = box.centre();
        if (letter.empty()) {
            scene_.write_centred(centre, digits,
                                 draw::shrunk_to_fit(digits, {.size = 0.64 * cell}, 0.84 * cell));
            return;
        }
        draw::Font large = {0.62 * cell, true, ink_on(colour), draw::Anchor::end};
        draw::Font small = {0.48 * cell, false, large.colour};
        const double gap = 0.03 * cell;
        const double before = draw::text_width(digits, large);
        const double after = draw::text_width(letter, small);
        const double scale = std::min(1.0, (0.86 * box.width - gap) / (before + after));
        large.size *= scale;
        small.size *= scale;
        const draw::Point joint = {centre.x + scale * (before - after) / 2,
                                   centre.y + draw::capital_height * large.size / 2};
        scene_.write({joint.x - gap / 2, joint.y}, digits, large);
        scene_.write({joint.x + gap / 2, joint.y}, letter, small);
    }

    /// A dot for an empty cell, and the letter of a colour.
    void label(draw::Box box, Cell cell) const {
        if (cell == Cell::empty) {
            const draw::Box dot = box.inset(0.41 * box.width);
            scene_.add({.box = dot, .radius = dot.width / 2, .fill = ink_on(cell)});
        } else {
            // Small letters stand lower than capitals.
            const draw::Point centre = {box.centre().x, box.centre().y - 0.04 * box.height};
            scene_.write_centred(centre, letter_of(cell),
                                 {.size = 0.56 * box.width, .colour = ink_on(cell)});
        }
    }

    void premise(draw::Box box, Cell cell) const {
        draw::ring(scene_, box.inset(0.15 * box.width),
                   is_coloured(cell) ? ink_on(cell) : draw::premise_ink);
    }

    void conclusion(draw::Box box, Cell cell) const {
        scene_.fill(box, draw::conclusion_tint);
        small_cell(box, cell);
        draw::emphasise(scene_, box);
    }

    void supposition(draw::Box box, Cell cell) const {
        small_cell(box, cell);
        scene_.add({.box = box.inset(0.11 * box.width),
                    .pen = {box.width / 16, draw::premise_ink},
                    .dashed = true});
    }

    /// Values that the cell cannot have.
    void exclusions(draw::Box box, std::span<const Cell> cells) const {
        std::string letters;
        for (const Cell cell : cells) {
            letters += cell == Cell::empty ? "•" : letter_of(cell);
        }
        const draw::Font font = {0.6 * box.width, true, draw::denial_ink};
        scene_.write_centred(box.centre(), letters,
                             draw::shrunk_to_fit(letters, font, 0.84 * box.width));
        draw::strike(scene_, box.inset(0.2 * box.width));
    }

    void mistake(draw::Box box, Cell cell) const {
        scene_.fill(box, draw::denial_tint);
        small_cell(box, cell);
        scene_.frame(box, {box.width / 12, draw::denial_ink});
        draw::strike(scene_, box.inset(0.06 * box.width));
    }

private:
    [[nodiscard]] std::string letter_of(Cell cell) const {
        return palette_.empty() || !is_coloured(cell)
                   ? ""
                   : std::string{palette_[colour_index(cell)].letter};
    }

    void small_cell(draw::Box box, Cell cell) const {
        if (is_coloured(cell) || colour_of(cell) != draw::white) {
            scene_.fill(box.inset(0.22 * box.width), colour_of(cell));
        }
        label(box, cell);
    }

    draw::Scene& scene_;
    std::span<const Colour> palette_;
    Shades shades_;
};

using draw::Box;
using draw::Lattice;
using draw::Scene;

constexpr int heavy_every = 5;
constexpr draw::Rgb clue_ground = 0xF1F1F1;
constexpr draw::Rgb faint_line = 0xD2D2D2;

/// The parts around the grid, in cells.
struct Margins {
    /// From one number of a clue to the next, and the room at a clue's ends.
    double row_pitch = 1;
    double column_pitch = 1;
    double padding = 0;
    double left = 0;
    double top = 0;
    /// For the numbers of the rows, and for those of the columns.
    double right = 0;
    double bottom = 0;
};

double depth_of(const Chart::Clues& clues, double pitch, double padding) {
    std::size_t most = 0;
    for (const auto& clue : clues) {
        most = std::max(most, clue.size());
    }
    return most == 0 ? 0 : static_cast<double>(most) * pitch + 2 * padding;
}

bool has_long_run(const Chart::Clues& clues) {
    return std::any_of(clues.begin(), clues.end(), [](const auto& clue) {
        return std::any_of(clue.begin(), clue.end(), [](Chart::Run run) { return run.length > 9; });
    });
}

Margins margins_of(const Chart& chart) {
    Margins margins;
    if (chart.palette.empty()) {
        margins = {has_long_run(chart.rows) ? 1 : 0.8, 0.85, 0.1};
    }
    margins.left = depth_of(chart.rows, margins.row_pitch, margins.padding);
    margins.top = depth_of(chart.columns, margins.column_pitch, margins.padding);
    margins.right = !chart.numbered || chart.height == 1 ? 0 : chart.height < 100 ? 0.9 : 1.3;
    margins.bottom = chart.numbered ? 0.8 : 0;
    return margins;
}

/// The palette with its letters and names, in rows under the grid.
class Legend {
public:
    Legend(const Chart& chart, double width) {
        draw::Point next = {0, 0.5};
        for (const Colour& colour : chart.columns.empty() ? std::vector<Colour>() : chart.palette) {
            std::string name = draw::plain_text(colour.name);
            if (name.size() < 2 || 1.3 + draw::text_width(name, font_at(1)) > width) {
                name.clear();
            }
            const double length = name.empty() ? 1 : 1.3 + draw::text_width(name, font_at(1));
            if (next.x > 0 && next.x + length > width) {
                next = {0, next.y + 1.3};
            }
            entries_.push_back({next, name});
            next.x += length + (name.empty() ? 0.3 : 0.7);
        }
    }

    [[nodiscard]] double height() const {
        return entries_.empty() ? 0 : entries_.back().corner.y + 1;
    }

    void paint(Scene& scene, const CellPainter& painter, const Lattice& lattice) const {
        for (std::size_t index = 0; const auto& [corner, name] : entries_) {
            const Cell colour = colour_cell(index++);
            const Box box = lattice.box(corner.x, corner.y);
            scene.fill(box, painter.colour_of(colour));
            scene.frame(box, lattice.thin_pen());
            painter.label(box, colour);
            scene.write_level(lattice.at(corner.x + 1.3, corner.y + 0.5), name,
                              font_at(lattice.cell));
        }
    }

private:
    struct Entry {
        draw::Point corner;
        std::string name;
    };

    static draw::Font font_at(double cell) { return {.size = 0.56 * cell}; }

    std::vector<Entry> entries_;
};

class BoardPainter {
public:
    /// `lattice` starts at the first cell of the grid.
    BoardPainter(Scene& scene, const Lattice& lattice, const Chart& chart, const Margins& margins)
        : scene_(scene),
          lattice_(lattice),
          chart_(chart),
          margins_(margins),
          painter_(scene, chart.palette, chart.shades) {}

    void paint() {
        paint_grounds();
        paint_grid();
        for_each_run([&](Box box, Chart::Run run) {
            painter_.number(box, lattice_.cell, run.length, run.colour);
        });
        if (chart_.numbered ||
            std::count(chart_.cells.begin(), chart_.cells.end(), Cell::unknown)) {
            label_cells();
        }
        if (chart_.step) {
            mark(*chart_.step);
        }
        for (const Mark wrong : chart_.mistakes) {
            painter_.mistake(lattice_.box(wrong.x, wrong.y), wrong.cell);
        }
        if (chart_.numbered) {
            number_lines();
        }
    }

private:
    void for_each_run(const std::function<void(Box, Chart::Run)>& visit) const {
        const auto walk = [&](const Chart::Clues& clues, double pitch, bool across) {
            for (int line = 0; const auto& clue : clues) {
                double start = -margins_.padding - static_cast<double>(clue.size()) * pitch;
                for (const Chart::Run run : clue) {
                    visit(across ? lattice_.box(start, line, pitch, 1)
                                 : lattice_.box(line, start, 1, pitch),
                          run);
                    start += pitch;
                }
                ++line;
            }
        };
        walk(chart_.columns, margins_.column_pitch, false);
        walk(chart_.rows, margins_.row_pitch, true);
    }

    /// A line with its clue.
    [[nodiscard]] Box band(Axis axis, int index, int count = 1) const {
        return axis == Axis::row
                   ? lattice_.box(-margins_.left, index, margins_.left + chart_.width, count)
                   : lattice_.box(index, -margins_.top, count, margins_.top + chart_.height);
    }

    void paint_grounds() {
        if (!chart_.rows.empty() && scene_.medium() == draw::Medium::screen) {
            scene_.fill(lattice_.box(-margins_.left, 0, margins_.left, chart_.height), clue_ground);
            scene_.fill(lattice_.box(0, -margins_.top, chart_.width, margins_.top), clue_ground);
        }
        if (chart_.step && !chart_.columns.empty()) {
            scene_.fill(band(chart_.step->axis, chart_.step->index), draw::premise_tint);
        }
        if (!chart_.palette.empty()) {
            for_each_run([&](Box box, Chart::Run run) {
                if (is_coloured(run.colour)) {
                    scene_.fill(box, painter_.colour_of(run.colour));
                }
            });
            // Parts two neighbours whose colours look alike.
            for_each_run([&](Box box, Chart::Run) { scene_.frame(box, lattice_.thin_pen()); });
        }
    }

    /// One colour after another, so that each is one area. Undecided cells stay white whatever the
    /// background, since a pencil must show on them.
    void paint_cells() {
        const std::size_t inks = std::max<std::size_t>(chart_.palette.size(), 1);
        for (std::size_t index = chart_.shades.background == draw::white ? 1 : 0; index <= inks;
             ++index) {
            const auto colour = static_cast<Cell>(index);
            for (int y = 0; y < chart_.height; ++y) {
                const auto row = chart_.cells.begin() + std::ptrdiff_t{y} * chart_.width;
                const auto end = row + chart_.width;
                for (auto first = row; (first = std::find(first, end, colour)) != end;) {
                    const auto last = std::find_if(first, end, [&](Cell c) { return c != colour; });
                    scene_.fill(lattice_.box(static_cast<double>(first - row), y,
                                             static_cast<double>(last - first)),
                                painter_.colour_of(colour));
                    first = last;
                }
            }
        }
    }

    void rule(int apart, draw::Pen pen) {
        for (int y = apart; y < chart_.height; y += apart) {
            scene_.line(lattice_.at(-margins_.left, y), lattice_.at(chart_.width, y), pen);
        }
        for (int x = apart; x < chart_.width; x += apart) {
            scene_.line(lattice_.at(x, -margins_.top), lattice_.at(x, chart_.height), pen);
        }
    }

    /// With no clues the picture matters most, so its lines are faint and lie under it. They are
    /// too faint to print, so only a screen gets them.
    void paint_grid() {
        if (chart_.rows.empty()) {
            if (scene_.medium() == draw::Medium::screen) {
                rule(1, {lattice_.thin_pen().width, faint_line});
            }
            paint_cells();
        } else {
            paint_cells();
            rule(1, lattice_.thin_pen());
            rule(heavy_every, lattice_.heavy_pen());
        }
        scene_.frame(band(Axis::row, 0, chart_.height), lattice_.heavy_pen());
        scene_.frame(band(Axis::column, 0, chart_.width), lattice_.heavy_pen());
    }

    void label_cells() {
        for (int y = 0; y < chart_.height; ++y) {
            for (int x = 0; x < chart_.width; ++x) {
                painter_.label(lattice_.box(x, y), chart_.at(x, y));
            }
        }
    }

    void mark(const Deduction& step) {
        if (!chart_.columns.empty()) {
            scene_.frame(band(step.axis, step.index),
                         {1.4 * lattice_.heavy_pen().width, draw::premise_ink});
        }
        for (const Mark premise : step.premises) {
            painter_.premise(lattice_.box(premise.x, premise.y), chart_.at(premise.x, premise.y));
        }
        for (const Mark supposed : step.supposed) {
            painter_.supposition(lattice_.box(supposed.x, supposed.y), supposed.cell);
        }
        std::map<std::pair<int, int>, std::vector<Cell>> excluded;
        for (const Mark ruled_out : step.eliminations) {
            excluded[{ruled_out.x, ruled_out.y}].push_back(ruled_out.cell);
        }
        for (const auto& [place, cells] : excluded) {
            const Box box = lattice_.box(place.first, place.second);
            scene_.fill(box.inset(0.06 * box.width), draw::denial_tint);
            painter_.exclusions(box, cells);
        }
        for (const Mark placed : step.placements) {
            painter_.conclusion(lattice_.box(placed.x, placed.y), placed.cell);
        }
    }

    void number_lines() {
        const draw::Font font = {.size = 0.48 * lattice_.cell, .colour = draw::grey};
        for (int x = 0; x < chart_.width; ++x) {
            scene_.write_centred(lattice_.at(x + 0.5, chart_.height + 0.5), std::to_string(x + 1),
                                 font);
        }
        for (int y = 0; y < chart_.height && margins_.right > 0; ++y) {
            scene_.write_level(lattice_.at(chart_.width + 0.3, y + 0.5), std::to_string(y + 1),
                               font);
        }
    }

    Scene& scene_;
    const Lattice& lattice_;
    const Chart& chart_;
    const Margins& margins_;
    CellPainter painter_;
};

draw::CellSizes cell_sizes(const Chart& chart) {
    if (chart.rows.empty()) {
        return {.least = 0.4, .good = 2.8, .natural = 9, .most = 15};
    }
    if (chart.palette.empty()) {
        return {.least = 7.5, .good = 12.5, .natural = 15, .most = 30};
    }
    return {.least = 9.5, .good = 14, .natural = 18, .most = 30};
}

}  // namespace

draw::Figure figure_of(Chart chart) {
    const auto shared = std::make_shared<const Chart>(std::move(chart));
    const Margins least = margins_of(*shared);
    const draw::Size grid = {static_cast<double>(shared->width),
                             static_cast<double>(shared->height)};
    const Legend legend(*shared, grid.width);
    const draw::Size extent = {least.left + grid.width + least.right,
                               least.top + grid.height + least.bottom + legend.height()};
    const auto paint = [=](Scene& scene, Box box, double cell) {
        Margins margins = least;
        margins.left += box.width / cell - extent.width;
        margins.top += box.height / cell - extent.height;
        const Lattice lattice = {
            {box.x + margins.left * cell, box.y + margins.top * cell}, cell, scene.medium()};
        BoardPainter(scene, lattice, *shared, margins).paint();
        legend.paint(scene, CellPainter(scene, shared->palette),
                     {lattice.at(0, grid.height + margins.bottom), cell});
    };
    return {extent, grid, cell_sizes(*shared), paint};
}

draw::Key key_to_steps(const Nonogram& puzzle, std::span<const Deduction> steps) {
    draw::Key key;
    const auto add = [&](std::vector<Mark> Deduction::* marks, std::string meaning,
                         void (*sign)(const CellPainter&, Box)) {
        const auto has_marks = [&](const Deduction& step) { return !(step.*marks).empty(); };
        if (std::any_of(steps.begin(), steps.end(), has_marks)) {
            key.push_back({std::move(meaning),
                           [sign, palette = puzzle.palette()](Scene& scene, const Lattice& cells) {
                               scene.frame(cells.box(0, 0), cells.thin_pen());
                               sign(CellPainter(scene, palette), cells.box(0, 0));
                           }});
        }
    };
    add(&Deduction::placements, "Empty",
        [](const CellPainter& painter, Box box) { painter.label(box, Cell::empty); });
    add(&Deduction::premises, "The reason rests on this",
        [](const CellPainter& painter, Box box) { painter.premise(box, Cell::empty); });
    add(&Deduction::supposed, "Would follow",
        [](const CellPainter& painter, Box box) { painter.supposition(box, Cell::unknown); });
    add(&Deduction::placements, "Decided now",
        [](const CellPainter& painter, Box box) { painter.conclusion(box, Cell::unknown); });
    add(&Deduction::eliminations, "Ruled out", [](const CellPainter& painter, Box box) {
        painter.exclusions(box, std::vector{Cell::filled});
    });
    return key;
}

void require_drawable(Nonogram scratch, std::span<const Deduction> steps,
                      std::span<const Mark> mistakes) {
    place(mistakes, scratch);
    for (const Deduction& step : steps) {
        static_cast<void>(scratch.line(step.axis, step.index));
        for (const auto* marks :
             {&step.premises, &step.supposed, &step.placements, &step.eliminations}) {
            place(*marks, scratch);
        }
    }
}

std::string to_svg(const Nonogram& puzzle, const SvgOptions& options) {
    require_drawable(puzzle, options.steps, options.mistakes);
    Nonogram board = puzzle;
    for (std::size_t done = 0; done + 1 < options.steps.size(); ++done) {
        place(options.steps[done].placements, board);
    }
    Chart chart = options.steps.empty() ? chart_of(board) : step_chart(board, options.steps.back());
    chart.mistakes = options.mistakes;
    if (!options.clues) {
        chart.rows = chart.columns = {};
    }
    return draw::to_svg(draw::picture_of(figure_of(std::move(chart)), options.title),
                        options.title.empty() ? "Nonogram" : options.title);
}

}  // namespace gridwright::nonogram
