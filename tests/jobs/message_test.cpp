#include "jobs/message.hpp"

#include <gtest/gtest.h>

#include "gridwright/error.hpp"
#include "jobs/outcome.hpp"

namespace gridwright::jobs {
namespace {

TEST(Inbox, GivesWholeMessagesHoweverTheStreamIsCut) {
    const std::string body("two\nlines\0", 10);
    const std::string stream = pack_message("work", 7, body) + pack_message("ready", 0, "");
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

TEST(Inbox, RefusesOtherText) {
    Inbox inbox;
    inbox.add("Welcome to the cluster\n");
    EXPECT_THROW(static_cast<void>(inbox.next()), Error);
}

TEST(Yield, HandsInOnlyWholeUnits) {
    Yield yield({.range = {10, 20}, .budget = Seconds(1000)});
    yield.add(10, "kept");
    EXPECT_TRUE(yield.finish(12));
    yield.add(12, "dropped");
    const Outcome outcome = Outcome::unpack(yield.hand_in().pack());
    EXPECT_EQ(outcome.range, (Range{10, 12}));
    std::string seen;
    outcome.for_each_record([&](std::uint64_t unit, std::string_view record) {
        seen.append(std::to_string(unit)).append(record);
    });
    EXPECT_EQ(seen, "10kept");
}

TEST(Yield, EndsWhenItsTimeIsUpOrItIsLarge) {
    EXPECT_FALSE(Yield({.range = {0, 9}, .budget = Seconds(0)}).finish(1));
    Yield yield({.range = {0, 9}, .budget = Seconds(1000)});
    yield.add(0, std::string(std::size_t{9} << 20, 'x'));
    EXPECT_FALSE(yield.finish(1));
}

TEST(Outcome, RefusesEveryPrefixOfItself) {
    const std::string bytes = Outcome{{300, 70'000}, Seconds(2), "results"}.pack();
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW(static_cast<void>(Outcome::unpack(bytes.substr(0, length))), Error);
    }
}

}  // namespace
}  // namespace gridwright::jobs
