#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "books/layout.hpp"
#include "core/format.hpp"

namespace gridwright::draw {
namespace {

/// How the panels of a page are lettered.
struct Lettering {
    /// That of a title.
    double size;
    /// Whether a number is white on black.
    bool badge;

    [[nodiscard]] double above() const noexcept { return (badge ? 2.2 : 1.6) * size; }
    [[nodiscard]] double below(const Panel& panel) const noexcept {
        return panel.credit.empty() ? 0 : 1.8 * size;
    }
    /// Draws the panel's words around `figure`, the box of its figure. They reach past its sides
    /// only if they must, and are never wider than `widest`.
    void letter(Scene& scene, const Panel& panel, Box figure, double widest) const;
};

/// Of the title and the verdict with its dots, with the title in slightly smaller type.
double width_of_words(const Panel& panel, double size) {
    const Verdict& verdict = panel.verdict;
    const double for_dots_and_gap = verdict.word.empty() ? 0 : (0.75 * verdict.ranks + 1) * size;
    return text_width(panel.title, {0.9 * size, true}) + text_width(verdict.word, {0.9 * size}) +
           for_dots_and_gap;
}

/// These take what they need from one end of `row`.
void draw_number(Scene& scene, const std::string& number, const Lettering& lettering, Box& row) {
    const Font font = {1.08 * lettering.size, true, lettering.badge ? white : black};
    double width = text_width(number, font);
    if (lettering.badge) {
        width = std::max(width + 0.8 * font.size, row.height);
        const Box badge = {row.x, row.y, width, row.height};
        scene.add({.box = badge, .radius = 0.16 * row.height, .fill = black});
        scene.write_centred(badge.centre(), number, font);
    } else {
        scene.write_level({row.x, row.centre().y}, number, font);
    }
    row.x += width + 0.6 * lettering.size;
    row.width -= width + 0.6 * lettering.size;
}

void draw_dots(Scene& scene, const Verdict& verdict, double size, Box& row) {
    const double dot = 0.52 * size;
    for (int place = verdict.ranks; place > 0; --place) {
        const Box box = {row.right() - dot, row.centre().y - dot / 2, dot, dot};
        scene.add({box, dot / 2, {0.06 * size}, place <= verdict.rank ? black : white});
        row.width -= (place > 1 ? 1.42 : 2) * dot;
    }
}

void draw_verdict(Scene& scene, const Panel& panel, double size, Box& row) {
    const Font font = {.size = 0.9 * size, .anchor = Anchor::end};
    const std::string& word = panel.verdict.word;
    if (width_of_words(panel, size) <= row.width) {
        draw_dots(scene, panel.verdict, size, row);
    }
    const Font fitted =
        shrunk_to_fit(word, font, std::max((panel.title.empty() ? 1 : 0.55) * row.width, size));
    scene.write_level({row.right(), row.centre().y}, word, fitted);
    row.width -= word.empty() ? 0 : text_width(word, fitted) + 0.6 * size;
}

void Lettering::letter(Scene& scene, const Panel& panel, Box figure, double widest) const {
    const std::string number = std::to_string(panel.number);
    const double wanted =
        text_width(number, {size, true}) + 1.8 * size + width_of_words(panel, size);
    const double width = std::max(figure.width, std::min(wanted, widest));
    const double left = figure.centre().x - width / 2;
    Box row = {left, figure.y - above(), width, (badge ? 1.65 : 1.3) * size};
    draw_number(scene, number, *this, row);
    draw_verdict(scene, panel, size, row);
    const Paragraph title = fit_paragraph(panel.title, {.size = size, .bold = badge},
                                          {std::max(row.width, size), 1.15 * row.height});
    title.draw(scene, {row.x, row.centre().y - title.height() / 2});
    fit_paragraph(panel.credit, {0.68 * size, false, grey, Anchor::end}, {width, 1.45 * size})
        .draw(scene, {left + width, figure.bottom() + 0.35 * size});
}

/// A way to divide a page into equal slots.
struct Division {
    std::size_t columns;
    std::size_t rows;
    /// Of a puzzle's title, on A4.
    double type_size;

