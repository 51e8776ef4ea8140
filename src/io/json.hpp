#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::io {

/// A JSON value that knows its line, with members in the order of the file, repeats included.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

    static constexpr std::size_t max_bytes = std::size_t{64} << 20;
    /// At all depths together, which bounds the memory.
    static constexpr std::size_t max_values = 4'500'000;
    static constexpr std::size_t max_depth = 64;

    Kind kind = Kind::null;
    std::uint64_t line = 0;
    /// Its name, if it is a member of an object.
    std::string key = {};
    /// A string's UTF-8, which is not safe to print; `true` or `false`; or a number, in plain
    /// digits if it is whole, as `5E+00` is. Empty for the other kinds.
    std::string text = {};
    /// Those of a list, or the members of an object.
    std::vector<Json> items = {};

    /// The first member of this name that is not `null`.
    [[nodiscard]] const Json* find(std::string_view name) const noexcept;
    /// Its text or its items; empty if there is no such member.
    [[nodiscard]] std::string_view text_of(std::string_view name) const noexcept;
    [[nodiscard]] std::span<const Json> items_of(std::string_view name) const noexcept;
};

struct JsonReading {
    /// Missing if the text is malformed or past a limit.
    std::optional<Json> value = {};
    /// Why it is missing.
    std::string error = {};
    /// The last line that was looked at.
    std::uint64_t line = 0;
    /// What is left of that line.
    std::string_view rest = {};
    /// If not, each byte that is not UTF-8 was read as U+FFFD.
    bool is_utf8 = true;
};

/// Gives the line after the last, valid until the next call, or nothing at the end.
using NextLine = std::function<std::optional<std::string_view>()>;

/// Reads the list or object that starts in `text`, which is line number `line`. It takes lines from
/// `next_line` only while the value is open, so a pipe is never waited for past its end. Comments
/// are passed over.
[[nodiscard]] JsonReading read_json(std::string_view text, std::uint64_t line,
                                    const NextLine& next_line = {});

}  // namespace gridwright::io
