#include "core/pipeline.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <set>
#include <thread>

#include "gridwright/error.hpp"

namespace gridwright::core {
namespace {

using Hook = std::function<void(int)>;

/// A stream of the numbers below `count`, with a hook in each stage.
struct Numbers {
    int count = 0;
    Hook on_read = [](int) {};
    Hook on_work = [](int) {};
    Hook on_write = [](int) {};
    int next = 0;
    int chunks_made = 0;
    std::vector<int> written = {};
    std::stop_source stop = {};

    void run(unsigned threads);
};

class NumberChunk final : public Chunk {
public:
    explicit NumberChunk(Numbers& numbers) : numbers_(numbers) { ++numbers.chunks_made; }

    bool read() override {
        number_ = numbers_.next++;
        numbers_.on_read(number_);
        return number_ < numbers_.count;
    }
    void work() override { numbers_.on_work(number_); }
    void write() override {
        numbers_.on_write(number_);
        numbers_.written.push_back(number_);
    }

private:
    Numbers& numbers_;
    int number_ = 0;
};

void Numbers::run(unsigned threads) {
    run_pipeline([&] { return std::make_unique<NumberChunk>(*this); },
                 {.threads = threads, .chunks_per_thread = 2}, stop);
}

std::vector<int> below(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

void wait_until(const std::function<bool()>& condition) {
    while (!condition()) {
        std::this_thread::yield();
    }
}

TEST(PipelineThreads, KeepsOrderInBoundedMemory) {
    for (const unsigned threads : {1, 2, 5}) {
        Numbers numbers = {.count = 500};
        numbers.on_work = [](int number) {
            if (number % 7 == 0) {
                std::this_thread::yield();
            }
        };
        numbers.run(threads);
        EXPECT_EQ(numbers.written, below(500));
        EXPECT_LE(numbers.chunks_made, 2 * static_cast<int>(threads));
    }
}

TEST(PipelineThreads, WorksAheadOfASlowChunk) {
    std::atomic<int> worked = 0;
    Numbers numbers = {.count = 10};
    numbers.on_work = [&](int number) {
        wait_until([&] { return number != 0 || worked == 3; });
        ++worked;
    };
    numbers.run(2);
    EXPECT_EQ(numbers.written, below(10));
}

TEST(PipelineThreads, WritesWhileTheNextReadWaits) {
    for (const unsigned threads : {1, 4}) {
        std::atomic<int> answered = 0;
        Numbers numbers = {.count = 20};
        numbers.on_read = [&](int number) { wait_until([&] { return answered == number; }); };
        numbers.on_write = [&](int) { ++answered; };
        numbers.run(threads);
        EXPECT_EQ(numbers.written, below(20));
    }
}

TEST(PipelineThreads, StartsThreadsOnlyAsNeeded) {
    std::set<std::thread::id> readers;
    Numbers numbers = {.count = 2};
    numbers.on_read = [&](int) { readers.insert(std::this_thread::get_id()); };
    numbers.run(1000);
    EXPECT_LE(readers.size(), 3U);
    EXPECT_LE(numbers.chunks_made, 3);
}

TEST(PipelineThreads, AStopEndsItWithAllThatWasReadWritten) {
    Numbers numbers = {.count = 1'000'000};
    numbers.on_read = [&](int number) {
        if (number == 30) {
            numbers.stop.request_stop();
        }
    };
    numbers.run(3);
    EXPECT_EQ(numbers.written, below(31));
}

TEST(PipelineThreads, AFailureInAnyStageIsRethrown) {
    for (const auto stage : {&Numbers::on_read, &Numbers::on_work, &Numbers::on_write}) {
        Numbers numbers = {.count = 1'000'000};
        numbers.*stage = [](int number) {
            if (number == 40) {
                throw Error("failed");
            }
        };
        EXPECT_THROW(numbers.run(3), Error);
        EXPECT_LE(numbers.written.size(), 40U);
        EXPECT_EQ(numbers.written, below(numbers.written.size()));
    }
}

TEST(PipelineThreads, NothingIsReadAfterAFailedRead) {
    for (int round = 0; round < 200; ++round) {
        Numbers numbers = {.count = 1000};
        numbers.on_work = [](int) { std::this_thread::yield(); };
        numbers.on_read = [](int number) {
            std::this_thread::yield();
            if (number == 20) {
                throw Error("failed");
            }
        };
        EXPECT_THROW(numbers.run(3), Error);
        ASSERT_EQ(numbers.next, 21);
    }
}

TEST(PipelineThreads, AFailedWriteWakesAWaitingRead) {
    Numbers numbers = {.count = 10};
    numbers.on_read = [&](int number) {
        wait_until([&] { return number == 0 || numbers.stop.stop_requested(); });
    };
    numbers.on_write = [](int) { throw Error("failed"); };
    EXPECT_THROW(numbers.run(2), Error);
}

}  // namespace
}  // namespace gridwright::core
