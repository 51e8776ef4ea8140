#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/book.hpp"
#include "draw/document.hpp"
#include "draw/page.hpp"

namespace gridwright::commands {

/// The arguments for PDF, SVG and PNG.
struct PageSettings {
    std::string title;
    /// Empty if `--paper` is `none` or left out.
    std::optional<draw::Paper> paper;
    /// Each picture is as large as it takes, with no page around it.
    bool tight = false;
    /// 0 leaves it to the layout.
    int per_page = 0;
    std::uint64_t first_number = 1;
    bool no_answers = false;
    bool only_answers = false;
    bool no_levels = false;
    bool candidates = false;
    int dots_per_inch = 192;
    /// The names of those of these options that were given.
    std::vector<std::string> options_given;
    /// Puzzles and answers, and not hints or explanations.
    bool is_book = false;
    /// SVG or PNG, with no word about pages: a single puzzle or hint is then `tight`.
    bool tight_if_single = false;

    /// The paper for so many puzzles, or none if they are tight pictures.
    [[nodiscard]] std::optional<draw::Paper> paper_for(bool single) const {
        if (tight || (single && tight_if_single)) {
            return std::nullopt;
        }
        return paper.value_or(draw::papers.front());
    }

    /// How many pages so many puzzles with one solution take, if they are small.
    [[nodiscard]] std::uint64_t fewest_pages(std::uint64_t puzzles) const {
        if (!is_book || !paper_for(puzzles == 1)) {
            return puzzles;
        }
        return draw::fewest_pages(only_answers ? 0 : puzzles, no_answers ? 0 : puzzles, per_page);
    }
};

/// In a picture format, a command's results are lines of text like any others. This makes the pages
/// of them all, at the end.
using Binder = std::function<draw::Document(std::string_view results, const PageSettings&)>;

/// What a command can draw.
struct Pictures {
    enum class Kind : std::uint8_t { none, steps, book, book_with_candidates };

    Kind kind = Kind::none;
    Binder bind = {};
    /// Whether one result in SVG or PNG is one picture, unless pages are asked for.
    bool single_is_tight = true;
};

constexpr bool is_picture_format(std::string_view name) noexcept {
    return name == "pdf" || name == "svg" || name == "png";
}

}  // namespace gridwright::commands
