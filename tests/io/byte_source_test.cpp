#include "io/byte_source.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include <array>
#include <thread>

#include "gridwright/error.hpp"
#include "support/scratch.hpp"

namespace gridwright::io {
namespace {

std::string read_in_threes(ByteSource& source) {
    std::string text;
    std::array<char, 3> buffer{};
    while (const std::size_t count = source.read(buffer)) {
        text.append(buffer.data(), count);
    }
    return text;
}

TEST(ByteSource, GivesEveryByteOfAFileOrAText) {
    testing::Scratch scratch;
    const std::string text("one\0two\r\n", 9);
    EXPECT_EQ(read_in_threes(*open_file(scratch.write("a", text))), text);
    EXPECT_EQ(read_all(*open_text(text)), text);
}

TEST(ByteSource, NamesAMissingFileAndRefusesAFolder) {
    const testing::Scratch scratch;
    EXPECT_THROW(open_file(scratch.path("")), Error);
    try {
        open_file(scratch.path("absent"));
        FAIL();
    } catch (const Error& error) {
        EXPECT_EQ(error.file(), scratch.path("absent"));
        EXPECT_EQ(error.cause(), "cannot read: No such file or directory");
    }
}

TEST(ByteSourceThreads, AStopEndsTheWaitForAPipe) {
    const testing::Scratch scratch;
    ASSERT_EQ(::mkfifo(scratch.path("pipe").c_str(), 0600), 0);
    std::stop_source stop;
    const auto source = open_file(scratch.path("pipe"), stop.get_token());
    EXPECT_FALSE(source->ready());
    const std::jthread stopper([&] { stop.request_stop(); });
    EXPECT_EQ(read_all(*source), "");
}

}  // namespace
}  // namespace gridwright::io
