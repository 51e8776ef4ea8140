// The order of a book's pages.

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "books/layout.hpp"
#include "books/panel_pages.hpp"
#include "books/text_pages.hpp"
#include "core/format.hpp"

namespace gridwright::draw {
namespace {

constexpr std::string_view answers_title = "Answers";
constexpr std::string_view instructions_title = "How to play";
constexpr std::string_view introduction_title = "Introduction";

/// A book and its pages, which point into it.
class Layout {
public:
    Layout(Book book, const Paper& paper)
        : book_(std::move(book)),
          paper_(paper),
          frame_(paper, book_.title),
          puzzles_(paper, book_.title, false),
          answers_(paper, book_.title, true) {
        add_front_matter();
        add_sections();
        add_answers();
        start_recto();
    }
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    [[nodiscard]] Scene draw(std::size_t index) const {
        const Page& page = pages_[index];
        Scene scene = page.section ? frame_.begin(*page.section, index + 1, pages_.size())
                                   : Scene(paper_.size, Medium::press);
        for (const auto& part : page.body) {
            part(scene);
        }
        return scene;
    }

    /// With a document that has no pages to draw yet.
    [[nodiscard]] BookPages summary() const {
        BookPages all = {
            {.title = book_.title, .author = book_.front.author, .bookmarks = bookmarks_},
            puzzle_pages_,
            answer_pages_};
        all.document.pages.resize(pages_.size());
        for (const PanelPlacer* const placer : {&puzzles_, &answers_}) {
            std::ranges::copy(placer->warnings(), std::back_inserter(all.document.warnings));
            if (!all.cramped && !placer->cramped().empty()) {
                all.cramped = placer->cramped().front()->number;
                all.roomier_paper = placer->roomier_paper().described();
            }
        }
        return all;
    }

private:
    struct Page {
        /// For its head. A page with none has no number either.
        std::optional<std::string> section = {};
        PageBody body = {};
    };

    [[nodiscard]] TextPages new_text() const { return {paper_, frame_.body()}; }
    [[nodiscard]] std::uint64_t next_number() const noexcept {
        return paper_.first_page + pages_.size();
    }

    void start_recto() {
        if (paper_.is_bound && !paper_.is_recto(pages_.size())) {
            pages_.emplace_back();
        }
    }

    void add(TextPages& text, const std::optional<std::string>& section) {
        for (PageBody& body : text.pages()) {
            pages_.push_back({section, std::move(body)});
        }
    }

    void add_bookmark(std::string_view title) { bookmarks_.emplace_back(title, pages_.size()); }

    void add_front_matter() {
        const FrontMatter& front = book_.front;
        if (front.title_page) {
            TextPages text = new_text();
            text.skip_to(0.2);
            text.add_heading(book_.title, 3, Anchor::middle);
            text.add_rule();
            text.add_text(front.subtitle, 1.4, Anchor::middle);
            text.skip_to(0.75);
            text.add_text(front.author, 1.3, Anchor::middle);
            start_recto();
            add(text, std::nullopt);
        }
        if (!front.copyright.empty()) {
            TextPages text = new_text();
            text.skip_to(paper_.least_type > smallest_type ? 0.45 : 0.7);
            text.add_text(front.copyright, 0.8);
            add(text, std::nullopt);
        }
        if (front.contents) {
            add_contents();
        }
        if (!front.introduction.empty()) {
            TextPages text = new_text();
            text.add_heading(introduction_title, 2);
            text.add_text(front.introduction);
            start_recto();
            add_bookmark(introduction_title);
            add(text, std::string(introduction_title));
        }
        if (!front.instructions.empty()) {
            add_instructions();
        }
    }

