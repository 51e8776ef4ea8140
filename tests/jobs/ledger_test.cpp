#include "jobs/ledger.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"
#include "jobs/archive.hpp"
#include "support/scratch.hpp"

namespace gridwright::jobs {
namespace {

using gridwright::testing::read_file;
using gridwright::testing::Scratch;

std::string record_of(std::uint64_t unit) {
    return std::to_string(unit).append(100, '.');
}

Outcome outcome_of(Range range) {
    Yield yield({range});
    for (std::uint64_t unit = range.first; unit < range.last; ++unit) {
        yield.add(unit, record_of(unit));
    }
    static_cast<void>(yield.finish(range.last));
    return yield.hand_in();
}

/// Checks each record, and that the units come one after another.
struct Reader final : Stage {
    void take(std::uint64_t unit, std::string_view record) override {
        EXPECT_EQ(unit, next++);
        EXPECT_EQ(record, record_of(unit));
    }
    [[nodiscard]] bool satisfied() const override { return false; }

    std::uint64_t next = 0;
};

TEST(Archive, ReplaysOverlappingPartsOnceAndUpToTheFirstGap) {
    core::Rng rng(3);
    for (int round = 0; round < 5; ++round) {
        const Scratch scratch;
        Archive archive("job");
        RangeSet done;
        for (const char* name : {"a", "b", "c"}) {
            std::vector<Outcome> outcomes;
            for (int row = 0; row < 6; ++row) {
                const auto first = static_cast<std::uint64_t>(row == 3 ? 0 : rng.below(100));
                outcomes.push_back(outcome_of({first, first + 1 + rng.below(25)}));
                done.add(outcomes.back().range);
            }
            Ledger(scratch.path(name), "job", true).record(outcomes);
            archive.add_ledger(scratch.path(name), true);
        }
        Reader reader;
        const std::uint64_t gap = done.gaps({0, 1000}).front().first;
        EXPECT_EQ(archive.replay(reader, 0), gap);
        EXPECT_EQ(reader.next, gap);
    }
}

TEST(Archive, ForgetsAFailureOnceItsUnitIsDone) {
    const Scratch scratch;
    Ledger ledger(scratch.path("a"), "job", true);
    ledger.record(Failure{4, "crashed"});
    ledger.record(Failure{9, "crashed again"});
    ledger.record(std::array{outcome_of({0, 5})});
    Archive archive("job");
    archive.add_ledger(ledger.path(), true);
    ASSERT_EQ(archive.failures().size(), 1U);
    EXPECT_EQ(archive.failures()[0].cause, "crashed again");
}

TEST(Ledger, RefusesThatOfAnotherJob) {
    const Scratch scratch;
    const Ledger ledger(scratch.path("a"), "one job", true);
    EXPECT_THROW(Ledger(ledger.path(), "another", true), Error);
}

TEST(Ledger, AnEmptyFileIsARunThatWasKilledAtItsStart) {
    const Scratch scratch;
    EXPECT_TRUE(Ledger(scratch.write("a", ""), "job", false).entries().empty());
}

class DamagedLedger : public ::testing::Test {
protected:
    static constexpr std::uint64_t units = 400;

    DamagedLedger() {
        std::vector<Outcome> outcomes;
        for (std::uint64_t first = 0; first < units; first += 10) {
            outcomes.push_back(outcome_of({first, first + 10}));
        }
        Ledger(path, "job", true).record(outcomes);
        bytes = read_file(path);
    }

    /// The units that are left after salvage, each of which must be right.
    std::uint64_t salvage(const std::string& damaged) {
        scratch.write("a", damaged);
        if (const auto original = Ledger::salvage(path, "job")) {
            EXPECT_EQ(read_file(*original), damaged);
        }
        const Ledger ledger(path, "job", false);
        std::uint64_t left = 0;
        for (const Entry& entry : ledger.entries()) {
            EXPECT_EQ(ledger.outcome(entry.row).results, outcome_of(entry.range).results);
            left += entry.range.size();
        }
        return left;
    }

    Scratch scratch;
    std::string path = scratch.path("a");
    std::string bytes;
};

TEST_F(DamagedLedger, AChangedResultIsNoticedAndCostsOnlyItsRange) {
    bytes[bytes.find(record_of(215))] = '9';
    EXPECT_THROW(Ledger(scratch.write("b", bytes), "job", false).verify(), Damage);
    EXPECT_EQ(salvage(bytes), units - 10);
}

TEST_F(DamagedLedger, AChangedRangeIsNoticed) {
    bytes[bytes.find("210220") + 4] = '3';
    EXPECT_THROW(static_cast<void>(Ledger(scratch.write("b", bytes), "job", false).entries()),
                 Damage);
    EXPECT_EQ(salvage(bytes), units - 10);
}

TEST_F(DamagedLedger, ALostPageOrEndCostsOnlyWhatWasThere) {
    constexpr std::size_t page = 4096;
    EXPECT_GE(salvage(bytes.substr(0, bytes.size() - page - 100)), units - 80);
    EXPECT_GE(salvage(bytes.replace(8 * page, page, page, '\0')), units - 40);
}

TEST_F(DamagedLedger, AnotherKindOfFileIsSetAside) {
    EXPECT_EQ(salvage(std::string(5000, 'x')), 0U);
}

}  // namespace
}  // namespace gridwright::jobs
