#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/workers.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku::search {

/// Answers a batch in which anything may be mixed. The plain 9x9 puzzles go together to
/// `answer_grids(grids, options)`, whose answers pass through `convert`. A puzzle whose givens
/// clash is `invalid`, and the index of each of the others goes to `answer_one`.
template <class Answer, class Options>
std::vector<Answer> answer_batch(std::span<const Puzzle> puzzles, const Options& options,
                                 auto answer_grids, auto convert, auto answer_one) {
    std::vector<Grid> grids;
    std::vector<std::size_t> grid_places;
    std::vector<std::size_t> other_places;
    for (std::size_t place = 0; place < puzzles.size(); ++place) {
        if (const std::optional<Grid> grid = puzzles[place].to_grid()) {
            grids.push_back(*grid);
            grid_places.push_back(place);
        } else {
            other_places.push_back(place);
        }
    }

    std::uint64_t done_before = 0;
    Options part = options;
    if (options.progress) {
        part.progress = [&](std::uint64_t done, std::uint64_t /*total*/) {
            options.progress(done_before + done, puzzles.size());
        };
    }
    std::vector<Answer> answers(puzzles.size());
    for (std::size_t index = 0; auto& answer : answer_grids(std::span<const Grid>(grids), part)) {
        answers[grid_places[index++]] = convert(std::move(answer));
    }

    done_before = grids.size();
    core::for_each_slice(
        {other_places.size(), 1, options.threads, options.limits.stop, part.progress},
        [&](std::size_t index, std::size_t count) {
            const std::size_t place = other_places[index];
            if (std::optional<Error> clash = puzzles[place].clash()) {
                answers[place] = {.status = Status::invalid, .error = std::move(clash)};
            } else {
                answers[place] = answer_one(place);
            }
            return count;
        });
    return answers;
}

inline std::optional<Puzzle> to_puzzle(const std::optional<Grid>& grid) {
    return grid ? std::optional<Puzzle>(*grid) : std::nullopt;
}

}  // namespace gridwright::sudoku::search
