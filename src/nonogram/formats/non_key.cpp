#include "nonogram/formats/non_key.hpp"

#include <algorithm>
#include <array>

namespace gridwright::nonogram {
namespace {

constexpr auto non_keys = std::to_array<NonKey>({
    {"catalogue", NonKind::credit, {}, &Details::catalogue},
    {"title", NonKind::credit, {}, &Details::title},
    {"by", NonKind::credit, {}, &Details::author},
    {"copyright", NonKind::credit, {}, &Details::copyright},
    {"license", NonKind::credit, {}, &Details::licence},
    {"author", NonKind::credit, {}, &Details::author},
    {"licence", NonKind::credit, {}, &Details::licence},
    {"width", NonKind::size, Axis::column},
    {"height", NonKind::size, Axis::row},
    {"rows", NonKind::block, Axis::row},
    {"columns", NonKind::block, Axis::column},
    {"row", NonKind::block, Axis::row},
    {"column", NonKind::block, Axis::column},
    {"cols", NonKind::block, Axis::column},
    {"color", NonKind::colour},
    {"colour", NonKind::colour},
    {"goal", NonKind::picture, {}, nullptr, &NonDraft::goal},
    {"saved", NonKind::picture, {}, nullptr, &NonDraft::saved},
    {"givens", NonKind::picture, {}, nullptr, &NonDraft::givens},
});

/// Whether the text after a key's name makes it that key, and not a title such as "Rows of corn".
bool suits(NonKind kind, std::string_view value) {
    if (kind == NonKind::block) {
        return value.empty() || value.front() == '#' ||
               (is_digit(value.front()) && !read_clue_line(value, 0).is_text);
    }
    if (kind == NonKind::size) {
        return value.empty() || !is_letter(value.front());
    }
    if (kind == NonKind::colour) {
        const bool has_name = !take_word(value).empty();
        return has_name && (value.starts_with('#') || rgb_of(take_word(value)));
    }
    return true;
}

/// Takes the noun of `Row clues` from `rest`. Returns whether the heading is one of a block.
bool take_noun(const NonKey& key, std::string_view& rest) {
    const std::string noun = lower_case(rest.substr(0, 6));
    const bool has_noun = noun.ends_with("clues") || noun.ends_with("hints");
    rest.remove_prefix(has_noun ? noun.size() : 0);
    return has_noun || key.name.ends_with('s');
}

}  // namespace

std::optional<NonKeyLine> as_non_key(std::string_view text) {
    const std::size_t length = std::ranges::find_if_not(text, is_letter) - text.begin();
    if (length == 0) {
        return std::nullopt;
    }
    const auto key = std::ranges::find(non_keys, lower_case(text.substr(0, length)), &NonKey::name);
    std::string_view value = text.substr(length);
    if (key == non_keys.end() || (key->kind == NonKind::block && !take_noun(*key, value)) ||
        value.starts_with('_') || value.starts_with('-')) {
        return std::nullopt;
    }
    value = trimmed(value);
    if (!value.empty() && contains(":=,;", value.substr(0, 1))) {
        value = trimmed(value.substr(1));
    }
    value = value.substr(0, value.find_last_not_of(key->kind == NonKind::credit ? "," : ",;") + 1);
    return suits(key->kind, value) ? std::optional(NonKeyLine{&*key, value}) : std::nullopt;
}

}  // namespace gridwright::nonogram
