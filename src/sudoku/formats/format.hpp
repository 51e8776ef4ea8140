#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/stream.hpp"
#include "io/line_reader.hpp"
#include "sudoku/formats/details.hpp"

namespace gridwright::sudoku {

struct Parsed;

/// The formats of one layout share a reader, which takes any mixture of them.
enum class Layout : std::uint8_t { line, rows, integers, xml, json };

enum class Sizes : std::uint8_t { nine, square_boxes, any };

struct Holds {
    bool marks = false;
    bool details = false;
    /// Those of a variant.
    bool rules = false;
    /// Whether it can state this one of these rules. Left out, it can any.
    bool (*constraint)(const Constraint& constraint, const Rules& rules) = nullptr;
    /// The same for regions that are not boxes, or the lack of any.
    bool (*regions)(const Rules& rules) = nullptr;
    /// The names of those that it has a place for, if not all.
    std::array<std::string_view, 3> some_details = {};
};

/// A document that is being read. Each call adds its next puzzles, good or bad and each `at` its
/// line, or returns false if it is over. It throws Error if the stream can be read no further.
using Document = std::function<bool(std::deque<Parsed>& puzzles)>;

/// What a format states about itself. Each has a function in this folder, and a row in table.cpp.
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
    /// For a notation that announces itself: the puzzle of a trimmed line, a field or a string of
    /// JSON. Nothing for text of another kind, and a fault for its own kind if that is bad.
    std::optional<Parsed> (*read_line)(std::string_view line) = nullptr;
    /// For a format of several lines that the reader of its layout cannot take: whether a trimmed
    /// line starts a document, and the reader of the `lines` after that one.
    bool (*starts_document)(std::string_view line) = nullptr;
    Document (*open_document)(std::string_view first_line, io::LineReader& lines) = nullptr;
    /// Appends a puzzle that has no `obstacle`, ending in a newline. Null if it is only read.
    void (*write)(std::string& text, const Puzzle& puzzle, Style style) = nullptr;
    /// What goes between two puzzles, and before and after them all.
    std::string_view separator = {};
    std::string (*opening)(const Record& first) = [](const Record&) { return std::string(); };
    std::string_view closing = {};
    /// Otherwise it is only written.
    bool is_read = true;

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

/// ` box=3x2` if the boxes are unusual or the size is in doubt, and else nothing.
[[nodiscard]] std::string box_tag(const Puzzle& puzzle, bool is_in_doubt);
/// ` alphabet=hex` if a reader would take `symbols` for another alphabet, and else nothing.
[[nodiscard]] std::string alphabet_tag(std::string_view symbols, const Puzzle& puzzle,
                                       Alphabet alphabet);
/// The cells on one line, then those tags. It leaves out the rules of a variant.
[[nodiscard]] std::string line_with_tags(const Puzzle& puzzle, Alphabet alphabet);

}  // namespace gridwright::sudoku
