#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "core/deadline.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// Where a unit sends its puzzles.
class UnitOutput {
public:
    virtual ~UnitOutput() = default;

    /// May wait until earlier units are done.
    virtual void add(const Found& found) = 0;
    /// Once true, the unit should return: nothing more that it adds is used. It may read the clock,
    /// so ask about once a millisecond.
    [[nodiscard]] virtual bool cancelled() = 0;
    /// That of the run, for work that takes longer.
    [[nodiscard]] virtual const core::Deadline& deadline() const = 0;
};

/// A search cut into numbered units. A unit's puzzles, and their order, depend on the query and the
/// unit's number alone, so units may run in any order, on any thread or machine.
class UnitSearch {
public:
    virtual ~UnitSearch() = default;

    [[nodiscard]] virtual std::uint64_t unit_count() const = 0;
    /// Runs beside other calls.
    virtual void run_unit(std::uint64_t unit, UnitOutput& output) const = 0;
    /// A rough time for all units on one core, found in a fraction of a second. It is infinite for
    /// a search that samples and has no end.
    [[nodiscard]] virtual double estimate_seconds() const = 0;
    /// If so, each puzzle that is equivalent to an earlier one is dropped after the units.
    [[nodiscard]] virtual bool drops_equivalents() const = 0;
};

struct FinderAccess {
    static const UnitSearch& search(const Finder& finder) noexcept { return *finder.search_; }
    static Finder of(std::shared_ptr<const UnitSearch> search) noexcept {
        Finder finder;
        finder.search_ = std::move(search);
        return finder;
    }
};

/// Throws Error, with its number, if one of the puzzles has a clash.
void refuse_clashes(std::span<const Grid> puzzles);

/// Throws Error if the options start past the end of a search with so many units.
void check_units(const FindOptions& options, std::uint64_t unit_count);

}  // namespace gridwright::sudoku
