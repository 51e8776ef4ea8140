#include "gridwright/sudoku/find.hpp"

#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "commands/commands.hpp"
#include "commands/job_hook.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/feed.hpp"
#include "commands/sudoku/find_run.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/pattern_argument.hpp"
#include "commands/sudoku/printer.hpp"

namespace gridwright::commands {
namespace {

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

int parse_clues(std::string_view text) {
    return static_cast<int>(parse_integer(text, 0, sudoku::cell_count));
}

/// Fewer than there are if the session stops.
std::vector<sudoku::Grid> read_grids(Session& session, const std::string& argument,
                                     const std::function<void(const sudoku::Grid&)>& check = {}) {
    SudokuCursor cursor(session, {argument}, {.grids_only = "find"});
    std::vector<sudoku::Grid> grids;
    while (const sudoku::Grid* grid = cursor.next_grid(check)) {
        grids.push_back(*grid);
    }
    return grids;
}

class SudokuFind final : public Command {
public:
    Syntax syntax() override {
        return {
            .options =
                {
                    {"--grid", "GRID", "Search this solved grid, or each grid of a file",
                     [this](const std::string& text) { grid_ = noted(text); }},
                    {"--clues", "K", "With --grid: find every puzzle with K clues",
                     [this](const std::string& text) { clues_ = parse_clues(text); }},
                    {"--within", "PUZZLE", "With --grid: use only this puzzle's clues",
                     [this](const std::string& text) { within_ = noted(text); }},
                    flag("--singles", "With --grid: keep only puzzles that naked singles solve",
                         singles_),
                    {"--ranks", "A:B", "With --grid: try each subset of cells from rank A up to B",
                     [this](const std::string& text) { ranks_ = parse_range(text); }},
                    {"--pattern", "MASK",
                     "Find puzzles with clues on these cells: x or a digit for a clue, . for a "
                     "blank",
                     [this](const std::string& text) { pattern_ = noted(text); }},
                    flag("--exhaustive",
                         "With --pattern: walk every filling; do not search at random",
                         exhaustive_),
                    {"--near", "FILE", "Find every puzzle a few clues away from these",
                     [this](const std::string& text) { near_ = noted(text); }},
                    {"--remove", "A", "With --near: take away exactly A clues (default: 0)",
                     [this](const std::string& text) { remove_ = parse_clues(text); }},
                    {"--add", "B", "With --near: put in exactly B other clues (default: 0)",
                     [this](const std::string& text) { add_ = parse_clues(text); }},
                    flag("--minimal", "Keep only puzzles from which no clue can go", minimal_),
                    {"--limit", "N", "Stop after N puzzles",
                     [this](const std::string& text) {
                         options_.limit = parse_integer(text, 1, any_number);
                     }},
                    {"--units", "A:B", "Run only the units from A up to B",
                     [this](const std::string& text) {
                         std::tie(options_.first_unit, options_.last_unit) = parse_units(text);
                     }},
                },
            .output_formats = sudoku_output_formats(),
            .timeout_help = "End the run after this long",
            .seed_help = usual_seed_help,
            .reads_text = true,
            .examples = {"sudoku find --grid solved.txt --clues 17",
                         "sudoku find --grid solved.txt --clues 24 --singles --limit 10",
                         "sudoku find --grid solved.txt --clues 30 --ranks 0:1000000",
                         "sudoku find --pattern heart.txt --limit 10",
                         "sudoku find --near low.txt --remove 2 --add 2"},
        };
    }

    int run(const Settings& settings) override {
        check_form(settings);
        Settings with_inputs = settings;
        with_inputs.inputs = inputs_;
        Session session(with_inputs, SudokuPrinter::separator(settings.to));
        if (grid_) {
            return search_grids(session);
        }
        const sudoku::Finder finder = near_ ? near_finder(session) : pattern_finder(session);
        return settings.job != nullptr ? settings.job->find(session, finder, options_)
                                       : run_finder(session, finder, options_);
    }

private:
    /// An argument that may name a file is an input, which `-o` must not overwrite.
    const std::string& noted(const std::string& argument) { return inputs_.emplace_back(argument); }

