#include "gridwright/sudoku/count.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "core/count_result.hpp"
#include "core/workers.hpp"
#include "sudoku/classic/count/stages.hpp"
#include "sudoku/classic/solve/search.hpp"

namespace gridwright::sudoku {
namespace {

/// The first stage of a batch, on all threads. Returns the indices of the crowded puzzles.
std::vector<std::size_t> visit_in_chunks(std::span<const Grid> puzzles,
                                         std::span<CountResult> results,
                                         const CountOptions& options) {
    std::mutex mutex;
    std::vector<std::size_t> crowded;
    core::for_each_slice({puzzles.size(), solving::puzzles_per_run, options.threads,
                          options.limits.stop, options.progress},
                         [&](std::size_t first, std::size_t size) {
                             const std::vector<std::size_t> left =
                                 counting::count_by_visits(puzzles.subspan(first, size),
                                                           results.subspan(first, size), options);
                             const std::scoped_lock lock(mutex);
                             for (const std::size_t index : left) {
                                 crowded.push_back(first + index);
                             }
                             return size - left.size();
                         });
    return crowded;
}

}  // namespace

CountResult count(const Grid& puzzle, const CountOptions& options) {
    core::check_count_limit(options.limit);
    CountResult result;
    const bool is_crowded = !counting::count_by_visits({&puzzle, 1}, {&result, 1}, options).empty();
    if (result.error) {
        throw Error(*result.error);
    }
    return is_crowded ? counting::count_by_layouts(puzzle, options) : result;
}

std::vector<CountResult> count(std::span<const Grid> puzzles, const CountOptions& options) {
    core::check_count_limit(options.limit);
    std::vector<CountResult> results(puzzles.size());
    const std::vector<std::size_t> crowded = visit_in_chunks(puzzles, results, options);
    CountOptions second_stage = options;
    if (options.progress) {
        second_stage.progress = [&](std::uint64_t done, std::uint64_t total) {
            options.progress(puzzles.size() - total + done, puzzles.size());
        };
    }
    counting::count_crowded(puzzles, crowded, results, second_stage);
    return results;
}

CountStream::CountStream(std::span<const Grid> puzzles, CountOptions options)
    : puzzles_(puzzles), options_(std::move(options)), results_(puzzles.size()) {
    core::check_count_limit(options_.limit);
    crowded_ = counting::count_by_visits(puzzles, results_, options_);
}

const CountResult& CountStream::next() {
    if (given_ == results_.size()) {
        throw Error("every puzzle of the batch has been counted");
    }
    if (counted_ < crowded_.size() && crowded_[counted_] == given_) {
        count_next_group();
    }
    return results_[given_++];
}

/// Groups grow while they are quick, so that threads can take whole puzzles.
void CountStream::count_next_group() {
    const auto report = [&](std::uint64_t done, std::uint64_t total) {
        if (options_.progress) {
            options_.progress(counted_ * total + done, crowded_.size() * total);
        }
    };
    report(0, 1);
    const auto start = std::chrono::steady_clock::now();
    const std::span group =
        std::span(crowded_).subspan(counted_, std::min(group_size_, crowded_.size() - counted_));
    CountOptions options = {options_.limit, options_.threads, options_.limits};
    if (group.size() == 1) {
        options.progress = report;
        results_[group[0]] = counting::count_by_layouts(puzzles_[group[0]], options);
    } else {
        counting::count_crowded(puzzles_, group, results_, options);
    }
    counted_ += group.size();
    const bool was_quick =
        std::chrono::steady_clock::now() - start < std::chrono::milliseconds(100);
    group_size_ = was_quick ? 2 * group.size() : (group.size() + 1) / 2;
}

}  // namespace gridwright::sudoku
