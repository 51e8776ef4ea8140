#include "books/publish/collector.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

#include "books/contents.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/workers.hpp"
#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"

namespace gridwright::books {
namespace {

template <class Level>
std::optional<Level> as_level(std::optional<int> level) noexcept {
    return level ? std::optional(static_cast<Level>(*level)) : std::nullopt;
}

draw::Verdict verdict_of(const Solved& puzzle, const Limits& limits) {
    const auto* const solved = std::get_if<SolvedSudoku>(&puzzle);
    draw::Verdict verdict = solved != nullptr
                                ? level_of_unique(solved->entry, limits)
                                : level_of_unique(std::get<nonogram::Nonogram>(puzzle), limits);
    verdict.word = core::capitalised(verdict.word);
    return verdict;
}

/// Beyond classic 9x9 the steps of an extreme Sudoku can take minutes, so those come last,
/// unsorted.
double effort_of(const Item& item, const Limits& limits) {
    const auto* const solved = std::get_if<SolvedSudoku>(&item.puzzle);
    if (solved == nullptr) {
        return rate(std::get<nonogram::Nonogram>(item.puzzle), {.limits = limits}).effort;
    }
    const sudoku::Puzzle& puzzle = solved->entry.puzzle;
    const bool is_slow = item.level.rank == item.level.ranks && !puzzle.rules().is_classic_9x9();
    return is_slow ? 0 : rate(puzzle, {.limits = limits}).effort;
}

std::string fault_of(Status status) {
    return status == Status::multiple ? "several solutions" : "no solution";
}

}  // namespace

Collector::Collector(const Plan& plan, const PublishOptions& options,
                     const core::Deadline& deadline)
    : plan_(&plan),
      options_(&options),
      deadline_(&deadline),
      room_(most_puzzles_in_a_book - plan.stated_count) {
    for (const auto* const lists : {&plan.exclude, &options.exclude}) {
        for (const std::filesystem::path& list : *lists) {
            series_.add_volume(list, deadline);
        }
    }
}

std::vector<Item> Collector::collect(std::size_t section) {
    const SectionPlan& plan = plan_->sections[section];
    std::vector<Item> items = plan.files.empty() ? generated(section) : from_files(plan);
    for (std::size_t index = 0; index < items.size() && !plan.labels.empty(); ++index) {
        items[index].level = {plan.labels[index % plan.labels.size()]};
    }
    return items;
}

std::vector<Item> Collector::generated(std::size_t section) {
    const SectionPlan& plan = plan_->sections[section];
    const std::size_t count = plan.count.value_or(0);
    std::map<std::optional<int>, std::vector<std::size_t>> places;
    for (std::size_t index = 0; index < count; ++index) {
        places[plan.levels.empty() ? std::nullopt
                                   : std::optional(plan.levels[index % plan.levels.size()])]
            .push_back(index);
    }
    std::vector<Item> items(count, {SolvedSudoku()});
    for (const auto& [level, indices] : places) {
        std::vector<Item> made =
            of_level(plan, level, indices.size(), core::mix(plan_->seed, section));
        for (std::size_t turn = 0; turn < made.size(); ++turn) {
            items[indices[turn]] = std::move(made[turn]);
        }
    }
    return items;
}

/// In rising order.
std::vector<Item> Collector::of_level(const SectionPlan& section, std::optional<int> level,
                                      std::size_t count, std::uint64_t seed) {
    // Each earlier volume that was made with this seed has taken one round's puzzles.
    const auto most_fruitless_rounds =
        100 + std::ssize(plan_->exclude) + std::ssize(options_->exclude);
    std::vector<Item> items;
    for (int round = 0, fruitless = 0; items.size() < count; ++round) {
        const std::size_t before = items.size();
        std::vector<Solved> made = make(section, level, count - before, core::mix(seed, round));
        for (Solved& puzzle : made) {
            if (series_.add(puzzle)) {
                items.push_back({std::move(puzzle)});
            }
        }
        fruitless = items.size() > before ? 0 : fruitless + 1;
        if (made.empty() || fruitless > most_fruitless_rounds) {
            throw Error(plan_->file, section.line,
                        core::format("count: only {} different puzzles of this kind came up, of "
                                     "{}; try another size or level",
                                     items.size(), count));
        }
    }
    for_each(count, [&](std::size_t index) {
        items[index].level = verdict_of(items[index].puzzle, deadline_->rest());
        items[index].effort = effort_of(items[index], deadline_->rest());
    });
    std::ranges::stable_sort(
        items, {}, [](const Item& item) { return std::pair(item.level.rank, item.effort); });
    return items;
}

std::vector<Solved> Collector::make(const SectionPlan& section, std::optional<int> level,
                                    std::size_t count, std::uint64_t seed) const {
    std::vector<Solved> made;
    if (section.is_sudoku) {
        // With a time-out and no patience it would never give up.
        sudoku::GenerateOptions options = {.seed = seed,
                                           .symmetry = section.symmetry,
                                           .level = as_level<sudoku::Level>(level),
                                           .threads = options_->threads,
                                           .rules = section.variants};
        options.patience = patience_of(options, section.rules);
        options.limits = deadline_->rest();
        for (auto& [puzzle, solution] : sudoku::generate(section.rules, count, options)) {
            made.emplace_back(SolvedSudoku{{std::move(puzzle)}, std::move(solution)});
        }
        require_time();
        return made;
    }
    std::vector<std::optional<nonogram::Nonogram>> pictures(count);
    // Pictures after a failure are not used, so they need not be made.
    std::atomic<std::size_t> failure = count;
    for_each(count, [&](std::size_t index) {
        if (index < failure) {
            pictures[index] = nonogram::generate(section.width, section.height,
                                                 {.seed = seed,
                                                  .index = index,
                                                  .level = as_level<nonogram::Level>(level),
                                                  .colours = section.colours,
                                                  .limits = deadline_->rest()});
            if (!pictures[index]) {
                failure = index;
            }
        }
    });
    for (auto picture = pictures.begin(); picture != pictures.end() && *picture; ++picture) {
        made.emplace_back(std::move(**picture));
    }
    return made;
}

std::vector<Item> Collector::from_files(const SectionPlan& section) {
    const std::size_t wanted = section.count.value_or(room_ + 1);
    std::vector<Item> items;
    for (const std::filesystem::path& file : section.files) {
        std::vector<std::uint64_t> repeats;
        if (items.size() < wanted) {
            read(section, file, [&](Solved puzzle, std::uint64_t line) {
                if (series_.add(puzzle)) {
                    items.push_back({std::move(puzzle)});
                } else {
                    repeats.push_back(line);
                }
                return items.size() < wanted;
            });
        }
        if (!repeats.empty()) {
            warnings_.push_back(core::format(
                "{}:{}: left out {} that this book or an earlier one has already.", file.string(),
                repeats.front(), core::counted(repeats.size(), "puzzle")));
        }
    }
    if (items.size() < section.count.value_or(1)) {
        throw Error(
            plan_->file, section.line,
            core::format("files: they have only {}", core::counted(items.size(), "new puzzle")));
    }
    if (!section.count) {
        if (items.size() > room_) {
            throw Error(plan_->file, section.line,
                        core::format("files: a book may have {} puzzles; give a count",
                                     most_puzzles_in_a_book));
        }
        room_ -= items.size();
    }
    for_each(section.labels.empty() ? items.size() : 0, [&](std::size_t index) {
        items[index].level = verdict_of(items[index].puzzle, deadline_->rest());
    });
    return items;
}

/// Until `take` returns false.
void Collector::read(const SectionPlan& section, const std::filesystem::path& file,
                     const std::function<bool(Solved, std::uint64_t line)>& take) const {
    const auto require_unique = [&](Status status, std::uint64_t line, const std::string& title) {
        require_time();
        if (status != Status::unique) {
            throw Error(file.string(), line,
                        core::format("the puzzle{} has {}, so it cannot go in a book",
                                     title.empty() ? "" : core::format(" \"{}\"", title),
                                     fault_of(status)));
        }
    };
    if (!section.is_sudoku) {
        nonogram::StreamReader reader(Input::file(file));
        for (bool wants_more = true;
             const auto entry = wants_more ? reader.next() : std::nullopt;) {
            const nonogram::Nonogram& puzzle =
                entry->puzzle ? *entry->puzzle : throw entry->error.value_or(Error(""));
            nonogram::Result result =
                solve(puzzle, {.threads = options_->threads, .limits = deadline_->rest()});
            require_unique(result.status, entry->line, puzzle.details().title);
            wants_more = take(std::move(result.solution).value_or(puzzle), entry->line);
        }
        return;
    }
    sudoku::StreamReader reader(Input::file(file), {}, {.details = true});
    bool wants_more = true;
    for (sudoku::Chunk chunk; wants_more && reader.read(chunk);) {
        const auto take_at = [&](std::size_t index) {
            if (const std::optional<Error> clash = chunk.clash(index)) {
                throw Error(*clash);
            }
            const sudoku::Entry entry = {chunk.puzzle(index), chunk.details(index),
                                         chunk.alphabet(index)};
            const sudoku::PuzzleResult result = solve(entry.puzzle, {.limits = deadline_->rest()});
            require_unique(result.status, chunk.line(index), entry.details.title);
            return take(SolvedSudoku{entry, result.solution.value_or(entry.puzzle)},
                        chunk.line(index));
        };
        chunk.for_each([&](std::size_t index) { wants_more = wants_more && take_at(index); },
                       [&](const Error& error) {
                           if (wants_more) {
                               throw error;
                           }
                       });
    }
}

void Collector::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
    core::for_each_slice({count, 1, options_->threads, options_->limits.stop, {}},
                         [&](std::size_t index, std::size_t one) {
                             require_time();
                             work(index);
                             return one;
                         });
    require_time();
}

void Collector::require_time() const {
    if (deadline_->passed()) {
        throw LimitHit();
    }
}

}  // namespace gridwright::books
