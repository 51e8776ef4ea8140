// Jobs that answer each nonogram of their inputs, and jobs that generate nonograms.

#include "commands/nonogram/each_puzzle.hpp"
#include "commands/nonogram/generate_run.hpp"
#include "jobs/tasks/list.hpp"
#include "jobs/tasks/nonogram_records.hpp"

namespace gridwright::jobs {
namespace {

using commands::NonogramOrder;
using commands::NonogramSeries;
using commands::NonogramSession;

class NonogramSink final : public PrintingSink {
public:
    NonogramSink(const NonogramOrder& order, NonogramSession* session)
        : PrintingSink(session), series_(order), printer_(session) {}

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        Unpacker from(record);
        const auto puzzle = record.empty() ? std::nullopt : unpack_entry(from).puzzle;
        if (const std::uint64_t number = series_.take(puzzle); number > 0 && printer_ != nullptr) {
            series_.print(*printer_, *puzzle, number, report_);
        }
    }
    [[nodiscard]] bool satisfied() const override { return series_.over(); }
    [[nodiscard]] double share() const override { return series_.share(); }
    [[nodiscard]] const NonogramSeries& series() const noexcept { return series_; }

private:
    NonogramSeries series_;
    const NonogramSession* printer_;
};

/// A unit is an index of the seed's series.
class GenerateNonogramsTask final : public Task {
public:
    GenerateNonogramsTask(NonogramSession& session, const NonogramOrder& order)
        : session_(session), order_(order) {}

    Layout survey() override {
        refuse_timeout(session_);
        return {.units = NonogramSeries(order_).length()};
    }

    void run(Layout /*layout*/, const Assignment& assignment, Recorder& recorder) override {
        const Limits limits = session_.limits();
        for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
            const auto puzzle = make_nonogram(order_, unit, core::Deadline(limits));
            if (session_.stopping()) {
                return;
            }
            recorder.add(unit, record_of(puzzle));
            if (!recorder.finish(unit + 1) || !puzzle) {
                return;
            }
        }
    }

    std::unique_ptr<RecordSink> watch(std::uint64_t /*first*/) override {
        return std::make_unique<NonogramSink>(order_, nullptr);
    }

    int merge(const Replay& replay) override {
        NonogramSink sink(order_, &session_);
        const int status = session_.run_reports([&] { replay(sink); });
        return sink.series().conclude(session_, status, false);
    }

private:
    NonogramSession& session_;
    const NonogramOrder& order_;
};

}  // namespace

int TaskHook::generate_nonograms(NonogramSession& session, const NonogramOrder& order) {
    GenerateNonogramsTask task(session, order);
    return use_(session, task);
}

int TaskHook::answer_nonograms(Session& session, const NextNonogram& next,
                               const NonogramAnswer& answer) {
    const auto pack_next = [&](std::string* packed) {
        const std::optional<commands::InputNonogram> input = next();
        if (input && packed != nullptr) {
            pack_entry(Packer(*packed).text(input->file), *input->entry);
        }
        return input.has_value();
    };
    const auto answer_each = [&](std::span<const std::string_view> puzzles, std::uint64_t before,
                                 Report& report) {
        for (const std::string_view bytes : puzzles) {
            Unpacker from(bytes);
            answer({std::string(from.text()), unpack_entry(from), ++before}, report);
        }
    };
    ListTask task(session, pack_next, answer_each);
    return use_(session, task);
}

}  // namespace gridwright::jobs
