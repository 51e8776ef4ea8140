#include "jobs/coordinator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "core/random.hpp"

namespace gridwright::jobs {
namespace {

/// A job and its workers, in simulated time.
class Simulation final : public CoordinatedJob, public Workers {
public:
    /// Gives the end of the units that a worker finishes; the first of them if it fails.
    std::function<std::uint64_t(Range)> work = [](Range range) { return range.last; };
    Seconds unit_time{0.001};
    std::size_t workers = 4;

    RangeSet done;
    std::vector<UnitResults> recorded;
    std::vector<std::uint64_t> given_up;
    Seconds now{};

    void run(const std::vector<Range>& todo) { coordinate(todo, *this, *this); }

private:
    std::string load(Range& range) override {
        EXPECT_GE(range.first, std::exchange(loaded_, range.last));
        return range.to_string();
    }
    void record(std::span<const UnitResults> outcomes) override {
        for (const UnitResults& outcome : outcomes) {
            EXPECT_EQ(done.count(outcome.range), 0U);
            done.add(outcome.range);
            recorded.push_back(outcome);
        }
    }
    void give_up(const Failure& failure) override { given_up.push_back(failure.unit); }
    bool is_over() override { return false; }
    [[nodiscard]] double expected_end() const override { return 1e30; }

    [[nodiscard]] RangeTimes range_times() const override { return {Seconds(0.5), Seconds(60)}; }
    [[nodiscard]] std::size_t window() const override { return workers; }
    void send(const Message& message) override {
        EXPECT_LT(running_.size(), workers);
        const Assignment assignment = Assignment::unpack(message.body);
        const std::string input(assignment.input);
        EXPECT_LE(std::stoull(input), assignment.range.first);
        EXPECT_GE(std::stoull(input.substr(input.find(':') + 1)), assignment.range.last);
        const Range finished = {assignment.range.first, work(assignment.range)};
        const Seconds time = unit_time * static_cast<double>(finished.size());
        running_.emplace(now + time,
                         finished.empty()
                             ? Message{"failed", message.number, "it crashed"}
                             : Message{"done", message.number, UnitResults{finished, time}.pack()});
    }
    std::vector<Message> wait() override {
        auto first = running_.extract(running_.begin());
        now = first.key();
        // The same reply twice, as after a retry by the cluster.
        return {first.mapped(), first.mapped()};
    }

    std::multimap<Seconds, Message> running_;
    std::uint64_t loaded_ = 0;
};

TEST(Coordinator, RunsEachUnitOnceThoughWorkersFailOrStopShort) {
    core::Rng rng(2);
    for (int round = 0; round < 30; ++round) {
        Simulation job;
        job.work = [&](Range range) {
            if (range.size() > 1 && rng.chance(0.2)) {
                return range.first;
            }
            return rng.chance(0.3) ? range.first + 1 + rng.next() % range.size() : range.last;
        };
        job.run({{3, 900}, {901, 902}, {5000, 90'000}});
        EXPECT_EQ(job.done.gaps({0, 100'000}),
                  (std::vector<Range>{{0, 3}, {900, 901}, {902, 5000}, {90'000, 100'000}}));
        EXPECT_TRUE(job.given_up.empty());
    }
}

TEST(Coordinator, NamesAUnitThatAlwaysFailsAndDoesTheOthers) {
    Simulation job;
    int tries_alone = 0;
    job.work = [&](Range range) {
        tries_alone += range == Range{777, 778} ? 1 : 0;
        return range.contains(777) ? range.first : range.last;
    };
    job.run({{0, 10'000}});
    EXPECT_EQ(job.given_up, std::vector<std::uint64_t>{777});
    EXPECT_EQ(tries_alone, 3);
    EXPECT_EQ(job.done.gaps({0, 10'000}), (std::vector<Range>{{777, 778}}));
}

TEST(Coordinator, RecordsNoAnswerForOtherUnits) {
    Simulation job;
    job.work = [](Range range) { return range.last + 1; };
    job.run({{0, 2}});
    EXPECT_TRUE(job.recorded.empty());
    EXPECT_EQ(job.given_up.size(), 2U);
}

TEST(Coordinator, RangesGrowToTheStrideAndShrinkSoThatAllEndTogether) {
    Simulation job;
    job.workers = 50;
    job.run({{0, 100'000'000}});
    const Seconds longest = std::ranges::max(job.recorded, {}, &UnitResults::time).time;
    EXPECT_EQ(job.recorded.front().range.size(), 1U);
    EXPECT_NEAR(longest.count(), 60, 1);
    EXPECT_LT(job.recorded.back().time.count(), 1);
    EXPECT_LT(job.now.count(), 1.01 * 100'000 / 50);
}

}  // namespace
}  // namespace gridwright::jobs
