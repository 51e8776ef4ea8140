#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "commands/json.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/sudoku/file.hpp"
#include "request.hpp"

namespace gridwright::web {

using commands::JsonLine;
using commands::JsonText;

/// A function of the module. It adds at least one key to its answer, or throws Error.
struct Call {
    std::string_view name;
    void (*answer)(const Request& request, JsonLine& json);
};

[[nodiscard]] std::span<const Call> sudoku_calls() noexcept;
[[nodiscard]] std::span<const Call> nonogram_calls() noexcept;
/// The puzzles of a text that may hold either kind.
void read_puzzles(const Request& request, JsonLine& json);

/// Adds the keys that state a Sudoku.
void add_sudoku(JsonLine& json, const sudoku::Puzzle& puzzle, const sudoku::Details& details = {});
/// Likewise, with its picture if that is on its board.
void add_nonogram(JsonLine& json, const nonogram::Nonogram& puzzle);
void add_error(JsonLine& json, const Error& error);

inline JsonText boolean(bool value) {
    return {value ? "true" : "false"};
}

/// The object that `add(JsonLine&, item)` makes of each item.
std::vector<JsonText> objects(const auto& items, const auto& add) {
    std::vector<JsonText> made;
    made.reserve(items.size());
    for (const auto& item : items) {
        made.push_back(JsonLine::object([&](JsonLine& json) { add(json, item); }));
    }
    return made;
}

/// The one of these formats that the request names.
auto format_of(const Request& request, const auto& formats) {
    std::vector<std::string> names;
    for (const auto& format : formats) {
        names.emplace_back(format.name);
    }
    const std::optional<int> index = request.choice("format", names);
    return index ? std::optional(formats[*index].format) : std::nullopt;
}

/// Adds `formats`, with each of these for which `fits` is true.
void add_formats(JsonLine& json, const auto& formats, const auto& fits, const auto& extension_of,
                 const auto& left_out_by) {
    std::vector<JsonText> made;
    for (const auto& format : formats) {
        if (fits(format)) {
            made.push_back(JsonLine::object([&](JsonLine& object) {
                const std::string_view extension = extension_of(format);
                object.add("name", format.name).add("summary", format.summary);
                object.add("extension", extension.empty() ? ".txt" : extension);
                object.add("left_out", left_out_by(format.format));
            }));
        }
    }
    json.add("formats", made);
}

}  // namespace gridwright::web
