#include "commands/sudoku/find_job.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "commands/dealer.hpp"
#include "commands/job_role.hpp"
#include "commands/sudoku/feed.hpp"
#include "commands/sudoku/find_run.hpp"
#include "commands/sudoku/packing.hpp"
#include "gridwright/command.hpp"
#include "sudoku/classic/find/selection.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Finder;
using sudoku::FindOptions;
using sudoku::Grid;

/// A record is one find.
class FindRecorder final : public sudoku::UnitOutput {
public:
    FindRecorder(const Session& session, const Finder& finder, const FindOptions& options,
                 jobs::Yield& yield)
        : session_(session),
          search_(sudoku::FinderAccess::search(finder)),
          selection_(options.limit),
          yield_(yield) {}

    /// `skipped` of the job's units come before the finder's first.
    void run(jobs::Range units, std::uint64_t skipped) {
        for (unit_ = units.first; unit_ < units.last && !cancelled(); ++unit_) {
            search_.run_unit(unit_ - skipped, *this);
            if (session_.stopping() || !yield_.finish(unit_ + 1)) {
                return;
            }
        }
    }

    void add(const Grid& puzzle) override {
        if (cancelled()) {
            return;
        }
        const sudoku::Find find(puzzle, search_);
        std::string bytes;
        jobs::Packer to(bytes);
        pack_board(to, puzzle);
        if (find.form) {
            pack_board(to, *find.form);
        }
        // Even an equivalent is kept, so that a unit has the same records in any range.
        yield_.add(unit_, bytes);
        selection_.admit(find);
    }

    /// Once this range alone reaches the limit, the whole job has, so the unit may be left there.
    bool cancelled() override { return selection_.is_full() || session_.stopping(); }

private:
    const Session& session_;
    const sudoku::UnitSearch& search_;
    sudoku::Selection selection_;
    jobs::Yield& yield_;
    std::uint64_t unit_ = 0;
};

/// Without a session it prints nothing.
class FindStage final : public jobs::Stage {
public:
    FindStage(std::optional<std::uint64_t> limit, Session* session)
        : limit_(limit), selection_(limit), session_(session) {
        if (session != nullptr) {
            printer_.emplace(*session);
        }
    }

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        jobs::Unpacker from(record);
        const auto puzzle = unpack_board<Grid>(from);
        const auto form = from.at_end() ? std::nullopt : std::optional(unpack_board<Grid>(from));
        if (selection_.admit({puzzle, form}) && printer_) {
            write_found(*printer_, puzzle, selection_.size(), report_);
        }
    }
    void pass(std::uint64_t /*last*/) override {
        if (session_ != nullptr) {
            session_->publish(report_);
            report_.clear();
        }
    }
    [[nodiscard]] bool satisfied() const override { return selection_.is_full(); }
    [[nodiscard]] double share() const override {
        return limit_ ? static_cast<double>(selection_.size()) / static_cast<double>(*limit_) : 0;
    }

private:
    std::optional<std::uint64_t> limit_;
    sudoku::Selection selection_;
    Session* session_;
    std::optional<SudokuPrinter> printer_;
    Report report_;
};

/// The job's units count from the first of the command's own `--units`.
class FindCut : public Cut {
public:
    FindCut(Session& session, const FindOptions& options) : session_(session), options_(options) {}

    std::unique_ptr<jobs::Stage> watch(std::uint64_t /*first*/) override {
        return options_.limit ? std::make_unique<FindStage>(options_.limit, nullptr) : nullptr;
    }

    int merge(const Replay& replay) override {
        FindStage stage(options_.limit, &session_);
        return session_.run_search([&]() -> Conclusion {
            replay(stage);
            if (session_.stopping()) {
                return {exit_unsolved, ""};
            }
            const bool is_whole =
                options_.first_unit == 0 && options_.last_unit == FindOptions().last_unit;
            return {exit_success, session_.tally().summary(session_.console().seconds_elapsed()) +
                                      (stage.satisfied() ? ". The limit was reached."
                                       : is_whole        ? ". The search was exhaustive."
                                                         : ".")};
        });
    }

protected:
    [[nodiscard]] jobs::Layout layout_of(std::uint64_t units, std::uint64_t grain) const {
        refuse_timeout(session_);
        sudoku::check_units(options_, units);
        return {std::min(options_.last_unit, units) - options_.first_unit, grain};
    }

