#include "sudoku/search/learning.hpp"

#include <algorithm>

namespace gridwright::sudoku::search {
namespace {

/// The solver's units of work in the time of one dropped option.
constexpr std::uint64_t solver_units = 5;

/// A variable for each open option, and for each need the clauses of "exactly one".
sat::Formula encode(const Cover& cover, ConstNode node, std::vector<sat::Literal>& literals) {
    sat::Formula formula;
    for (std::size_t option = 0; option < cover.options().size(); ++option) {
        if (!cover.is_left(node, option)) {
            literals.push_back(sat::never);
        } else if (node[cover.links(option).front().need] >= met) {
            literals.push_back(sat::always);
        } else {
            literals.push_back(formula.add_variable());
        }
    }
    std::vector<sat::Literal> clause;
    for (std::uint32_t need = 0; need < node.size(); ++need) {
        clause.clear();
        for (std::uint32_t rest = node[need] & ~met; rest != 0; rest &= rest - 1) {
            const sat::Literal literal = literals[cover.option(need, rest)];
            for (const sat::Literal rival : clause) {
                formula.add({~literal, ~rival});
            }
            clause.push_back(literal);
        }
        formula.add(clause);
    }
    return formula;
}

}  // namespace

Learning::Learning(const Cover& cover, ConstNode node, std::span<const float> odds)
    : solver_(encode(cover, node, literals_)) {
    for (std::size_t option = 0; option < literals_.size(); ++option) {
        if (const sat::Literal literal = literals_[option]; literal.variable() != 0) {
            solver_.prefer(literal.if_else_not(odds[option] > 1));
            solver_.favour(literal, odds[option] / (1 + odds[option]));
        }
    }
}

Step Learning::advance(std::uint64_t work, const core::Deadline& deadline) {
    switch (solver_.solve(deadline, {.work = solver_units * work, .loyal = true})) {
        case sat::Answer::satisfiable:
            return Step::found;
        case sat::Answer::unsatisfiable:
            return Step::exhausted;
        default:
            return Step::interrupted;
    }
}

}  // namespace gridwright::sudoku::search
