#include "commands/list_cut.hpp"

#include <algorithm>
#include <utility>

#include "commands/command.hpp"
#include "commands/session.hpp"
#include "jobs/packing.hpp"

namespace gridwright::commands {
namespace {

std::string pack_report(const Report& report) {
    std::string bytes;
    jobs::Packer packer(bytes);
    packer.number(report.cut_short ? 1 : 0).text(report.text);
    packer.number(report.tally.puzzles).number(report.tally.unreadable_inputs);
    packer.number(report.tally.by_status.size());
    for (const std::uint64_t count : report.tally.by_status) {
        packer.number(count);
    }
    for (const Report::Message& message : report.messages) {
        packer.number(message.offset).text(message.text);
    }
    return bytes;
}

void append_report(std::string_view bytes, Report& report) {
    jobs::Unpacker from(bytes);
    const std::size_t start = report.text.size();
    report.cut_short = from.number() != 0;
    report.text += from.text();
    report.tally.puzzles += from.number();
    report.tally.unreadable_inputs += from.number();
    for (std::uint64_t status = 0, statuses = from.number(); status < statuses; ++status) {
        report.tally.by_status.at(status) += from.number();
    }
    while (!from.at_end()) {
        report.messages.push_back({start + from.number(), std::string(from.text())});
    }
}

class ReportStage final : public jobs::Stage {
public:
    explicit ReportStage(Session& session) : session_(session) {}

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        append_report(record, report_);
        ended_ = report_.cut_short;
    }
    void pass(std::uint64_t /*last*/) override {
        session_.publish(report_);
        report_.clear();
    }
    [[nodiscard]] bool satisfied() const override { return ended_; }

private:
    Session& session_;
    Report report_;
    bool ended_ = false;
};

}  // namespace

void refuse_timeout(const Session& session) {
    if (session.settings().timeout) {
        throw UsageError("a job's results cannot depend on the clock; give --timeout to 'job run'");
    }
}

std::string_view results_in_report(std::string_view record) {
    jobs::Unpacker from(record);
    from.number();
    return from.text();
}

std::string with_results(std::string_view record, std::string results) {
    Report report;
    append_report(record, report);
    report.text = std::move(results);
    return pack_report(report);
}

ListCut::ListCut(Session& session, Dealer::Next next, Answer answer)
    : session_(session), dealer_(std::move(next)), answer_(std::move(answer)) {}

/// The puzzles of a short list may each take hours, and those of a long one fill the solver's
/// lanes.
jobs::Layout ListCut::survey() {
    constexpr std::uint64_t enough_units = 16'384;
    constexpr std::uint64_t largest_grain = 1024;
    const std::uint64_t puzzles = dealer_.count();
    const auto grain = std::clamp<std::uint64_t>(puzzles / enough_units, 1, largest_grain);
    return {.units = (puzzles + grain - 1) / grain, .grain = grain};
}

std::string ListCut::load(jobs::Layout layout, jobs::Range& range) {
    jobs::Range puzzles = {range.first * layout.grain, range.last * layout.grain};
    std::string deal = dealer_.deal(puzzles, layout.grain);
    range.last = puzzles.last / layout.grain;
    return deal;
}

void ListCut::run(jobs::Layout layout, const jobs::Assignment& assignment, jobs::Yield& yield) {
    const Dealt dealt(assignment.input);
    Report report;
    for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
        const std::uint64_t before = unit * layout.grain;
        report.clear();
        answer_(dealt.within({before, before + layout.grain}), before, report);
        if (session_.stopping()) {
            return;
        }
        yield.add(unit, pack_report(report));
        if (!yield.finish(unit + 1) || report.cut_short) {
            return;
        }
    }
}

std::string ListCut::answer_in(std::string_view record) const {
    Report report;
    append_report(record, report);
    report.messages.clear();
    return pack_report(report);
}

int ListCut::merge(const Replay& replay) {
    ReportStage stage(session_);
    return session_.run_reports([&] { replay(stage); });
}

}  // namespace gridwright::commands
