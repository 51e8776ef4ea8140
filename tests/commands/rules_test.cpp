#include <gtest/gtest.h>

#include "commands/calls.hpp"
#include "gridwright/sudoku.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {
namespace {

using io::contains;
using sudoku::Puzzle;
using Options = std::map<std::string, std::string>;

Heard sudoku_verb(const std::string& verb, const std::string& input, Options options = {}) {
    return hear({"sudoku " + verb, std::move(options), {}, {{"-", input}}});
}

/// It has several solutions under classic rules.
const sudoku::GeneratedPuzzle& diagonal() {
    static const auto made = sudoku::generate(sudoku::Rules(), 1, {.rules = {"diagonal"}}).front();
    return made;
}

TEST(RulesOption, AddsItsRulesToEachPuzzle) {
    const std::string cells = diagonal().puzzle.to_string();
    const Options options = {{"rules", "diagonal"}};
    EXPECT_NE(sudoku_verb("count", cells).results, "1\n");
    EXPECT_EQ(sudoku_verb("count", cells, options).results, "1\n");
    for (const std::string verb : {"solve", "solutions"}) {
        EXPECT_EQ(sudoku_verb(verb, cells, options).results,
                  diagonal().solution.to_string() + '\n');
        const Heard grid = sudoku_verb(verb, cells, {{"rules", "diagonal"}, {"to", "sdk"}});
        EXPECT_EQ(Puzzle::parse(grid.results).to_string(), diagonal().solution.to_string());
    }
    EXPECT_EQ(sudoku_verb("print", cells, {{"rules", "diagonal"}, {"to", "svg"}})
                  .outcome.tally.of(Status::unique),
              1U);
}

TEST(RulesOption, RepeatedOptionsAddUpAndNamesAreChecked) {
    const std::vector<std::string> words = {"sudoku", "solve", "--rules", "a", "--rules=b,c"};
    EXPECT_EQ(parse(words).options.at("rules"), "a,b,c");
    EXPECT_TRUE(contains(usage_error({"sudoku solve", {{"rules", "diagonal,diagnal"}}}),
                         "did you mean 'diagonal'?"));
    EXPECT_TRUE(contains(usage_error({"sudoku solve", {{"rules", "jigsaw"}}}),
                         "jigsaw needs more than its name"));
    EXPECT_TRUE(contains(usage_error({"sudoku solve", {{"rules", ""}}}), "expected the names"));
}

TEST(RulesOption, WhatStandsForAPuzzleReadsBackWholeOrIsRefused) {
    const Puzzle& puzzle = diagonal().puzzle;
    for (const auto& [verb, expected] :
         {std::pair{"convert", puzzle}, {"minimize", puzzle}, {"candidates", candidates(puzzle)}}) {
        EXPECT_EQ(Puzzle::parse(sudoku_verb(verb, puzzle.to_json()).results), expected) << verb;
        for (const sudoku::FormatDescription& format : sudoku::list_formats()) {
            if (!format.holds_rules && format.holds_marks) {
                const Heard heard =
                    sudoku_verb(verb, puzzle.to_json(), {{"to", std::string(format.name)}});
                EXPECT_EQ(heard.outcome.tally.of(Status::invalid), 1U);
                EXPECT_TRUE(contains(heard.messages, "cannot hold diagonal rules"))
                    << heard.messages;
            }
        }
    }
}

TEST(RulesOption, EveryJsonResultNamesTheRules) {
    const std::string clashing = '1' + std::string(79, '.') + '1';
    for (const std::string verb :
         {"solve", "count", "solutions", "minimize", "candidates", "convert"}) {
        for (const std::string& cells : {diagonal().puzzle.to_string(), clashing}) {
            const Heard heard = sudoku_verb(verb, cells, {{"rules", "diagonal"}, {"to", "json"}});
            EXPECT_EQ(Puzzle::parse(heard.results).rules(), diagonal().puzzle.rules())
                << heard.results;
        }
    }
}

TEST(RulesOption, ClassicVerbsRefuseAVariantByName) {
    for (const std::string verb : {"canon", "shuffle", "rate", "explain", "hint"}) {
        const Heard heard = sudoku_verb(verb, diagonal().puzzle.to_json());
        EXPECT_EQ(heard.results, "invalid\n");
        EXPECT_TRUE(contains(heard.messages, "not one with diagonal rules")) << heard.messages;
        EXPECT_TRUE(
            contains(usage_error({"sudoku " + verb, {{"rules", "diagonal"}}}), "diagonal rules"));
    }
    EXPECT_TRUE(contains(usage_error({"sudoku find", {{"rules", "diagonal"}}}), "diagonal rules"));
    EXPECT_THROW(hear({"sudoku find", {{"grid", diagonal().solution.to_json()}, {"clues", "80"}}}),
                 Error);
    EXPECT_TRUE(contains(usage_error({"sudoku hint", {{"state", diagonal().puzzle.to_json()}}}),
                         "diagonal rules"));
}

TEST(RulesOption, GeneratesEveryVariantInAFormThatReadsBack) {
    for (const sudoku::VariantInfo& variant : sudoku::variants()) {
        const std::string name(variant.name);
        const Puzzle puzzle =
            Puzzle::parse(hear({"sudoku generate", {{"rules", name}, {"seed", "1"}}}).results);
        EXPECT_EQ(puzzle.rules().names(), std::vector{name});
        EXPECT_EQ(solve(puzzle).status, Status::unique);
    }
    for (const int side : {5, 7}) {
        const Heard heard =
            hear({"sudoku generate", {{"rules", "jigsaw"}, {"size", std::to_string(side)}}});
        EXPECT_EQ(Puzzle::parse(heard.results).side(), side);
        EXPECT_EQ(sudoku_verb("count", heard.results).results, "1\n");
    }
}

TEST(RulesOption, GenerateRefusesWhatItCannotServe) {
    const std::vector<std::pair<Options, std::string>> mistakes = {
        {{{"size", "5"}}, "add --rules jigsaw"},
        {{{"rules", "jigsaw"}, {"to", "grid"}}, "cannot hold jigsaw rules"},
        {{{"rules", "diagonal"}, {"unique", ""}}, "only for classic rules"},
        {{{"rules", "diagonal"}, {"rating", "3:4"}}, "variants are not rated"}};
    for (const auto& [options, message] : mistakes) {
        EXPECT_TRUE(contains(usage_error({"sudoku generate", options}), message)) << message;
    }
}

TEST(RulesOption, ADrawingIsNeverReadBackAsAClassicPuzzle) {
    const std::string drawn =
        sudoku_verb("convert", diagonal().puzzle.to_json(), {{"to", "drawn"}}).results;
    const std::string classic = diagonal().solution.to_string();
    const std::vector<sudoku::Entry> entries =
        sudoku::parse_all(drawn + "rules: the usual\n" + classic);
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].puzzle, diagonal().puzzle);
    EXPECT_TRUE(entries[1].puzzle.rules().is_classic());
    for (const std::string size : {"5", "6", "9"}) {
        const Heard jigsaw =
            hear({"sudoku generate",
                  {{"rules", "jigsaw"}, {"size", size}, {"to", "drawn"}, {"seed", "1"}}});
        EXPECT_THROW(static_cast<void>(sudoku::parse_all(jigsaw.results)), Error) << jigsaw.results;
    }
}

TEST(RulesOption, ADrawingShowsTheRegionsAndNamesTheRules) {
    const std::string puzzle =
        R"({"puzzle":"1...............","regions":"aaabcabbccdbcddd","rules":["diagonal"]})";
    EXPECT_EQ(sudoku_verb("convert", puzzle, {{"to", "drawn"}}).results,
              "<stdin>:1\n"
              "rules: jigsaw, diagonal\n"
              "+-----------+---+\n"
              "|[1]  .   . | . |\n"
              "+---+   +---+   |\n"
              "| . | . | .   . |\n"
              "|   +---+---+   |\n"
              "| .   . | . | . |\n"
              "|   +---+   +---+\n"
              "| . | .   .   . |\n"
              "+---+-----------+\n");
}

}  // namespace
}  // namespace gridwright::commands
