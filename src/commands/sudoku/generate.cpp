#include "gridwright/sudoku/generate.hpp"

#include <array>
#include <utility>

#include "commands/commands.hpp"
#include "commands/job_hook.hpp"
#include "commands/options.hpp"
#include "commands/page_options.hpp"
#include "commands/sudoku/difficulty_options.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/generate_run.hpp"
#include "core/suggest.hpp"
#include "sudoku/generate/generation.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Symmetry;

constexpr std::uint64_t most_puzzles = 1'000'000'000'000;

constexpr auto symmetries = std::to_array<std::pair<std::string_view, Symmetry>>({
    {"none", Symmetry::none},
    {"half-turn", Symmetry::half_turn},
    {"quarter-turn", Symmetry::quarter_turn},
    {"mirror", Symmetry::mirror},
    {"diagonal", Symmetry::diagonal},
});
constexpr std::string_view symmetry_list = "none, half-turn, quarter-turn, mirror, diagonal";

Symmetry parse_symmetry(const std::string& text) {
    std::vector<std::string> known;
    for (const auto& [name, symmetry] : symmetries) {
        if (name == text || name == text + "-turn") {
            return symmetry;
        }
        known.emplace_back(name);
    }
    throw UsageError("unknown symmetry '" + text + "' (there are " + std::string(symmetry_list) +
                     ")" + core::did_you_mean(text, known));
}

class SudokuGenerate final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = {{"-n", "N", "How many to make (default: 1)",
                         [this](const std::string& text) {
                             count_ = parse_integer(text, 1, most_puzzles);
                         }},
                        {"--size", "S", "The side, from 4 to 25, or the boxes as HxW (default: 9)",
                         [this](const std::string& text) { shape_ = parse_size(text); }},
                        level_option(options_),
                        rating_option(options_),
                        technique_option(options_),
                        {"--symmetry", "NAME",
                         "Of the clues' places: " + std::string(symmetry_list),
                         [this](const std::string& text) {
                             options_.symmetry = parse_symmetry(text);
                         }},
                        {"--clues", "LO:HI", "Keep only puzzles with this many clues",
                         [this](const std::string& text) { clues_ = text; }},
                        flag("--no-minimal", "Stop removing clues within the range of --clues",
                             no_minimal_),
                        flag("--unique", "Drop puzzles equivalent to an earlier one (9x9 only)",
                             options_.unique),
                        {"--patience", "N",
                         "Give up after N fruitless attempts in a row (default: 1000000 at 9x9; "
                         "with --timeout, "
                         "never)",
                         [this](const std::string& text) {
                             options_.patience = parse_integer(text, 1, most_puzzles);
                         }}},
            .output_formats = with_picture_formats(sudoku_output_formats()),
            .pictures = Pictures::book_with_candidates,
            .timeout_help = "End the run after this long",
            .seed_help = usual_seed_help,
            .examples = {"sudoku generate -n 1000 --seed 1 -o puzzles.txt",
                         "sudoku generate --level hard --symmetry half-turn --clues 24:28",
                         "sudoku generate -n 10 --rating 9.0:",
                         "sudoku generate -n 200 --level hard -o book.pdf",
                         "sudoku generate --technique x-wing",
                         "sudoku generate -n 10 --clues 36:40 --no-minimal",
                         "sudoku generate --size 16"},
        };
    }

    int run(const Settings& settings) override {
        check_shape(settings);
        complete_options(settings);
        Session session(settings, SudokuPrinter::separator(settings.to));
        session.expect_results(count_);
        options_.seed = session.choose_seed();
        options_.limits = session.limits();
        options_.patience = sudoku::patience_of(options_, shape_);
        warn_of_high_range(session);
        const Order order = {shape_, count_, options_};
        return settings.job != nullptr ? settings.job->generate_sudoku(session, order)
                                       : run_generator(session, order);
    }

private:
    /// Either end may be left out, and one number stands for both.
    void set_clues(std::string_view text) {
        const std::size_t colon = text.find(':');
        const auto end = [&](std::string_view part) -> std::optional<int> {
            if (part.empty() && text.size() > 1) {
                return std::nullopt;
            }
            return static_cast<int>(parse_integer(part, 0, shape_.cell_count()));
        };
        options_.min_clues = end(text.substr(0, colon)).value_or(0);
        options_.max_clues = end(text.substr(colon + 1));
    }

    void check_shape(const Settings& settings) const {
        const sudoku::FormatInfo* const format = sudoku::find_format(settings.to);
        if (format != nullptr && !format->obstacle(shape_).empty()) {
            throw UsageError(format->obstacle(shape_));
        }
        if (options_.unique && shape_ != sudoku::Shape()) {
            throw UsageError("--unique is only for 9x9 puzzles");
        }
    }

    void complete_options(const Settings& settings) {
        if (no_minimal_ && !clues_) {
            throw UsageError("--no-minimal needs --clues, as in --clues 36:40");
        }
        if (options_.patience && !clues_ && !options_.unique &&
            !sudoku::graded::is_graded(options_) && shape_.side() >= 9) {
            throw UsageError("--patience goes with --clues, --unique or a difficulty");
        }
        options_.minimal = !no_minimal_;
        options_.threads = settings.threads;
        try {
            set_clues(clues_.value_or("0:"));
            // A run for no puzzles checks its options and does nothing else.
            (void)sudoku::generate(shape_, 0,
                                   {.symmetry = options_.symmetry,
                                    .min_clues = options_.min_clues,
                                    .max_clues = options_.max_clues});
        } catch (const Error& error) {
            throw UsageError("--clues: " + error.cause());
        }
        try {
            (void)sudoku::generate(shape_, 0, options_);
        } catch (const Error& error) {
            throw UsageError(error.cause());
        }
    }

    void warn_of_high_range(Session& session) const {
        // From here up, fewer than about one attempt in 10,000 succeeds.
        const int rare = options_.symmetry == Symmetry::none           ? 30
                         : options_.symmetry == Symmetry::quarter_turn ? 42
                                                                       : 35;
        if (shape_ == sudoku::Shape() && options_.minimal && options_.min_clues >= rare) {
            session.console().say("Minimal puzzles with " + std::to_string(options_.min_clues) +
                                  " or more clues are very rare; --no-minimal allows spare clues.");
        }
    }

    sudoku::Shape shape_;
    std::uint64_t count_ = 1;
    sudoku::GenerateOptions options_;
    /// Its range depends on the size, which may come later.
    std::optional<std::string> clues_;
    bool no_minimal_ = false;
};

}  // namespace

std::unique_ptr<Command> sudoku_generate() {
    return std::make_unique<SudokuGenerate>();
}

}  // namespace gridwright::commands
