#include "jobs/tasks/list.hpp"

#include <algorithm>

#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

/// Set in the offset of a message that a run says only once.
constexpr std::uint64_t once_bit = std::uint64_t{1} << 48;

std::string pack_report(const Report& report) {
    std::string bytes;
    Packer packer(bytes);
    packer.number(report.cut_short ? 1 : 0).text(report.text);
    packer.number(report.tally.puzzles).number(report.tally.unreadable_inputs);
    packer.number(report.tally.by_status.size());
    for (const std::uint64_t count : report.tally.by_status) {
        packer.number(count);
    }
    for (const Report::Message& message : report.messages) {
        packer.number(message.offset | (message.is_once ? once_bit : 0)).text(message.text);
    }
    return bytes;
}

void append_report(std::string_view bytes, Report& report) {
    Unpacker from(bytes);
    const std::size_t start = report.text.size();
    report.cut_short = from.number() != 0;
    report.text += from.text();
    report.tally.puzzles += from.number();
    report.tally.unreadable_inputs += from.number();
    for (std::uint64_t status = 0, statuses = from.number(); status < statuses; ++status) {
        report.tally.by_status.at(status) += from.number();
    }
    while (!from.at_end()) {
        const std::uint64_t offset = from.number();
        report.messages.push_back({.offset = start + (offset & ~once_bit),
                                   .text = std::string(from.text()),
                                   .is_once = (offset & once_bit) != 0});
    }
}

class ReportSink final : public PrintingSink {
public:
    using PrintingSink::PrintingSink;

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        append_report(record, report_);
        ended_ = report_.cut_short;
    }
    [[nodiscard]] bool satisfied() const override { return ended_; }

private:
    bool ended_ = false;
};

}  // namespace

std::uint64_t PuzzleSupply::count() {
    while (next_(nullptr)) {
        ++read_;
    }
    return read_;
}

std::string PuzzleSupply::pack(Range& puzzles, std::uint64_t step) {
    constexpr std::size_t enough_bytes = std::size_t{4} << 20;
    std::string bytes;
    Packer packer(bytes);
    packer.number(puzzles.first);
    while (read_ < puzzles.first && next_(nullptr)) {
        ++read_;
    }
    if (read_ > puzzles.first) {
        packer.text(latest_);
    }
    for (; read_ < puzzles.last; ++read_) {
        if (bytes.size() >= enough_bytes && read_ % step == 0) {
            puzzles.last = read_;
            break;
        }
        latest_.clear();
        if (!next_(&latest_)) {
            break;
        }
        packer.text(latest_);
    }
    return bytes;
}

PackedPuzzles::PackedPuzzles(std::string_view bytes) {
    Unpacker from(bytes);
    for (first_ = from.number(); !from.at_end();) {
        puzzles_.push_back(from.text());
    }
}

std::span<const std::string_view> PackedPuzzles::within(Range puzzles) const {
    if (puzzles.first < first_ || puzzles.first - first_ >= puzzles_.size()) {
        throw Error("the input has fewer puzzles than when the job was planned");
    }
    const auto rest = std::span(puzzles_).subspan(puzzles.first - first_);
    return rest.first(std::min<std::uint64_t>(puzzles.size(), rest.size()));
}

std::string_view results_in_report(std::string_view record) {
    Unpacker from(record);
    from.number();
    return from.text();
}

std::string with_results(std::string_view record, std::string results) {
    Report report;
    append_report(record, report);
    report.text = std::move(results);
    return pack_report(report);
}

ListTask::ListTask(Session& session, PuzzleSupply::Next next, Answer answer)
    : session_(session), supply_(std::move(next)), answer_(std::move(answer)) {}

/// The puzzles of a short list may each take hours, and those of a long one fill the solver's
/// lanes.
Layout ListTask::survey() {
    constexpr std::uint64_t enough_units = 16'384;
    constexpr std::uint64_t largest_grain = 1024;
    const std::uint64_t puzzles = supply_.count();
    const auto grain = std::clamp<std::uint64_t>(puzzles / enough_units, 1, largest_grain);
    return {.units = (puzzles + grain - 1) / grain, .grain = grain};
}

std::string ListTask::load(Layout layout, Range& range) {
    Range puzzles = {range.first * layout.grain, range.last * layout.grain};
    std::string input = supply_.pack(puzzles, layout.grain);
    range.last = puzzles.last / layout.grain;
    return input;
}

void ListTask::run(Layout layout, const Assignment& assignment, Recorder& recorder) {
    const PackedPuzzles packed(assignment.input);
    Report report;
    for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
        const std::uint64_t before = unit * layout.grain;
        report.clear();
        answer_(packed.within({before, before + layout.grain}), before, report);
        if (session_.stopping()) {
            return;
        }
        recorder.add(unit, pack_report(report));
        if (!recorder.finish(unit + 1) || report.cut_short) {
            return;
        }
    }
}

std::string ListTask::answer_in(std::string_view record) const {
    Report report;
    append_report(record, report);
    report.messages.clear();
    return pack_report(report);
}

int ListTask::merge(const Replay& replay) {
    ReportSink sink(&session_);
    return session_.run_reports([&] { replay(sink); });
}

}  // namespace gridwright::jobs