    [[nodiscard]] std::size_t count() const noexcept { return columns * rows; }
};

constexpr auto divisions =
    std::to_array<Division>({{3, 4, 9}, {2, 3, 10}, {2, 2, 11}, {1, 2, 12}, {1, 1, 14}});
constexpr std::size_t most_puzzles = 6;
constexpr std::size_t most_answers = 12;

/// One page of puzzles or of answers.
class PanelPage {
public:
    /// Takes as many of `panels` as there are slots.
    PanelPage(std::span<const Panel> panels, const Division& division, const PageFrame& frame,
              double scale, bool are_answers)
        : panels_(panels.first(std::min(panels.size(), division.count()))),
          division_(&division),
          frame_(&frame),
          lettering_{(0.4 + 0.6 * scale) * (are_answers ? 9 : division.type_size), !are_answers},
          gap_(scale * (are_answers ? 24 : 28)) {}

    [[nodiscard]] std::span<const Panel> panels() const noexcept { return panels_; }
    [[nodiscard]] std::size_t slots() const noexcept { return division_->count(); }

    [[nodiscard]] double cell_of(const Panel& panel) const {
        const Size slot = slot_size();
        return panel.figure.cell_in(
            {slot.width, slot.height - lettering_.above() - lettering_.below(panel)});
    }

    [[nodiscard]] bool reaches(double CellSizes::* size) const {
        return std::all_of(panels_.begin(), panels_.end(), [&](const Panel& panel) {
            return cell_of(panel) >= panel.figure.cells.*size;
        });
    }

    [[nodiscard]] Scene draw(std::size_t number, std::size_t page_count) const {
        Scene scene = frame_->begin(lettering_.badge ? "" : "Answers", number, page_count);
        for (std::size_t row = 0; row * division_->columns < panels_.size(); ++row) {
            const auto rest = panels_.subspan(row * division_->columns);
            draw_row(scene, row, rest.first(std::min(rest.size(), division_->columns)));
        }
        return scene;
    }

private:
    struct Fit {
        double cell;
        Size size;
    };

    [[nodiscard]] Size slot_size() const {
        const auto share = [](double length, std::size_t parts, double gap) {
            return (length + gap) / static_cast<double>(parts) - gap;
        };
        return {share(frame_->body().width, division_->columns, gap_),
                share(frame_->body().height, division_->rows, gap_between_rows())};
    }

    [[nodiscard]] double gap_between_rows() const noexcept { return 0.8 * gap_; }

