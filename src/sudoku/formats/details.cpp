#include "sudoku/formats/details.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "sudoku/formats/text.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t longest_detail = 4096;

const DetailField* detail_named(std::string_view name) {
    name = name == "difficulty" ? "level" : name == "copyright" ? "comment" : name;
    const auto found = std::ranges::find_if(detail_fields, [&](const DetailField& field) {
        return name == field.name || name == field.csv_name || name == field.xml_name;
    });
    return found != detail_fields.end() ? &*found : nullptr;
}

/// As `as_detail`. It sets `is_cut` if more than white space is cut off.
std::string shortened(std::string_view text, bool& is_cut) {
    std::string detail;
    while (!text.empty() && detail.size() < longest_detail) {
        const core::Character character = core::first_character(text);
        text.remove_prefix(character.bytes);
        const bool is_not_in_xml = character.code == 0xFFFE || character.code == 0xFFFF;
        if (!core::is_control(character.code) && !is_not_in_xml) {
            core::append_utf8(detail, character.code);
        } else if (!detail.ends_with(' ')) {
            detail += ' ';
        }
    }
    is_cut = is_cut || !std::ranges::all_of(text, core::is_space);
    return std::string(trimmed(detail));
}

std::string unsupported(std::string_view rule) {
    return core::format("the puzzle has {} rules in a form that is not supported", rule);
}

}  // namespace

std::string as_detail(std::string_view text) {
    bool is_cut = false;
    return shortened(text, is_cut);
}

std::string Record::cleaned(std::string_view text) {
    is_garbled = is_garbled || !core::is_utf8(text);
    return shortened(text, has_cut_detail);
}

void Record::extend(std::string Details::* member, std::string_view text) {
    if (std::string& detail = this->*member; detail.size() < longest_detail) {
        detail = detail.empty() ? cleaned(text) : cleaned(detail + ' ' + cleaned(text));
    } else if (!std::ranges::all_of(text, core::is_space)) {
        has_cut_detail = true;
    }
}

void Record::add(std::string_view name, std::string_view text) {
    const DetailField* const field = detail_named(core::lower_case(name));
    if (field != nullptr && (this->*field->member).empty()) {
        extend(field->member, text);
    } else {
        is_garbled = is_garbled || !core::is_utf8(name) || !core::is_utf8(text);
        columns.push_back({shortened(name, has_cut_column), shortened(text, has_cut_column)});
    }
}

void Record::add_line(std::string_view text, std::string_view cells) {
    const std::size_t start = text.find(cells);
    if (start == std::string_view::npos) {
        return;
    }
    std::string_view tail = text.substr(start + cells.size());
    while (tail.starts_with(" box=") || tail.starts_with(" alphabet=")) {
        tail.remove_prefix(std::min(tail.find(' ', 1), tail.size()));
    }
    for (const auto& [name, part] : {std::pair{"id", text.substr(0, start)}, {"tail", tail}}) {
        if (!has_only(part, " \t,;\"'[]>")) {
            add(name, trimmed(part, " \t,;"));
        }
    }
    line = columns.empty() ? "" : text;
}

void Record::inherit(const Record& outer) {
    for (const DetailField& field : detail_fields) {
        if ((this->*field.member).empty()) {
            this->*field.member = outer.*field.member;
        }
    }
    is_garbled = is_garbled || outer.is_garbled;
    has_cut_detail = has_cut_detail || outer.has_cut_detail;
}

void Record::inherit_columns(const Record& outer) {
    columns.insert(columns.end(), outer.columns.begin(), outer.columns.end());
    has_cut_column = has_cut_column || outer.has_cut_column;
    lacks_columns = lacks_columns || outer.lacks_columns;
}

void Record::add_heading(std::string_view heading) {
    const std::string_view text =
        heading.substr(std::min(heading.find_first_not_of("#/ "), heading.size()));
    const std::string start = core::lower_case(text.substr(0, 9));
    const char letter = heading.size() > 1 && heading[0] == '#' ? heading[1] : ' ';
    const auto field = std::ranges::find(detail_fields, letter, &DetailField::sdk_letter);
    const bool is_copyright =
        start == "copyright" || start.starts_with("(c)") || start.starts_with("©");
    const bool is_from_sheet = text.ends_with(",,") || text.ends_with(";;");
    if (field != detail_fields.end() && !is_copyright) {
        extend(field->member, heading.substr(2));
    } else {
        extend(is_copyright || !title.empty() ? &Details::comment : &Details::title,
               is_from_sheet ? trimmed(text, ",;\" ") : text);
    }
}

std::size_t rank_as_puzzle(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"puzzle",      "puzzles",      "quizzes",      "quiz",          "question", "givendigits",
         "unsolved",    "mission",      "problem",      "givens",        "clues",    "initial",
         "initialgrid", "initial_grid", "initialboard", "initial_board", "original", "sudoku",
         "board",       "grid",         "cells",        "value"});
    const std::size_t index = std::ranges::find(names, name) - names.begin();
    return index < names.size() ? index + 1 : 0;
}

bool names_a_detail(std::string_view name) {
    return detail_named(name) != nullptr;
}

bool names_a_solution(std::string_view name) {
    return contains(name, "solution") || contains(name, "answer") || name == "soln" ||
           (contains(name, "solved") && !contains(name, "unsolved"));
}

std::string unsupported_rule(std::string_view text) {
    const std::string words = std::string(text) + ' ';
    for (const std::string_view rule :
         {"killer",    "cage",      "jigsaw",    "constraint", "diagonal", "sudokux",
          "windoku",   "thermo",    "arrow",     "knight",     "antiking", "consecutive",
          "disjoint",  "kropki",    "sandwich",  "renban",     "whisper",  "palindrome",
          "samurai",   "sudoku-x ", "x-sudoku",  "hyper ",     "hyper-",   "hypersudoku",
          "irregular", "region",    "anti-king", "anti_king",  "anti king"}) {
        if (contains(words, rule)) {
            return unsupported(trimmed(rule, " -"));
        }
    }
    return {};
}

bool may_name_a_rule(std::string_view name) {
    return name == "type" || name == "variant" || name == "rules" ||
           (!unsupported_rule(name).empty() && !contains(name, "symmetr"));
}

/// A `type` or `variant` of `minimum` rather counts the givens.
bool names_a_variant(std::string_view name, std::string_view value) {
    return (value == "latin" || find_variant(value) != nullptr) &&
           (name == "rules" || (value != "minimum" && value != "maximum"));
}

std::string refusal_for(std::string_view name, std::string_view text, bool is_list) {
    if (!may_name_a_rule(name)) {
        return {};
    }
    const std::string value = core::lower_case(text);
    if (unsupported_rule(name).empty() && !(is_list && name == "rules")) {
        const std::string refusal = unsupported_rule(value);
        if (refusal.empty() && names_a_variant(name, trimmed(value))) {
            return unsupported(trimmed(value));
        }
        // The words of the plain rules may speak of regions.
        return refusal == unsupported_rule("region") ? "" : refusal;
    }
    // A `region` may also be a place.
    const bool is_data = text.size() >= (Census(text).has_word ? 36 : 16);
    return is_list || is_data || value == "true"
               ? unsupported_rule(name == "rules" ? "constraint" : name)
               : "";
}

bool is_prose(std::string_view name, std::string_view text) {
    return name == "rules" && std::ranges::count(trimmed(text), ' ') >= 3;
}

}  // namespace gridwright::sudoku
