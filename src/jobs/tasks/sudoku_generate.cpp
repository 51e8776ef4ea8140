// Jobs that generate Sudoku.

#include <algorithm>

#include "commands/job_hook.hpp"
#include "gridwright/count.hpp"
#include "jobs/task.hpp"
#include "jobs/tasks/sudoku_records.hpp"
#include "sudoku/generate/try_maker.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::jobs {
namespace {

using commands::SudokuOrder;
using sudoku::TryResult;

// A unit is one try, and its record is its result. The commonest result, a single fruitless
// attempt, has no record.

template <class Board>
std::string pack_result(const TryResult<Board>& result) {
    std::string bytes;
    Packer to(bytes);
    to.number(result.fruitless).number(result.puzzles.size());
    for (const sudoku::BasicGenerated<Board>& made : result.puzzles) {
        pack_board(to, made.puzzle);
        pack_board(to, made.solution);
    }
    for (const sudoku::Grid& form : result.forms) {
        pack_board(to, form);
    }
    return bytes;
}

template <class Board>
TryResult<Board> unpack_result(std::string_view bytes) {
    Unpacker from(bytes);
    TryResult<Board> result = {.fruitless = from.number()};
    for (std::uint64_t left = from.number(); left > 0; --left) {
        result.puzzles.push_back({unpack_board<Board>(from), unpack_board<Board>(from)});
    }
    while (!from.at_end()) {
        result.forms.push_back(unpack_board<sudoku::Grid>(from));
    }
    return result;
}

sudoku::GenerateOptions without_limits(sudoku::GenerateOptions options) {
    options.limits = {};
    return options;
}

template <class Board>
class TrySink final : public PrintingSink {
public:
    TrySink(const SudokuOrder& order, std::uint64_t first, SudokuSession* session)
        : PrintingSink(session),
          order_(order),
          options_(without_limits(order.options)),
          next_(first),
          printer_(session) {}

    void take(std::uint64_t unit, std::string_view record) override {
        run_.drop(unit - next_);
        next_ = unit + 1;
        run_.take(unpack_result<Board>(record), [&](const sudoku::BasicGenerated<Board>& made) {
            if (printer_ != nullptr) {
                write_generated(*printer_, order_, made, run_.made(), report_);
            }
        });
    }
    void pass(std::uint64_t last) override {
        run_.drop(last - next_);
        next_ = last;
        PrintingSink::pass(last);
    }
    [[nodiscard]] bool satisfied() const override { return run_.over(); }
    [[nodiscard]] double share() const override {
        return static_cast<double>(run_.made()) / static_cast<double>(order_.count);
    }

private:
    const SudokuOrder& order_;
    sudoku::GenerateOptions options_;
    sudoku::Generation run_{order_.rules, order_.count, options_};
    std::uint64_t next_;
    SudokuSession* printer_;
};

template <class Board>
class GenerateTask final : public Task {
public:
    GenerateTask(SudokuSession& session, const SudokuOrder& order)
        : session_(session), order_(order) {}

    /// Each try gives a puzzle or uses up some patience.
    Layout survey() override {
        refuse_timeout(session_);
        const Count most = Count(order_.count) * (may_drop() ? *order_.options.patience : 1);
        return {std::min(most, Count(std::numeric_limits<std::uint64_t>::max())).to_uint64()};
    }

    void run(Layout /*layout*/, const Assignment& assignment, Recorder& recorder) override {
        const sudoku::Generation run(order_.rules, order_.count, order_.options);
        const std::unique_ptr<sudoku::TryMaker<Board>> maker = maker_of(run);
        for (Range rest = assignment.range; !rest.empty();) {
            std::vector<TryResult<Board>> results(
                std::min<std::uint64_t>(rest.size(), maker->batch_size()));
            maker->make(rest.first, results);
            if (session_.stopping()) {
                return;
            }
            for (const TryResult<Board>& result : results) {
                if (!result.puzzles.empty() || result.fruitless != 1) {
                    recorder.add(rest.first, pack_result(result));
                }
                ++rest.first;
            }
            if (!recorder.finish(rest.first)) {
                return;
            }
        }
    }

    std::unique_ptr<RecordSink> watch(std::uint64_t first) override {
        return may_drop() ? std::make_unique<TrySink<Board>>(order_, first, nullptr) : nullptr;
    }

    int merge(const Replay& replay) override {
        TrySink<Board> sink(order_, 0, &session_);
        return session_.run_search([&] {
            replay(sink);
            return conclude_generating(session_, order_, false);
        });
    }

private:
    /// Otherwise each try gives exactly one puzzle.
    [[nodiscard]] bool may_drop() const {
        const sudoku::GenerateOptions& options = order_.options;
        return options.min_clues > 0 || options.max_clues || options.unique ||
               sudoku::graded::is_graded(options) ||
               sudoku::may_repeat(order_.rules, order_.count, options);
    }

    [[nodiscard]] auto maker_of(const sudoku::Generation& run) const {
        if constexpr (std::is_same_v<Board, sudoku::Grid>) {
            return sudoku::try_maker_for(run);
        } else {
            return sudoku::try_maker_for(run, order_.rules);
        }
    }

    SudokuSession& session_;
    const SudokuOrder& order_;
};

}  // namespace

int TaskHook::generate_sudoku(SudokuSession& session, const SudokuOrder& order) {
    if (order.makes_grids()) {
        GenerateTask<sudoku::Grid> task(session, order);
        return use_(session, task);
    }
    GenerateTask<sudoku::Puzzle> task(session, order);
    return use_(session, task);
}

}  // namespace gridwright::jobs
