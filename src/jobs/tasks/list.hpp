#pragma once

#include <span>

#include "jobs/task.hpp"

namespace gridwright::jobs {

/// Reads the puzzles of a job's inputs once, in order, and packs them for the workers, which thus
/// need no file. Here a Range counts puzzles.
class PuzzleSupply {
public:
    /// Moves to the next puzzle, and appends it to `packed` unless that is null. Returns false at
    /// the end.
    using Next = std::function<bool(std::string* packed)>;

    explicit PuzzleSupply(Next next) : next_(std::move(next)) {}

    /// Reads to the end.
    std::uint64_t count();
    /// Packs those of the puzzles that exist. They must come after any sent before, but for the
    /// last of those. Past a few megabytes it shortens the range, to a multiple of `step`.
    std::string pack(Range& puzzles, std::uint64_t step);

private:
    Next next_;
    std::uint64_t read_ = 0;
    /// The last one that was sent.
    std::string latest_;
};

/// What `PuzzleSupply::pack` gave, which must outlive this.
class PackedPuzzles {
public:
    explicit PackedPuzzles(std::string_view bytes);

    [[nodiscard]] std::span<const std::string_view> within(Range puzzles) const;

private:
    std::uint64_t first_ = 0;
    std::vector<std::string_view> puzzles_;
};

/// The results in a record of a ListTask, without its messages.
[[nodiscard]] std::string_view results_in_report(std::string_view record);

/// The same record with other results.
[[nodiscard]] std::string with_results(std::string_view record, std::string results);

/// For a command that answers each puzzle of its inputs. A unit is a few consecutive ones, and its
/// one record is their Report.
class ListTask final : public Task {
public:
    /// Reports on packed puzzles, of which `before` came earlier in the inputs.
    using Answer =
        std::function<void(std::span<const std::string_view>, std::uint64_t before, Report&)>;

    ListTask(Session& session, PuzzleSupply::Next next, Answer answer);

    Layout survey() override;
    std::string load(Layout layout, Range& range) override;
    void run(Layout layout, const Assignment& assignment, Recorder& recorder) override;
    [[nodiscard]] std::string answer_in(std::string_view record) const override;
    int merge(const Replay& replay) override;

private:
    Session& session_;
    PuzzleSupply supply_;
    Answer answer_;
};

}  // namespace gridwright::jobs
