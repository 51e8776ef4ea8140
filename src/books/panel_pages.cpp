#include "books/panel_pages.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"

namespace gridwright::draw {
namespace {

constexpr auto divisions =
    std::to_array<Division>({{3, 4, 9}, {3, 3, 9}, {2, 3, 10}, {2, 2, 11}, {1, 2, 12}, {1, 1, 14}});

/// Such as "Puzzle 3 is" or "Puzzle 3 and 2 more are".
std::string subject_of(std::string_view noun, std::span<const Panel* const> panels) {
    return panels.size() == 1
               ? core::format("{} {} is", noun, panels[0]->number)
               : core::format("{} {} and {} more are", noun, panels[0]->number, panels.size() - 1);
}

}  // namespace

PanelPage::PanelPage(std::span<const Panel> panels, const Division& division, const Paper& paper,
                     Box body, bool are_answers)
    : panels_(panels.first(std::min(panels.size(), division.count()))),
      division_(division),
      body_(division.is_turned
                ? Box{paper.size.height - body.bottom(), body.x, body.height, body.width}
                : body),
      lettering_{std::max((0.4 + 0.6 * paper.scale()) * (are_answers ? 10 : division.type_size),
                          paper.least_type),
                 paper.least_type, !are_answers},
      gap_(paper.scale() * (are_answers ? 24 : 28)) {}

double PanelPage::cell_of(const Panel& panel) const {
    const Size slot = slot_size();
    return panel.figure.cell_in(
        {slot.width, slot.height - lettering_.above() - lettering_.below(panel)});
}

bool PanelPage::reaches(double CellSizes::* size) const {
    return std::ranges::all_of(
        panels_, [&](const Panel& panel) { return cell_of(panel) >= panel.figure.cells.*size; });
}

void PanelPage::draw(Scene& scene) const {
    Scene on_its_side({scene.size().height, scene.size().width}, scene.medium());
    for (std::size_t row = 0; row * division_.columns < panels_.size(); ++row) {
        const auto rest = panels_.subspan(row * division_.columns);
        draw_row(division_.is_turned ? on_its_side : scene, row,
                 rest.first(std::min(rest.size(), division_.columns)));
    }
    scene.add_turned(std::move(on_its_side));
}

Size PanelPage::slot_size() const {
    const auto share = [](double length, std::size_t parts, double gap) {
        return (length + gap) / static_cast<double>(parts) - gap;
    };
    return {share(body_.width, division_.columns, gap_),
            share(body_.height, division_.rows, gap_between_rows())};
}

/// The cell and the box that it shares with the page's other figures of its grid.
PanelPage::Fit PanelPage::fit_of(const Panel& panel) const {
    double cell = cell_of(panel);
    Size extent = panel.figure.extent;
    for (const Panel& other : panels_) {
        if (other.figure.grid == panel.figure.grid &&
            other.figure.cells.least == panel.figure.cells.least) {
            cell = std::min(cell, cell_of(other));
            extent = {std::max(extent.width, other.figure.extent.width),
                      std::max(extent.height, other.figure.extent.height)};
        }
    }
    return {cell, {extent.width * cell, extent.height * cell}};
}

/// Headings are level, and the row is in the middle of its slots.
void PanelPage::draw_row(Scene& scene, std::size_t row, std::span<const Panel> panels) const {
    double height = 0;
    for (const Panel& panel : panels) {
        height = std::max(height, fit_of(panel).size.height + lettering_.below(panel));
    }
    const Size slot = slot_size();
    const double top = body_.y + static_cast<double>(row) * (slot.height + gap_between_rows()) +
                       (slot.height - height + lettering_.above()) / 2;
    const double step = slot.width + gap_;
    double middle = body_.centre().x - step * static_cast<double>(panels.size() - 1) / 2;
    for (const Panel& panel : panels) {
        const auto [cell, size] = fit_of(panel);
        const Box box = {middle - size.width / 2, top, size.width, size.height};
        lettering_.letter(scene, panel, box, slot.width);
        scene.set_in_figure(true);
        panel.figure.draw(scene, box, cell);
        scene.set_in_figure(false);
        middle += step;
    }
}

PanelPlacer::PanelPlacer(const Paper& paper, std::string title, bool are_answers)
    : paper_(paper),
      title_(std::move(title)),
      body_(PageFrame(paper, title_).body()),
      are_answers_(are_answers),
      smallest_cell_(paper.size.width) {}

std::vector<PanelPage> PanelPlacer::place(std::span<const Panel> panels, int per_page) {
    // A few puzzles spread over their page, but 3 are set as 4 are.
    const std::size_t count = panels.size();
    const std::size_t suitable =
        are_answers_
            ? (count > most_puzzles_on_a_page ? most_answers_on_a_page : most_puzzles_on_a_page)
            : std::min(count == 1 ? 1 : count + count % 2, most_puzzles_on_a_page);
    const std::size_t most = per_page != 0 ? per_page : suitable;
    std::vector<PanelPage> pages;
    while (!panels.empty()) {
        const PanelPage& page = pages.emplace_back(
            next_page(panels, most, per_page != 0 ? &CellSizes::least : &CellSizes::good));
        panels = panels.subspan(page.panels().size());
        for (const Panel& panel : page.panels()) {
            if (page.cell_of(panel) < panel.figure.cells.least) {
                cramped_.push_back(&panel);
                smallest_cell_ = std::min(smallest_cell_, page.cell_of(panel));
            } else if (per_page != 0 &&
                       next_page({&panel, 1}, most, &CellSizes::least).slots() != most) {
                asked_ = moved_.empty() ? per_page : asked_;
                moved_.push_back(&panel);
            }
        }
    }
    return pages;
}

std::vector<std::string> PanelPlacer::warnings() const {
    const char* const noun = are_answers_ ? "Answer" : "Puzzle";
    std::vector<std::string> sentences;
    if (!moved_.empty()) {
        sentences.push_back(core::format("{} too large for {} to a page, and got more room.",
                                         subject_of(noun, moved_), asked_));
    }
    if (!cramped_.empty()) {
        sentences.push_back(core::format(
            "{} hard to read even on a whole page of {}, with cells as small as {}; {} would do.",
            subject_of(noun, cramped_), paper_.described(), in_millimetres(smallest_cell_),
            roomier_paper().described()));
    }
    return sentences;
}

Paper PanelPlacer::roomier_paper() const {
    constexpr double step = inch / 2;
    Paper paper = paper_;
    paper.name = {};
    for (const Panel* const panel : cramped_) {
        while (!PanelPlacer(paper, title_, are_answers_)
                    .next_page({panel, 1}, 1, &CellSizes::least)
                    .reaches(&CellSizes::least)) {
            paper.size.width = step * (std::floor(paper.size.width / step) + 1);
            paper.size.height =
                step * std::ceil(paper.size.width * paper_.size.height / paper_.size.width / step);
        }
    }
    return paper;
}

PanelPage PanelPlacer::next_page(std::span<const Panel> rest, std::size_t most,
                                 double CellSizes::* wanted) const {
    for (const Division& division : divisions) {
        const PanelPage page(rest, division, paper_, body_, are_answers_);
        if (division.count() <= most && page.reaches(wanted)) {
            return page;
        }
    }
    const PanelPage upright(rest, divisions.back(), paper_, body_, are_answers_);
    const PanelPage turned(rest, {1, 1, divisions.back().type_size, true}, paper_, body_,
                           are_answers_);
    const double gain = upright.reaches(&CellSizes::least) ? 1.1 : 1;
    return turned.cell_of(rest[0]) > gain * upright.cell_of(rest[0]) ? turned : upright;
}

}  // namespace gridwright::draw
