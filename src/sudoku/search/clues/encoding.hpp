#pragma once

#include <map>
#include <span>
#include <vector>

#include "sat/formula.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// A puzzle as clauses. Its first variables say that a cell has a digit, by cell and then by digit.
class Encoding {
public:
    Encoding(const Geometry& geometry, std::span<const Digits> cells);

    [[nodiscard]] const sat::Formula& formula() const noexcept { return formula_; }
    [[nodiscard]] sat::Literal has(int variable, int digit) const noexcept {
        return sat::Literal::of(variable * side_ + digit);
    }

private:
    using SumsSoFar = std::map<int, sat::Literal>;

    void add_exactly_one(std::span<const sat::Literal> choices);
    void add_variable(int variable, unsigned digits);
    void add_pair(int first, int second, const Primitives::Relation& relation);
    void add_table(const Primitives::Table& table, bool all_differ);
    void add_sum(const Primitives::Sum& sum);
    void link(const SumsSoFar& from, const SumsSoFar& to, int variable, std::span<const int> worths,
              int way);

    int side_;
    sat::Formula formula_;
};

}  // namespace gridwright::sudoku::search
