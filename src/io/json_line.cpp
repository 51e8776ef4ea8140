#include "io/json_line.hpp"

#include <algorithm>
#include <cstdint>

#include "core/utf8.hpp"

namespace gridwright::io {
namespace {

bool is_plain(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/// Unlike a search, this is done many bytes at a time.
bool is_all_plain(std::string_view string) {
    std::uint8_t all = 1;
    for (const char byte : string) {
        all &= static_cast<std::uint8_t>(is_plain(byte));
    }
    return all != 0;
}

void append_special(std::string& text, const core::Character& character) {
    const char32_t code = character.code;
    if (code == '"' || code == '\\') {
        text += {'\\', static_cast<char>(code)};
    } else if (core::is_control(code)) {
        text += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) {
            text += "0123456789abcdef"[(code >> shift) & 0xF];
        }
    } else {
        core::append_utf8(text, code);
    }
}

}  // namespace

JsonLine& JsonLine::merge(std::string_view object) {
    if (object.size() > 2) {
        text_ += std::exchange(opened_, true) ? ',' : '{';
        text_ += object.substr(1, object.size() - 2);
    }
    return *this;
}

JsonLine& JsonLine::begin_result(std::string_view source, Status status, std::string_view puzzle) {
    return (source.empty() ? *this : add("source", source))
        .add("status", to_string(status))
        .merge(puzzle);
}

void JsonLine::append(const std::map<std::string, std::string>& members) {
    JsonLine object(text_);
    for (const auto& [key, value] : members) {
        object.add(key, value);
    }
    text_ += members.empty() ? "{}" : "}";
}

void JsonLine::append(std::string_view string) {
    text_ += '"';
    if (is_all_plain(string)) {
        text_ += std::exchange(string, {});
    }
    while (!string.empty()) {
        const auto plain = static_cast<std::size_t>(
            std::ranges::find_if_not(string, [](char byte) { return is_plain(byte); }) -
            string.begin());
        text_ += string.substr(0, plain);
        string.remove_prefix(plain);
        if (string.empty()) {
            break;
        }
        const core::Character character = core::first_character(string);
        append_special(text_, character);
        string.remove_prefix(character.bytes);
    }
    text_ += '"';
}

}  // namespace gridwright::io
