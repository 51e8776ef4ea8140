#include "commands/page_options.hpp"

#include <algorithm>
#include <utility>

#include "commands/options.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {
namespace {

void set_paper(const std::string& text, PageSettings& pages) {
    pages.paper = books::paper_named(text);
    if (!pages.paper) {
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

std::vector<Option> page_options(Pictures kind, PageSettings& pages) {
    if (kind == Pictures::none) {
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
    if (kind != Pictures::steps) {
        for (Option& option : book_options(pages)) {
            options.push_back(std::move(option));
        }
    }
    if (kind == Pictures::book_with_candidates) {
        options.push_back(
            flag("--candidates", "Print the candidates of each open cell", pages.candidates));
    }
    options.push_back(
        {"--dpi", "N", "Dots per inch of a PNG (default: 192)", [&](const std::string& text) {
             pages.dpi = static_cast<int>(parse_integer(text, 24, 1200));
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
    for (const std::string name : {"--per-page", "--first-number"}) {
        if (pages.paper == books::Paper::none && is_given(name)) {
            throw UsageError(name + " needs a page, so not --paper none");
        }
    }
    for (const std::string name : {"--no-answers", "--candidates"}) {
        if (pages.only_answers && is_given(name)) {
            throw UsageError(name + " and --only-answers cannot be used together");
        }
    }
    if (settings.to != "png" && is_given("--dpi")) {
        throw UsageError("--dpi is for PNG; " + settings.to + " is sharp at any size");
    }
    pages.format = *books::format_named(settings.to);
    pages.drawn = syntax.pictures;
    if (pages.drawn == Pictures::steps) {
        pages.steps = std::make_shared<WaitingSteps>();
    }
}

}  // namespace gridwright::commands
