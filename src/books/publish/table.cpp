#include "books/publish/table.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

namespace gridwright::books {
namespace {

std::string advice_on(std::string_view typed, const Table::Names& names) {
    const std::string nearest = core::did_you_mean(typed, names);
    return nearest.empty() ? "; expected " + core::listed(names, "or") : nearest;
}

}  // namespace

Table::Table(const toml::table& table, std::string file, const Names& keys)
    : table_(&table), file_(std::move(file)) {
    for (const auto& [key, node] : table) {
        if (std::ranges::count(keys, key.str()) == 0) {
            throw Error(file_, key.source().begin.line,
                        core::format("unknown key '{}'{}", key.str(), advice_on(key.str(), keys)));
        }
    }
}

Error Table::error(std::string_view key, std::string_view cause) const {
    const toml::node* const node = table_->get(key);
    return {file_, node != nullptr ? node->source().begin.line : line(),
            core::format("{}: {}", key, cause)};
}

void Table::check(std::string_view key, const std::function<void()>& work) const {
    try {
        work();
    } catch (const Error& fault) {
        throw fault.file() == file_ ? fault : error(key, fault.cause());
    }
}

template <class Value>
std::optional<Value> Table::value(std::string_view key, std::string_view expected) const {
    std::optional<Value> found = (*table_)[key].value_exact<Value>();
    if (has(key) && !found) {
        throw error(key, core::format("expected {}", expected));
    }
    return found;
}

std::optional<bool> Table::flag(std::string_view key) const {
    return value<bool>(key, "true or false, without quotes");
}

std::optional<std::int64_t> Table::number(std::string_view key, std::int64_t least,
                                          std::int64_t most) const {
    const std::string expected =
        core::format("a whole number from {} to {}, without quotes", least, most);
    const std::optional<std::int64_t> found = value<std::int64_t>(key, expected);
    if (found && (*found < least || *found > most)) {
        throw error(key, "expected " + expected);
    }
    return found;
}

std::optional<toml::date> Table::date(std::string_view key) const {
    return value<toml::date>(key, "a date such as 2027-01-04, without quotes");
}

std::optional<std::string> Table::text(std::string_view key) const {
    const std::optional<std::int64_t> whole = (*table_)[key].value_exact<std::int64_t>();
    return whole ? std::to_string(*whole) : value<std::string>(key, "text in quotes");
}

Table::Names Table::texts(std::string_view key) const {
    const toml::array* const list = (*table_)[key].as_array();
    if (list == nullptr) {
        const std::optional<std::string> one = text(key);
        return one ? Names{*one} : Names();
    }
    Names all;
    for (const toml::node& node : *list) {
        if (!node.is_string()) {
            throw error(key, "expected a list of texts in quotes");
        }
        all.push_back(node.value_or(std::string()));
    }
    return all;
}

int Table::place_of(std::string_view key, const std::string& typed, const Names& names) const {
    const auto found = std::ranges::find(names, core::lower_case(typed));
    if (found == names.end()) {
        throw error(key, core::format("unknown name '{}'{}", typed, advice_on(typed, names)));
    }
    return static_cast<int>(found - names.begin());
}

std::optional<int> Table::choice(std::string_view key, const Names& names) const {
    const std::optional<std::string> typed = text(key);
    return typed ? std::optional(place_of(key, *typed, names)) : std::nullopt;
}

std::vector<int> Table::choices(std::string_view key, const Names& names) const {
    std::vector<int> places;
    for (const std::string& typed : texts(key)) {
        places.push_back(place_of(key, typed, names));
    }
    return places;
}

std::vector<std::filesystem::path> Table::files(std::string_view key) const {
    std::vector<std::filesystem::path> paths;
    for (const std::string& name : texts(key)) {
        paths.push_back(std::filesystem::path(file_).parent_path() / name);
        if (std::error_code unreadable; !std::filesystem::exists(paths.back(), unreadable)) {
            throw error(key, core::format("there is no file '{}'", paths.back().string()));
        }
    }
    return paths;
}

Table Table::table(std::string_view key, const Names& keys) const {
    static const toml::table empty;
    const toml::table* const found = (*table_)[key].as_table();
    if (has(key) && found == nullptr) {
        throw error(key, core::format("expected a table, which starts with the line [{}]", key));
    }
    return {found != nullptr ? *found : empty, file_, keys};
}

std::vector<Table> Table::tables(std::string_view key, const Names& keys) const {
    const toml::array* const list = (*table_)[key].as_array();
    if (list == nullptr || !list->is_array_of_tables()) {
        throw error(
            key,
            core::format("expected one or more, each of which starts with the line [[{}]]", key));
    }
    std::vector<Table> all;
    for (const toml::node& node : *list) {
        all.emplace_back(*node.as_table(), file_, keys);
    }
    return all;
}

}  // namespace gridwright::books
