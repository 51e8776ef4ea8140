#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/document.hpp"
#include "draw/page.hpp"
#include "draw/signs.hpp"

namespace gridwright::draw {

/// A hint or an explanation for one puzzle.
struct Lesson {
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

/// Each lesson starts a page, and each step has its words beside its figure, or under a wide one.
/// With no paper a lesson is one picture, as tall as it takes, under `title` and not the
/// document's.
void add_lessons(const std::vector<Lesson>& lessons, const std::optional<Paper>& paper,
                 const std::string& title, Document& document);

}  // namespace gridwright::draw
