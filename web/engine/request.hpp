#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"

namespace gridwright::web {

/// The named arguments of a call. On the wire, names and values alternate, each as four bytes of
/// length, lowest first, and then its bytes. Numbers and booleans are spelt as in JavaScript.
class Request {
public:
    /// `bytes` must outlive the request.
    explicit Request(std::string_view bytes);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    /// Empty if it was left out.
    [[nodiscard]] std::string_view text(std::string_view name) const;
    [[nodiscard]] std::vector<std::uint8_t> bytes(std::string_view name) const {
        const std::string_view value = text(name);
        return {value.begin(), value.end()};
    }

    // These throw Error for a value of another type.
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> natural(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    /// From `timeout`, in seconds.
    [[nodiscard]] Limits limits() const;

    /// The value's place among `names`.
    [[nodiscard]] std::optional<int> choice(std::string_view name,
                                            const std::vector<std::string>& names) const;
    /// The enumerator, up to `last`, that `to_string` spells so.
    template <class Enum>
    [[nodiscard]] std::optional<Enum> enumerator(std::string_view name, Enum last) const {
        std::vector<std::string> names;
        for (int index = 0; index <= static_cast<int>(last); ++index) {
            names.emplace_back(to_string(static_cast<Enum>(index)));
        }
        const std::optional<int> index = choice(name, names);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

private:
    template <class Integer>
    [[nodiscard]] std::optional<Integer> whole(std::string_view name, const char* expected) const;
    [[nodiscard]] Error refusal(std::string_view name, const std::string& expected) const;

    std::map<std::string_view, std::string_view> values_;
};

}  // namespace gridwright::web
