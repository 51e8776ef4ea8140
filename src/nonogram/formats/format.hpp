#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "gridwright/nonogram/format.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "io/json_line.hpp"

namespace gridwright::nonogram {

struct Entry;
class Source;

inline constexpr auto detail_fields =
    std::to_array<std::pair<std::string_view, std::string Details::*>>(
        {{"title", &Details::title},
         {"author", &Details::author},
         {"copyright", &Details::copyright},
         {"licence", &Details::licence},
         {"catalogue", &Details::catalogue},
         {"description", &Details::description}});

/// What a format can state.
struct Holds {
    bool clues = true;
    bool picture = false;
    /// Also the ink and the background.
    bool colours = false;
    bool givens = false;
    /// Also a saved board.
    bool details = false;
};

inline constexpr Holds everything = {
    .picture = true, .colours = true, .givens = true, .details = true};

/// What a format states about itself. Each has a file in this folder, and a row in table.cpp.
struct FormatInfo {
    Format format;
    std::string_view name;
    /// With their dots, and a space between two; empty if the format has none of its own.
    std::string_view extensions = {};
    /// A few words for help texts.
    std::string_view summary;
    Holds holds = {};
    /// Whether a trimmed line shows that its file has this format. Null if no one line does.
    bool (*is_mark)(std::string_view line) = nullptr;
    /// Whether such a line cannot be part of a title or a banner. Null if none can.
    bool (*is_sure_mark)(std::string_view line) = nullptr;
    /// The next puzzle, good or bad. Nothing at the end of the input or of the format's lines.
    std::optional<Entry> (*read)(Source& source);
    /// The text of a puzzle that it `holds`, ending in a newline. Null if the format is only read.
    std::string (*write)(const Nonogram& puzzle) = nullptr;
    /// A file is the opening, its puzzles with the separator between them, and the closing.
    std::string_view separator = {};
    std::string_view opening = {};
    std::string_view closing = {};
    /// Whether a line `$N` goes before what `write` gives. With no size stated, it must be square.
    bool is_numbered = false;
    /// If not, it states the problem for another program, and `read` only says so.
    bool is_read = true;
};

/// Every format, in the order of the enumeration.
[[nodiscard]] std::span<const FormatInfo> formats() noexcept;
[[nodiscard]] const FormatInfo& info(Format format) noexcept;
/// Null if no format has this name.
[[nodiscard]] const FormatInfo* find_format(std::string_view name) noexcept;
/// The format that owns the file name's extension, in either letter case; null if none does.
[[nodiscard]] const FormatInfo* format_of_file(std::string_view file_name);

/// What is written as the saved board: the board if that is partly filled, and else `saved()`.
[[nodiscard]] std::span<const Cell> progress_of(const Nonogram& puzzle);

/// Adds the keys of the JSON form, but for the picture, which is `solution`.
io::JsonLine& add_puzzle(io::JsonLine& json, const Nonogram& puzzle);

/// The text of a puzzle. A numbered format gives it `number`, unless its catalogue is one such as
/// `$7`. Throws Error if the format cannot hold it, so that no file reads back as another puzzle.
[[nodiscard]] std::string write_puzzle(const FormatInfo& format, const Nonogram& puzzle,
                                       std::uint64_t number = 1);

}  // namespace gridwright::nonogram
