// Usage: gridwright_variant_calls
// Each line of input is a file's name, a tab and its Sudoku in the JSON form. Each line of output
// is the status and the milliseconds of the quickest of some calls, which state the rules afresh
// and solve with the proof.

#include <algorithm>
#include <chrono>
#include <iostream>

#include "gridwright/sudoku/solve.hpp"

int main() try {
    using namespace gridwright;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    constexpr Milliseconds longest(20'000);
    for (std::string line; std::getline(std::cin, line);) {
        const auto puzzle = sudoku::Puzzle::parse(line.substr(line.find('\t') + 1));
        Milliseconds best = longest;
        Milliseconds spent(0);
        Status status = Status::unknown;
        for (int call = 0; call < 16 && spent < Milliseconds(300); ++call) {
            const auto start = std::chrono::steady_clock::now();
            const sudoku::Rules rules = puzzle.rules().with_only(puzzle.rules().constraints());
            status = solve(puzzle.with_rules(rules), {.limits = {longest}}).status;
            const Milliseconds took = std::chrono::steady_clock::now() - start;
            best = std::min(best, took);
            spent += took;
        }
        std::cout << to_string(status) << ' ' << best.count() << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
