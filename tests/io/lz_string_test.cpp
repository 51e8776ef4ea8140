#include "io/lz_string.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"
#include "core/utf8.hpp"
#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

TEST(LzString, ReadsWhatTheJavaScriptLibraryWrites) {
    EXPECT_EQ(lz_unpack("BIUwNmD2A0AEoRrAl4GoJC8G4AD2g===", 100), "Hello, Hello, é€😀");
    EXPECT_EQ(lz_unpack("Q===", 100), "");
}

TEST(LzString, AnyUnicodeComesBack) {
    constexpr std::array<int, 6> firsts = {0, 'a', 0xF0, 0xD700, 0xFFF0, 0x10FF00};
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        core::Rng rng(seed);
        const int variety = 1 + rng.below(rng.chance(0.5) ? 3 : 256);
        const int blocks = 1 + rng.below(firsts.size());
        std::string text;
        for (int count = rng.below(seed % 10 == 0 ? 5000 : 40); count > 0; --count) {
            core::append_utf8(text, firsts[rng.below(blocks)] + rng.below(variety));
        }
        EXPECT_EQ(lz_unpack(lz_pack(text), 10'000), text) << "seed " << seed;
    }
}

TEST(LzString, RefusesACodeThatIsCutDamagedOrTooLong) {
    const std::string code = lz_pack(std::string(1000, 'a'));
    EXPECT_EQ(lz_unpack(code, 1000).size(), 1000U);
    EXPECT_THROW((void)lz_unpack(code, 999), Error);
    for (std::size_t size = 0; size + 4 < code.size(); ++size) {
        EXPECT_THROW((void)lz_unpack(code.substr(0, size), 1000), Error) << size;
    }
    EXPECT_THROW((void)lz_unpack("I!" + code, 1000), Error);
    EXPECT_THROW((void)lz_unpack("////", 1000), Error);
}

}  // namespace
}  // namespace gridwright::io
