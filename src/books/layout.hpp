#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
    std::string author = {};
    /// Each with the index of its page.
    std::vector<std::pair<std::string, std::size_t>> bookmarks = {};
};

inline constexpr double inch = 72;
inline constexpr double millimetre = inch / 25.4;

/// The pages of a document.
struct Paper {
    /// Empty for a size that has none.
    std::string_view name;
    Size size;
    /// The room that the binding takes, beyond the margin.
    double gutter = 0;
    std::uint64_t first_page = 1;
    double least_type = smallest_type;
    /// Whether it has a book's quiet running heads, and not a worksheet's title.
    bool is_bound = false;

    /// Of margins and type, relative to those of A4.
    [[nodiscard]] double scale() const noexcept;
    [[nodiscard]] double side_margin() const noexcept;
    /// Its name, or such as "6x9in".
    [[nodiscard]] std::string described() const;
    /// Whether the page at this index lies on the right.
    [[nodiscard]] bool is_recto(std::size_t index) const noexcept {
        return (first_page + index) % 2 == 1;
    }
};

inline constexpr auto papers = std::to_array<Paper>({
    {"A4", {210 * millimetre, 297 * millimetre}},
    {"Letter", {612, 792}},
    {"A5", {148 * millimetre, 210 * millimetre}},
});

/// What all pages of a document have: margins, a running head and a page number. It draws
/// each as a left-hand page, until `add_gutters`.
class PageFrame {
public:
    PageFrame(const Paper& paper, std::string_view title);

    /// The room that is left.
    [[nodiscard]] Box body() const noexcept { return body_; }
    /// `section` is a word or two, which stands opposite the title. `number` counts from 1, and one
    /// page alone shows none.
    [[nodiscard]] Scene begin(const std::string& section, std::size_t number,
                              std::size_t page_count) const;

private:
    void draw_running_head(Scene& scene, const std::string& section, std::size_t number) const;

    Paper paper_;
    std::string plain_title_;
    Box head_;
    Paragraph title_;
    Box body_;
};

/// Moves each right-hand page away from the binding.
void add_gutters(Document& document, const Paper& paper);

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
    /// Where its answer is.
    std::string pointer = {};
};

/// The next so many puzzles of a book.
struct Section {
    std::size_t count;
    /// 1, 2, 4 or 6, and a page has fewer only where they could not be read. For 0 it has as many
    /// as are pleasant to write in.
    int per_page = 0;
    std::string title = {};
    /// Each line is a paragraph, here and below.
    std::string text = {};
};

/// A kind of puzzle, for a reader who has never met it.
struct Instructions {
    std::string heading;
    std::string text;
    /// A small puzzle and its answer, or nothing.
    std::vector<Figure> example = {};
    std::string caption = "An example, and its answer";
};

/// What is empty or false is left out.
struct FrontMatter {
    bool title_page = false;
    std::string subtitle = {};
    std::string author = {};
    std::string copyright = {};
    bool contents = false;
    std::string introduction = {};
    std::vector<Instructions> instructions = {};
};

struct Book {
    std::string title;
    std::vector<Panel> puzzles = {};
    std::vector<Panel> answers = {};
    std::vector<Section> sections = {};
    /// As for a section, or 9 or 12.
    int answers_per_page = 0;
    FrontMatter front = {};
};

struct BookPages {
    Document document;
    /// By puzzle, the number of its page, and likewise by answer.
    std::vector<std::uint64_t> puzzle_pages = {};
    std::vector<std::uint64_t> answer_pages = {};
    /// The number of the first puzzle whose type, or whose answer's, is under the paper's least.
    std::optional<std::uint64_t> cramped = {};
    /// A size of paper on which none would be.
    std::string roomier_paper = {};
};

/// The front matter, the sections, and then the answers.
BookPages lay_out(Book book, const Paper& paper);

/// The pages that one section gives if every figure is small.
std::uint64_t fewest_pages(std::uint64_t puzzles, std::uint64_t answers, int per_page,
                           int answers_per_page);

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
