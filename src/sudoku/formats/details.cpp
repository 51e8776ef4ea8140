#include "sudoku/formats/details.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "sudoku/formats/words.hpp"

namespace gridwright::sudoku {

std::string as_detail(std::string_view text) {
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
    return std::string(trimmed(detail));
}

void extend_detail(std::string& detail, std::string_view text) {
    if (detail.size() < longest_detail) {
        detail = as_detail(detail + ' ' + as_detail(text));
    }
}

void note_heading(std::string_view line, Details& details) {
    const std::string text =
        as_detail(line.substr(std::min(line.find_first_not_of("#/ "), line.size())));
    const std::string lower = lower_case(text);
    if (lower.starts_with("copyright") || lower.starts_with("(c)") || lower.starts_with("©")) {
        extend_detail(details.comment, text);
        return;
    }
    const char letter = line.size() > 1 && line[0] == '#' ? line[1] : ' ';
    const auto field = std::ranges::find(detail_fields, letter, &DetailField::sdk_letter);
    if (field != detail_fields.end()) {
        extend_detail(details.*field->member, line.substr(2));
    } else if (details.title.empty()) {
        details.title = text;
    }
}

}  // namespace gridwright::sudoku
