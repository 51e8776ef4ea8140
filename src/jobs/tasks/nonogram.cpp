// Jobs that answer each nonogram of their inputs, and jobs that generate nonograms.

#include "commands/job_hook.hpp"
#include "commands/nonogram/session.hpp"
#include "jobs/tasks/list.hpp"
#include "jobs/tasks/nonogram_records.hpp"

namespace gridwright::jobs {
namespace {

using commands::NonogramSession;

class NonogramSink final : public PrintingSink {
public:
    NonogramSink(const nonogram::SeriesOptions& order, NonogramSession* session)
        : PrintingSink(session), series_(order), printer_(session) {}

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        Unpacker from(record);
        const auto puzzle = record.empty() ? std::nullopt : unpack_entry(from).puzzle;
        if (const std::uint64_t number = series_.take(puzzle); number > 0 && printer_ != nullptr) {
            write_generated(*printer_, series_, *puzzle, number, report_);
        }
    }
    [[nodiscard]] bool satisfied() const override { return series_.is_over(); }
    [[nodiscard]] double share() const override {
        return static_cast<double>(series_.made()) / static_cast<double>(series_.options().count);
    }
    [[nodiscard]] const nonogram::Series& series() const noexcept { return series_; }

private:
    nonogram::Series series_;
    NonogramSession* printer_;
};

/// A unit is an index of the seed's series.
class GenerateNonogramsTask final : public Task {
public:
    GenerateNonogramsTask(NonogramSession& session, const nonogram::SeriesOptions& order)
        : session_(session), order_(order) {}

    Layout survey() override {
        refuse_timeout(session_);
        return {.units = nonogram::Series(order_).length()};
    }

    void run(Layout /*layout*/, const Assignment& assignment, Recorder& recorder) override {
        const nonogram::Series series(order_);
        for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
            const auto puzzle = series.make(unit);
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
        return conclude_generating(session_, sink.series(), status);
    }

private:
    NonogramSession& session_;
    const nonogram::SeriesOptions& order_;
};

}  // namespace

int TaskHook::generate_nonograms(NonogramSession& session, const nonogram::SeriesOptions& order) {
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