    /// Its entries must be those of `add_bookmark`, in the same order: they take their page numbers
    /// from there.
    void add_contents() {
        std::vector<std::string_view> titles;
        const auto add_if = [&](bool is_there, std::string_view title) {
            if (is_there) {
                titles.push_back(title);
            }
        };
        add_if(!book_.front.introduction.empty(), introduction_title);
        add_if(!book_.front.instructions.empty(), instructions_title);
        for (const Section& section : book_.sections) {
            add_if(!section.title.empty(), section.title);
        }
        add_if(!book_.answers.empty(), answers_title);
        TextPages text = new_text();
        text.skip_to(0.08);
        text.add_heading("Contents", 2);
        for (std::size_t index = 0; index < titles.size(); ++index) {
            text.add_entry(titles[index], [this, index] {
                return std::to_string(paper_.first_page + bookmarks_[index].second);
            });
        }
        start_recto();
        add(text, std::nullopt);
    }

    void add_instructions() {
        TextPages text = new_text();
        text.add_heading(instructions_title, 2);
        for (const Instructions& kind : book_.front.instructions) {
            text.keep_together([&](TextPages& pages) {
                pages.add_heading(kind.heading, 1.25);
                pages.add_text(kind.text);
                pages.add_figures(kind.example, kind.caption);
            });
        }
        start_recto();
        add_bookmark(instructions_title);
        add(text, std::string(instructions_title));
    }

    /// In a bound book a part starts on the right, with a page for its title if it has one.
    void open(std::string_view title, std::string_view words) {
        start_recto();
        if (!title.empty()) {
            add_bookmark(title);
        }
        if ((paper_.is_bound && !title.empty()) || !words.empty()) {
            TextPages text = new_text();
            text.skip_to(0.28);
            text.add_heading(title, 2.6, Anchor::middle);
            text.add_rule();
            text.add_text(words, 1.1, Anchor::middle);
            add(text, std::nullopt);
        }
    }

    void add(const std::vector<PanelPage>& bodies, std::string_view section,
             std::vector<std::uint64_t>& numbers) {
        for (const PanelPage& body : bodies) {
            numbers.insert(numbers.end(), body.panels().size(), next_number());
            pages_.push_back({std::string(section), {[body](Scene& scene) { body.draw(scene); }}});
        }
    }

    void add_sections() {
        for (Panel& puzzle : book_.puzzles) {
            puzzle.pointer = has_pointers() ? "to come" : "";  // keeps a line free for the real one
        }
        for (std::span<const Panel> rest = book_.puzzles; const Section& section : book_.sections) {
            open(section.title, section.text);
            add(puzzles_.place(rest.first(section.count), section.per_page), section.title,
                puzzle_pages_);
            rest = rest.subspan(section.count);
        }
    }

    void add_answers() {
        if (book_.answers.empty()) {
            return;
        }
        open(answers_title, "");
        add(answers_.place(book_.answers, book_.answers_per_page), answers_title, answer_pages_);
        for (std::size_t index = 0; index < book_.puzzles.size() && has_pointers(); ++index) {
            book_.puzzles[index].pointer = core::format("Answer on page {}", answer_pages_[index]);
        }
    }

    [[nodiscard]] bool has_pointers() const noexcept {
        return paper_.is_bound && book_.answers.size() == book_.puzzles.size();
    }

    Book book_;
    Paper paper_;
    PageFrame frame_;
    PanelPlacer puzzles_;
    PanelPlacer answers_;
    std::vector<Page> pages_;
    std::vector<std::pair<std::string, std::size_t>> bookmarks_;
    std::vector<std::uint64_t> puzzle_pages_;
    std::vector<std::uint64_t> answer_pages_;
};

}  // namespace

std::uint64_t fewest_pages(std::uint64_t puzzles, std::uint64_t answers, int per_page,
                           int answers_per_page) {
    const auto pages = [](std::uint64_t count, int asked, std::uint64_t most) {
        return count == 0 ? 0 : (count - 1) / (asked != 0 ? asked : most) + 1;
    };
    return pages(puzzles, per_page, most_puzzles_on_a_page) +
           pages(answers, answers_per_page, most_answers_on_a_page);
}

BookPages lay_out(Book book, const Paper& paper) {
    const auto layout = std::make_shared<const Layout>(std::move(book), paper);
    BookPages all = layout->summary();
    for (std::size_t index = 0; index < all.document.pages.size(); ++index) {
        all.document.pages[index] = [=] { return layout->draw(index); };
    }
    return all;
}

}  // namespace gridwright::draw
