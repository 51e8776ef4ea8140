#pragma once

// Puzzles and files for the tests of the formats, and for the fuzz targets to start from.

#include <cstdint>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {

/// The clues as text: the rows joined by `/`, a bar, and the columns.
inline std::string clues_text(const Nonogram& puzzle) {
    std::string text = clue_lines(puzzle, Axis::row, ' ');
    text.back() = '|';
    text += clue_lines(puzzle, Axis::column, ' ');
    std::ranges::replace(text, '\n', '/');
    text.pop_back();
    return text;
}

/// The order of a palette and its names may differ.
inline bool same_puzzle(const Nonogram& left, const Nonogram& right) {
    const auto is_alike = [](const Colour& one, const Colour& other) {
        return one.letter == other.letter && one.rgb == other.rgb;
    };
    return clues_text(left) == clues_text(right) &&
           showing_givens(left).rows() == showing_givens(right).rows() &&
           std::ranges::is_permutation(left.palette(), right.palette(), is_alike);
}

/// Random puzzles that the format can hold, from empty to full, and often with extras.
inline std::vector<Nonogram> sample_puzzles(const FormatInfo& format, std::uint64_t seed,
                                            std::uint64_t count, int longest_side) {
    core::Rng rng(seed);
    std::vector<Nonogram> puzzles;
    const int side = 1 + rng.below(longest_side);
    for (std::uint64_t index = 0; index < count; ++index) {
        const int width = format.is_numbered ? side : 1 + rng.below(longest_side);
        const int height = format.is_numbered ? side : 1 + rng.below(longest_side);
        const int colours =
            format.holds.colours && rng.below(2) == 0 ? 1 + rng.below(max_colours) : 1;
        const Nonogram drawn =
            Nonogram::random(width, height, {seed, index, rng.below(11) / 10.0, false, colours});
        // From its picture, so that every colour of the palette is in use.
        Nonogram& puzzle = puzzles.emplace_back(Nonogram::from_picture(drawn.rows()));
        if (format.holds.givens && rng.below(2) == 0) {
            std::vector<Cell> givens(puzzle.cells().begin(), puzzle.cells().end());
            const int rarity = 1 + rng.below(40);
            std::ranges::replace_if(
                givens, [&](Cell) { return rng.below(rarity) > 0; }, Cell::unknown);
            puzzle.set_givens(givens);
        }
        if (rng.below(3) == 0) {
            std::vector<Cell> saved(puzzle.cells().rbegin(), puzzle.cells().rend());
            saved.front() = Cell::unknown;
            puzzle.set_saved(saved);
        }
        const bool has_runs = total_of(puzzle.clues(Axis::row)) > 0;
        puzzle.set_shades({has_runs && rng.below(3) == 0 ? 0xFF0000U : 0,
                           rng.below(3) == 0 ? 0x102030U : 0xFFFFFF});
        if (format.holds.clues && rng.below(3) == 0) {
            puzzle = puzzle.emptied();
        }
        if (rng.below(2) == 0) {
            puzzle.set_details({"<A> \"B\" &copy; [[1]] :", "Ren\xC3\xA9",
                                "\xC2\xA9 2001, </puzzle>", "MIT", "#4", "rows, 1"});
        }
    }
    return puzzles;
}

struct Sample {
    Format format;
    std::string text;
    /// As `clues_text` gives them.
    std::string clues = "2 1/0/3|1/1 1/1/1 1";
};

