#pragma once

#include <cstdint>
#include <optional>

#include "gridwright/sudoku/canon.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {

/// A puzzle from a unit.
struct Find : Found {
    Find(const Found& found, const std::optional<Grid>& its_form) : Found(found), form(its_form) {}
    Find(const Found& found, const UnitSearch& search)
        : Find(found, search.drops_equivalents() ? std::optional(canonical_form(found.puzzle))
                                                 : std::nullopt) {}

    /// Its canonical form, if equivalents are dropped.
    std::optional<Grid> form;
};

/// The ordered stage after the units of a search: it drops equivalents and puzzles rated below an
/// earlier one, and applies the limit.
class Selection {
public:
    explicit Selection(std::optional<std::uint64_t> limit) : limit_(limit) {}

    /// Takes each find in turn, and returns whether it is one of the results.
    bool admit(const Find& find) {
        const bool admitted = !is_full() && (!find.rating || find.rating->rating >= best_) &&
                              (!find.form || seen_.insert(*find.form));
        best_ = admitted && find.rating ? find.rating->rating : best_;
        size_ += admitted ? 1 : 0;
        return admitted;
    }

    [[nodiscard]] std::uint64_t size() const noexcept { return size_; }
    [[nodiscard]] bool is_full() const noexcept { return size_ == limit_; }

private:
    std::optional<std::uint64_t> limit_;
    SeenForms seen_;
    double best_ = 0;
    std::uint64_t size_ = 0;
};

}  // namespace gridwright::sudoku
