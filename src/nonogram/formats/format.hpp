#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "gridwright/nonogram/format.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

class Parser;
class Source;

/// What a format can state.
struct Holds {
    bool clues = true;
    bool picture = false;
    bool colours = false;
    bool givens = false;
    bool details = false;
};

struct FormatInfo {
    Format format;
    std::string_view name;
    /// With their dots, and a space between two; empty if the format has none of its own.
    std::string_view extensions;
    /// A few words for help texts.
    std::string_view summary;
    Holds holds;
    /// Whether a line shows that its file has this format. Null if no one line does.
    bool (*is_mark)(std::string_view line);
    std::unique_ptr<Parser> (*parser)(Source& source);
    /// See `write_puzzle`. Null if the library only reads the format.
    std::string (*write)(const Nonogram& puzzle) = nullptr;
    /// A file is the opening, its puzzles with the separator between them, and the closing.
    std::string_view separator = {};
    std::string_view opening = {};
    std::string_view closing = {};
    /// Whether each puzzle starts with a line `$N`. With no size stated, it must be square.
    bool is_numbered = false;
};

/// Every format, in the order of the enumeration.
[[nodiscard]] std::span<const FormatInfo> formats() noexcept;
[[nodiscard]] const FormatInfo& info(Format format) noexcept;
/// Null if no format has this name.
[[nodiscard]] const FormatInfo* find_format(std::string_view name) noexcept;
/// The format that owns the file name's extension, in either letter case; null if none does.
[[nodiscard]] const FormatInfo* format_of_file(std::string_view file_name);

/// The text of a puzzle that is this `number` in its file. Throws Error if the format cannot hold
/// it, so that no file reads back as another puzzle.
[[nodiscard]] std::string write_puzzle(const FormatInfo& format, const Nonogram& puzzle,
                                       std::uint64_t number = 1);

}  // namespace gridwright::nonogram