/// Files as other programs write them, and as people save, type or paste them. Each holds one
/// puzzle, and shows its format without a name.
inline std::vector<Sample> typed_samples() {
    using namespace std::string_literals;
    using enum Format;
    const std::string coloured = "2a 1b/1b|1a/1a/2b";
    const std::string named = "2r 1b/1b|1r/1r/2b";
    return {
        {meier, "4x3\n1\n1 1\n1\n1 1\n2 1\n-\n3\n"},
        {meier, "4x3\n\n4 3\n1\n1 1\n1\n1 1\n2 1\n0\n3\n"},
        {meier, "```\n\"4\",\"3\"\n1,\n1,1\n1,\n1,1\n2,1\n,\n3,\n```\n"},
        {meier, "7\n4 3\n1\n1 1\n1\n1 1\n2 1\n0\n3\n"},
        {meier, "Height of folly, 10:30/11\nGoal\n4 3\n1\n1 1\n1\n1 1\n2 1\n0\n3\n"},
        {non, "Row clues:\n1: 2 1\n2:\n3: 3\nColumn hints\nC1: 1\nC2: 1 1\nC3: 1\nC4: 1 1\n"},
        {non,
         "+-----+\n| * * |\n+-----+\ncatalogue p?nonogram/1/1/11\nwidth 4\nheight "
         "3\nrows\n2,1\n0\n3\ncolumns\n1\n1,1\n1\n1,1\n"},
        {puzzlink, "See p?nonogram/4/3/1g111g1112h3g."},
        {mk, "3 4\r\n2 1\r\n0\r\n3\r\n#\r\n1\r\n1 1\r\n1\r\n1 1"},
        {mk, "3 4\n\n2 1\n0\n3\n\n# Columns\n\n1\n1 1\n1\n1 1\n"},
        {cwd, "3\n4\n2 1\n\n3\n\n1\n1 1\n1\n1 1"},
        {cwd, "Title 2\n3\n4\n\n2 1\n0\n3\n\n\n1\n1 1\n1\n1 1\n"},
        {non, "Rows:\n2 1\n\n3\n\nCols:\n1\n1 1\n1\n1 1\n"},
        {non,
         "width: 4\nheight: 3\nrows:\n - [2, 1]\n - []\n - [3]\ncolumns:\n - [1]\n - [1, 1]\n - "
         "[1]\n - [1, 1]\n"},
        {non, "width;4\nheight;3\nrows;\n2;1\n0;\n3;\n;\ncolumns;\n1;\n1;1\n1;\n1;1\n"},
        {non, "2003\n####\n#..#\ncolor of money\nwidth 4\nheight 3\ngoal \"110100000111\"\n"},
        {non,
         "color a #ff0000\ncolor b #00f\nwidth 3\nheight "
         "2\nrows\n2a,1b\n1b\ncolumns\n1a\n1a\n2b\ngoal\naab\n00b\n",
         coloured},
        {non, "WIDTH 3\nHEIGHT 2\nROWS\n2A1B\n1B\nCOLUMNS\n1A\n1A\n2B\n", coloured},
        {non, "width 3\nheight 2\nrows\n2 red, 1 blue\n1 blue\ncolumns\n1 red\n1 red\n2 blue\n",
         named},
        {non,
         "width 4\nheight 1\ncolor black 000000 X\ncolor green 00B000 #\nrows\n1 green 1 "
         "1\ncolumns\n1\ngreen 1\n0\ngreen 1\n",
         "1k 1g 1g|1k/1g/0/1g"},
        {g, "Notes: # and width 9\n:\n2 1\n\n3\n: columns\n1\n1 1\n1\n1 1\n:\nEnjoy.\n"},
        {g, ":rows\n2,1\n0\n3\n:columns\n1\n1,1\n1\n1,1"},
        {g, "#D\n 0:   white\n 1:*  blue the usual\n %:r  red\n:\n2% 1\n1\n:\n1%\n1%\n2\n:", named},
        {tournament, "$1\r\n1\t1\r\n1\r\n\r\n2\r\n\r\n1\r\n", "2/0/1|1 1/1/0"},
        {answer, "$7\n1\t1\t0\t1\t\n0\t0\t0\t0\t\n0\t1\t1\t1\t\n"},
        {pattern, "Game ID: 4x3:1/1.1/1/1.1/2.1//3 (from 12:30)"},
        {pattern, "https://example.org/pattern.html#4x3%3A1%2F1.1/1/1.1/2.1/0/3"},
        {pattern, "2:1//1/,Ab", "1/0|1/0"},
        {pattern,
         "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :7:Pattern\nPARAMS  "
         ":3:4x3\nCPARAMS :3:4x3\nDESC    :18:1/1.1/1/1.1/2.1//3\nNSTATES :1:1\n"},
        {puzzlink, "Try [this](http://example.org/p.html?nonogram/4/3/1g111g1112h3) one"},
        {puzzlink, "HTTPS://PUZZ.LINK/P?NONOGRAM/4/3/1G111G1112H3G/"},
        {pbm, "P1 4 3 1101 0000 0111"},
        {pbm, "P1\n# 9 9\n4 # wide\n3\n1 1 0\n1000001\n11\n"},
        {pbm, "P4\n# a note\n4 3\n\xDF\x0A\x7D"},
        {pbm, "P4 8 3 \x20\x23\x0D"s, "1/1 2/2 1|0/0/2/0/1/1/1/2"},
        {xml, R"(<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><!-- <puzzle> --><author>A</author><puzzle
><clues type="rows"><line><count>2</count> <count> 1 </count></line><line/><line><count>3</count></line></clues>
<clues type='columns'><line><count>1</count></line><line><count>1</count><count>1</count></line>
<line><count>1</count></line><line><count>1</count><count>1</count></line></clues>
<description><![CDATA[</puzzle>]]> &copy;</description></puzzle></puzzleset>)"},
        {xml,
         R"(<PUZZLE><SOLUTION><IMAGE>|XX.X| |....| |.X XX|</IMAGE></SOLUTION><solution type="saved"><image>|?X[.X]X||....||?[X]?X|</image></solution></PUZZLE>)"},
        {xml,
         R"(<puzzle defaultcolor="white"><color name="white" char=" ">fff</color><color name="red" char="*">f00</color>
<color name="blue" char="@">00f</color><solution><image>|**@|
|  @|</image></solution></puzzle>)",
         named},
        {json,
         R"({"title":"\u00e9\ud83d\ude00\"","columns":[[1],[1,1],[1],[1,1]],"steps":[{"row":1,"cells":[[1,2]]}],"rows":[[2,1],[],[3]]})"},
        {json,
         "{\n \"clues\": {\n  \"rows\": [\n   [\n2,\n1\n],\n[0],\n[3]\n],\n\"cols\": "
         "[[1],[1,1],[1],[1,1]]\n},\n\"width\": 4\n}\n"},
        {json,
         "width = 4\n# it's here\ncol_clues = [(1,), (1, 1), (1,), (1, 1)]\nrow_clues = [[2, 1],\n "
         " [], [3],\n]\n"},
        {json,
         "int rows[3][2] = {{2, 1}, {0}, {3}};  // rows\nint cols[4][2] = {{1}, {1, 1}, {1}, {1, "
         "1}};"},
        {json, "[[[2,1],[],[3]],[[1],[1,1],[1],[1,1]]]"},
        {json, "[[1, 1, 0, 1],\n [0, 0, 0, 0],\n [0, 1, 1, 1]]"},
        {json, R"(["##.#", "....", ".###"])"},
        {json,
         R"({"rows":[[2,1],[1]],"columns":[[1],[1],[2]],"palette":{"a":"#ff0000","b":"#0000ff"},"row_colours":["ab","b"],"column_colours":["a","a","b"]})",
         coloured},
        {json,
         "rows = np.array([[2, 1], [0, 0], [0, 3]])\ncols: list[list[int]] = [[1], [1, 1], [1], "
         "[1, 1]]"},
        {json,
         "const dog = {\n  rows: [[2, 1], [], [3]],\n  cols: [[1], [1, 1], [1], [1, 1]],\n};"},
        {non, "Rows\n====\n[2 1]\n[ ]\n[3]\nColumns\n-------\n(1)\n(1 1)\n(1)\n(1 1)\n"},
        {non, "rows: 2 1, 0, 3\ncolumns: 1, 1 1, 1, 1 1\n"},
        {gno, "[Dimensions]\n3\n4\n[Row clues]\n2, 1\n0\n3\n[Column clues]\n1\n1, 1\n1\n1, 1\n"},
        {picture,
         "        1   1\n      1 1 1 1\n    +--------+\n2 1 | . . . .|\n  0 | . . . .|\n  3 | . . "
         ". .|\n    +--------+\n"},
        {picture, "A dog\n-----\n##.#\n....\n.###\n"},
        {picture, "X X - X\n- - - -\n- X X X\n"},
        {picture, "Dog,,,\n,,,\n1.0,1.0,0.0,1.0\n0,0,0,0\n,,,\n0,1,1,1\n"},
        {meier, "4.0 3.0\n1.0\n1.0 1.00\n1\n1 1\n2 1\n0.0\n3\n"},
        {json, R"({"rows":[["2","1"],[],[3.0]],"columns":[[1],[1,1],[1],[1,1]]})"},
        {picture, "1101\n0000\n0111"},
        {picture, "1\t1\t\t1\n\t\t\t\n\t1\t1\t1\n"},
        {picture, "| # | # |   | # |\n|---|---|---|---|\n|   |   |   |   |\n|   | # | # | # |\n"},
        {picture, "■■□■\n□□□□\n□■■■\n"},
        {picture, "##.#/..../.###"},
        {picture, "unique aab/..b", coloured},
        {picture,
         "+---+---+---+---+\n| X | X |   | X |\n+---+---+---+---+\n|   |   |   |   "
         "|\n+---+---+---+---+\n|   | X | X | X |\n+---+---+---+---+\n"},
        {picture,
         "f:1: unique\n        1   1\n      1 1 1 1\n    ┌────────┐\n2 1 │████ ·██│\n  0 │ · · · "
         "·│\n  3 │ ·██████│\n    └────────┘\n"},
        {picture,
         "        1   1\n      1 1 1 1\n    +--------+\n2 1 |????????|\n  0 | . . . .|\n  3 "
         "|??####??|\n    +--------+\n"},
        {picture,
         "columns 1 to 2\n┌──┐\n│▀▀│\n│ ▀│\n└──┘\ncolumns 3 to 4\n┌──┐\n│ ▀│\n│▀▀│\n└──┘\n"},
        {picture,
         "        1a 1a 2b\n      +---------+\n2a 1b |?????????|\n   1b |  .  "
         ".\x1B[1mbbb\x1B[0m|\n      +---------+\naa #ff0000  bb #0000ff\n",
         coloured},
    };
}

}  // namespace gridwright::nonogram
