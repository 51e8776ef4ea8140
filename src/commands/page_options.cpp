#include "commands/page_options.hpp"

#include <algorithm>
#include <utility>

#include "commands/options.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {
namespace {

void set_paper(const std::string& text, PageSettings& pages) {
    pages.paper.reset();
    pages.tight = core::lower_case(text) == "none";
    for (const draw::Paper& paper : draw::papers) {
        if (core::lower_case(paper.name) == core::lower_case(text)) {
            pages.paper = paper;
        }
    }
    if (!pages.paper && !pages.tight) {
        throw UsageError("expected a4, letter, a5 or none, not '" + text + "'");
    }
}

int parse_per_page(const std::string& text) {
    if (text != "1" && text != "2" && text != "4" && text != "6") {
        throw UsageError("expected 1, 2, 4 or 6, not '" + text + "'");
    }
    return text[0] - '0';
}

std::vector<Option> book_options(PageSettings& pages) {
    return {{"--per-page", "N", "1, 2, 4 or 6 to a page (default: by their size)",
             [&](const std::string& text) { pages.per_page = parse_per_page(text); }},
            {"--first-number", "N", "Number the puzzles from N (default: 1)",
             [&](const std::string& text) {
                 pages.first_number = parse_integer(text, 0, 999'999'999);
             }},
            flag("--no-answers", "Leave out the answers at the back", pages.no_answers),
            flag("--only-answers", "Print the answers and not the puzzles", pages.only_answers),
            flag("--no-levels", "Do not say how hard the puzzles are", pages.no_levels)};
}

}  // namespace

std::vector<FormatName> with_picture_formats(std::vector<FormatName> formats) {
    formats.insert(formats.end(), {{"pdf", "pages to print"},
                                   {"svg", "a drawing, or a file for each page"},
                                   {"png", "an image, or a file for each page"}});
    return formats;
}

std::vector<Option> page_options(Pictures::Kind kind, PageSettings& pages) {
    if (kind == Pictures::Kind::none) {
        return {};
    }
    std::vector<Option> options = {
        {"--title", "TEXT", "Put this at the head of each page or picture",
         [&](const std::string& text) {
             if (!core::is_utf8(text)) {
                 throw UsageError("the text is not UTF-8");
             }
             pages.title = text;
         }},
        {"--paper", "NAME", "a4 (default), letter, a5, or none for pictures with no page",
         [&](const std::string& text) { set_paper(text, pages); }}};
    if (kind != Pictures::Kind::steps) {
        for (Option& option : book_options(pages)) {
            options.push_back(std::move(option));
        }
    }
    if (kind == Pictures::Kind::book_with_candidates) {
        options.push_back(
            flag("--candidates", "Print the candidates of each open cell", pages.candidates));
    }
    options.push_back(
        {"--dpi", "N", "Dots per inch of a PNG (default: 192)", [&](const std::string& text) {
             pages.dots_per_inch = static_cast<int>(parse_integer(text, 24, 1200));
         }});
    for (Option& option : options) {
        option.set = [&pages, name = option.names, set = option.set](const std::string& text) {
            pages.options_given.push_back(name);
            set(text);
        };
    }
    return options;
}

void settle_pictures(Settings& settings, const Syntax& syntax) {
    PageSettings& pages = settings.pages;
    if (!is_picture_format(settings.to)) {
        if (!pages.options_given.empty()) {
            throw UsageError(pages.options_given.back() +
                             " is for PDF, SVG and PNG, as with -o book.pdf");
        }
        return;
    }
    const auto is_given = [&](std::string_view name) {
        return std::ranges::count(pages.options_given, name) > 0;
    };
    bool needs_a_page = false;
    for (const std::string name : {"--per-page", "--first-number"}) {
        if (pages.tight && is_given(name)) {
            throw UsageError(name + " needs a page, so not --paper none");
        }
        needs_a_page = needs_a_page || is_given(name);
    }
    for (const std::string name : {"--no-answers", "--candidates"}) {
        if (pages.only_answers && is_given(name)) {
            throw UsageError(name + " and --only-answers cannot be used together");
        }
    }
    if (settings.to != "png" && is_given("--dpi")) {
        throw UsageError("--dpi is for PNG; " + settings.to + " is sharp at any size");
    }
    pages.tight_if_single =
        syntax.pictures.single_is_tight && settings.to != "pdf" && !pages.paper && !needs_a_page;
    pages.is_book = syntax.pictures.kind != Pictures::Kind::steps;
    settings.bind = syntax.pictures.bind;
}

}  // namespace gridwright::commands
