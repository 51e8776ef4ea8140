#include "io/gzip.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "gridwright/error.hpp"
#include "io/line_reader.hpp"
#include "support/gzip.hpp"
#include "support/scripted_source.hpp"

namespace gridwright::io {
namespace {

using testing::gzipped;

/// What can be read, and then any error.
std::string unpacked(const std::string& packed, std::size_t piece = 4096,
                     const UnpackLimits& limits = {}) {
    const auto source = unpack_gzip("", testing::in_pieces(packed, piece), "f", limits);
    std::string text;
    std::string block(5000, '\0');
    try {
        while (const std::size_t count = source->read(block)) {
            text.append(block, 0, count);
        }
    } catch (const Error& error) {
        text += error.what();
    }
    return text;
}

std::string random_digits(std::size_t count) {
    core::Rng rng(count);
    std::string text(count, '0');
    std::ranges::generate(text, [&] { return static_cast<char>('0' + rng.below(10)); });
    return text;
}

TEST(Gzip, UnpacksWhereverReadsAndBlocksEnd) {
    for (const std::size_t size : {0, 1, 65535, 65536, 65537, 200000}) {
        for (const std::string& text : {random_digits(size), std::string(size, 'a')}) {
            EXPECT_EQ(unpacked(gzipped(text), 7), text);
            EXPECT_EQ(unpacked(gzipped(text), 1 << 20), text);
        }
    }
}

TEST(Gzip, ReadsJoinedFilesAsOne) {
    const std::string packed = gzipped("one") + gzipped("") + gzipped("two") + std::string(9, '\0');
    EXPECT_EQ(unpacked(packed, 1), "onetwo");
    EXPECT_EQ(unpacked(packed), "onetwo");
}

TEST(Gzip, ReportsDamageAfterWhatCameBeforeIt) {
    std::string packed = gzipped("text ");
    EXPECT_EQ(unpacked(packed.substr(0, packed.size() - 1)), "text f: the gzip data is cut short");
    EXPECT_TRUE(unpacked(packed + "more").starts_with("text f: the gzip data is damaged"));
    packed[packed.size() - 5] ^= 1;
    EXPECT_EQ(unpacked(packed), "text f: the gzip data is damaged: incorrect data check");
}

TEST(Gzip, RefusesWhatGrowsTooMuchWhereverItStarts) {
    const UnpackLimits limits = {.total_bytes = 1 << 21, .stretch_bytes = 1 << 18};
    const std::string list = gzipped(random_digits(100000));
    const std::string bomb = gzipped(std::string(1 << 20, '\n'));
    EXPECT_TRUE(unpacked(list + bomb, 4096, limits).ends_with("limit of 500 times its size"));
    std::string repeats;
    while (repeats.size() < 1 << 20) {
        repeats += random_digits(82);
    }
    const std::string packed = gzipped(repeats);
    EXPECT_EQ(unpacked(packed, 4096, limits), repeats);
    EXPECT_TRUE(unpacked(packed + packed + packed, 4096, limits).ends_with("GiB"));
}

TEST(Gzip, GivesALineFromAPipeWithoutWaitingForTheNext) {
    const std::string wide = {'\xFF', '\xFE', 'a', 0, '\n', 0, 'b', 0};
    LineReader reader(testing::open_pipe_with(gzipped(wide, Z_SYNC_FLUSH)), "f");
    EXPECT_EQ(reader.next(), "a");
    EXPECT_FALSE(reader.ready());
}

TEST(Gzip, IsUnpackedOnlyOnce) {
    LineReader reader(open_text(gzipped(gzipped("text\n"))), "f");
    EXPECT_THROW(reader.next(), Error);
}

}  // namespace
}  // namespace gridwright::io
