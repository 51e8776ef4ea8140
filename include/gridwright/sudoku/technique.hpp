#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridwright::sudoku {

/// The ways in which a person solves: those of Sudoku Explainer in its order, those that only
/// players name, and those for variants.
enum class Technique : std::uint8_t {
    full_house,
    hidden_single,
    direct_pointing,
    direct_claiming,
    direct_hidden_pair,
    naked_single,
    direct_hidden_triple,
    pointing,
    claiming,
    naked_pair,
    x_wing,
    hidden_pair,
    naked_triple,
    swordfish,
    hidden_triple,
    xy_wing,
    xyz_wing,
    unique_rectangle,
    unique_loop,
    naked_quad,
    jellyfish,
    hidden_quad,
    bug,  ///< bivalue universal grave
    aligned_pair,
    x_cycle,
    y_cycle,
    x_chain,
    xy_cycle,
    forcing_chain,
    aligned_triple,
    nishio,
    multiple_chains,
    dynamic_chains,
    dynamic_chains_plus,
    nested_chains,

    remote_pairs,
    skyscraper,
    two_string_kite,
    w_wing,
    empty_rectangle,
    hidden_rectangle,
    finned_x_wing,
    sashimi_x_wing,
    finned_swordfish,
    sashimi_swordfish,
    finned_jellyfish,
    sashimi_jellyfish,
    simple_colouring,
    xy_chain,
    sue_de_coq,
    als_xz,  ///< two almost locked sets
    aic,     ///< alternating inference chain
    grouped_aic,
    als_xy_wing,

    clue,
    clue_combinations,
    clue_overlap,
    common_peer,
    cage_combinations,
    innie,
    outie,
    seated_combinations,
    cage_overlap,
    innies,
    outies,
    cage_splitting,
    conflicting_sets,
    innie_outie_difference,
    double_pointing,
    law_of_leftovers,
    search,  ///< a digit from the solution; never needed for a classic 9x9
};

inline constexpr int technique_count = static_cast<int>(Technique::search) + 1;

/// An order in which to try techniques.
enum class Ladder : std::uint8_t {
    players,    ///< what a person spots first, under the names that players use
    explainer,  ///< by Sudoku Explainer's prices: the steps behind a rating
};

inline constexpr int ladder_count = static_cast<int>(Ladder::explainer) + 1;

/// Ratings from `low` to `high`, both included.
struct Band {
    double low = 0;
    double high = 20;

    friend bool operator==(Band, Band) = default;
};

enum class Level : std::uint8_t {
    easy,     ///< up to 1.5: hidden singles
    medium,   ///< up to 2.8: naked singles and locked candidates
    hard,     ///< up to 4.4: pairs, triples, small fish and wings
    expert,   ///< up to 7.5: uniqueness, quads and single chains
    extreme,  ///< chains with several branches
};

inline constexpr int level_count = static_cast<int>(Level::extreme) + 1;

/// The enumerator's name with hyphens, as the command line prints it.
[[nodiscard]] std::string_view to_string(Technique technique) noexcept;
[[nodiscard]] std::string_view to_string(Level level) noexcept;
[[nodiscard]] std::string_view to_string(Ladder ladder) noexcept;

/// Its name as the start of a sentence.
[[nodiscard]] std::string title_of(Technique technique);
/// Its name and what it is, in a sentence that gives no step away.
[[nodiscard]] std::string describe(Technique technique);

[[nodiscard]] Band band_of(Level level) noexcept;
[[nodiscard]] Level level_of(double rating) noexcept;

/// Singles in a classic puzzle are found without pencil marks.
[[nodiscard]] constexpr bool needs_candidates(Technique technique) noexcept {
    return technique > Technique::hidden_single && technique != Technique::naked_single;
}

}  // namespace gridwright::sudoku
