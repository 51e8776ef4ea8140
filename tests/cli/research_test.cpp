#include <gtest/gtest.h>

#include <fstream>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

// Made by `sudoku generate`, and rated 1.5 and 3.2.
const std::string rated_low =
    "010300004000000972400002080000607009709000006850000000600700003000003100080060000";
const std::string rated_high =
    "5.........9...7..8..15.2..768...4..1.2..78......3...6....8...5.9...3.....4....2.6";

std::string selected(Words options, const std::string& input) {
    options.insert(options.begin(), {"sudoku", "select"});
    return run(options, input).out;
}

TEST(Select, KeepsEachRecordAsItCame) {
    const std::string low = "7;" + rated_low + ";\"two\nlines\"\n";
    const std::string high = "8;" + rated_high + ";=1+1\n";
    const std::string header = "id;puzzle;note\n";
    EXPECT_EQ(selected({"--rating", "3:"}, header + low + high), header + high);
    EXPECT_EQ(selected({"--sort", "rating", "--reverse"}, header + low + high),
              header + high + low);
    const std::string json = R"({"n": 1, "puzzle": ")" + rated_high + "\"}\n";
    const std::string lines = rated_low + "\n" + rated_high + "\t# mine\n" + json;
    EXPECT_EQ(selected({}, lines), lines);
    EXPECT_EQ(selected({"--level", "hard", "--unique"}, lines), rated_high + "\t# mine\n");
    EXPECT_EQ(selected({"--exclude", rated_high}, lines), rated_low + "\n");
    EXPECT_EQ(selected({"--from", "json", "--exclude", rated_low}, json), json);
}

TEST(Select, WritesTheFormatOfItsInput) {
    const Scratch scratch;
    const std::string file = scratch.path("list.opensudoku");
    ASSERT_EQ(run({"sudoku", "convert", rated_low, rated_high, "-o", file}).status, 0);
    const std::string kept = selected({"--level", "hard", file}, "");
    EXPECT_TRUE(contains(kept, "<opensudoku"));
    EXPECT_EQ(run({"sudoku", "convert"}, kept).out, rated_high + "\n");
}

TEST(Select, KeepsTheRecordsOfANamedTableOrOfJsonLines) {
    const Scratch scratch;
    for (const auto& [extension, text] :
         {std::pair<std::string, std::string>{".csv", "id,puzzle\n7," + rated_low + "\n"},
          {".jsonl", R"({"n": 1, "puzzle": ")" + rated_low + "\"}\n"}}) {
        const std::string input = scratch.path("in" + extension);
        const std::string output = scratch.path("out" + extension);
        std::ofstream(input) << text;
        ASSERT_EQ(run({"sudoku", "select", input, "-o", output}).status, 0);
        EXPECT_EQ(selected({output}, ""), text);
    }
}

TEST(Select, NamesWhatItCannotRateAndLooksAtNothingPastItsLimit) {
    const std::string input = rated_low + "\n" + std::string(81, '.') + "\n" + rated_low + "\n";
    const Outcome whole = run({"sudoku", "select", "--level", "easy"}, input);
    EXPECT_EQ(whole.out, repeated(rated_low + "\n", 2));
    EXPECT_EQ(whole.status, 1);
    EXPECT_TRUE(contains(whole.err, "<stdin>:2: not rated"));
    const Outcome first = run({"sudoku", "select", "--level", "easy", "--limit", "1"}, input);
    EXPECT_EQ(first.status, 0);
    EXPECT_FALSE(contains(first.err, "not rated"));
    const Outcome bad = run({"sudoku", "select"}, "11" + std::string(79, '.') + "\n" + input);
    EXPECT_EQ(bad.out, input);
    EXPECT_EQ(bad.status, 2);
    EXPECT_EQ(selected({"--to", "json"}, "11" + std::string(79, '.') + "\n"), "");
}

TEST(Select, FiltersAndSortsNonograms) {
    const auto made = [](const char* size, const char* level) {
        return run({"nonogram", "generate", "--size", size, "--level", level, "--seed", "1"}).out;
    };
    const std::string large = made("10", "easy");
    const std::string small = made("8", "medium");
    const auto kept = [&](Words options) {
        options.insert(options.begin(), {"nonogram", "select"});
        return run(options, large + small + large).out;
    };
    EXPECT_EQ(kept({"--level", "medium"}), small);
    EXPECT_EQ(kept({"--unique", "--sort", "size"}), small + large);
    EXPECT_EQ(kept({"--sort", "rating", "--limit", "2"}), large + large);
    const Scratch scratch;
    const std::string file = scratch.path("old.xml");
    ASSERT_EQ(run({"nonogram", "convert", "-o", file}, large).status, 0);
    EXPECT_EQ(kept({"--exclude", file}), small);
}

