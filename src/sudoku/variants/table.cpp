#include <algorithm>
#include <array>
#include <bit>

#include "core/format.hpp"
#include "core/text.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku {

namespace variant {
Variant jigsaw();
Variant diagonal();
}  // namespace variant

std::span<const Variant> variant_table() {
    static const std::array table = {
        variant::jigsaw(),
        variant::diagonal(),
    };
    return table;
}

const Variant* find_variant(std::string_view name) {
    const std::span<const Variant> table = variant_table();
    const auto found = std::ranges::find(table, name, &Variant::name);
    return found == table.end() ? nullptr : &*found;
}

const Variant& variant_named(std::string_view name) {
    if (const Variant* variant = find_variant(name)) {
        return *variant;
    }
    std::vector<std::string> names;
    for (const Variant& variant : variant_table()) {
        names.emplace_back(variant.name);
    }
    throw Error(core::format("there is no rule '{}'; there are {}", name.substr(0, 40),
                             core::listed(names)));
}

std::vector<VariantInfo> variants() {
    std::vector<VariantInfo> all;
    for (const Variant& variant : variant_table()) {
        all.push_back({variant.name, variant.rule, variant.needs_clues()});
    }
    return all;
}

bool all_differ(std::span<const int> cells, std::span<const int> digits) {
    unsigned seen = 0;
    for (const int cell : cells) {
        seen |= 1U << digits[cell];
    }
    return std::popcount(seen) == std::ssize(cells);
}

}  // namespace gridwright::sudoku
