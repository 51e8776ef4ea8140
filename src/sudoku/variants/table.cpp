#include <algorithm>

#include "core/format.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku {

namespace variant {
Family jigsaw();
Family extra_houses();
Family chess();
Family killer();
Family arrow();
Family kropki();
Family xv();
Family thermo();
Family inequality();
Family parity();
Family outside();
Family renban();
Family whisper();
Family between();
Family equal_sums();
Family cycles();
Family copies();
Family quadruple();
Family indexer();
}  // namespace variant

std::span<const Variant> variant_table() {
    static const std::vector<Variant> table = [] {
        using namespace variant;
        std::vector<Variant> all;
        for (const auto family :
             {jigsaw, extra_houses, chess, killer, arrow, kropki, xv, thermo, inequality, parity,
              outside, renban, whisper, between, equal_sums, cycles, copies, quadruple, indexer}) {
            std::ranges::copy(family(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

const Variant* find_variant(std::string_view name) {
    const std::span<const Variant> table = variant_table();
    const auto found = std::ranges::find(table, name, &Variant::name);
    return found == table.end() ? nullptr : &*found;
}

const Variant& variant_named(std::string_view name) {
    const Variant* const variant = find_variant(name);
    if (variant == nullptr) {
        throw Error(core::format("the rule '{}' is not supported", name.substr(0, 40)));
    }
    return *variant;
}

std::vector<VariantInfo> variants() {
    std::vector<VariantInfo> all;
    for (const Variant& variant : variant_table()) {
        all.push_back({variant.name, variant.rule, variant.needs_clues(), variant.is_generated()});
    }
    return all;
}

}  // namespace gridwright::sudoku
