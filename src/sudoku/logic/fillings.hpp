#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/logic/board.hpp"
#include "sudoku/logic/unit.hpp"

namespace gridwright::sudoku::logic {

[[nodiscard]] Domains domains_of(const Unit& unit, const Board& board) noexcept;
/// The cells that have more than one digit.
[[nodiscard]] Variables undecided(const Unit& unit, const Domains& domains) noexcept;

struct Range {
    int low = 0;
    int high = 0;

    friend Range operator+(Range a, Range b) noexcept { return {a.low + b.low, a.high + b.high}; }
};

/// What some of a sum's variables can add to it.
[[nodiscard]] Range range_of(const Unit::Sum& sum, Variables among,
                             const Domains& domains) noexcept;
/// Those of a cage's sets that its cells have the digits for, each without the decided digits.
[[nodiscard]] std::vector<Mask> live_sets(const Unit& cage, const Domains& domains);
[[nodiscard]] bool fits(const Primitives::Table& table, const Primitives::Case& way,
                        const Domains& domains) noexcept;

/// Some digits that one part of a unit takes from one variable.
struct Narrowing {
    enum class By : std::uint8_t { limit, pair, sum, table };

    By by;
    /// Among the unit's parts of that kind.
    int index;
    int variable;
    Mask lost;
    Domains before;
};

/// Works out how a unit can be filled.
class Filler {
public:
    /// A digit that one of some variables must have.
    struct Need {
        Mask digit = 0;
        Variables among = 0;
    };

    explicit Filler(const Unit& unit) : unit_(unit) {}
    Filler(const Unit& unit, Need need) : unit_(unit), need_(need) {}

    /// Applies each part of the unit by itself, for as long as that changes anything. Returns false
    /// if that leaves a variable no digit.
    bool narrow(Domains& domains, std::vector<Narrowing>* log = nullptr);

    /// The same, where a decided digit also leaves its peers, and the need must be met.
    bool settle(Domains& domains);

    // In a filling all the parts hold at once, and peers differ. What a short search cannot rule
    // out counts as possible.

    [[nodiscard]] bool may_be_filled(Domains domains);
    /// Keeps only the digits that are in some filling, and returns whether there is any.
    bool keep_supported(Domains& domains);
    /// All the fillings, or none if there are more than `most`, or if they are hard to find.
    [[nodiscard]] std::vector<Domains> list(const Domains& domains, std::size_t most);

    /// The number of parts applied so far.
    [[nodiscard]] std::uint64_t work() const noexcept { return work_; }

private:
    bool keep(Domains& domains, int variable, Mask digits, Narrowing::By by, int index);
    bool narrow_pair(Domains& domains, int index, bool is_forwards);
    bool narrow_sum(Domains& domains, int index);
    bool narrow_cage(Domains& domains);
    bool narrow_table(Domains& domains, int index);
    bool narrow_parts(Domains& domains);
    bool narrow_peers(Domains& domains);
    /// Calls `visit` for each filling until it returns true. Returns whether it did, or gave up.
    bool any_filling(Domains domains, const auto& visit);

    const Unit& unit_;
    Need need_;
    std::vector<Narrowing>* log_ = nullptr;
    bool changed_ = false;
    int guesses_left_ = 0;
    std::uint64_t work_ = 0;
};

}  // namespace gridwright::sudoku::logic
