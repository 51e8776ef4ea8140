#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/file.hpp"
#include "sudoku/formats/details.hpp"

namespace gridwright::sudoku {

/// The formats of one layout share a reader, which takes any mixture of them.
enum class Layout : std::uint8_t { line, rows, integers, xml, json };

enum class Sizes : std::uint8_t { nine, square_boxes, any };

struct Holds {
    bool marks = false;
    bool details = false;
    /// Those of a variant.
    bool rules = false;
};

struct FormatInfo {
    Format format;
    std::string_view name;
    /// A few words for help texts.
    std::string_view summary;
    /// With its dot, if it has one of its own.
    std::string_view extension = {};
    Layout layout = Layout::line;
    Sizes sizes = Sizes::nine;
    Holds holds = {};
    /// Appends a puzzle that has no `obstacle`, ending in a newline.
    void (*write)(std::string& text, const Puzzle& puzzle, Style style) = nullptr;
    /// What goes between two puzzles, and before and after them all.
    std::string_view separator = {};
    std::string (*opening)(const Record& first) = [](const Record&) { return std::string(); };
    std::string_view closing = {};

    /// Why the format cannot hold such a puzzle; empty if it can.
    [[nodiscard]] std::string obstacle(const Rules& rules) const;
    [[nodiscard]] std::string obstacle(const Puzzle& puzzle) const;
    /// The names of the details and columns that `write` has no place for.
    [[nodiscard]] std::vector<std::string> left_out(Style style) const;
};

/// Every format, in the order of the enumeration.
[[nodiscard]] std::span<const FormatInfo> formats() noexcept;
[[nodiscard]] const FormatInfo& info_of(Format format) noexcept;
/// Null if no format has this name.
[[nodiscard]] const FormatInfo* find_format(std::string_view name) noexcept;

/// Whether the options leave a layout open.
[[nodiscard]] bool allows(const ReadOptions& options, Layout layout) noexcept;

/// The cells on one line, then ` box=3x2` or ` alphabet=hex` if they would be read otherwise. It
/// leaves out the rules of a variant.
[[nodiscard]] std::string tagged_line(const Puzzle& puzzle, Alphabet alphabet);

/// For example "one of 16x16", "one with diagonal rules" or "one with pencil marks".
[[nodiscard]] std::string kind_name(const Puzzle& puzzle);

}  // namespace gridwright::sudoku
