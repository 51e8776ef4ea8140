#include "commands/job_hook.hpp"
#include "commands/sudoku/reading.hpp"
#include "commands/sudoku/searching.hpp"

namespace gridwright::commands {
namespace {

using sudoku::FindOptions;
using sudoku::Grid;

struct FindRequest {
    std::optional<std::string> grid;
    bool all_grids = false;
    std::optional<sudoku::Grids> bands;
    std::optional<int> clues;
    std::optional<std::string> within;
    std::optional<std::pair<std::optional<Count>, std::optional<Count>>> ranks;
    std::optional<std::string> pattern;
    std::optional<std::string> near;
    std::optional<int> remove;
    std::optional<int> add;
    bool hardest = false;
    bool exhaustive = false;
    bool singles = false;
    bool minimal = false;
    FindOptions options;
};

/// Fewer than there are if the session stops.
std::vector<Grid> read_grids(SudokuSession& session, const std::string& argument,
                             const std::function<void(const Grid&)>& check = {}) {
    SudokuCursor cursor(session, {argument}, {.grids_only = "find"});
    std::vector<Grid> grids;
    while (const Grid* grid = cursor.next_grid(check)) {
        grids.push_back(*grid);
    }
    return grids;
}

sudoku::Finder pattern_finder(Session& session, const FindRequest& own) {
    sudoku::PatternQuery query = {pattern_argument(*own.pattern, session.settings()),
                                  own.exhaustive, own.minimal};
    if (sudoku::Finder(query).unit_count() == 0) {
        session.console().say(
            "No puzzle has fewer than 17 clues, or two empty lines in one band or stack.");
    } else if (!own.exhaustive) {
        query.seed = session.choose_seed();
    }
    return own.hardest
               ? sudoku::Finder(sudoku::HardestQuery{{}, query.pattern, own.minimal, query.seed})
               : sudoku::Finder(query);
}

int search_grids(SudokuSession& session, const FindRequest& own) {
    sudoku::GridsQuery query = {.walks = own.ranks.has_value()};
    query.each.puzzles = {
        .grid = {}, .clues = *own.clues, .minimal = own.minimal, .singles = own.singles};
    if (own.within) {
        const std::vector<Grid> puzzles = read_grids(session, *own.within);
        refuse_if(puzzles.size() > 1,
                  core::format("--within takes one puzzle, not {}", puzzles.size()));
        query.each.puzzles.within = puzzles.empty() ? Grid() : puzzles.front();
    }
    if (own.ranks) {
        query.each.first_rank = own.ranks->first.value_or(0);
        query.each.last_rank = own.ranks->second;
    }
    if (own.all_grids) {
        return run_finder(session, query.in(own.bands.value_or(sudoku::Grids())), own.options);
    }
    if (JobHook* const job = session.settings().job) {
        return job->find_in_grids(session, query, *own.grid, own.options);
    }
    const std::vector<Grid> grids =
        read_grids(session, *own.grid, [&](const Grid& grid) { query.check(grid); });
    return run_finder(
        session,
        grids.size() == 1 ? query.in(grids.front()) : query.in(grids, query.usual_slices()),
        own.options);
}

int find_sudoku(const Settings& settings, const FindRequest& own) {
    const bool in_grids = own.grid || own.all_grids;
    const int places =
        own.grid.has_value() + own.all_grids + own.pattern.has_value() + own.near.has_value();
    refuse_if(places > 1 || (places == 0 && !own.hardest),
              "say what to search, with one of --grid, --all-grids, --pattern and --near");
    refuse_if(own.grid && !own.clues, "--grid needs --clues, as in --grid GRID --clues 17");
    refuse_if(own.all_grids && !own.clues, "--all-grids needs --clues, as in --clues 16");
    refuse_if(own.near && !own.remove && !own.add && !own.hardest,
              "--near needs --remove, --add or --hardest, as in --remove 1 --add 1");
    refuse_if(!in_grids && (own.clues || own.within || own.singles || own.ranks),
              "--clues, --within, --singles and --ranks go with --grid");
    refuse_if(own.all_grids && (own.within || own.ranks), "--within and --ranks go with --grid");
    refuse_if(own.bands && !own.all_grids, "--band goes with --all-grids");
    refuse_if(own.hardest && (in_grids || own.exhaustive || own.remove || own.add),
              "--hardest goes with --pattern or --near, and makes its own moves");
    refuse_if(!own.pattern && own.exhaustive,
              "--exhaustive goes with --pattern; the other searches always are");
    refuse_if(
        settings.seed && !own.hardest && (!own.pattern || own.exhaustive),
        "--seed goes with --pattern or --hardest; an exhaustive search makes no random choice");
    refuse_if(!own.near && (own.remove || own.add), "--remove and --add go with --near");
    SudokuSession session(settings);
    if (in_grids) {
        return search_grids(session, own);
    }
    if (own.pattern) {
        return run_finder(session, pattern_finder(session, own), own.options);
    }
    if (own.hardest) {
        const sudoku::HardestQuery query = {
            .near = own.near ? read_grids(session, *own.near) : std::vector<Grid>(),
            .seed = session.choose_seed()};
        return run_finder(session, sudoku::Finder(query), own.options);
    }
    const sudoku::NearQuery query = {read_grids(session, *own.near), own.remove.value_or(0),
                                     own.add.value_or(0), own.minimal};
    return run_finder(session, sudoku::Finder(query), own.options);
}

}  // namespace

Command sudoku_find(Settings& settings) {
    const auto own = std::make_shared<FindRequest>();
    constexpr int cells = sudoku::cell_count;
    return {
        .options =
            {text_option("--grid", "GRID", "Search this solved grid, or each grid of a file",
                         own->grid),
             flag("--all-grids", "Search every essentially different grid", own->all_grids),
             bands_option(own->bands),
             number_option("--clues", "K", "With --grid: find every puzzle with K clues",
                           own->clues, 0, cells),
             text_option("--within", "PUZZLE", "With --grid: use only this puzzle's clues",
                         own->within),
             flag("--singles", "With --grid: keep only puzzles that naked singles solve",
                  own->singles),
             {"--ranks", "A:B", "With --grid: try each subset of cells from rank A up to B",
              [own](const std::string& text) { own->ranks = parse_range(text); }},
             text_option(
                 "--pattern", "MASK",
                 "Find puzzles with clues on these cells: x or a digit for a clue, . for a blank",
                 own->pattern),
             flag("--exhaustive", "With --pattern: walk every filling; do not search at random",
                  own->exhaustive),
             text_option("--near", "FILE", "Find every puzzle a few clues away from these",
                         own->near),
             number_option("--remove", "A", "With --near: take away exactly A clues (default: 0)",
                           own->remove, 0, cells),
             number_option("--add", "B", "With --near: put in exactly B other clues (default: 0)",
                           own->add, 0, cells),
             flag("--hardest",
                  "Climb to high ratings: on the pattern, near the puzzles, or from random ones",
                  own->hardest),
             flag("--minimal", "Keep only puzzles from which no clue can go", own->minimal),
             number_option("--limit", "N", "Stop after N puzzles", own->options.limit, 1),
             units_option(own->options),
             no_rules_option("find")},
        .output_formats = sudoku_output_formats(),
        .timeout_help = "End the run after this long",
        .seed_help = usual_seed_help,
        .reads_text = true,
        .examples = {"sudoku find --grid solved.txt --clues 17",
                     "sudoku find --grid solved.txt --clues 24 --singles --limit 10",
                     "sudoku find --grid solved.txt --clues 30 --ranks 0:1000000",
                     "sudoku find --all-grids --band 416 --clues 17",
                     "sudoku find --hardest --timeout 60",
                     "sudoku find --pattern heart.txt --limit 10",
                     "sudoku find --near low.txt --remove 2 --add 2"},
        .run = [&settings, own] { return find_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