    /// There must be one kind of search, with its own options and no other's.
    void check_form(const Settings& settings) const {
        const auto refuse_if = [](bool wrong, const char* message) {
            if (wrong) {
                throw UsageError(message);
            }
        };
        refuse_if(grid_.has_value() + pattern_.has_value() + near_.has_value() != 1,
                  "say what to search, with one of --grid, --pattern and --near");
        refuse_if(grid_ && !clues_, "--grid needs --clues, as in --grid GRID --clues 17");
        refuse_if(near_ && !remove_ && !add_,
                  "--near needs --remove or --add, as in --remove 1 --add 1");
        refuse_if(!grid_ && (clues_ || within_ || singles_ || ranks_),
                  "--clues, --within, --singles and --ranks go with --grid");
        refuse_if(!pattern_ && exhaustive_,
                  "--exhaustive goes with --pattern; the other searches always are");
        refuse_if(settings.seed && (!pattern_ || exhaustive_),
                  "--seed goes with --pattern; an exhaustive search makes no random choice");
        refuse_if(!near_ && (remove_ || add_), "--remove and --add go with --near");
    }

    [[nodiscard]] sudoku::Finder near_finder(Session& session) const {
        return sudoku::Finder(sudoku::NearQuery{.puzzles = read_grids(session, *near_),
                                                .remove = remove_.value_or(0),
                                                .add = add_.value_or(0),
                                                .minimal = minimal_});
    }

    [[nodiscard]] sudoku::Finder pattern_finder(Session& session) const {
        sudoku::PatternQuery query = {.pattern = pattern_argument(*pattern_, session.settings()),
                                      .exhaustive = exhaustive_,
                                      .minimal = minimal_};
        if (sudoku::Finder(query).unit_count() == 0) {
            session.console().say(
                "No puzzle has fewer than 17 clues, or two empty lines in one band or stack.");
        } else if (!exhaustive_) {
            query.seed = session.choose_seed();
        }
        return sudoku::Finder(query);
    }

    int search_grids(Session& session) const {
        sudoku::GridsQuery query = {.walks = ranks_.has_value()};
        query.each.puzzles = {
            .grid = {}, .clues = *clues_, .minimal = minimal_, .singles = singles_};
        if (within_) {
            const std::vector<sudoku::Grid> puzzles = read_grids(session, *within_);
            if (puzzles.size() > 1) {
                throw UsageError("--within takes one puzzle, not " +
                                 std::to_string(puzzles.size()));
            }
            query.each.puzzles.within = puzzles.empty() ? sudoku::Grid() : puzzles.front();
        }
        if (ranks_) {
            query.each.first_rank = ranks_->first.value_or(0);
            query.each.last_rank = ranks_->second;
        }
        if (session.settings().job != nullptr) {
            return session.settings().job->find_in_grids(session, query, *grid_, options_);
        }
        const std::vector<sudoku::Grid> grids =
            read_grids(session, *grid_, [&](const sudoku::Grid& grid) { query.check(grid); });
        return run_finder(
            session,
            grids.size() == 1 ? query.in(grids.front()) : query.in(grids, query.usual_slices()),
            options_);
    }

    std::vector<std::string> inputs_;
    std::optional<std::string> grid_;
    std::optional<int> clues_;
    std::optional<std::string> within_;
    std::optional<std::pair<std::optional<Count>, std::optional<Count>>> ranks_;
    std::optional<std::string> pattern_;
    std::optional<std::string> near_;
    std::optional<int> remove_;
    std::optional<int> add_;
    bool exhaustive_ = false;
    bool singles_ = false;
    bool minimal_ = false;
    sudoku::FindOptions options_;
};

}  // namespace

std::unique_ptr<Command> sudoku_find() {
    return std::make_unique<SudokuFind>();
}

}  // namespace gridwright::commands
