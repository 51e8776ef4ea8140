// The job that counts grids. Its units are those of the Grids, and a record is one's number.

#include <algorithm>

#include "jobs/packing.hpp"
#include "jobs/task.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::jobs {
namespace {

struct GridSum final : RecordSink {
    void take(std::uint64_t /*unit*/, std::string_view record) override {
        total += Unpacker(record).number();
    }

    std::uint64_t total = 0;
};

/// The job's units count from the first of the command's own `--units`.
class GridCountTask final : public Task {
public:
    GridCountTask(Session& session, const sudoku::Grids& grids, const sudoku::FindOptions& options)
        : session_(session), grids_(grids), options_(options) {}

    Layout survey() override {
        refuse_timeout(session_);
        sudoku::check_units(options_, grids_.unit_count());
        return {std::min(options_.last_unit, grids_.unit_count()) - options_.first_unit};
    }

    void run(Layout /*layout*/, const Assignment& assignment, Recorder& recorder) override {
        for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
            const std::uint64_t own = options_.first_unit + unit;
            std::string record;
            Packer(record).number(grids_.count({.first_unit = own, .last_unit = own + 1}).value());
            recorder.add(unit, record);
            if (!recorder.finish(unit + 1) || session_.stopping()) {
                return;
            }
        }
    }

    int merge(const Replay& replay) override {
        return session_.run_search([&] {
            GridSum sum;
            replay(sum);
            return write_grid_count(session_,
                                    session_.stopping() ? std::nullopt : std::optional(sum.total));
        });
    }

private:
    Session& session_;
    const sudoku::Grids& grids_;
    const sudoku::FindOptions& options_;
};

}  // namespace

int TaskHook::count_grids(SudokuSession& session, const sudoku::Grids& grids,
                          const sudoku::FindOptions& options) {
    GridCountTask task(session, grids, options);
    return use_(session, task);
}

}  // namespace gridwright::jobs