    [[nodiscard]] std::uint64_t offset() const noexcept { return options_.first_unit; }

    /// The finder's unit 0 is number `start` of the whole search.
    void record(const Finder& finder, std::uint64_t start, jobs::Range units,
                jobs::Yield& yield) const {
        FindRecorder(session_, finder, options_, yield).run(units, start - offset());
    }

private:
    Session& session_;
    const FindOptions& options_;
};

class FinderCut final : public FindCut {
public:
    FinderCut(Session& session, const Finder& finder, const FindOptions& options)
        : FindCut(session, options), finder_(finder) {}

    jobs::Layout survey() override { return layout_of(finder_.unit_count(), 1); }

    void run(jobs::Layout /*layout*/, const jobs::Assignment& assignment,
             jobs::Yield& yield) override {
        record(finder_, 0, assignment.range, yield);
    }

private:
    const Finder& finder_;
};

class GridsCut final : public FindCut {
public:
    GridsCut(Session& session, const sudoku::GridsQuery& query, const std::string& argument,
             const FindOptions& options)
        : FindCut(session, options),
          query_(query),
          cursor_(session, {argument}, {.grids_only = "find"}),
          dealer_([this](std::string* packed) { return next_grid(packed); }) {}

    jobs::Layout survey() override {
        is_surveying_ = true;
        const std::uint64_t grids = dealer_.count();
        // This also checks the ranks, which are the same for every grid.
        const std::uint64_t own_units = query_.in(latest_).unit_count();
        const std::uint64_t grain = grids == 1 ? own_units : query_.usual_slices();
        return layout_of(grids * grain, grain);
    }

    std::string load(jobs::Layout layout, jobs::Range& range) override {
        jobs::Range grids = grids_of(layout, range);
        std::string deal = dealer_.deal(grids, 1);
        range.last = std::min(range.last, grids.last * layout.grain - offset());
        return deal;
    }

    void run(jobs::Layout layout, const jobs::Assignment& assignment, jobs::Yield& yield) override {
        const jobs::Range numbers = grids_of(layout, assignment.range);
        const Dealt dealt(assignment.input);
        std::vector<Grid> grids;
        for (const std::string_view bytes : dealt.within(numbers)) {
            jobs::Unpacker from(bytes);
            grids.push_back(unpack_board<Grid>(from));
        }
        if (grids.size() != numbers.size()) {
            jobs::Unpacker::fail();
        }
        // The next range is often in the same grid, which is then prepared already.
        if (!finder_ || numbers != finder_grids_) {
            finder_ = query_.in(std::move(grids), layout.grain);
            finder_grids_ = numbers;
        }
        record(*finder_, numbers.first * layout.grain, assignment.range, yield);
    }

private:
    [[nodiscard]] jobs::Range grids_of(jobs::Layout layout, jobs::Range units) const {
        return {(offset() + units.first) / layout.grain,
                (offset() + units.last - 1) / layout.grain + 1};
    }

    bool next_grid(std::string* packed) {
        const Grid* const grid = is_surveying_
                                     ? cursor_.next_grid([&](const Grid& it) { query_.check(it); })
                                     : cursor_.next_grid();
        if (grid != nullptr) {
            latest_ = *grid;
        }
        if (grid != nullptr && packed != nullptr) {
            jobs::Packer to(*packed);
            pack_board(to, *grid);
        }
        return grid != nullptr;
    }

    const sudoku::GridsQuery& query_;
    SudokuCursor cursor_;
    Dealer dealer_;
    bool is_surveying_ = false;
    Grid latest_;
    std::optional<Finder> finder_;
    jobs::Range finder_grids_;
};

}  // namespace

int hand_over_finder(Session& session, const Finder& finder, const FindOptions& options) {
    FinderCut cut(session, finder, options);
    return session.settings().job->take_over(session, cut);
}

int hand_over_grids(Session& session, const sudoku::GridsQuery& query, const std::string& argument,
                    const FindOptions& options) {
    GridsCut cut(session, query, argument, options);
    return session.settings().job->take_over(session, cut);
}

}  // namespace gridwright::commands
