#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"
#include "io/json_line.hpp"

namespace gridwright::web {

using io::JsonLine;
using io::JsonText;
using Names = std::vector<std::string>;

/// The named arguments of a call. On the wire, names and values alternate, each as four bytes of
/// length, lowest first, and then its bytes. All but bytes are spelt as JavaScript's `String` does.
class Request {
public:
    /// `bytes` must outlive the request.
    explicit Request(std::string_view bytes);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    /// These three are empty if it was left out.
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] std::vector<std::uint8_t> bytes(std::string_view name) const;
    [[nodiscard]] Names list(std::string_view name) const;

    // These throw Error for a value of another type.
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const {
        return choice<bool>(name, {"false", "true"});
    }
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> natural(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    /// From `timeout`, in seconds.
    [[nodiscard]] Limits limits() const;
    /// The enumerator at the value's place among `names`.
    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(std::string_view name, const Names& names) const {
        return has(name) ? std::optional(static_cast<Enum>(place_among(name, names)))
                         : std::nullopt;
    }

private:
    template <class Integer>
    [[nodiscard]] std::optional<Integer> whole(std::string_view name, const char* expected) const;
    [[nodiscard]] int place_among(std::string_view name, const Names& names) const;
    [[nodiscard]] Error refusal(std::string_view name, const std::string& expected) const;

    std::map<std::string_view, std::string_view> values_;
};

/// A function of the module. It returns JSON, or throws Error.
struct Call {
    std::string_view name;
    std::string (*answer)(const Request& request);
};

[[nodiscard]] std::span<const Call> sudoku_calls() noexcept;
[[nodiscard]] std::span<const Call> nonogram_calls() noexcept;
/// The puzzles of a text that may hold either kind.
[[nodiscard]] std::string read_puzzles(const Request& request);

/// The library's JSON, with the keys that the module adds.
[[nodiscard]] JsonText puzzle_json(const sudoku::Entry& entry);
[[nodiscard]] JsonText puzzle_json(const nonogram::Nonogram& puzzle);
[[nodiscard]] JsonText error_json(const Error& error);
[[nodiscard]] JsonText format_json(std::string_view name, std::string_view summary,
                                   std::string_view extension, const Names& left_out);

/// Those of a range, up to the request's `limit`, each as `spell` gives it.
std::string solutions_json(auto solutions, const Request& request, const auto& spell) {
    const std::uint64_t limit = request.natural("limit").value_or(1000);
    if (limit == 0) {
        throw Error("the limit must be at least 1");
    }
    std::vector<JsonText> found;
    for (const auto& solution : solutions) {
        found.push_back(JsonText{JsonLine::value(spell(solution))});
        if (found.size() == limit) {
            break;
        }
    }
    return JsonLine::object([&](JsonLine& json) {
               json.add("solutions", found)
                   .add("complete", found.size() < limit && !solutions.interrupted());
           })
        .text;
}

template <class Enum>
Names names_of(int count) {
    Names names;
    while (std::ssize(names) < count) {
        names.emplace_back(to_string(static_cast<Enum>(names.size())));
    }
    return names;
}

/// Those of the rows of a table.
Names names_in(const auto& rows) {
    Names names;
    for (const auto& row : rows) {
        names.emplace_back(row.name);
    }
    return names;
}

}  // namespace gridwright::web
