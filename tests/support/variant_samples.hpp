#pragma once

// Variants as their own programs write them, for the tests and the fuzzer.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::testing {

inline std::string repeated(std::string_view text, int count) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

/// A 4x4 grid of f-puzzles with more members, and perhaps a first cell. `'` stands for `"`.
inline std::string fpuzzles_with(std::string_view members, std::string_view cell = "{}") {
    std::string json = "{'size':4,'grid':[[" + std::string(cell) + ",{},{},{}]" +
                       repeated(",[{},{},{},{}]", 3) + ']' + (members.empty() ? "" : ",");
    json.append(members) += '}';
    std::ranges::replace(json, '\'', '"');
    return json;
}

/// The same in SudokuPad's short form, with a given 3 in r1c2.
inline std::string scl_with(std::string_view members) {
    return "{id:'x',cs:50,ce:[[,{v:3},,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],"
           "[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]," +
           std::string(members) + '}';
}

/// One killer in three ways. Each row is three cages, with the sums 6, 15 and 24.
inline const std::string short_killer = repeated("6<<>F<>>O", 9);
inline const std::string sudokuwiki_killer =
    repeated("111222111222111222", 5).substr(0, 81) + ',' + repeated("060000001500000024", 9);
inline const std::string jsudoku_killer = [] {
    std::string line = "3x3::k:";
    for (int cage = 0; cage < 27; ++cage) {
        line += repeated(std::to_string(256 * (6 + 9 * (cage % 3)) + cage) + ':', 3);
    }
    return line;
}();

/// Each ends its last line.
inline std::vector<std::string> variant_texts() {
    return {
        short_killer + '\n',
        sudokuwiki_killer + '\n',
        jsudoku_killer + '\n',
        "4jxk:b1m,l____________,l____________,10c10c10c10c\n",
        std::string(
            "# A title\n.Shape~4x4\n.Cage~3~R1C1~R1C2.Diagonal~1.WhiteDot~R2C1~R2C2\n\n"
            ".~R4C4_1_2.XSum~C2~3~.LittleKiller~4~R3C1.Quad~R1C1~1.Jigsaw~0011001122332233\n"),
        fpuzzles_with(
            "'ruleset':'Words','negative':['xv'],'xv':[{'cells':['R1C1','R1C2'],'value':'V'}],\n"
            "'arrow':[{'cells':['R2C2'],'lines':[['R2C2','R3C3']]}],\n"
            "'renban':[{'lines':[['R1C1','R2C1']]}],'line':[{'lines':[['R1C1','R2C1']]}],\n"
            "'sandwichsum':[{'cell':'R0C1','value':'0'}]",
            "{'value':1,'given':true}") +
            '\n',
    };
}

}  // namespace gridwright::testing
