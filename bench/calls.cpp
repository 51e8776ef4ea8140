// Usage: gridwright_calls FILE [LIBRARY SYMBOL]
// Times one call for each Sudoku of a file: ours, or that of a shared library with tdoku's
// signature. Prints the seconds, and then the answers as `gridwright sudoku solve` would.

#include <dlfcn.h>

#include <chrono>
#include <fstream>
#include <iostream>

#include "gridwright/sudoku/solve.hpp"

namespace gridwright::sudoku {
namespace {

template <class Call>
void time_calls(std::size_t count, Call call) {
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t index = 0; index < count; ++index) {
        call(index);
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::cout << seconds.count() << '\n';
}

void print_answer(const std::string& solution, bool has_others) {
    std::cout << (solution.empty() ? "none" : solution) << (has_others ? " multiple\n" : "\n");
}

void call_ours(const std::vector<std::string>& puzzles) {
    std::vector<Grid> grids;
    grids.reserve(puzzles.size());
    for (const std::string& puzzle : puzzles) {
        grids.push_back(Grid::parse(puzzle));
    }
    std::vector<Result> results(grids.size());
    time_calls(grids.size(), [&](std::size_t index) { results[index] = solve(grids[index]); });
    for (const Result& result : results) {
        print_answer(result.solution ? result.solution->to_string() : "",
                     result.status == Status::multiple);
    }
}

void call_peer(const std::vector<std::string>& puzzles, const char* path, const char* symbol) {
    using Solve =
        std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t configuration,
                        char* solution, std::size_t* guesses);
    void* library = dlopen(path, RTLD_NOW);
    const auto peer =
        reinterpret_cast<Solve>(library != nullptr ? dlsym(library, symbol) : nullptr);
    if (peer == nullptr) {
        throw Error(std::string("cannot load ") + symbol + " from " + path);
    }
    constexpr std::uint32_t keep_solution = 1;
    std::vector<std::string> solutions = puzzles;
    std::vector<std::size_t> counts(puzzles.size());
    std::size_t guesses = 0;
    time_calls(puzzles.size(), [&](std::size_t index) {
        counts[index] =
            peer(puzzles[index].c_str(), 2, keep_solution, solutions[index].data(), &guesses);
    });
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        print_answer(counts[index] > 0 ? solutions[index] : "", counts[index] > 1);
    }
}

}  // namespace
}  // namespace gridwright::sudoku

int main(int count, char** words) try {
    if (count != 2 && count != 4) {
        throw gridwright::Error("usage: gridwright_calls FILE [LIBRARY SYMBOL]");
    }
    std::ifstream file(words[1]);
    std::vector<std::string> puzzles;
    for (std::string line; std::getline(file, line);) {
        puzzles.push_back(line);
    }
    if (count == 2) {
        gridwright::sudoku::call_ours(puzzles);
    } else {
        gridwright::sudoku::call_peer(puzzles, words[2], words[3]);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
