// DIMACS CNF, so that anyone can check a verdict with a solver of their own. Nothing is deduced
// first, so the check does not rest on our line logic.

#include <cstdint>
#include <span>
#include <string>

#include "core/format.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/formats/source.hpp"
#include "nonogram/solve/clause_search.hpp"
#include "sat/dimacs.hpp"

namespace gridwright::nonogram {
namespace {

/// Every cell is open, and every run may lie anywhere that leaves room for the others.
Network network_of(const Nonogram& puzzle) {
    Network network = Network::of(puzzle.emptied());
    for (const Strip& strip : network.strips) {
        const std::span runs = std::span(network.runs).subspan(strip.first_run, strip.run_count);
        int end = 0;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            runs[run].first =
                static_cast<std::uint16_t>(end + (run == 0 ? 0 : gap_after(runs, run - 1)));
            end = runs[run].first + runs[run].length;
        }
        for (Run& run : runs) {
            run.last = static_cast<std::uint16_t>(run.first + strip.length - end);
        }
    }
    return network;
}

std::string write_cnf(const Nonogram& puzzle) {
    constexpr std::uint64_t most_variables = 4'000'000;
    const Network network = network_of(puzzle);
    if (const std::uint64_t size = Encoding::size_for(network); size > most_variables) {
        throw Error(core::format("as cnf this would have about {} variables, and the limit is {}",
                                 size, most_variables));
    }
    const Limits none;
    Encoding encoding(network);
    sat::Formula formula = encoding.write(core::Deadline(none)).value_or(sat::Formula());
    for (CellId cell = network.value_count; const Cell given : puzzle.givens()) {
        if (given != Cell::unknown) {
            formula.add({encoding.holds(cell, static_cast<Value>(given))});
        }
        ++cell;
    }
    const std::string meaning =
        network.value_count == 2
            ? core::format("is filled if the variable\nc {} * (r - 1) + c", puzzle.width())
            : core::format(
                  "has colour k, or is empty for k = 0, if\nc {} * ({} * (r - 1) + c - 1) + k + 1",
                  network.value_count, puzzle.width());
    return core::format(
               "c A {}x{} nonogram. Counting from 1, row r and column c {} is true. "
               "Variables past {} only help.\n",
               puzzle.width(), puzzle.height(), meaning, encoding.cell_variable_count() - 1) +
           sat::to_dimacs(formula);
}

std::optional<Entry> refuse_cnf(Source& source) {
    throw Error(source.name(), 1, "the format cnf can be written but not read");
}

}  // namespace

FormatInfo cnf_format() {
    return {.format = Format::cnf,
            .name = "cnf",
            .extensions = ".cnf",
            .summary = "DIMACS, for a SAT solver",
            .holds = {.colours = true, .givens = true},
            .read = refuse_cnf,
            .write = write_cnf,
            .is_read = false};
}

}  // namespace gridwright::nonogram
