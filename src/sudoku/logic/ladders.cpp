#include "sudoku/logic/ladders.hpp"

#include <algorithm>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::logic {
namespace {

bool is_a_variant(const Rules& rules) {
    return !rules.is_classic();
}
bool is_jigsaw(const Rules& rules) {
    return !rules.boxes() && !rules.regions().empty();
}
bool has_sums(const Rules& rules) {
    return !Geometry::of(rules).primitives().sums.empty();
}
bool has_no_clues(const Rules& rules) {
    return !has_clues(rules);
}
bool is_small(const Rules& rules) {
    return rules.side() <= 9 && !has_clues(rules);
}
/// Past this, following every candidate takes seconds, and hundreds of megabytes.
bool is_traceable(const Rules& rules) {
    return rules.side() <= 16;
}
bool is_traceable_without_clues(const Rules& rules) {
    return is_traceable(rules) && has_no_clues(rules);
}

/// Both ladders end so. Chains that ignore clues would get nowhere among them.
std::vector<Rung> with_forcing_chains(std::vector<Rung> rungs) {
    using enum Technique;
    rungs.insert(rungs.end(),
                 {
                     {&find_nishio, {nishio}, is_traceable_without_clues},
                     {&find_multiple_chains, {multiple_chains}, is_traceable},
                     {&find_dynamic_chains[0], {dynamic_chains}, is_traceable_without_clues},
                     {&find_dynamic_chains[1], {dynamic_chains_plus}, is_traceable},
                     {&find_dynamic_chains[2], {nested_chains}, is_small},
                     {&find_dynamic_chains[3], {nested_chains}, is_small, 100},
                     {&find_dynamic_chains[4], {nested_chains}, is_small, 105},
                     {&find_dynamic_chains[5], {nested_chains}, is_small, 110},
                     {&find_by_search, {search}},
                 });
    return rungs;
}

/// For classic 9x9 rules this is Sudoku Explainer's own. The others stand at their prices.
std::vector<Rung> explainer_rungs() {
    using enum Technique;
    return with_forcing_chains({
        {&find_hidden_single, {full_house, hidden_single}},
        {&find_naked_single, {naked_single}, has_clues, price_of_naked_single_among_clues},
        {&find_cage_combinations, {cage_combinations}, has_sums},
        {&find_by_clue, {clue}, has_clues},
        {&find_near_innie_or_outie, {innie, outie}, has_sums},
        {&find_direct_locked, {direct_pointing, direct_claiming}},
        {&find_direct_hidden_pair, {direct_hidden_pair}},
        {&find_naked_single, {naked_single}, has_no_clues},
        {&find_direct_hidden_triple, {direct_hidden_triple}},
        {&find_locked, {pointing, claiming}},
        {&find_seated_combinations, {seated_combinations}, has_sums},
        {&find_innie_or_outie, {innie, outie}, has_sums, 26},
        {&find_clue_combinations, {clue_combinations}, has_clues},
        {&find_common_peer, {common_peer}, is_a_variant},
        {&find_overlap, {clue_overlap, cage_overlap}, has_clues},
        {&find_naked_pair, {naked_pair}},
        {&find_x_wing, {x_wing}},
        {&find_double_pointing, {double_pointing}, is_jigsaw},
        {&find_hidden_pair, {hidden_pair}},
        {&find_two_innies_or_outies, {innies, outies}, has_sums},
        {&find_naked_triple, {naked_triple}},
        {&find_swordfish, {swordfish}},
        {&find_leftovers, {law_of_leftovers}, is_jigsaw},
        {&find_hidden_triple, {hidden_triple}},
        {&find_xy_wing, {xy_wing}},
        {&find_xyz_wing, {xyz_wing}},
        {&find_more_innies_or_outies, {innies, outies}, has_sums, 45},
        {&find_overlap_of_sums, {cage_overlap}, has_sums, 45},
        {&find_cage_splitting, {cage_splitting}, has_sums},
        {&find_unique_loop, {unique_rectangle, unique_loop}},
        {&find_conflicting_sets, {conflicting_sets}, has_sums},
        {&find_innie_outie_difference, {innie_outie_difference}, has_sums},
        {&find_naked_quad, {naked_quad}},
        {&find_jellyfish, {jellyfish}},
        {&find_hidden_quad, {hidden_quad}},
        {&find_bug, {bug}},
        {&find_aligned_pair, {aligned_pair}},
        {&find_chain, {x_cycle, y_cycle, x_chain, xy_cycle, forcing_chain}, has_no_clues},
        {&find_aic, {aic}, has_clues},
        {&find_aligned_triple, {aligned_triple}, is_small},
    });
}

std::vector<Rung> players_rungs() {
    using enum Technique;
    return with_forcing_chains({
        {&find_hidden_single, {full_house, hidden_single}},
        {&find_naked_single, {naked_single}},
        {&find_cage_combinations, {cage_combinations}, has_sums},
        {&find_by_clue, {clue}, has_clues},
        {&find_near_innie_or_outie, {innie, outie}, has_sums},
        {&find_locked, {pointing, claiming}},
        {&find_common_peer, {common_peer}, is_a_variant},
        {&find_seated_combinations, {seated_combinations}, has_sums},
        {&find_innie_or_outie, {innie, outie}, has_sums, 26},
        {&find_naked_pair, {naked_pair}},
        {&find_hidden_pair, {hidden_pair}},
        {&find_clue_combinations, {clue_combinations}, has_clues},
        {&find_overlap, {clue_overlap, cage_overlap}, has_clues},
        {&find_naked_triple, {naked_triple}},
        {&find_hidden_triple, {hidden_triple}},
        {&find_two_innies_or_outies, {innies, outies}, has_sums},
        {&find_more_innies_or_outies, {innies, outies}, has_sums, 45},
        {&find_overlap_of_sums, {cage_overlap}, has_sums, 45},
        {&find_cage_splitting, {cage_splitting}, has_sums},
        {&find_double_pointing, {double_pointing}, is_jigsaw},
        {&find_leftovers, {law_of_leftovers}, is_jigsaw},
        {&find_conflicting_sets, {conflicting_sets}, has_sums},
        {&find_innie_outie_difference, {innie_outie_difference}, has_sums},
        {&find_x_wing, {x_wing}},
        {&find_remote_pairs, {remote_pairs}},
        {&find_xy_wing, {xy_wing}},
        {&find_skyscraper, {skyscraper}},
        {&find_kite, {two_string_kite}},
        {&find_unique_loop, {unique_rectangle, unique_loop}},
        {&find_bug, {bug}},
        {&find_swordfish, {swordfish}},
        {&find_xyz_wing, {xyz_wing}},
        {&find_w_wing, {w_wing}},
        {&find_naked_quad, {naked_quad}},
        {&find_hidden_quad, {hidden_quad}},
        {&find_empty_rectangle, {empty_rectangle}},
        {&find_hidden_rectangle, {hidden_rectangle}},
        {&find_finned_x_wing, {finned_x_wing, sashimi_x_wing}},
        {&find_colouring, {simple_colouring}},
        {&find_jellyfish, {jellyfish}},
        {&find_finned_swordfish, {finned_swordfish, sashimi_swordfish}},
        {&find_x_chain, {x_chain}},
        {&find_xy_chain, {xy_chain}},
        {&find_sue_de_coq, {sue_de_coq}},
        {&find_finned_jellyfish, {finned_jellyfish, sashimi_jellyfish}},
        {&find_aic, {aic}},
        {&find_als_xz, {als_xz}},
        {&find_grouped_aic, {grouped_aic}},
        {&find_als_xy_wing, {als_xy_wing}},
    });
}

}  // namespace

std::vector<const Rung*> rungs_of(Ladder ladder, const Rules& rules) {
    // Never destroyed, since a thread may still be rating while the program exits.
    static const auto& ladders = *new std::array{players_rungs(), explainer_rungs()};
    std::vector<const Rung*> rungs;
    for (const Rung& rung : ladders[static_cast<std::size_t>(ladder)]) {
        if (rung.suits == nullptr || rung.suits(rules)) {
            rungs.push_back(&rung);
        }
    }
    return rungs;
}

int rung_of(Technique technique, Ladder ladder, const Rules& rules) {
    const std::vector<const Rung*> rungs = rungs_of(ladder, rules);
    const auto found = std::ranges::find_if(rungs, [&](const Rung* rung) {
        return std::ranges::count(rung->techniques, technique) > 0;
    });
    return found == rungs.end() ? no_id : static_cast<int>(found - rungs.begin());
}

}  // namespace gridwright::sudoku::logic
