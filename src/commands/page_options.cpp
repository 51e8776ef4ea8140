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
        {"--paper", "NAME", "a4 (default), letter, a5, a size such as 6x9in, or none for no page",
         [&](const std::string& text) { pages.set_paper(text); }},
        {"--gutter", "LENGTH", "Add so much to each inner margin, as in 0.25in or 6mm",
         [&](const std::string& text) { pages.gutter = books::parse_length(text); }},
        number_option("--first-page", "N", "Number the pages from N (default: 1)", pages.first_page,
                      1, 1'000'000)};
    const bool has_puzzles = kind == Pictures::book || kind == Pictures::book_with_candidates;
    if (has_puzzles) {
        options.push_back({"--per-page", "N", "1, 2, 4 or 6 to a page (default: by their size)",
                           [&](const std::string& text) {
                               refuse_if(text != "1" && text != "2" && text != "4" && text != "6",
                                         core::format("expected 1, 2, 4 or 6, not '{}'", text));
                               pages.per_page = text[0] - '0';
                           }});
        options.push_back(number_option("--answers-per-page", "N",
                                        "1, 2, 4, 6, 9 or 12 (default: by their size)",
                                        pages.answers_per_page, 1, 12));
        options.push_back(flag("--large-print",
                               "Use no type under 16 points, in the answers either",
                               pages.large_print));
    }
    if (kind == Pictures::book) {
        options.push_back(flag("--titles", "Show a title with its puzzle, not only with the answer",
                               pages.titles));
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
    try {
        const books::Book checked(pages);
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
    pages.format = *books::format_named(settings.to);
    pages.drawn = kind;
    const bool has_steps = kind == Pictures::steps || kind == Pictures::lessons;
    pages.steps = has_steps ? std::make_shared<WaitingSteps>() : nullptr;
}

}  // namespace gridwright::commands
