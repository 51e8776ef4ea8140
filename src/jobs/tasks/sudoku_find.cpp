// Jobs that search for Sudoku. Their units are those of the Finder.

#include <algorithm>
#include <cmath>

#include "commands/job_hook.hpp"
#include "commands/sudoku/reading.hpp"
#include "jobs/tasks/list.hpp"
#include "jobs/tasks/sudoku_records.hpp"
#include "sudoku/classic/find/selection.hpp"

namespace gridwright::jobs {
namespace {

using sudoku::Finder;
using sudoku::FindOptions;
using sudoku::Grid;

void pack_rating(Packer& to, const sudoku::Rating& rating) {
    for (const double figure : {rating.rating, rating.pearl, rating.diamond, rating.effort}) {
        to.number(std::lround(10 * figure));
    }
    to.number(static_cast<std::uint64_t>(rating.technique.value()));
}

sudoku::Rating unpack_rating(Unpacker& from) {
    sudoku::Rating rating = {.status = Status::unique};
    for (double* figure : {&rating.rating, &rating.pearl, &rating.diamond, &rating.effort}) {
        *figure = static_cast<double>(from.number()) / 10;
    }
    const std::uint64_t technique = from.number();
    if (technique >= sudoku::technique_count) {
        Unpacker::fail();
    }
    rating.technique = static_cast<sudoku::Technique>(technique);
    rating.level = sudoku::level_of(rating.rating);
    return rating;
}

/// A record is one find: its puzzle, then any form, and after that any rating.
class FindRecorder final : public sudoku::UnitOutput {
public:
    FindRecorder(const Session& session, const Finder& finder, const FindOptions& options,
                 Recorder& recorder)
        : session_(session),
          search_(sudoku::FinderAccess::search(finder)),
          selection_(options.limit),
          recorder_(recorder) {}

    /// `skipped` of the job's units come before the finder's first.
    void run(Range units, std::uint64_t skipped) {
        for (unit_ = units.first; unit_ < units.last && !cancelled(); ++unit_) {
            search_.run_unit(unit_ - skipped, *this);
            if (session_.stopping() || !recorder_.finish(unit_ + 1)) {
                return;
            }
        }
    }

    void add(const sudoku::Found& found) override {
        if (cancelled()) {
            return;
        }
        const sudoku::Find find(found, search_);
        std::string bytes;
        Packer to(bytes);
        pack_board(to, find.puzzle);
        if (find.form) {
            pack_board(to, *find.form);
        }
        if (find.rating) {
            pack_rating(to, *find.rating);
        }
        // Even an equivalent is kept, so that a unit has the same records in any range.
        recorder_.add(unit_, bytes);
        selection_.admit(find);
    }

    /// Once this range alone reaches the limit, the whole job has, so the unit may be left there.
    bool cancelled() override { return selection_.is_full() || session_.stopping(); }
    [[nodiscard]] const core::Deadline& deadline() const override { return deadline_; }

private:
    const Session& session_;
    Limits limits_ = session_.limits();
    core::Deadline deadline_{limits_};
    const sudoku::UnitSearch& search_;
    sudoku::Selection selection_;
    Recorder& recorder_;
    std::uint64_t unit_ = 0;
};

class FindSink final : public PrintingSink {
public:
    FindSink(std::optional<std::uint64_t> limit, SudokuSession* session)
        : PrintingSink(session), limit_(limit), selection_(limit), printer_(session) {}

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        Unpacker from(record);
        const auto puzzle = unpack_board<Grid>(from);
        const auto form = from.at_end() ? std::nullopt : std::optional(unpack_board<Grid>(from));
        const auto rating = from.at_end() ? std::nullopt : std::optional(unpack_rating(from));
        if (selection_.admit({{puzzle, rating}, form}) && printer_ != nullptr) {
            write_found(*printer_, {puzzle, rating}, selection_.size(), report_);
        }
    }
    [[nodiscard]] bool satisfied() const override { return selection_.is_full(); }
    [[nodiscard]] double share() const override {
        return limit_ ? static_cast<double>(selection_.size()) / static_cast<double>(*limit_) : 0;
    }

private:
    std::optional<std::uint64_t> limit_;
    sudoku::Selection selection_;
    SudokuSession* printer_;
};

/// The job's units count from the first of the command's own `--units`.
class FindTask : public Task {
public:
    FindTask(SudokuSession& session, const FindOptions& options)
        : session_(session), options_(options) {}

