#include "cli/each_item.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <string>

#include "cli/exit_status.hpp"
#include "cli/job/report_cuts.hpp"

namespace gridwright::cli {
namespace {

struct Series {
    std::uint64_t count;
    std::uint64_t chunk_size;
    const ItemMaker& make;
    core::Deadline deadline;
    std::uint64_t next = 0;
    std::atomic<bool> ended = false;
};

class ItemTask final : public Task {
public:
    explicit ItemTask(Series& series) : series_(series) {}

    bool read(Report& report) override {
        first_ = series_.next;
        last_ = series_.next += std::min(series_.chunk_size, series_.count - first_);
        report.share_done = static_cast<double>(last_) / static_cast<double>(series_.count);
        return first_ < last_ && !series_.ended && !series_.deadline.passed();
    }

    void work(Report& report) override {
        for (std::uint64_t index = first_; index < last_ && !report.cut_short; ++index) {
            series_.make(index, series_.deadline, report);
        }
        if (report.cut_short) {
            series_.ended = true;
        }
    }

private:
    Series& series_;
    std::uint64_t first_ = 0;
    std::uint64_t last_ = 0;
};

}  // namespace

int for_each_item(Session& session, std::uint64_t count, std::uint64_t chunk_size,
                  const ItemMaker& make) {
    constexpr std::size_t chunks_per_thread = 2;
    const Limits limits = session.limits();
    Series series = {count, chunk_size, make, core::Deadline(limits)};
    const auto conclude = [&](int status) {
        if (status != exit_success || session.tally().puzzles == count) {
            return status;
        }
        const std::string made =
            std::to_string(session.tally().puzzles) + " of " + counted(count, "puzzle");
        session.console().say(series.deadline.passed()
                                  ? "Time ran out after " + made + "."
                                  : "Gave up after " + made + ": try another size, fill or level.");
        return exit_unsolved;
    };
    if (JobRole* const job = session.settings().job) {
        SeriesCut cut(
            session, count,
            [&](std::uint64_t index, Report& report) { make(index, series.deadline, report); },
            conclude);
        return job->take_over(session, cut);
    }
    return conclude(
        session.run([&] { return std::make_unique<ItemTask>(series); }, chunks_per_thread));
}

}  // namespace gridwright::cli
