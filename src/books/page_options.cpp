#include "books/page_options.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"

namespace gridwright::books {
namespace {

template <class Enum>
std::optional<Enum> named(std::string_view name, std::initializer_list<std::string_view> names) {
    const auto* const found = std::ranges::find(names, core::lower_case(name));
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin()))
                                : std::nullopt;
}

/// Takes a number from the front of `text`.
std::optional<double> take_number(std::string_view& text) {
    double number = 0;
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc() && number >= 0 && number < 1e6 ? std::optional(number)
                                                               : std::nullopt;
}

std::optional<double> points_in(std::string_view unit) {
    constexpr std::array points = {draw::inch, draw::millimetre, 10 * draw::millimetre, 1.0};
    const auto index = named<std::size_t>(unit, {"in", "mm", "cm", "pt"});
    return index ? std::optional(points.at(*index)) : std::nullopt;
}

std::string without_spaces(std::string_view text) {
    std::string letters = core::lower_case(text);
    std::erase(letters, ' ');
    return letters;
}

bool needs_page(const PageOptions& options) noexcept {
    return options.per_page || options.first_number || options.size || options.gutter > 0 ||
           options.answers_per_page || options.first_page != 1 || options.large_print;
}

void check_size(const PageOptions& options) {
    const auto is_usual = [](double side) {
        return side >= 3 * draw::inch && side <= 200 * draw::inch;
    };
    if (options.size && (!is_usual(options.size->width) || !is_usual(options.size->height))) {
        throw Error("each side of a page must be from 3 to 200 inches");
    }
    const std::optional<draw::Paper> paper = paper_for(options, Format::pdf, false);
    const bool has_room =
        options.gutter >= 0 && (!paper || options.gutter <= paper->size.width / 4);
    if (!has_room) {
        throw Error("the gutter must be from 0 to a quarter of the page's width");
    }
}

}  // namespace

std::optional<Format> format_named(std::string_view name) {
    return named<Format>(name, {"pdf", "svg", "png"});
}

std::optional<Paper> paper_named(std::string_view name) {
    return named<Paper>(name, {"a4", "letter", "a5", "none"});
}

double parse_length(std::string_view text) {
    const std::string letters = without_spaces(text);
    std::string_view rest = letters;
    const std::optional<double> number = take_number(rest);
    const std::optional<double> unit = number == 0 && rest.empty() ? 1 : points_in(rest);
    if (!number || !unit) {
        throw Error(core::format("expected a length such as 0.25in or 6mm, not '{}'", text));
    }
    return *number * *unit;
}

void PageOptions::set_paper(std::string_view text) {
    paper = paper_named(text);
    size.reset();
    if (paper) {
        return;
    }
    const std::string letters = without_spaces(text);
    std::string_view rest = letters;
    const std::optional<double> width = take_number(rest);
    const bool has_cross = rest.starts_with('x');
    rest.remove_prefix(has_cross ? 1 : 0);
    const std::optional<double> height = take_number(rest);
    const std::optional<double> unit = points_in(rest);
    if (!width || !has_cross || !height || !unit) {
        throw Error(core::format(
            "expected a4, letter, a5, none, or a size such as 6x9in or 210x297mm, not '{}'", text));
    }
    size = {*width * *unit, *height * *unit};
    check_size({.size = size});
}

void check(const PageOptions& options) {
    if (std::ranges::count(std::array{1, 2, 4, 6}, options.per_page.value_or(1)) == 0) {
        throw Error("per_page must be 1, 2, 4 or 6");
    }
    if (std::ranges::count(std::array{1, 2, 4, 6, 9, 12}, options.answers_per_page.value_or(1)) ==
        0) {
        throw Error("answers_per_page must be 1, 2, 4, 6, 9 or 12");
    }
    if (options.dpi < 24 || options.dpi > 1200) {
        throw Error("dpi must be from 24 to 1200");
    }
    if (options.first_page < 1 || options.first_page > 1'000'000) {
        throw Error("first_page must be from 1 to 1000000");
    }
    if (options.paper == Paper::none && needs_page(options)) {
        throw Error("per_page, first_number and the other options of a page need a paper");
    }
    if (options.only_answers && (options.no_answers || options.candidates)) {
        throw Error("only_answers cannot be used with no_answers or candidates");
    }
    check_size(options);
}

std::optional<draw::Paper> paper_for(const PageOptions& options, Format format, bool is_single) {
    constexpr double large_type = 16;
    const bool wants_page = !is_single || format == Format::pdf || needs_page(options);
    const Paper name = options.paper.value_or(wants_page ? Paper::a4 : Paper::none);
    if (name == Paper::none) {
        return std::nullopt;
    }
    draw::Paper paper = options.size ? draw::Paper{{}, {options.size->width, options.size->height}}
                                     : draw::papers.at(static_cast<std::size_t>(name));
    paper.gutter = options.gutter;
    paper.first_page = options.first_page;
    paper.least_type = options.large_print ? large_type : draw::smallest_type;
    return paper;
}

int answers_per_page(const PageOptions& options) noexcept {
    return options.answers_per_page.value_or(options.only_answers ? options.per_page.value_or(0)
                                                                  : 0);
}

}  // namespace gridwright::books