    std::unique_ptr<RecordSink> watch(std::uint64_t /*first*/) override {
        return options_.limit ? std::make_unique<FindSink>(options_.limit, nullptr) : nullptr;
    }

    int merge(const Replay& replay) override {
        FindSink sink(options_.limit, &session_);
        return session_.run_search([&]() -> commands::Conclusion {
            replay(sink);
            if (session_.stopping()) {
                return {commands::exit_unsolved, ""};
            }
            const bool is_whole =
                options_.first_unit == 0 && options_.last_unit == FindOptions().last_unit;
            return {commands::exit_success,
                    session_.summary() + (sink.satisfied() ? ". The limit was reached."
                                          : is_whole       ? ". The search was exhaustive."
                                                           : ".")};
        });
    }

protected:
    [[nodiscard]] Layout layout_of(std::uint64_t units, std::uint64_t grain) const {
        refuse_timeout(session_);
        sudoku::check_units(options_, units);
        return {std::min(options_.last_unit, units) - options_.first_unit, grain};
    }

    [[nodiscard]] std::uint64_t offset() const noexcept { return options_.first_unit; }

    /// The finder's unit 0 is number `start` of the whole search.
    void record(const Finder& finder, std::uint64_t start, Range units, Recorder& recorder) const {
        FindRecorder(session_, finder, options_, recorder).run(units, start - offset());
    }

private:
    SudokuSession& session_;
    const FindOptions& options_;
};

class FinderTask final : public FindTask {
public:
    FinderTask(SudokuSession& session, const Finder& finder, const FindOptions& options)
        : FindTask(session, options), finder_(finder) {}

    Layout survey() override { return layout_of(finder_.unit_count(), 1); }

    void run(Layout /*layout*/, const Assignment& assignment, Recorder& recorder) override {
        record(finder_, 0, assignment.range, recorder);
    }

private:
    const Finder& finder_;
};

class GridsTask final : public FindTask {
public:
    GridsTask(SudokuSession& session, const sudoku::GridsQuery& query, const std::string& argument,
              const FindOptions& options)
        : FindTask(session, options),
          query_(query),
          cursor_(session, {argument}, {.grids_only = "find"}),
          supply_([this](std::string* packed) { return next_grid(packed); }) {}

    Layout survey() override {
        is_surveying_ = true;
        const std::uint64_t grids = supply_.count();
        // This also checks the ranks, which are the same for every grid.
        const std::uint64_t own_units = query_.in(latest_).unit_count();
        const std::uint64_t grain = grids == 1 ? own_units : query_.usual_slices();
        return layout_of(grids * grain, grain);
    }

    std::string load(Layout layout, Range& range) override {
        Range grids = grids_of(layout, range);
        std::string input = supply_.pack(grids, 1);
        range.last = std::min(range.last, grids.last * layout.grain - offset());
        return input;
    }

    void run(Layout layout, const Assignment& assignment, Recorder& recorder) override {
        const Range numbers = grids_of(layout, assignment.range);
        const PackedPuzzles packed(assignment.input);
        std::vector<Grid> grids;
        for (const std::string_view bytes : packed.within(numbers)) {
            Unpacker from(bytes);
            grids.push_back(unpack_board<Grid>(from));
        }
        if (grids.size() != numbers.size()) {
            Unpacker::fail();
        }
        // The next range is often in the same grid, which is then prepared already.
        if (!finder_ || numbers != finder_grids_) {
            finder_ = query_.in(std::move(grids), layout.grain);
            finder_grids_ = numbers;
        }
        record(*finder_, numbers.first * layout.grain, assignment.range, recorder);
    }

private:
    [[nodiscard]] Range grids_of(Layout layout, Range units) const {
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
            Packer to(*packed);
            pack_board(to, *grid);
        }
        return grid != nullptr;
    }

    const sudoku::GridsQuery& query_;
    commands::SudokuCursor cursor_;
    PuzzleSupply supply_;
    bool is_surveying_ = false;
    Grid latest_;
    std::optional<Finder> finder_;
    Range finder_grids_;
};

}  // namespace

int TaskHook::find(SudokuSession& session, const Finder& finder, const FindOptions& options) {
    FinderTask task(session, finder, options);
    return use_(session, task);
}

int TaskHook::find_in_grids(SudokuSession& session, const sudoku::GridsQuery& query,
                            const std::string& argument, const FindOptions& options) {
    GridsTask task(session, query, argument, options);
    return use_(session, task);
}

}  // namespace gridwright::jobs
