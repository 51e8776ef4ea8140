#include "cli/page_options.hpp"

#include <filesystem>
#include <utility>

#include "cli/options.hpp"
#include "core/text.hpp"

namespace gridwright::cli {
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
    return {{"--per-page", "N", "1, 2, 4 or 6 puzzles to a page (default: by their size)",
             [&](const std::string& text) { pages.per_page = parse_per_page(text); }},
            {"--first-number", "N", "Number the puzzles from N (default: 1)",
             [&](const std::string& text) {
                 pages.first_number = parse_integer(text, 0, 999'999'999);
             }},
            flag("--no-answers", "Leave out the answers at the back", pages.no_answers),
            flag("--only-answers", "Print the answers and not the puzzles", pages.only_answers),
            flag("--no-levels", "Do not say how hard the puzzles are", pages.no_levels)};
}

void choose_picture_format(Settings& settings, const Syntax& syntax) {
    const std::string extension = extension_of(settings.output);
    if (is_picture_format(extension)) {
        if (syntax.pictures.kind == Pictures::Kind::none) {
            throw UsageError("this command writes only text; 'print' turns puzzles into ." +
                             extension + " files");
        }
        settings.to = extension;
    } else if (is_picture_format(syntax.output_formats.front().name)) {
        if (!extension.empty()) {
            throw UsageError(
                "the output's name must end in .pdf, .svg or .png, or --to must "
                "name one of these formats");
        }
        settings.to = syntax.output_formats.front().name;
    }
}

}  // namespace

std::string extension_of(const std::string& path) {
    return core::lower_case(std::filesystem::path(path).extension().string()).erase(0, 1);
}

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
         [&](const std::string& text) { pages.title = text; }},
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
            pages.option_given = name;
            set(text);
        };
    }
    return options;
}

void settle_pictures(Settings& settings, const Syntax& syntax) {
    if (settings.to.empty()) {
        choose_picture_format(settings, syntax);
    }
    PageSettings& pages = settings.pages;
    if (!is_picture_format(settings.to)) {
        if (!pages.option_given.empty()) {
            throw UsageError(pages.option_given + " is for PDF, SVG and PNG, as with -o book.pdf");
        }
        return;
    }
    if (pages.no_answers && pages.only_answers) {
        throw UsageError("--no-answers and --only-answers cannot be used together");
    }
    if (pages.tight && pages.per_page != 0) {
        throw UsageError("--per-page needs a page, so not --paper none");
    }
    pages.tight_if_single = settings.to != "pdf" && !pages.paper && pages.per_page == 0;
    settings.bind = syntax.pictures.bind;
}

}  // namespace gridwright::cli
