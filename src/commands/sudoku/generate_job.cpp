#include "commands/sudoku/generate_job.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <type_traits>
#include <vector>

#include "commands/job_role.hpp"
#include "commands/sudoku/packing.hpp"
#include "gridwright/count.hpp"
#include "sudoku/generate/hauler.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Haul;

// A unit is one try, and its record is its haul. The commonest haul, a single fruitless attempt,
// has no record.

template <class Board>
std::string pack_haul(const Haul<Board>& haul) {
    std::string bytes;
    jobs::Packer to(bytes);
    to.number(haul.fruitless).number(haul.puzzles.size());
    for (const sudoku::BasicGenerated<Board>& made : haul.puzzles) {
        pack_board(to, made.puzzle);
        pack_board(to, made.solution);
    }
    for (const sudoku::Grid& form : haul.forms) {
        pack_board(to, form);
    }
    return bytes;
}

template <class Board>
Haul<Board> unpack_haul(std::string_view bytes) {
    jobs::Unpacker from(bytes);
    Haul<Board> haul = {.fruitless = from.number()};
    for (std::uint64_t left = from.number(); left > 0; --left) {
        haul.puzzles.push_back({unpack_board<Board>(from), unpack_board<Board>(from)});
    }
    while (!from.at_end()) {
        haul.forms.push_back(unpack_board<sudoku::Grid>(from));
    }
    return haul;
}

sudoku::GenerateOptions without_limits(sudoku::GenerateOptions options) {
    options.limits = {};
    return options;
}

/// Without a session it prints nothing.
template <class Board>
class HaulStage final : public jobs::Stage {
public:
    HaulStage(const Order& order, std::uint64_t first, Session* session)
        : order_(order), options_(without_limits(order.options)), next_(first), session_(session) {
        if (session != nullptr) {
            printer_.emplace(*session);
        }
    }

    void take(std::uint64_t unit, std::string_view record) override {
        run_.drop(unit - next_);
        next_ = unit + 1;
        run_.take(unpack_haul<Board>(record), [&](const sudoku::BasicGenerated<Board>& made) {
            if (printer_) {
                write_generated(*printer_, options_, run_.made(), made, report_);
            }
        });
    }
    void pass(std::uint64_t last) override {
        run_.drop(last - next_);
        next_ = last;
        if (session_ != nullptr) {
            report_.share_done = share();
            session_->publish(report_);
            report_.clear();
        }
    }
    [[nodiscard]] bool satisfied() const override { return run_.over(); }
    [[nodiscard]] double share() const override {
        return static_cast<double>(run_.made()) / static_cast<double>(order_.count);
    }

private:
    const Order& order_;
    sudoku::GenerateOptions options_;
    sudoku::Generation run_{order_.shape, order_.count, options_};
    std::uint64_t next_;
    Session* session_;
    std::optional<SudokuPrinter> printer_;
    Report report_;
};

template <class Board>
class GenerateCut final : public Cut {
public:
    GenerateCut(Session& session, const Order& order) : session_(session), order_(order) {}

    /// Each try gives a puzzle or uses up some patience.
    jobs::Layout survey() override {
        refuse_timeout(session_);
        const Count most = Count(order_.count) * (may_drop() ? *order_.options.patience : 1);
        return {std::min(most, Count(std::numeric_limits<std::uint64_t>::max())).to_uint64()};
    }

    void run(jobs::Layout /*layout*/, const jobs::Assignment& assignment,
             jobs::Yield& yield) override {
        const sudoku::Generation run(order_.shape, order_.count, order_.options);
        const std::unique_ptr<sudoku::Hauler<Board>> hauler = hauler_of(run);
        for (jobs::Range rest = assignment.range; !rest.empty();) {
            std::vector<Haul<Board>> hauls(std::min<std::uint64_t>(rest.size(), hauler->stride()));
            hauler->haul(rest.first, hauls);
            if (session_.stopping()) {
                return;
            }
            for (const Haul<Board>& haul : hauls) {
                if (!haul.puzzles.empty() || haul.fruitless != 1) {
                    yield.add(rest.first, pack_haul(haul));
                }
                ++rest.first;
            }
            if (!yield.finish(rest.first)) {
                return;
            }
        }
    }

    std::unique_ptr<jobs::Stage> watch(std::uint64_t first) override {
        return may_drop() ? std::make_unique<HaulStage<Board>>(order_, first, nullptr) : nullptr;
    }

    int merge(const Replay& replay) override {
        HaulStage<Board> stage(order_, 0, &session_);
        return session_.run_search([&] {
            replay(stage);
            return conclude_generating(session_, order_, false);
        });
    }

private:
    /// Otherwise each try gives exactly one puzzle.
    [[nodiscard]] bool may_drop() const {
        const sudoku::GenerateOptions& options = order_.options;
        return options.min_clues > 0 || options.max_clues || options.unique ||
               sudoku::graded::is_graded(options) ||
               sudoku::may_repeat(order_.shape, order_.count, options);
    }

    [[nodiscard]] auto hauler_of(const sudoku::Generation& run) const {
        if constexpr (std::is_same_v<Board, sudoku::Grid>) {
            return sudoku::hauler_for(run);
        } else {
            return sudoku::hauler_for(run, order_.shape);
        }
    }

    Session& session_;
    const Order& order_;
};

template <class Board>
int hand_over_cut(Session& session, const Order& order) {
    GenerateCut<Board> cut(session, order);
    return session.settings().job->take_over(session, cut);
}

}  // namespace

int hand_over_generator(Session& session, const Order& order) {
    return order.shape == sudoku::Shape() ? hand_over_cut<sudoku::Grid>(session, order)
                                          : hand_over_cut<sudoku::Puzzle>(session, order);
}

}  // namespace gridwright::commands
