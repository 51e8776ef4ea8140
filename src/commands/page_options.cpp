// The options for PDF, SVG and PNG.

#include "commands/options.hpp"
#include "core/format.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {

std::vector<Option> page_options(Pictures kind, PageSettings& pages) {
    if (kind == Pictures::none) {
        return {};
    }
    std::vector<Option> options = {
        {"--title", "TEXT", "Put this at the head of each page or picture",
         [&](const std::string& text) {
             refuse_if(!core::is_utf8(text), "the text is not UTF-8");
             pages.title = text;
         }},
        {"--paper", "NAME", "a4 (default), letter, a5, or none for pictures with no page",
         [&](const std::string& text) {
             pages.paper = books::paper_named(text);
             refuse_if(!pages.paper,
                       core::format("expected a4, letter, a5 or none, not '{}'", text));
         }}};
    const bool has_puzzles = kind == Pictures::book || kind == Pictures::book_with_candidates;
    if (has_puzzles) {
        options.push_back({"--per-page", "N", "1, 2, 4 or 6 to a page (default: by their size)",
                           [&](const std::string& text) {
                               refuse_if(text != "1" && text != "2" && text != "4" && text != "6",
                                         core::format("expected 1, 2, 4 or 6, not '{}'", text));
                               pages.per_page = text[0] - '0';
                           }});
    }
    if (kind != Pictures::steps) {
        options.insert(
            options.end(),
            {number_option("--first-number", "N", "Number the puzzles from N (default: 1)",
                           pages.first_number, 0, 999'999'999),
             flag("--no-answers", "Leave out the answers at the back", pages.no_answers),
             flag("--only-answers", "Print the answers and not the puzzles", pages.only_answers)});
    }
    if (has_puzzles) {
        options.push_back(
            flag("--no-levels", "Do not say how hard the puzzles are", pages.no_levels));
    }
    if (kind == Pictures::book_with_candidates) {
        options.push_back(
            flag("--candidates", "Print the candidates of each open cell", pages.candidates));
    }
    options.push_back(
        number_option("--dpi", "N", "Dots per inch of a PNG (default: 192)", pages.dpi, 24, 1200));
    for (Option& option : options) {
        option.set = [&pages, name = option.names, set = option.set](const std::string& text) {
            pages.last_given = name;
            set(text);
        };
    }
    return options;
}

void settle_pages(Settings& settings, Pictures kind) {
    PageSettings& pages = settings.pages;
    if (!is_picture_format(settings.to)) {
        refuse_if(!pages.last_given.empty(),
                  pages.last_given + " is for PDF, SVG and PNG, as with -o book.pdf");
        return;
    }
    refuse_if(pages.paper == books::Paper::none && (pages.per_page || pages.first_number),
              core::format("{} needs a page, so not --paper none",
                           pages.per_page ? "--per-page" : "--first-number"));
    refuse_if(pages.only_answers && (pages.no_answers || pages.candidates),
              core::format("{} and --only-answers cannot be used together",
                           pages.no_answers ? "--no-answers" : "--candidates"));
    refuse_if(settings.to != "png" && settings.request->options.contains("dpi"),
              core::format("--dpi is for PNG; {} is sharp at any size", settings.to));
    pages.format = *books::format_named(settings.to);
    pages.drawn = kind;
    const bool has_steps = kind == Pictures::steps || kind == Pictures::lessons;
    pages.steps = has_steps ? std::make_shared<WaitingSteps>() : nullptr;
}

}  // namespace gridwright::commands