TEST(Append, AddsAColumnOrAKeyToTheRecord) {
    const auto rated = [](const std::string& input) {
        return run({"sudoku", "rate", "--append"}, input).out;
    };
    const std::string figures = run({"sudoku", "rate", rated_low}).out.substr(82);
    EXPECT_EQ(rated("id,puzzle\n7," + rated_low + "\n"),
              "id,puzzle,rating\n7," + rated_low + ',' + figures);
    EXPECT_EQ(rated("7\t" + rated_low + "\n"), "7\t" + rated_low + '\t' + figures);
    const std::string result = figures.substr(0, figures.size() - 1);
    EXPECT_EQ(rated("puzzle,note\n" + rated_low + "\n" + rated_low + ",\"a,\"\"\",b\n"),
              "puzzle,note,rating\n" + rated_low + ",," + figures + rated_low + ",\"a,\"\"\"," +
                  result + ",b\n");
    EXPECT_EQ(rated("id,puzzle\n6,11" + std::string(79, '.') + "\n7," + rated_low + "\n"),
              "id,puzzle,rating\ninvalid\n7," + rated_low + ',' + figures);
    EXPECT_EQ(rated("11" + std::string(79, '.') + "\n"), "invalid\n");
    EXPECT_EQ(rated(rated_low + ";a\n"), rated_low + ";a;" + figures);
    EXPECT_EQ(rated(std::string(81, '0') + " a\n"), std::string(81, '0') + " a multiple\n");
    EXPECT_TRUE(contains(rated(R"({"puzzle":")" + rated_low + "\"}\n"), R"(","rating":"ED=1.5/)"));
    EXPECT_TRUE(
        contains(rated(run({"sudoku", "rate", "--to", "json", rated_low}).out), "rating_2"));
    EXPECT_TRUE(
        rated("puzzle,rating\n" + rated_low + ",1\n").starts_with("puzzle,rating,rating_2\n"));
    EXPECT_EQ(run({"sudoku", "canon", "--append", "--unique"}, repeated(rated_low + " a\n", 2)).out,
              rated_low + " a " + run({"sudoku", "canon", rated_low}).out);
    EXPECT_TRUE(run({"sudoku", "analyze", "--append"}, rated_low + " a\n")
                    .out.starts_with(rated_low + " a clues=24 minimal=yes"));
    EXPECT_EQ(run({"sudoku", "rate", "--append", "--to", "json", rated_low}).status, 2);
}

TEST(Append, RefusesTheNameOfAnotherFormat) {
    const Scratch scratch;
    const std::string table = scratch.path("in.csv");
    std::ofstream(table) << "id,puzzle\n7," << rated_low << '\n';
    const auto status = [&](const std::string& name) {
        return run({"sudoku", "rate", "--append", table, "-o", scratch.path(name)}).status;
    };
    EXPECT_EQ(status("out.csv"), 0);
    EXPECT_EQ(status("out.json"), 2);
    EXPECT_EQ(status("out.pdf"), 2);
}

TEST(MinimizeCommand, RefusesASeedThatItWouldNotUse) {
    EXPECT_EQ(run({"sudoku", "minimize", "--redundant", "--seed", "1", rated_low}).status, 2);
}

TEST(GridsCommand, CountsAndRefusesBandsThatDoNotExist) {
    EXPECT_EQ(run({"sudoku", "grids", "--band", "416", "--count"}).out, "1\n");
    for (const char* bands : {"0", "417", "5:4", "x"}) {
        EXPECT_EQ(run({"sudoku", "grids", "--count", "--band", bands}).status, 2) << bands;
    }
    const Outcome cut = run({"sudoku", "grids", "--count", "--threads", "1", "--timeout", "0.01"});
    EXPECT_EQ(cut.out, "");
    EXPECT_EQ(cut.status, 1);
    EXPECT_TRUE(contains(cut.err, "would take roughly"));
}

}  // namespace
}  // namespace gridwright::testing