    /// The cell and the box that it shares with the page's other figures of its grid.
    [[nodiscard]] Fit fit_of(const Panel& panel) const {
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
    void draw_row(Scene& scene, std::size_t row, std::span<const Panel> panels) const {
        double height = 0;
        for (const Panel& panel : panels) {
            height = std::max(height, fit_of(panel).size.height + lettering_.below(panel));
        }
        const Size slot = slot_size();
        const double top = frame_->body().y +
                           static_cast<double>(row) * (slot.height + gap_between_rows()) +
                           (slot.height - height + lettering_.above()) / 2;
        const double step = slot.width + gap_;
        double middle =
            frame_->body().centre().x - step * static_cast<double>(panels.size() - 1) / 2;
        for (const Panel& panel : panels) {
            const auto [cell, size] = fit_of(panel);
            const Box box = {middle - size.width / 2, top, size.width, size.height};
            lettering_.letter(scene, panel, box, slot.width);
            panel.figure.draw(scene, box, cell);
            middle += step;
        }
    }

    std::span<const Panel> panels_;
    const Division* division_;
    const PageFrame* frame_;
    Lettering lettering_;
    double gap_;
};

/// Such as "Puzzle 3 is" or "Puzzle 3 and 2 more are".
std::string subject_of(std::string_view noun, const std::vector<std::uint64_t>& numbers) {
    return numbers.size() == 1
               ? core::format("{} {} is", noun, numbers[0])
               : core::format("{} {} and {} more are", noun, numbers[0], numbers.size() - 1);
}

/// A book and its pages, which point into it.
class Layout {
public:
    Layout(Book book, const Paper& paper, std::size_t per_page)
        : book_(std::move(book)),
          paper_(paper),
          upright_(paper, book_.title),
          turned_(paper.turned(), book_.title) {
        // A few puzzles spread over their page, but 3 are set as 4 are.
        const std::size_t count = book_.puzzles.size();
        const std::size_t suitable = std::min(count == 1 ? 1 : count + count % 2, most_puzzles);
        add_pages(book_.puzzles, false, per_page != 0 ? per_page : suitable, per_page != 0);
        const bool asked = per_page != 0 && count == 0;
        const std::size_t usual = book_.answers.size() > most_puzzles ? most_answers : most_puzzles;
        add_pages(book_.answers, true, asked ? per_page : usual, asked);
    }
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    [[nodiscard]] const std::vector<PanelPage>& pages() const noexcept { return pages_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const noexcept { return warnings_; }

private:
    [[nodiscard]] PanelPage next_page(std::span<const Panel> rest, bool are_answers,
                                      std::size_t most, double CellSizes::* wanted) const {
        for (const Division& division : divisions) {
            const PanelPage page(rest, division, upright_, paper_.scale, are_answers);
            if (division.count() <= most && page.reaches(wanted)) {
                return page;
            }
        }
        const PanelPage upright(rest, divisions.back(), upright_, paper_.scale, are_answers);
        const PanelPage turned(rest, divisions.back(), turned_, paper_.scale, are_answers);
        return turned.cell_of(rest[0]) > 1.1 * upright.cell_of(rest[0]) ? turned : upright;
    }

    void add_pages(std::span<const Panel> rest, bool are_answers, std::size_t most, bool asked) {
        std::vector<std::uint64_t> moved;
        std::vector<std::uint64_t> cramped;
        double smallest = paper_.size.width;
        while (!rest.empty()) {
            const PanelPage& page = pages_.emplace_back(
                next_page(rest, are_answers, most, asked ? &CellSizes::least : &CellSizes::good));
            rest = rest.subspan(page.panels().size());
            for (const Panel& panel : page.panels()) {
                if (page.cell_of(panel) < panel.figure.cells.least) {
                    cramped.push_back(panel.number);
                    smallest = std::min(smallest, page.cell_of(panel));
                } else if (asked && !fits_among(most, panel, are_answers)) {
                    moved.push_back(panel.number);
                }
            }
        }
        const char* const noun = are_answers ? "Answer" : "Puzzle";
        if (!moved.empty()) {
            warnings_.push_back(core::format("{} too large for {} to a page, and got more room.",
                                             subject_of(noun, moved), most));
        }
        if (!cramped.empty()) {
            warnings_.push_back(core::format(
                "{} hard to read even on a whole page of {}, with cells as small as {}.",
                subject_of(noun, cramped), paper_.name, in_millimetres(smallest)));
        }
    }

    [[nodiscard]] bool fits_among(std::size_t count, const Panel& panel, bool is_answer) const {
        return next_page({&panel, 1}, is_answer, count, &CellSizes::least).slots() == count;
    }

    Book book_;
    Paper paper_;
    PageFrame upright_;
    PageFrame turned_;
    std::vector<PanelPage> pages_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::uint64_t fewest_pages(std::uint64_t puzzles, std::uint64_t answers, int per_page) {
    const auto pages = [](std::uint64_t count, int asked, std::uint64_t most) {
        return count == 0 ? 0 : (count - 1) / (asked != 0 ? asked : most) + 1;
    };
    return pages(puzzles, per_page, most_puzzles) +
           pages(answers, puzzles == 0 ? per_page : 0, most_answers);
}

Document lay_out(Book book, const Paper& paper, int per_page) {
    Document document = {book.title};
    const auto layout = std::make_shared<const Layout>(std::move(book), paper, per_page);
    for (std::size_t index = 0; index < layout->pages().size(); ++index) {
        document.pages.emplace_back(
            [=] { return layout->pages()[index].draw(index + 1, layout->pages().size()); });
    }
    document.warnings = layout->warnings();
    return document;
}

}  // namespace gridwright::draw
