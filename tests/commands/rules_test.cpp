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
    for (const std::string verb : {"canon", "shuffle"}) {
        const Heard heard = sudoku_verb(verb, diagonal().puzzle.to_json());
        EXPECT_EQ(heard.results, "invalid\n");
        EXPECT_TRUE(contains(heard.messages, "not one with diagonal rules")) << heard.messages;
        EXPECT_TRUE(
            contains(usage_error({"sudoku " + verb, {{"rules", "diagonal"}}}), "diagonal rules"));
    }
    EXPECT_TRUE(contains(usage_error({"sudoku find", {{"rules", "diagonal"}}}), "diagonal rules"));
    EXPECT_THROW(hear({"sudoku find", {{"grid", diagonal().solution.to_json()}, {"clues", "80"}}}),
                 Error);
}

TEST(RulesOption, GeneratesVariantsInAFormThatReadsBack) {
    for (const sudoku::VariantInfo& variant : sudoku::variants()) {
        const std::string name(variant.name);
        const Request request = {"sudoku generate",
                                 {{"rules", name}, {"size", "6"}, {"seed", "1"}}};
        if (!variant.is_generated) {
            EXPECT_TRUE(contains(usage_error(request), "cannot be generated")) << name;
        } else if (variant.needs_clues || name == "diagonal") {
            const sudoku::GeneratedPuzzle made =
                sudoku::generate(sudoku::Rules::of_side(6), 1, {.seed = 1, .rules = {name}})
                    .front();
            EXPECT_EQ(Puzzle::parse(hear(request).results), made.puzzle) << name;
        }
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
        {{{"rules", "diagonal"}, {"rating", "3:4"}}, "but no ratings"}};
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

/// A diagonal 4x4 whose first two cells are a cage.
std::string caged(int sum, const std::string& cells = std::string(16, '.')) {
    const sudoku::Rules rules = sudoku::Rules::of_side(4).with("diagonal");
    return Puzzle::from_string(rules.with({"killer", {0, 1}, {sum}}), cells).to_json();
}

TEST(Variants, ADrawingShowsCagesAndListsTheRest) {
    const sudoku::Rules rules = sudoku::Rules::of_side(4)
                                    .with({"killer", {1, 2, 6}, {8}})
                                    .with({"killer", {8, 15}, {5}})
                                    .with({"thermo", {12, 13}});
    const std::string drawn =
        sudoku_verb("convert", Puzzle(rules).to_json(), {{"to", "drawn"}}).results;
    EXPECT_EQ(drawn,
              "<stdin>:1\n"
              "rules: killer, thermo\n"
              "+===+8==+===+===+\n"
              "# . | . : . | . #\n"
              "#   +---+   |   #\n"
              "# .   . # . | . #\n"
              "+=======+===+===+\n"
              "# .   . # .   . #\n"
              "#       #       #\n"
              "# .   . # .   . #\n"
              "+=======+=======+\n"
              "killer 5: r3c1 r4c4\n"
              "thermo: r4c1 r4c2\n");
    const Tally read_back = sudoku_verb("convert", drawn).outcome.tally;
    EXPECT_EQ(read_back.of(Status::invalid), read_back.puzzles);
}

TEST(Variants, ALineNamesItsRulesOnceInAMessage) {
    for (const std::string verb : {"solve", "count", "solutions", "diagnose"}) {
        const std::string messages = sudoku_verb(verb, caged(3) + '\n' + caged(4)).messages;
        EXPECT_TRUE(messages.starts_with("Rules applied: diagonal, killer.\n2 puzzles"))
            << messages;
        EXPECT_EQ(sudoku_verb(verb, caged(3), {{"to", "json"}}).messages, "");
    }
}

TEST(Variants, ProseIsMentionedOnlyWithoutASingleSolution) {
    const auto with_prose = [](const Puzzle& puzzle) {
        std::string text = sudoku_verb("convert", puzzle.to_json(), {{"to", "fpuzzles"}}).results;
        return text.insert(text.find("rules apply."), "and other ");
    };
    for (const std::string verb : {"solve", "diagnose", "minimize", "rate"}) {
        EXPECT_TRUE(
            contains(sudoku_verb(verb, with_prose(Puzzle())).messages, "prose is not applied"))
            << verb;
        const Heard unique = sudoku_verb(verb, with_prose(diagonal().solution.with_rules({})));
        EXPECT_FALSE(contains(unique.messages, "prose")) << verb;
        EXPECT_EQ(unique.outcome.tally.of(Status::unique), 1U) << verb;
    }
}

TEST(Variants, ThreadsChangeNoAnswer) {
    const std::string killer =
        hear({"sudoku generate", {{"rules", "killer"}, {"seed", "1"}}}).results;
    for (const std::string& puzzle : {killer, caged(3), caged(2)}) {
        for (const std::string verb : {"solve", "count", "solutions"}) {
            EXPECT_EQ(sudoku_verb(verb, puzzle, {{"threads", "3"}}).results,
                      sudoku_verb(verb, puzzle, {{"threads", "1"}}).results);
        }
    }
}

TEST(Variants, MinimizeShowsTheConstraintsThatAreLeft) {
    const std::string full = caged(3, solve(Puzzle::parse(caged(3))).solution->to_string());
    const Puzzle givens =
        Puzzle::parse(sudoku_verb("minimize", full, {{"keep-givens", ""}}).results);
    EXPECT_EQ(givens.given_count(), 16);
    EXPECT_EQ(givens.rules().names(), std::vector<std::string>{"diagonal"});
    const Puzzle cage =
        Puzzle::parse(sudoku_verb("minimize", full, {{"keep-constraints", ""}}).results);
    EXPECT_LT(cage.given_count(), 4);
    EXPECT_EQ(cage.rules(), Puzzle::parse(full).rules());

    const std::string json =
        sudoku_verb("minimize", full, {{"keep-givens", ""}, {"to", "json"}}).results;
    EXPECT_TRUE(json.ends_with(R"("minimal_puzzle":)" + givens.to_json() + "}\n")) << json;
    EXPECT_EQ(Puzzle::parse(json), Puzzle::parse(full));
    EXPECT_TRUE(
        contains(sudoku_verb("minimize", full, {{"keep-givens", ""}, {"to", "drawn"}}).results,
                 "16 of 16 givens and 0 of 1 constraint\nrules: diagonal\n"));
}

TEST(Variants, KeepOptionsAreNeverIgnored) {
    for (const std::string other : {"keep-constraints", "redundant"}) {
        EXPECT_TRUE(contains(usage_error({"sudoku minimize", {{"keep-givens", ""}, {other, ""}}}),
                             "nothing"));
    }
    for (const auto shape : {sudoku::Shape(2, 2), sudoku::Shape(3, 3)}) {
        const std::string full = solve(Puzzle(shape)).solution->to_string() + '\n';
        EXPECT_EQ(sudoku_verb("minimize", full, {{"keep-givens", ""}}).results, full);
        EXPECT_EQ(sudoku_verb("minimize", full, {{"keep-constraints", ""}}).results,
                  sudoku_verb("minimize", full).results);
    }
}

TEST(Variants, CnfIsOnlyConvertedToAndHoldsOnePuzzle) {
    const Heard two = sudoku_verb("convert", caged(3) + '\n' + caged(4), {{"to", "cnf"}});
    EXPECT_EQ(two.results, sudoku_verb("convert", caged(3), {{"to", "cnf"}}).results);
    EXPECT_TRUE(contains(two.results, "\np cnf "));
    EXPECT_TRUE(contains(two.messages, "<stdin>:2: a cnf file holds one puzzle"));
    EXPECT_NE(usage_error({"sudoku solve", {{"to", "cnf"}}}), "");
    EXPECT_NE(usage_error({"sudoku convert", {{"from", "cnf"}}}), "");
    for (const std::string format : {"fpuzzles", "sudokupad"}) {
        EXPECT_EQ(Puzzle::parse(sudoku_verb("convert", caged(3), {{"to", format}}).results),
                  Puzzle::parse(caged(3)));
    }
}

TEST(ForSetters, ExactCandidatesAreThoseOfTheSolutions) {
    const Options exact = {{"exact", ""}};
    const Heard heard = sudoku_verb("candidates", caged(3), exact);
    EXPECT_TRUE(Puzzle::parse(heard.results).to_pencil_marks().starts_with("12..12....34..34"));
    EXPECT_EQ(heard.outcome.tally.exit_status(), exit_success);
    EXPECT_EQ(sudoku_verb("candidates", caged(2), exact).results, "none\n");
    const sudoku::Generated classic = sudoku::generate(1, {.seed = 1}).front();
    EXPECT_EQ(sudoku_verb("candidates", classic.puzzle.to_string(), exact).results,
              Puzzle(classic.solution).to_pencil_marks() + '\n');
}

TEST(ForSetters, DiagnoseGivesTheBestGivensOrAContradiction) {
    const std::string rectangle = ".2.4.4.221434321";
    EXPECT_EQ(sudoku_verb("diagnose", rectangle).results,
              "multiple 1 r1c1=1 r1c1=3 r1c3=1 r1c3=3 r2c1=1 r2c1=3 r2c3=1 r2c3=3\n");
    EXPECT_TRUE(contains(sudoku_verb("diagnose", rectangle, {{"to", "drawn"}}).results,
                         "makes it unique: r1c1=1 "));
    EXPECT_TRUE(sudoku_verb("diagnose", rectangle, {{"to", "json"}})
                    .results.ends_with(R"({"row":2,"column":3,"digit":3}],"solutions_left":1})"
                                       "\n"));
    EXPECT_EQ(sudoku_verb("diagnose", "11..2...........").results, "none 11..............\n");
    EXPECT_EQ(sudoku_verb("diagnose", "1234341221434321").results, "unique\n");

    const std::string broken = caged(3, "4..............3");
    const std::string cause =
        Puzzle::from_string(sudoku::Rules::of_side(4).with({"killer", {0, 1}, {3}}),
                            "4...............")
            .to_json();
    EXPECT_EQ(sudoku_verb("diagnose", broken).results, "none " + cause + '\n');
    const std::string json = sudoku_verb("diagnose", broken, {{"to", "json"}}).results;
    EXPECT_TRUE(json.ends_with(R"("contradiction":)" + cause + "}\n")) << json;
    EXPECT_EQ(Puzzle::parse(json), Puzzle::parse(broken));
}

}  // namespace
}  // namespace gridwright::commands
