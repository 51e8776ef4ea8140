#pragma once

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"

namespace gridwright::books {

/// A table of a TOML file, whose every Error names the line and the key. A value that is left out
/// gives nothing, or an empty list.
class Table {
public:
    using Names = std::vector<std::string>;

    /// Throws Error for a key that is not among `keys`. The table must outlive it.
    Table(const toml::table& table, std::string file, const Names& keys);

    [[nodiscard]] std::uint64_t line() const noexcept { return table_->source().begin.line; }
    [[nodiscard]] bool has(std::string_view key) const { return table_->contains(key); }
    [[nodiscard]] Error error(std::string_view key, std::string_view cause) const;
    /// Gives any Error of `work` the key's place.
    void check(std::string_view key, const std::function<void()>& work) const;

    [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
    [[nodiscard]] std::optional<std::int64_t> number(std::string_view key, std::int64_t least,
                                                     std::int64_t most) const;
    [[nodiscard]] std::optional<toml::date> date(std::string_view key) const;
    /// A whole number counts as its digits.
    [[nodiscard]] std::optional<std::string> text(std::string_view key) const;
    /// The text's place among `names`.
    [[nodiscard]] std::optional<int> choice(std::string_view key, const Names& names) const;
    /// One text, or a list of them; likewise for the next two.
    [[nodiscard]] Names texts(std::string_view key) const;
    /// Their places among `names`.
    [[nodiscard]] std::vector<int> choices(std::string_view key, const Names& names) const;
    /// Files that exist, named from the folder of the table's own.
    [[nodiscard]] std::vector<std::filesystem::path> files(std::string_view key) const;

    /// `[key]`, which is empty if it is left out.
    [[nodiscard]] Table table(std::string_view key, const Names& keys) const;
    /// Each `[[key]]`.
    [[nodiscard]] std::vector<Table> tables(std::string_view key, const Names& keys) const;

private:
    template <class Value>
    [[nodiscard]] std::optional<Value> value(std::string_view key, std::string_view expected) const;
    [[nodiscard]] int place_of(std::string_view key, const std::string& typed,
                               const Names& names) const;

    const toml::table* table_;
    std::string file_;
};

}  // namespace gridwright::books
