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
    const std::map<std::string, std::size_t> counts = {
        {"[P,P,P]", 3},
        {"[R,R,R,R,R,R,R,R,R]", 9},
        {"[[P,S],[S,P]]", 2},
        {"{'solution':S,'puzzle':P} {'answer':T,'grid':R}", 2},
        {"{'a':P,'b':S}", 1},
        {"{'board':S,'givens':P,'id':1234123412341234}", 1},
        {"{'puzzle':7,'data':{'easy':[{'x':R,'solved':T}],'hard':[P]}}", 2},
        {"{'puzzle':P,'cages':[],'diagonal':false,'region':'eu','type':'classic'}", 1},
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

TEST(SudokuJson, RefusesOtherRulesByName) {
    const std::map<std::string, std::string> names = {
        {"{'puzzle':P,'cages':[{'sum':3}]}", "cage"},
        {"{'variant':'killer','puzzles':[P]}", "killer"},
        {"{'grid':R,'regions':T}", "region"},
        {"{'puzzle':P,'rules':'Digits rise along a thermometer.'}", "thermo"},
        {"{'size':9,'grid':[[{'value':1}]]}", "f-puzzles"},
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
