#include "sat/dimacs.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "core/format.hpp"

namespace gridwright::sat {

std::string to_dimacs(const Formula& formula) {
    std::string text =
        core::format("p cnf {} {}\n", formula.variable_count() - 1,
                     formula.pairs().size() + formula.triples().size() +
                         static_cast<std::size_t>(std::ranges::count(formula.others(), never)));
    const auto write = [&](std::span<const Literal> literals) {
        for (const Literal literal : literals) {
            text += literal == never ? "0\n"
                                     : core::format("{}{} ", literal.code % 2 == 1 ? "-" : "",
                                                    literal.variable());
        }
    };
    for (const auto& pair : formula.pairs()) {
        write(pair);
        text += "0\n";
    }
    for (const auto& triple : formula.triples()) {
        write(triple);
        text += "0\n";
    }
    write(formula.others());
    return text;
}

}  // namespace gridwright::sat
