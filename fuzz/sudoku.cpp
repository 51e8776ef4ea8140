// The Sudoku readers. The targets reach all of them, and differ in where they start.

#include "core/utf8.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/json.hpp"
#include "io/lz_string.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reader.hpp"
#include "support/sudoku_samples.hpp"
#include "support/variant_samples.hpp"
#include "targets.hpp"

namespace gridwright::fuzz {
namespace {

using namespace sudoku;

bool is_printable(std::string_view text) {
    return core::clean_text(text) == text;
}

/// The input's length picks them, so that the input is still a plain file.
ReadOptions options_for(std::size_t length) {
    ReadOptions options;
    options.on_assumption = [](std::uint64_t line, const std::string& assumption) {
        require(line > 0 && is_printable(assumption), "an assumption with a line, safe to print");
    };
    if (length % 7 == 0) {
        const FormatInfo& format = formats()[length / 7 % formats().size()];
        options.format = format.is_read ? format.format : Format::line;
    }
    if (length % 11 == 0) {
        options.shape = Shape(2 + static_cast<int>(length % 4), 2 + static_cast<int>(length % 3));
    }
    if (length % 13 == 0) {
        options.alphabet = static_cast<Alphabet>(length % 4);
    }
    return options;
}

void check_written_form(const Batch& batch) {
    const Entry entry = {batch.puzzle(0), *batch.style(0).details, batch.style(0).alphabet};
    for (const Format format : {Format::line, Format::json}) {
        require(parse_all(to_text({&entry, 1}, format)).at(0).puzzle == entry.puzzle,
                "a puzzle to come back as it was written");
    }
    for (const Format format : {Format::sudokupad, Format::solo}) {
        if (!entry.puzzle.rules().is_classic() && info_of(format).obstacle(entry.puzzle).empty()) {
            require(std::ranges::equal(parse_all(to_text({&entry, 1}, format)).at(0).puzzle.cells(),
                                       entry.puzzle.cells()),
                    "a variant to be read as it was written");
        }
    }
    if (entry.details != Details()) {
        const Entry described = {Puzzle(), entry.details};
        require(parse_all(to_text({&described, 1}, Format::csv)).size() == 1,
                "details to stay in their fields");
    }
}

void read_sudoku(std::string_view input) {
    io::LineReader lines(io::open_text(std::string(input)), "");
    Reader reader(lines, options_for(input.size()),
                  {.details = input.size() % 2 == 0, .columns = input.size() % 4 == 0});
    Batch batch;
    try {
        while (reader.read(batch, batch.weight() + 3)) {
        }
    } catch (const Error& error) {
        require(is_printable(error.cause()), "an error that is safe to print");
    }
    for (const auto& [position, fault] : batch.unreadable) {
        require(fault.line > 0 && !fault.cause.empty() && is_printable(fault.cause),
                "a fault with a line and a cause that is safe to print");
    }
    if (!batch.places.empty()) {
        check_written_form(batch);
    }
}

std::vector<std::string> written_seeds(bool in_rows) {
    const Puzzle nine(Grid::parse(testing::unique_puzzle));
    Puzzle large(Shape(4, 4));
    for (int digit = 1; digit <= 16; ++digit) {
        large.put(digit - 1, 7 * digit % 16, digit);
    }
    const std::vector<Entry> entries = {
        {nine, {"=Title, \"1\"", "A & B"}},
        {candidates(nine)},
        {Puzzle::from_string({2, 2}, "1.34..122.4.4..1")},
        {Puzzle::from_string({3, 2}, "1.3..6.5..2.2..5.4..6.1.3..2.......1")},
        {large, {}, Alphabet::hex},
        {large, {}, Alphabet::numbers},
    };
    std::vector<std::string> seeds;
    for (const FormatInfo& format : formats()) {
        const bool has_rows = format.layout == Layout::rows || format.layout == Layout::integers;
        for (const Entry& entry : entries) {
            if (has_rows == in_rows && format.is_read && format.obstacle(entry.puzzle).empty()) {
                seeds.push_back(to_text({&entry, 1}, format.format));
            }
        }
    }
    return seeds;
}

std::vector<std::string> line_seeds() {
    std::vector<std::string> seeds = written_seeds(false);
    std::string cells;
    for (int cell = 0; cell < cell_count; ++cell) {
        cells += cell % 10 == 0 ? "1|-|0|" : "0|1,5,|1|";
    }
    seeds.push_back("<opensudoku version='2'><folder name='a'><game data='version: 1&#10;" + cells +
                    "'/></folder></opensudoku>");
    seeds.push_back("solution;title;puzzle\n1;\"a\nb\";" + testing::puzzle_line);
    seeds.emplace_back(
        "https://puzz.link/p?sudoku/4/4/g12k3j4h\n#v=1&box=2x2&sudoku=1034341221434320");
    seeds.push_back("x.htm?bd=S9B" + std::string(162, '0') +
                    "\nSCv7_32_f2eamlia5v54o2eelh55bcliqh8klj");
    seeds.emplace_back(
        R"({"title":"a","puzzles":[{"grid":[[1,0,0,0],[0,0,null,2],"..1.",[[2,3],0,0,0]]}]})");
    seeds.emplace_back("solo.html#2x2du%3Aa1_2e3d4b\n3x3#123456\n9j:a1b2c3");
    return seeds;
}

std::vector<std::string> row_seeds() {
    std::vector<std::string> seeds = written_seeds(true);
    std::string integers;
    for (int index = 0; index < 2 * cell_count; ++index) {
        integers += std::string(index % 40 == 0 ? "5" : "0") + (index % 10 == 9 ? '\n' : ' ');
    }
    seeds.push_back(integers);
    seeds.emplace_back(
        "g = np.array([[1., nan, 3., 0.],\n[0,0,1,None],\n2 & & 4 & \\\\ \\hline\n-1 1.0 0 0");
    seeds.emplace_back(
        "+-----+-----+\n| 1   |   4 |\n|     | 1   |\n|   1 |     |\n| 4   | 2   |\n");
    seeds.emplace_back("[Puzzle]\n*---*\n,1,2,3,4\n1,1,,3,\n2,,,1,\n3,2,,,\n4,,,,1\n[State]\n");
    return seeds;
}

std::vector<std::string> variant_seeds() {
    std::vector<std::string> seeds = testing::variant_texts();
    seeds.push_back("f-puzzles.com/?load=" + io::lz_pack(seeds.back()));
    seeds.push_back(Puzzle::parse(seeds.back()).to_json());
    seeds.push_back("shape=33&bd=" + std::string(cell_count, '0') +
                    "&jigmap=" + testing::repeated("123456789", 9));
    seeds.push_back(
        testing::scl_with("ca:[{ce:[[0,0]],v:3,unique:t},{v:'rules: a'}],metaData:{antiking:t}"));
    return seeds;
}

/// A change to a packed code spoils all that follows, so the input is also tried as a link's
/// content.
void read_variant(std::string_view input) {
    read_sudoku(input);
    if (input.starts_with('{') && !input.starts_with("{\"")) {
        read_sudoku("scl" + io::lz_pack(input));
    }
}

void read_state(std::string_view input) {
    const Rules rules = Rules::of_side(std::array{4, 6, 7, 9, 16}[input.size() % 5]);
    std::optional<State> state;
    try {
        state = State::parse(input, rules);
    } catch (const Error& error) {
        require(is_printable(error.cause()), "an error that is safe to print");
        return;
    }
    require(State::parse(to_json(*state), rules) == *state, "a state to come back as written");
}

/// Each is padded to the length that picks its side.
std::vector<std::string> state_seeds() {
    std::vector<std::string> seeds = {
        R"({"digits":{"r1c3":3},"marks":{"r1c1":"12","r2c2":[1,4]}})",
        R"({"digits":[[1,0,"",null],[0,0,0,0],[0,0,0,0],[0,".",0,"2"]],"alphabet":"digits"})",
        to_json(State::of(candidates(Puzzle::parse("1.34..122.4.4..1")))),
        "1.34..122.4.4..1",
    };
    for (std::string& seed : seeds) {
        seed.append(5 - seed.size() % 5, '\n');
    }
    return seeds;
}

}  // namespace

std::vector<Target> sudoku_targets() {
    return {{"sudoku-lines", read_sudoku, line_seeds},
            {"sudoku-rows", read_sudoku, row_seeds},
            {"sudoku-variants", read_variant, variant_seeds},
            {"sudoku-state", read_state, state_seeds}};
}

}  // namespace gridwright::fuzz
