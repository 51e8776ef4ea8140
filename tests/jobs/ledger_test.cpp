#include "jobs/ledger.hpp"

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"
#include "jobs/finished_work.hpp"
#include "support/scratch.hpp"

namespace gridwright::jobs {
namespace {

using gridwright::testing::read_file;
using gridwright::testing::Scratch;

std::string record_of(std::uint64_t unit) {
    return std::to_string(unit).append(100, '.');
}

UnitResults results_of(Range range) {
    Recorder recorder({range});
    for (std::uint64_t unit = range.first; unit < range.last; ++unit) {
        recorder.add(unit, record_of(unit));
    }
    static_cast<void>(recorder.finish(range.last));
    return recorder.hand_in();
}

/// Checks each record, and that the units come one after another.
struct Reader final : RecordSink {
    void take(std::uint64_t unit, std::string_view record) override {
        EXPECT_EQ(unit, next++);
        EXPECT_EQ(record, record_of(unit));
    }

    std::uint64_t next = 0;
};

TEST(FinishedWork, ReplaysOverlappingPartsOnceAndUpToTheFirstGap) {
    core::Rng rng(3);
    for (int round = 0; round < 5; ++round) {
        const Scratch scratch;
        FinishedWork finished;
        RangeSet done;
        for (const char* name : {"a", "b", "c"}) {
            std::vector<UnitResults> ranges;
            for (int row = 0; row < 6; ++row) {
                const auto first = static_cast<std::uint64_t>(row == 3 ? 0 : rng.below(100));
                ranges.push_back(results_of({first, first + 1 + rng.below(25)}));
                done.add(ranges.back().range);
            }
            Ledger(scratch.path(name), "job", Access::write).record(ranges);
            finished.add_ledger({scratch.path(name), "job"}, true);
        }
        Reader reader;
        const std::uint64_t gap = done.gaps({0, 1000}).front().first;
        EXPECT_EQ(finished.replay(reader, 0), gap);
        EXPECT_EQ(reader.next, gap);
    }
}

TEST(FinishedWork, ForgetsAFailureOnceItsUnitIsDone) {
    const Scratch scratch;
    Ledger ledger(scratch.path("a"), "job", Access::write);
    ledger.record(Failure{4, "crashed"});
    ledger.record(Failure{9, "crashed again"});
    ledger.record(std::array{results_of({0, 5})});
    FinishedWork finished;
    finished.add_ledger({ledger.path(), "job"}, true);
    ASSERT_EQ(finished.failures().size(), 1U);
    EXPECT_EQ(finished.failures()[0].cause, "crashed again");
}

TEST(Ledger, RefusesThatOfAnotherJob) {
    const Scratch scratch;
    const Ledger ledger(scratch.path("a"), "one job", Access::write);
    EXPECT_THROW(Ledger(ledger.path(), "another", Access::write), Error);
}

TEST(Ledger, AnEmptyFileIsARunThatWasKilledAtItsStart) {
    const Scratch scratch;
    EXPECT_TRUE(Ledger(scratch.write("a", ""), "job", Access::read).rows().empty());
}

/// The copy has no locks on it, as on a machine that does not see those of the writer.
TEST(Ledger, AReaderSeesWhatWasCommittedAndChangesNothing) {
    const Scratch scratch;
    Ledger(scratch.path("a"), "job", Access::write).record(std::array{results_of({0, 5})});
    SQLite::Database writer(scratch.path("a"), SQLite::OPEN_READWRITE);
    // With so small a cache, the pages reach the file before the transaction ends.
    writer.exec(R"(PRAGMA cache_size = 1; BEGIN; DELETE FROM ranges;
                      INSERT INTO failures VALUES ('1', zeroblob(200000)))");
    const std::string bytes = read_file(scratch.path("a"));
    const std::string journal = read_file(scratch.path("a-journal"));
    scratch.write("b", bytes);
    scratch.write("b-journal", journal);
    for (const std::string name : {"a", "b"}) {
        const Ledger reader(scratch.path(name), "job", Access::read);
        ASSERT_EQ(reader.rows().size(), 1U);
        EXPECT_EQ(reader.results(1).records, results_of({0, 5}).records);
        EXPECT_TRUE(reader.failures().empty());
        EXPECT_TRUE(read_file(scratch.path(name)) == bytes);
        EXPECT_TRUE(read_file(scratch.path(name + "-journal")) == journal);
    }
}

class DamagedLedger : public ::testing::Test {
protected:
    static constexpr std::uint64_t units = 400;

    DamagedLedger() {
        std::vector<UnitResults> ranges;
        for (std::uint64_t first = 0; first < units; first += 10) {
            ranges.push_back(results_of({first, first + 10}));
        }
        Ledger(path, "job", Access::write).record(ranges);
        bytes = read_file(path);
    }

    /// The units that are left after salvage, each of which must be right.
    std::uint64_t salvage(const std::string& damaged) {
        scratch.write("a", damaged);
        if (const auto original = Ledger::salvage(path, "job")) {
            EXPECT_EQ(read_file(*original), damaged);
        }
        const Ledger ledger(path, "job", Access::read);
        std::uint64_t left = 0;
        for (const LedgerRow& row : ledger.rows()) {
            EXPECT_EQ(ledger.results(row.id).records, results_of(row.range).records);
            left += row.range.size();
        }
        return left;
    }

    Scratch scratch;
    std::string path = scratch.path("a");
    std::string bytes;
};

TEST_F(DamagedLedger, AChangedResultIsNoticedAndCostsOnlyItsRange) {
    bytes[bytes.find(record_of(215))] = '9';
    EXPECT_THROW(Ledger(scratch.write("b", bytes), "job", Access::read).verify(), Damage);
    EXPECT_EQ(salvage(bytes), units - 10);
}

TEST_F(DamagedLedger, AChangedRangeIsNoticed) {
    bytes[bytes.find("210220") + 4] = '3';
    EXPECT_THROW(static_cast<void>(Ledger(scratch.write("b", bytes), "job", Access::read).rows()),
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
