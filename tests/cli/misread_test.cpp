// Files in forms that sites, programs and people write, and that are easy to read wrongly.

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "cli/process.hpp"
#include "support/shared_data.hpp"

namespace gridwright::testing {
namespace {

TEST(MisreadPublicData, EachFileGivesItsExpectedLines) {
    SKIP_WITHOUT_DATA("misread/expected.tsv");
    std::ifstream table(data_path("misread/expected.tsv"));
    std::string row;
    std::getline(table, row);
    int files = 0;
    for (; std::getline(table, row); ++files) {
        std::istringstream fields(row);
        std::string file;
        std::string puzzle;
        std::string verb;
        std::string expected;
        std::getline(fields >> file >> puzzle >> verb >> std::ws, expected, '\t');
        std::ranges::replace(expected, '|', '\n');
        EXPECT_EQ(run({puzzle, verb, "--to", "line", data_path("misread") / file}).out,
                  expected + '\n')
            << file;
    }
    EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace gridwright::testing
