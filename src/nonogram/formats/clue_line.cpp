// One clue as a line of text.

#include <algorithm>
#include <optional>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"

namespace gridwright::nonogram {
namespace {

/// Far above any size, and low enough that the sum of a line's numbers fits an int.
constexpr int max_number = 1'000'000;

std::size_t separator_bytes(std::string_view text) noexcept {
    if (text.starts_with("\xC2\xA0")) {
        return 2;
    }
    return is_space(text.front()) || contains(",;|\"[]()", text.substr(0, 1)) ? 1 : 0;
}

std::string_view without_decoration(std::string_view text) noexcept {
    if (is_digit(text.front())) {
        return text;
    }
    if (text.starts_with("- ") || text.starts_with("* ")) {
        text.remove_prefix(2);
    }
    const bool is_empty_list = has_only(text, "[]() \t,;\"") &&
                               text.find_first_of("])", text.find_first_of("[(")) != text.npos;
    return text == "-" || is_empty_list ? "0" : text;
}

/// Gives the last run its ink. Returns false if it has one already.
bool add_suffix(ClueLine& line, Ink ink) {
    if (line.inks.size() == line.clue.size()) {
        return false;
    }
    line.inks.resize(line.clue.size(), default_ink);
    line.inks.back() = ink;
    return true;
}

}  // namespace

void ClueLine::add(int length, Ink ink) {
    if (length > max_number) {
        fault = core::format("a number is far over the limit of {} cells", max_side);
    } else if (count == max_side) {
        fault = core::format("the line has more than {} numbers", max_side);
    } else if (++count; length > 0) {
        clue.push_back(length);
        total += length;
        if (ink != default_ink) {
            add_suffix(*this, ink);
        }
    }
    ends_in_zero = length == 0;
}

ClueLine read_clue_line(std::string_view text, std::uint64_t number, const InkReader& read_ink) {
    ClueLine line{.number = number};
    if (text.empty()) {
        return line;
    }
    line.clue.reserve(std::min<std::size_t>((text.size() + 1) / 2, max_side));
    text = without_decoration(text);
    const char* after_number = nullptr;
    int length = -1;
    Ink ink = default_ink;
    while (!text.empty() && line.fault.empty()) {
        if (is_digit(text.front())) {
            length = take_number(text);
            line.add(length, ink);
            after_number = text.data();
        } else if (text.front() == ' ' || text.front() == ',' || text.front() == '\t') {
            text.remove_prefix(1);
        } else if (const auto name =
                       read_ink ? read_ink(text, text.data() == after_number) : std::nullopt;
                   name && (!name->is_suffix || length == 0 || add_suffix(line, name->ink))) {
            ink = name->is_suffix ? ink : name->ink;
            text.remove_prefix(name->bytes);
        } else if (const std::size_t bytes = separator_bytes(text); bytes > 0) {
            text.remove_prefix(bytes);
        } else if (text.front() == '#' && line.count > 0) {
            break;
        } else {
            line.is_text = true;
            line.fault = unexpected(text, "numbers");
        }
    }
    return line;
}

ClueLine read_size_or_clue(std::string_view text, std::uint64_t number) {
    ClueLine line = read_clue_line(text, number);
    constexpr std::size_t longest = 24;
    if (!line.is_text || line.count != 1 || text.size() > longest) {
        return line;
    }
    std::string plain = lower_case(text);
    for (const std::string_view cross : {"x", "\u00D7"}) {
        if (const std::size_t place = plain.find(cross); place != std::string::npos) {
            ClueLine size = read_clue_line(plain.replace(place, cross.size(), " "), number);
            if (size.fault.empty() && size.count == 2) {
                return size;
            }
        }
    }
    return line;
}

ClueLine read_coloured_line(std::string_view text, std::uint64_t number, Inks& inks) {
    const std::string_view content = trimmed(text.substr(0, text.find('#')));
    const std::size_t last = content.find_last_not_of(",; \t\"");
    const bool names_follow = last != std::string_view::npos && is_letter(content[last]);
    const auto read_ink = [&](std::string_view rest, bool is_attached) -> std::optional<InkName> {
        const std::size_t letters = std::ranges::find_if_not(rest, is_letter) - rest.begin();
        // A declared name may go on with digits or other marks, as in `grey2` and `sky_blue`.
        std::string key = lower_case(
            rest.substr(0, is_attached ? letters : rest.substr(0, 64).find_first_of(" \t,;"))
                .substr(0, 64));
        std::optional<Ink> ink = letters > 0 ? inks.find(key) : std::nullopt;
        if (!ink && letters > 0) {
            key.resize(std::min(letters, key.size()));
            const bool is_named = !whole_number(key, 16) && rgb_of(key);
            ink = is_named || (is_attached && letters == 1) ? std::optional(inks.add(key))
                                                            : inks.find(key);
            if (ink && is_named) {
                inks[*ink].name = key;
            }
        }
        return ink ? std::optional(InkName{*ink, key.size(), is_attached || names_follow})
                   : std::nullopt;
    };
    return read_clue_line(text, number, std::cref(read_ink));
}

std::string clue_lines(const Nonogram& puzzle, Axis axis, char separator, std::string_view empty) {
    std::string text;
    for (std::size_t index = 0; const Clue& clue : puzzle.clues(axis)) {
        text.append(clue.empty() ? std::string(empty) : join(puzzle, axis, index, separator));
        text += '\n';
        ++index;
    }
    return text;
}

}  // namespace gridwright::nonogram
