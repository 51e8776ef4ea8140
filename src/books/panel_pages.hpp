#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "books/lettering.hpp"

namespace gridwright::draw {

inline constexpr std::size_t most_puzzles_on_a_page = 6;
inline constexpr std::size_t most_answers_on_a_page = 12;

/// A way to divide a page into equal slots.
struct Division {
    std::size_t columns;
    std::size_t rows;
    /// Of a puzzle's title, on A4.
    double type_size;
    /// Whether the slots lie on their side.
    bool is_turned = false;

    [[nodiscard]] std::size_t count() const noexcept { return columns * rows; }
};

/// The body of one page of puzzles or of answers. The panels must outlive it.
class PanelPage {
public:
    /// Takes as many of `panels` as there are slots.
    PanelPage(std::span<const Panel> panels, const Division& division, const Paper& paper, Box body,
              bool are_answers);

    [[nodiscard]] std::span<const Panel> panels() const noexcept { return panels_; }
    [[nodiscard]] std::size_t slots() const noexcept { return division_.count(); }
    [[nodiscard]] double cell_of(const Panel& panel) const;
    [[nodiscard]] bool reaches(double CellSizes::* size) const;
    void draw(Scene& scene) const;

private:
    struct Fit {
        double cell;
        Size size;
    };

    [[nodiscard]] Size slot_size() const;
    [[nodiscard]] double gap_between_rows() const noexcept { return 0.8 * gap_; }
    [[nodiscard]] Fit fit_of(const Panel& panel) const;
    void draw_row(Scene& scene, std::size_t row, std::span<const Panel> panels) const;

    std::span<const Panel> panels_;
    Division division_;
    Box body_;
    Lettering lettering_;
    double gap_;
};

/// Shares puzzles, or answers, among pages.
class PanelPlacer {
public:
    PanelPlacer(const Paper& paper, std::string title, bool are_answers);

    /// `per_page` is as in a Section.
    [[nodiscard]] std::vector<PanelPage> place(std::span<const Panel> panels, int per_page);

    /// These three are about all that it has placed.
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] std::span<const Panel* const> cramped() const noexcept { return cramped_; }
    /// Of the same proportions, and so large that none would be cramped.
    [[nodiscard]] Paper roomier_paper() const;

private:
    [[nodiscard]] PanelPage next_page(std::span<const Panel> rest, std::size_t most,
                                      double CellSizes::* wanted) const;

    Paper paper_;
    std::string title_;
    Box body_;
    bool are_answers_;
    std::vector<const Panel*> cramped_;
    double smallest_cell_;
    /// Those that got more room than was asked for, and that number to a page.
    std::vector<const Panel*> moved_;
    int asked_ = 0;
};

}  // namespace gridwright::draw
