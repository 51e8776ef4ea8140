#include <gtest/gtest.h>

#include <map>

#include "sudoku/formats/reading.hpp"

namespace gridwright::sudoku {
namespace {

const std::string& plain = testing::unique_puzzle;

/// `json` with `P` and `S` for the puzzle and its solution as strings, `R` and `T` for the same as
/// lists of rows, and `'` for a quote.
std::string filled(std::string_view json) {
    const auto rows_of = [](std::string_view cells) {
        std::string rows = laid_out(",[c,c,c,c,c,c,c,c,c]\n", "null", cells) + ']';
        return rows.replace(0, 1, "[");
    };
    const std::map<char, std::string> parts = {{'P', '"' + plain + '"'},
                                               {'S', '"' + testing::unique_solution + '"'},
                                               {'R', rows_of(plain)},
                                               {'T', rows_of(testing::unique_solution)},
                                               {'\'', "\""}};
    std::string text;
    for (const char byte : json) {
        text += parts.contains(byte) ? parts.at(byte) : std::string(1, byte);
    }
    return text;
}

TEST(SudokuJson, IsWalkedByItsKeys) {
    const std::string_view boxes =
        "000111222000111222000111222333444555333444555333444555666777888666777888666777888";
    const std::map<std::string, std::size_t> counts = {
        {"[P,P,P]", 3},
        {"[R,R,R,R,R,R,R,R,R]", 9},
        {"[[P,S],[S,P]]", 2},
        {"{'solution':S,'puzzle':P} {'answer':T,'grid':R}", 2},
        {"{'a':P,'b':S}", 1},
        {"{'board':S,'givens':P,'id':1234123412341234}", 1},
        {"{'puzzle':7,'data':{'easy':[{'x':R,'solved':T}],'hard':[P]}}", 2},
        {"{'puzzle':P,'cages':[],'diagonal':false,'region':'eu','type':'classic'}", 1},
        {"{'start':P,'board':S} {'grid':T,'initialGrid':R}", 2},
        {"{'level':{'id':1,'puzzle':P},'difficulty':{'easy':[P]}}", 2},
        {"[['id','puzzle'],[1,P,null],[2,P,'']]", 2},
        {"{'puzzle':P,'diagonal_symmetry':true,'box':'A','region':'Nordrhein-Westfalen'}", 1},
        {"{'puzzle':P,'regions':'" + std::string(boxes) + "'}", 1},
        {"{'version':1}\n{'puzzle':P}", 1},
    };
    for (const auto& [json, count] : counts) {
        EXPECT_EQ(read_all(filled(json)), Reading(count, plain)) << json;
    }
    const std::string four = "1....2....3....4";
    for (const std::size_t count : {4, 16}) {
        for (const char* form :
             {"\"cccccccccccccccc\"", "[[c,c,c,c],[c,c,c,c],[c,c,c,c],[c,c,c,c]]"}) {
            std::string list;
            for (std::size_t index = 0; index < count; ++index) {
                list += (index == 0 ? '[' : ',') + laid_out(form, "0", four);
            }
            EXPECT_EQ(read_all(list + ']'), Reading(count, four)) << list;
        }
    }
}

TEST(SudokuJson, ABadValueKeepsItsPlace) {
    for (const char* json :
         {"[{'puzzle':P},{'puzzle':null,'solution':S},{'puzzle':P}]", "[P,'0030005000',P]",
          "[P,null,P]", "{'puzzle':P}\n{'id':2}\n{'puzzle':P}",
          "{'puzzle':P}\n{'puzzle':P\n{'puzzle':P}"}) {
        const Reading reading = read_all(filled(json));
        ASSERT_EQ(reading.size(), 3U) << json;
        EXPECT_TRUE(reading[0] == plain && contains(reading[1], ": ") && reading[2] == plain)
            << json;
    }
    EXPECT_TRUE(read_all(filled("{\n'solution':S,\n'puzzle':P,,}"))
                    .at(0)
                    .starts_with("f:3: malformed JSON"));
}

TEST(SudokuJson, NoGapLetsALaterPuzzleMoveUp) {
    const std::string cut = '"' + plain.substr(0, 38) + '"';
    for (const std::string& json : std::vector<std::string>{
             "[P,'',P]", "[P,null,P]", "[R,[],R]", "[R,[[1,2,3],[4,5,6]],R]",
             "[[1,P],[2,null],[3,P]]", "{'easy':P,'medium':" + cut + ",'hard':P}",
             "{'puzzle':{'0':P,'1':null,'2':P}}"}) {
        const Reading reading = read_all(filled(json));
        EXPECT_TRUE(reading.size() == 3 && reading[0] == plain && reading[1] != plain &&
                    reading[2] == plain)
            << json;
    }
}

TEST(SudokuJson, KeepsOrNamesWhatStandsBesideItsPuzzles) {
    const auto entries = parse_all(filled("{'meta':{'author':'Ann','year':2020},'puzzles':[P,P]}"));
    EXPECT_EQ(entries.at(1).details.author, "Ann");
    std::string said;
    const ReadOptions options = {
        .on_assumption = [&](auto /*line*/, const std::string& text) { said += text; }};
    EXPECT_EQ(read_all(filled("{'daily':{'puzzle':P},'puzzles':[P,P]}"), options).size(), 2U);
    EXPECT_EQ(said, "took only what is under \"puzzles\", though other keys hold grids too");
}

TEST(SudokuJson, RefusesOtherRulesByName) {
    const std::map<std::string, std::string> names = {
        {"{'puzzle':P,'cages':[{'sum':3}]}", "cage"},
        {"{'variant':'killer sudoku','puzzles':[P]}", "killer"},
        {"{'grid':R,'regions':[[1,2],[3]]}", "region"},
        {"{'puzzle':P,'rules':'Digits rise along a thermometer.'}", "thermo"},
    };
    for (const auto& [json, name] : names) {
        const std::string result = read_all(filled(json)).at(0);
        EXPECT_TRUE(contains(result, name) && contains(result, "not supported")) << result;
    }
}

TEST(SudokuJson, KeepsDetailsAndNoNull) {
    const std::vector<Entry> entries =
        parse_all(filled("{'author':'a','puzzles':[{'title':null,'difficulty':3,'puzzle':P},{'"
                         "author':'b','grid':R}]}"));
    EXPECT_EQ(entries.at(0).details, (Details{.author = "a", .level = "3"}));
    EXPECT_EQ(entries.at(1).details, Details{.author = "b"});
}

}  // namespace
}  // namespace gridwright::sudoku
