#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/figure.hpp"
#include "draw/scene.hpp"
#include "draw/signs.hpp"
#include "draw/text.hpp"

// How puzzles, answers and steps are placed on pages.

namespace gridwright::draw {

/// Pages that are laid out. Each is drawn only when it is wanted, so that one at a time is held.
struct Document {
    std::string title;
    std::vector<std::function<Scene()>> pages = {};
    /// Sentences for whoever asked for it, on what could not be laid out as asked.
    std::vector<std::string> warnings = {};
};

inline constexpr double millimetre = 72 / 25.4;

struct Paper {
    std::string_view name;
    Size size;
    /// Of margins and type, relative to those of A4.
    double scale;

    [[nodiscard]] Paper turned() const noexcept { return {name, {size.height, size.width}, scale}; }
};

inline constexpr auto papers = std::to_array<Paper>({
    {"A4", {210 * millimetre, 297 * millimetre}, 1},
    {"Letter", {612, 792}, 1},
    {"A5", {148 * millimetre, 210 * millimetre}, 0.75},
});

/// What all pages of a document have: margins, a running head and a page number.
class PageFrame {
public:
    PageFrame(const Paper& paper, std::string_view title);

    /// The room that is left.
    [[nodiscard]] Box body() const noexcept { return body_; }
    /// `section` is a word or two, which stands opposite the title. One page alone has no number.
    [[nodiscard]] Scene begin(const std::string& section, std::size_t number,
                              std::size_t page_count) const;

private:
    Paper paper_;
    Box head_;
    Paragraph title_;
    Box body_;
};

/// Why the figure could not be read even alone on a page, or with no paper on the largest page
/// that PDF has. Empty if it could, though perhaps with effort.
std::string why_illegible(const Figure& figure, const std::optional<Paper>& paper);

/// Such as "2.4 mm".
std::string in_millimetres(double points);

/// A level, or whatever else a reader should know before starting.
struct Verdict {
    std::string word = {};
    /// Shown as `rank` full dots among `ranks`, unless that is 0.
    int rank = 0;
    int ranks = 0;
};

/// A puzzle or an answer in a book, with the words around it.
struct Panel {
    std::uint64_t number;
    Figure figure;
    std::string title = {};
    Verdict verdict = {};
    /// Small print under the figure.
    std::string credit = {};
};

struct Book {
    std::string title;
    std::vector<Panel> puzzles = {};
    std::vector<Panel> answers = {};
};

/// The puzzles in order, then the answers. `per_page` is 1, 2, 4 or 6, and a page has fewer only
/// where they could not be read. For 0 it has as many as are pleasant to write in. It holds for
/// the answers only if there are no puzzles.
Document lay_out(Book book, const Paper& paper, int per_page);

/// The pages that it gives if every figure is small.
std::uint64_t fewest_pages(std::uint64_t puzzles, std::uint64_t answers, int per_page);

/// Figures with their words: a hint, an explanation, or the lessons or answers of a book.
struct Walkthrough {
    struct Step {
        std::string heading;
        /// Each line is a paragraph, which keeps its indentation.
        std::string text;
        Figure figure;
    };

    /// A word or two for the head of its pages.
    std::string subject = {};
    std::vector<Step> steps = {};
    Key key = {};
};

/// Each walkthrough starts a page, and each step has its words beside its figure, or under a wide
/// one. With no paper a walkthrough is one picture, as tall as it takes, under `title` and not the
/// document's.
void add_walkthroughs(const std::vector<Walkthrough>& walkthroughs,
                      const std::optional<Paper>& paper, const std::string& title,
                      Document& document);

}  // namespace gridwright::draw
