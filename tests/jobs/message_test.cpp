#include "jobs/workers.hpp"

#include <gtest/gtest.h>

#include <array>

#include "gridwright/error.hpp"
#include "jobs/child_process.hpp"
#include "jobs/units.hpp"

namespace gridwright::jobs {
namespace {

TEST(Inbox, GivesWholeMessagesHoweverTheStreamIsCut) {
    const std::string body("two\nlines\0", 10);
    const std::string stream = Message{"work", 7, body}.pack() + Message{"ready"}.pack();
    for (std::size_t cut = 0; cut <= stream.size(); ++cut) {
        Inbox inbox;
        std::vector<Message> messages;
        for (const std::string& part : {stream.substr(0, cut), stream.substr(cut)}) {
            inbox.add(part);
            while (const std::optional<Message> message = inbox.next()) {
                messages.push_back(*message);
            }
        }
        ASSERT_EQ(messages.size(), 2U);
        EXPECT_EQ(messages[0].number, 7U);
        EXPECT_EQ(messages[0].body, body);
        EXPECT_EQ(messages[1].kind, "ready");
    }
}

TEST(ChildProcess, AMessageForOneThatHasEndedRaisesNoSignal) {
    ChildProcess child({"true"}, {}, std::chrono::seconds(1));
    while (!child.has_ended()) {
        ChildProcess::exchange(std::array{&child});
    }
    child.send({"work"});
    EXPECT_EQ(child.cause_of_end(), "exit status 0");
}

TEST(Inbox, RefusesOtherText) {
    Inbox inbox;
    inbox.add("Welcome to the cluster\n");
    EXPECT_THROW(static_cast<void>(inbox.next()), Error);
}

TEST(Recorder, HandsInOnlyWholeUnits) {
    Recorder recorder({.range = {10, 20}, .budget = Seconds(1000)});
    recorder.add(10, "kept");
    EXPECT_TRUE(recorder.finish(12));
    recorder.add(12, "dropped");
    const UnitResults outcome = UnitResults::unpack(recorder.hand_in().pack());
    EXPECT_EQ(outcome.range, (Range{10, 12}));
    std::string seen;
    outcome.for_each_record([&](std::uint64_t unit, std::string_view record) {
        seen.append(std::to_string(unit)).append(record);
    });
    EXPECT_EQ(seen, "10kept");
}

TEST(Recorder, EndsWhenItsTimeIsUpOrItIsLarge) {
    EXPECT_FALSE(Recorder({.range = {0, 9}, .budget = Seconds(0)}).finish(1));
    Recorder recorder({.range = {0, 9}, .budget = Seconds(1000)});
    recorder.add(0, std::string(std::size_t{9} << 20, 'x'));
    EXPECT_FALSE(recorder.finish(1));
}

TEST(UnitResults, RefusesEveryPrefixOfItself) {
    const std::string bytes = UnitResults{{300, 70'000}, Seconds(2), "results"}.pack();
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW(static_cast<void>(UnitResults::unpack(bytes.substr(0, length))), Error);
    }
}

}  // namespace
}  // namespace gridwright::jobs
