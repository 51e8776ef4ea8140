#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "books/publish/plan.hpp"
#include "books/publish/series.hpp"
#include "core/deadline.hpp"

namespace gridwright::books {

/// A puzzle of a book, with its level or its publisher's label.
struct Item {
    Solved puzzle;
    draw::Verdict level = {};
    double effort = 0;
};

/// Finds the puzzles of a plan's sections, none of which repeats another or an earlier volume's.
class Collector {
public:
    /// All three must outlive it. Reads the earlier volumes' lists, and throws as `collect` does.
    Collector(const Plan& plan, const PublishOptions& options, const core::Deadline& deadline);

    /// Throws LimitHit, or Error if a puzzle is not unique or there are too few.
    [[nodiscard]] std::vector<Item> collect(std::size_t section);
    [[nodiscard]] const std::vector<std::string>& warnings() const noexcept { return warnings_; }

private:
    [[nodiscard]] std::vector<Item> generated(std::size_t section);
    [[nodiscard]] std::vector<Item> of_level(const SectionPlan& section, std::optional<int> level,
                                             std::size_t count, std::uint64_t seed);
    [[nodiscard]] std::vector<Solved> make(const SectionPlan& section, std::optional<int> level,
                                           std::size_t count, std::uint64_t seed) const;
    [[nodiscard]] std::vector<Item> from_files(const SectionPlan& section);
    void read(const SectionPlan& section, const std::filesystem::path& file,
              const std::function<bool(Solved, std::uint64_t line)>& take) const;
    /// Shares the numbers below `count` among the threads.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;
    void require_time() const;

    const Plan* plan_;
    const PublishOptions* options_;
    const core::Deadline* deadline_;
    /// How many puzzles the sections with no count may still take.
    std::size_t room_;
    Series series_;
    std::vector<std::string> warnings_;
};

}  // namespace gridwright::books
