#include <gtest/gtest.h>

#include <fstream>
#include <map>

#include "core/format.hpp"
#include "gridwright/sudoku.hpp"
#include "io/lz_string.hpp"
#include "sudoku/formats/reading.hpp"
#include "sudoku/variants/random_clues.hpp"
#include "support/shared_data.hpp"
#include "support/variant_samples.hpp"

namespace gridwright::sudoku {
namespace {

using testing::fpuzzles_with;
using testing::repeated;
using testing::scl_with;
using testing::unique_puzzle;

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// The constraints of the one puzzle, as in `killer r1c1 r1c2 3; diagonal`, or else its fault.
std::string clues_in(const std::string& text) {
    try {
        const Rules rules = Puzzle::parse(text).rules();
        std::string all;
        for (const auto& [kind, cells, values] : rules.constraints()) {
            all += (all.empty() ? "" : "; ") + kind;
            for (const int cell : cells) {
                all += ' ' + cell_name(cell, rules.side());
            }
            for (const int value : values) {
                all += ' ' + std::to_string(value);
            }
        }
        return all;
    } catch (const Error& error) {
        return core::format("{}: {}", error.line(), error.cause());
    }
}

/// Each text, once `complete`, must be refused with a cause that has these words.
void expect_refusals(
    const Pairs& causes,
    const std::function<std::string(const std::string&)>& complete = std::identity()) {
    for (const auto& [text, words] : causes) {
        const std::string fault = clues_in(complete(text));
        EXPECT_TRUE(fault.starts_with("1: ") && contains(fault, words)) << text << '\n' << fault;
    }
}

std::string assumed_for(const std::string& text) {
    std::string said;
    read_all(text, {.on_assumption = [&](auto /*line*/, const std::string& one) { said += one; }});
    return said;
}

std::string scl_link(const std::string& members) {
    return "https://sudokupad.app/scl" + io::lz_pack(scl_with(members));
}

TEST(Fpuzzles, ReadsEachKindOfMember) {
    for (const auto& [members, clues] : Pairs{
             {"'diagonal+':true,'antiking':false", "rising-diagonal"},
             {"'diagonal+':true,'diagonal-':true", "diagonal"},
             {"'killercage':[{'cells':['R1C2','R1C1'],'value':'3'},{'cells':['R4C4','R4C3']}]",
              "killer r1c1 r1c2 3; killer r4c3 r4c4"},
             {"'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C2','R2C2','R3C2'],['R1C1']]}]",
              "arrow r1c1 r1c2 r2c2 r3c2 2"},
             {"'thermometer':[{'lines':[['R2C2','R1C1'],['R2C2','R3C3']]}]",
              "thermo r2c2 r1c1; thermo r2c2 r3c3"},
             {"'sandwichsum':[{'cell':'R2C5','value':'0'},{'cell':'R0C1'}]",
              "sandwich r2c4 r2c3 r2c2 r2c1 0"},
             {"'littlekillersum':[{'cell':'R5C2','direction':'UR','value':5}]",
              "little-killer r4c3 r3c4 5"},
             {"'difference':[{'cells':['R1C1','R1C2'],'value':'2'}],'nonconsecutive':true",
              "non-consecutive; white-dot r1c1 r1c2 2"},
             {"'xv':[{'cells':['R1C1','R1C2'],'value':'v'}],'negative':['xv','ratio']",
              "anti-ratio; anti-xv; xv r1c1 r1c2 5"},
             {"'xv':[{'cells':['R1C1','R1C2']}]", ""},
             {"'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}]", "clone r1c1 r3c3"},
             {"'extraregion':[{'cells':['R2C2','R2C3','R3C2','R3C3']}]", "windoku"},
             {"'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}],"
              "'line':[{'lines':[['R1C2','R1C1']],'fromConstraint':'Dutch Whispers'}]",
              "whisper r1c1 r1c2 3"},
             {"'cage':[{'cells':[],'value':'antiknight: true'},{'value':'msgcorrect: Well done'}]",
              "anti-knight"},
         }) {
        EXPECT_EQ(clues_in(fpuzzles_with(members)), clues) << members;
    }
}

TEST(Fpuzzles, TakesOnlyWhatTheSetterGaveACell) {
    const auto first_of = [](std::string_view cell) {
        return Puzzle::parse(fpuzzles_with("", cell)).candidates(0, 0).bits();
    };
    EXPECT_EQ(first_of("{'value':2,'given':true}"), 0b0010U);
    EXPECT_EQ(first_of("{'givenPencilMarks':[1,4],'centerPencilMarks':[1]}"), 0b1001U);
    EXPECT_EQ(first_of("{'value':2}"), 0b1111U);
    EXPECT_EQ(assumed_for(fpuzzles_with("", "{'value':2}")),
              "left out the digits that are not marked as given");
    EXPECT_TRUE(Puzzle::parse(fpuzzles_with("", "{'region':null}")).rules().regions().empty());
    EXPECT_TRUE(contains(assumed_for(fpuzzles_with("'ruleset':'No 1 beside a 4.'")),
                         "prose is not applied"));
}

TEST(Fpuzzles, PassesOverNothingThatMayBeARule) {
    const std::string odd = "'odd':[{'cell':'R1C1'},{'cell':'R1C2'}],";
    const std::string renban = "'renban':[{'lines':[['R1C1','R1C2']]}],";
    const std::string dot = "[{'cells':['R1C1','R1C2']";
    expect_refusals(
        {
            {"'wobble':[{}]", "'wobble'"},
            {"'negative':['knight']", "'knight'"},
            {"'antiking':'yes'", "true or false"},
            {"'killercage':" + dot + ",'value':'<9'}]", "'<9' is not a number"},
            {"'killercage':" + dot + ",'value':[3,4]}]", "'value'"},
            {"'killercage':" + dot + ",'unique':false}]", "'unique'"},
            {"'killercage':[{'cells':['R1C5']}]", "r1c5 is outside"},
            {"'ratio':[{'cells':['R1C1','R3C3']}]", "r1c1"},
            {"'ratio':" + dot + ",'value':3}],'negative':['ratio']", "ratio other than 2"},
            {"'xv':" + dot + "}],'negative':['xv']", "no letter"},
            {"'thermometer':[{'lines':[['R1C1']]}]", "no line"},
            {"'arrow':[{'cells':['R1C1'],'lines':[]}]", "no line"},
            {"'arrow':[{'cells':['R1C1'],'lines':[['R2C2','R3C3']]}]", "r2c2"},
            {"'arrow':[{'cells':['R2C1','R1C2'],'lines':[['R2C1','R3C3']]}]", "rightwards"},
            {renban + "'line':[{'lines':[['R1C1','R2C1']]}]", "line drawn"},
            {renban + "'line':[{'lines':[['R1C1','R1C2']],'fromConstraint':'Nabner'}]",
             "line drawn"},
            {odd + "'circle':" + dot + "}]", "circle drawn"},
            {odd + "'cage':" + dot + "}]", "cage drawn"},
            {"'circle':[{'cell':'R1C1'}]", "circle drawn"},
            {"'sandwichsum':[{'cell':'R0C1'}],'text':[{'cells':['R0C1'],'value':'>3'}]",
             "text drawn"},
            {"'xsum':[{'cell':'R0C1','value':3}],'text':[{'cells':['R0C1'],'value':'5'}]",
             "text drawn"},
            {"'cage':[{'value':'norowcol: true'}]", "'norowcol'"},
        },
        [](const std::string& members) { return fpuzzles_with(members); });
    expect_refusals({{"{'c':'#A8A8A8'}", "colour drawn at r1c1"},
                     {"{'parity':'odd'}", "r1c1: 'parity'"},
                     {"{'value':5,'given':true}", "not from 1 to 4"},
                     {"{'region':1}", "5 cells, not 4"}},
                    [](const std::string& cell) { return fpuzzles_with("", cell); });
}

TEST(VariantFormats, AClueThatNoDigitsMeetGivesNone) {
    for (const std::string& text : {
             fpuzzles_with("'killercage':[{'cells':['R1C1','R1C2'],'value':'99'}]"),
             fpuzzles_with("'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[40]}]"),
             fpuzzles_with("'skyscraper':[{'cell':'R0C1','value':'0'}]"),
             std::string(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4~R2C4"),
             std::string(".Shape~4x4.AllDifferent~R1C1~R1C2~R1C3~R1C4~R2C4"),
             std::string(".Shape~4x4.Sandwich~6~C1"),
             std::string(".Shape~4x4.AntiConsecutive.WhiteDot~R1C1~R1C2"),
         }) {
        EXPECT_EQ(solve(Puzzle::parse(text)).status, Status::none) << text;
    }
}

TEST(VariantFormats, AFaultHasTheLineOfItsClue) {
    const std::string ours = "{\"puzzle\":\"" + unique_puzzle +
                             "\",\"constraints\":[\n{\"kind\":\"odd\",\"cells\":[\"r1c1\"]},\n";
    for (const std::string& text : {
             fpuzzles_with("'odd':[\n{'cell':'R1C1'},\n{'cell':'R9C1'}\n]"),
             fpuzzles_with("'ratio':[\n{'cells':['R1C1','R1C2']},\n{'cells':['R1C1','R3C2']},\n{'"
                           "cells':['R2C1','R2C2']}]"),
             "\xEF\xBB\xBF\r\n" + fpuzzles_with("\r\n'wobble':true"),
             ours + "{\"kind\":\"odd\",\"cells\":[\"r0c1\"]}]}",
             ours + "{\"kind\":\"thermo\",\"cells\":[\"r1c1\"]}]}",
             std::string("# title\n.AntiKing\n.Or.End\n.AntiKnight"),
             std::string(".AntiKing\n\n.Thermo~R1C1\n.AntiKnight"),
         }) {
        EXPECT_TRUE(clues_in(text).starts_with("3: ")) << text << '\n' << clues_in(text);
    }
}

TEST(SettersLinks, AreReadHoweverTheyWerePasted) {
    const std::string json = fpuzzles_with(
        "'title':'~~~ é😀 ~~~','antiking':true,'odd':[{'cell':'R1C1'}],'author':'A. Setter, with "
        "thanks to many'");
    const std::string code = io::lz_pack(json);
    ASSERT_TRUE(contains(code, '+'));
    std::string spaced = code;
    std::ranges::replace(spaced, '+', ' ');
    std::string escaped;
    for (const char symbol : code) {
        escaped += symbol == '+' ? "%2B" : symbol == '/' ? "%2f" : std::string(1, symbol);
    }
    for (const std::string& packed : {code, spaced, escaped}) {
        for (const std::string& link :
             {packed, "fpuz" + packed, "https://www.f-puzzles.com/?load=" + packed + "%3D%3D",
              "f-puzzles.com/?load=" + packed + "&solve=1",
              "Try <sudokupad.app/fpuzzles" + packed + ">",
              "https://sudokupad.app/fpuz" + packed + "?setting-nogrid=1#top",
              "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + packed,
              "[\"https://sudokupad.app/fpuz" + packed + "\"]"}) {
            EXPECT_EQ(clues_in(link), "anti-king; odd r1c1") << link;
        }
    }
    EXPECT_EQ(parse_all(code), parse_all(json));
    expect_refusals({
        {"https://f-puzzles.com/?id=y8abcdef", "only names a puzzle"},
        {"https://sudokupad.app/abcde12345", "only names a puzzle"},
        {"https://f-puzzles.com/?load=" + code.substr(0, 40), "cut short"},
        {"fpuz" + io::lz_pack("{\"" + std::string(1 << 20, 'a')), "limit of 1048576 characters"},
    });
}

TEST(SudokuPad, GivesCagesAndFlagsAndRefusesAPicture) {
    const std::string cage = "ca:[{ce:[[0,0],[1,0]]";
    const Entry entry =
        parse_all(scl_link(cage + ",v:3,unique:t},{v:'title: It\\'s'}],metaData:{antiking:t}"))
            .at(0);
    EXPECT_EQ(entry.details.title, "It's");
    EXPECT_EQ(entry.puzzle.get(0, 1), 3);
    EXPECT_EQ(entry.puzzle.rules(), Rules(2, 2).with("anti-king").with({"killer", {0, 4}, {3}}));
    EXPECT_EQ(clues_in(scl_link(cage + ",sum:4,unique:f}]")), "sum r1c1 r2c1 4");
    EXPECT_EQ(clues_in(scl_link(cage + ",unique:f,hidden:t}],metadata:{t:'A'}")), "");
    expect_refusals({{"l:[{c:#0,wp:[[0.5,0.5],[1.5,0.5]]}]", "drawings under 'l'"},
                     {cage + "}]", "r1c1"},
                     {cage + ",v:12,outlineC:#0}]", "r1c1"},
                     {cage + ",v:'<5',sum:5,unique:t}]", "r1c1"},
                     {"ca:[{ce:[[0,4]],v:1}]", "r1c5 is outside"},
                     {"metadata:{norowcol:t}", "'norowcol'"},
                     {"metadata:{fog:{a:{b:1}}}", "'fog'"}},
                    scl_link);
}

TEST(Iss, ReadsEachKindOfItem) {
    for (const auto& [items, clues] : Pairs{
             {".Cage~0~R1C1~r1c2..Sum~7~R2C1~R3C2", "killer r1c1 r1c2; sum r2c1 r3c2 7"},
             {".Whisper~R1C1~R1C2 .Whisper~2~R2C1~R2C2",
              "whisper r1c1 r1c2 5; whisper r2c1 r2c2 2"},
             {".PillArrow~2~R1C2~R1C1~R2C2", "arrow r1c1 r1c2 r2c2 2"},
             {".GreaterThan~R1C2~R1C1~R2C2~R1C2", "greater-than r1c2 r1c1; greater-than r1c2 r2c2"},
             {".XSum~R2~~6", "x-sum r2c4 r2c3 r2c2 r2c1 6"},
             {".LittleKiller~3~R1C2.LittleKiller~5~R4C3",
              "little-killer r1c2 r2c1 3; little-killer r4c3 r3c4 5"},
             {".Diagonal~-1.StrictKropki", "anti-ratio; falling-diagonal; non-consecutive"},
             {".NoBoxes.Windoku", "extra-region r2c2 r2c3 r3c2 r3c3"},
             {".Jigsaw~4x4~0111011101110111", "extra-region r1c1 r2c1 r3c1 r4c1"},
         }) {
        EXPECT_EQ(clues_in(items + ".Shape~4x4"), clues) << items;
    }
    const Puzzle large = Puzzle::parse(".~RaCg_16~R1C1_2_4.Shape~16x16");
    EXPECT_EQ(large.get(9, 15), 16);
    EXPECT_EQ(large.candidates(0, 0).bits(), 0b1010U);
    EXPECT_EQ(clues_in("https://a.example/?q=.Cage%7E3%7ER1C1%7ER1C2.AntiKing&mode=x"),
              "anti-king; killer r1c1 r1c2 3");
    expect_refusals({{".GlobalEntropy\n.AntiKing", "'GlobalEntropy'"},
                     {".Or.Thermo~R1C1~R1C2.End", "'Or'"},
                     {".Sandwich~", "missing"},
                     {".~R1C1", "not a given"},
                     {".Sum~0_=_1_-1~R1C1~R1C2", "not a number"},
                     {".Thermo~R1C1~RaC1", "r10c1 is outside"},
                     {".LittleKiller~9~R9C9", "no diagonal"},
                     {".Shape~6x6~9", "not a square"},
                     {".Shape~4x4.Shape~6x6", "second shape"},
                     {".Shape~4x4.Jigsaw~0000000011111111", "piece '1'"}});
}

TEST(Iss, JoinsLinesUntilAnotherPuzzleIsCertain) {
    const std::string two = "# title\r\n.AntiKing\r\n\r\n# more\r\n.Cage~3\r\n  ~R1C1~R1C2\r\n";
    EXPECT_EQ(clues_in(two), "anti-king; killer r1c1 r1c2 3");
    EXPECT_EQ(parse_all(two, {Format::iss}).at(0).puzzle, Puzzle::parse(two));
    EXPECT_TRUE(contains(assumed_for(two), "joined the lines"));
    EXPECT_EQ(parse_all(".AntiKing\n.AntiKnight\n", {Format::line}).size(), 2U);
    EXPECT_EQ(parse_all(".AntiKing.Shape~6x6\n.Windoku\n.AntiKnight.Shape~4x4\n").size(), 2U);
    for (const std::string& text : {two + unique_puzzle, (unique_puzzle + '\n').append(two)}) {
        EXPECT_EQ(parse_all(text).size(), 2U);
        EXPECT_TRUE(contains(assumed_for(text), "apart from"));
    }
}

TEST(KillerLines, AllThreeGiveOnePuzzleEvenAmongCleanLines) {
    const Puzzle killer = Puzzle::parse(testing::short_killer);
    ASSERT_EQ(killer.rules().constraints().size(), 27U);
    EXPECT_EQ(killer.rules().constraints()[1], (Constraint{"killer", {3, 4, 5}, {15}}));
    const std::string classic = repeated(unique_puzzle + '\n', 3);
    for (const std::string& line :
         {testing::short_killer, testing::jsudoku_killer, testing::sudokuwiki_killer,
          "https://www.sudokuwiki.org/killersudoku.aspx?bd=" + testing::sudokuwiki_killer}) {
        for (const std::string& framed : {line + '\n', "17 " + line + "\r\n", line + " # hard\n"}) {
            const std::vector<Entry> entries = parse_all((classic + framed).append(classic));
            ASSERT_EQ(entries.size(), 7U) << framed;
            EXPECT_EQ(entries[3].puzzle, killer) << framed;
        }
    }
    EXPECT_EQ(Puzzle::parse("3x3:d" + testing::jsudoku_killer.substr(4)).rules(),
              killer.rules().with("diagonal"));
    expect_refusals({{"><" + testing::short_killer.substr(2), "from r1c1 go round"},
                     {'^' + testing::short_killer.substr(1), "from r1c1 leave"},
                     {testing::short_killer.substr(1), "80 cells"},
                     {"3x3::k:1792:" + testing::jsudoku_killer.substr(12), "r1c1 has two sums"},
                     {"3x3::k:1536:", "1 cell"}});
}

TEST(KillerLines, AJigsawOfSudokuWikiNeverLosesItsRegions) {
    const std::string givens = "bd=" + laid_out("c", "0");
    std::string map;
    for (int cell = 0; cell < cell_count; ++cell) {
        map += static_cast<char>('1' + (cell + 1) % cell_count / 9);
    }
    const std::string query = "shape=33&" + givens + "&jigmap=" + map;
    for (const std::string& link : {query, "https://www.sudokuwiki.org/jigsaw.aspx?" + query}) {
        EXPECT_EQ(Puzzle::parse(link).rules().names(), std::vector<std::string>{"jigsaw"}) << link;
    }
    expect_refusals({{"shape=5&" + givens, "only by its number"},
                     {query.substr(0, query.size() - 1), "80 cells"},
                     {"https://a.example/windoku?" + query, "windoku"}});
}

TEST(VariantFormats, TakeNoTitleOfAClassicFile) {
    for (const std::string& title :
         {std::string("...Antique puzzles"), std::string("...Strictly.."),
          std::string(".Net puzzles"), std::string(35, '>') + "A1" + std::string(35, '<'),
          std::string(81, '^')}) {
        EXPECT_EQ(read_all((title + '\n').append(unique_puzzle)), Reading{unique_puzzle}) << title;
    }
    EXPECT_EQ(clues_in(R"({"type":"minimum","puzzle":")" + unique_puzzle + "\"}"), "");
}

TEST(VariantFormats, OurJsonPassesOverNoRule) {
    const auto complete = [](const std::string& members) {
        return R"({"puzzle":")" + unique_puzzle + "\"," + members + '}';
    };
    const std::string odd = R"("constraints":[{"kind":"odd","cells":["r1c1"]}])";
    EXPECT_EQ(clues_in(complete(odd + R"(,"constraints":[{"kind":"diagonal"}])")),
              "diagonal; odd r1c1");
    expect_refusals({{R"("xv":[["r1c1","r1c2"]])", "'xv'"},
                     {R"("anti_king":true)", "'anti_king'"},
                     {R"("rules":["killer"])", "needs clues"},
                     {R"("constraints":[{"kind":"a\u001bb"}])", "'a b'"},
                     {R"("constraints":[{"kind":"odd","cell":"r1c1"}])", "constraint 1"}},
                    complete);
}

TEST(Solo, ReadsVariantsAndWritesThoseThatItCanHold) {
    const Puzzle rows = Puzzle::parse("4jxk:b1m,l____________,l____________,10c10c10c10c");
    EXPECT_EQ(rows.rules().names(), (std::vector<std::string>{"jigsaw", "diagonal", "killer"}));
    EXPECT_EQ(rows.rules().constraints()[2], (Constraint{"killer", {4, 5, 6, 7}, {10}}));
    std::vector<Puzzle> puzzles = {rows, Puzzle::parse(testing::short_killer),
                                   Puzzle(Rules(3, 2).with("diagonal"))};
    for (const int side : {5, 6, 9}) {
        puzzles.push_back(generate(Rules::of_side(side), 1, {.rules = {"jigsaw"}}).front().puzzle);
    }
    std::vector<int> labels(cell_count);
    std::ranges::generate(labels, [cell = 0]() mutable { return cell++ / 9; });
    puzzles.emplace_back(Rules().with_regions(labels));
    for (const Puzzle& puzzle : puzzles) {
        EXPECT_EQ(Puzzle::parse(to_text(std::array{Entry{puzzle}}, Format::solo)), puzzle);
    }
    std::swap(labels.front(), labels.back());
    for (const Rules& rules :
         {Rules::of_side(5), Rules().with_regions(labels), Rules().with({"killer", {0, 1}, {3}})}) {
        EXPECT_THROW((void)to_text(std::array{Entry{Puzzle(rules)}}, Format::solo), Error);
    }
    expect_refusals({{"4j:b1m,l___", "do not fit"},
                     {"2x2:b1m,l", "more parts"},
                     {"0k:b1m,l", "at least 2x2"},
                     {"0j:b1m,l", "from 4 to 25"},
                     {"9j#123456789012", "random seed"}});
}

/// f-puzzles leaves out the value that a clue has anyway.
Puzzle without_usual_values(const Puzzle& puzzle) {
    const std::map<std::string, int> usual = {
        {"arrow", 1}, {"white-dot", 1}, {"black-dot", 2}, {"whisper", (puzzle.side() + 1) / 2}};
    std::vector<Constraint> all(puzzle.rules().constraints().begin(),
                                puzzle.rules().constraints().end());
    for (Constraint& one : all) {
        if (usual.contains(one.kind) && one.values == std::vector{usual.at(one.kind)}) {
            one.values.clear();
        }
    }
    return puzzle.with_rules(puzzle.rules().with_only(all));
}

/// Returns how many formats held it.
int expect_back_or_refused(const Puzzle& puzzle) {
    int held = 0;
    const std::array entries = {Entry{puzzle}};
    for (const FormatInfo& format : formats()) {
        if (!format.obstacle(puzzle).empty()) {
            EXPECT_THROW((void)to_text(entries, format.format), Error);
        } else if (format.is_read) {
            const std::string text = to_text(entries, format.format);
            EXPECT_EQ(without_usual_values(Puzzle::parse(text)), without_usual_values(puzzle))
                << text;
            EXPECT_EQ(assumed_for(text), "") << text;
            ++held;
        }
    }
    return held;
}

TEST(VariantFormats, EachConstraintComesBackOrIsRefused) {
    for (std::uint64_t seed = 0; const VariantInfo& variant : variants()) {
        SCOPED_TRACE(variant.name);
        int most_held = 0;
        for (const Rules& bare :
             {Rules(2, 2), Rules::of_side(5), Rules(3, 2), Rules(), Rules(4, 4)}) {
            core::Rng rng(++seed);
            if (const std::optional<Constraint> clue = random_constraint(variant.name, bare, rng)) {
                Puzzle puzzle(bare.with(*clue));
                puzzle.put(0, 1, bare.side());
                puzzle.set_candidates(2, 3,
                                      seed % 2 == 0 ? Digits::from_bits(0b101) : bare.digits());
                most_held = std::max(most_held, expect_back_or_refused(puzzle));
            }
        }
        const bool is_only_ours = variant.name == "sum" || variant.name == "greater-than" ||
                                  variant.name == "same-values";
        // Our line and our JSON hold every constraint, and f-puzzles and SudokuPad most.
        if (variant_named(variant.name).is_constraint()) {
            EXPECT_GE(most_held, is_only_ours ? 2 : 4)
                << "it needs a row in fpuzzles_keys.hpp, or its name in is_only_ours";
        }
    }
}

TEST(VariantFormats, ALinkStatesTheRulesAfterItsDescription) {
    const std::vector<Entry> entries = {
        {Puzzle(Rules().with("anti-king")), {.description = "A gift."}}};
    EXPECT_TRUE(contains(to_text(entries, Format::fpuzzles),
                         entries[0].puzzle.rules().sentences()[0].text));
    EXPECT_EQ(parse_all(to_text(entries, Format::sudokupad)), entries);
}

/// The digits of a solution as the data has them: with commas above 9x9.
std::string as_in_the_data(const Puzzle& solution) {
    std::string text;
    for (const Digits digits : solution.cells()) {
        text += (text.empty() || solution.side() <= 9 ? "" : ",") + std::to_string(*digits.begin());
    }
    return text;
}

TEST(VariantFormatsPublicData, EveryFileGetsItsVerdict) {
    SKIP_WITHOUT_DATA("variants/expected.tsv");
    std::ifstream table(testing::data_path("variants/expected.tsv"));
    int rows = 0;
    std::string row;
    for (std::getline(table, row); std::getline(table, row); ++rows) {
        std::array<std::string, 10> fields;
        std::ranges::generate(fields, [rest = std::string_view(row)]() mutable {
            return std::string(take_until(rest, "\t"));
        });
        const auto& [file, format, kinds, verdict, solution, checks, time, set_up, guesses, note] =
            fields;
        SCOPED_TRACE(file);
        std::string said;
        std::optional<Puzzle> puzzle;
        try {
            puzzle =
                load_all(
                    testing::data_path("variants/" + file),
                    {.on_assumption = [&](auto /*line*/, const std::string& one) { said += one; }})
                    .at(0)
                    .puzzle;
        } catch (const Error& error) {
            EXPECT_TRUE(verdict == "refuse" || contains(note, "refusing is also correct"))
                << error.what();
            continue;
        }
        if (verdict == "refuse") {
            EXPECT_TRUE(contains(note, "warns about the prose") && contains(said, "prose"));
        } else if (verdict != "unknown" && guesses.size() < 5 && !contains(file, "-hard/")) {
            const PuzzleResult result = solve(*puzzle);
            EXPECT_EQ(to_string(result.status), verdict);
            EXPECT_TRUE(result.status != Status::unique ||
                        as_in_the_data(*result.solution) == solution);
        } else if (solution != "-") {
            // Too slow to solve here, but the rules that were read must take the known solution.
            Puzzle filled = *puzzle;
            std::string_view rest = solution;
            for (int cell = 0; !rest.empty(); ++cell) {
                const int side = filled.side();
                const int digit =
                    *number_in(side > 9 ? take_until(rest, ",")
                                        : std::exchange(rest, rest.substr(1)).substr(0, 1));
                filled.put(cell / side, cell % side, digit);
            }
            EXPECT_TRUE(filled.is_solved() &&
                        (puzzle->given_count() == 0 || is_later_state(filled, *puzzle)));
        }
    }
    EXPECT_GT(rows, 300);
}

}  // namespace
}  // namespace gridwright::sudoku
