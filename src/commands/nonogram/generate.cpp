#include "commands/commands.hpp"
#include "commands/nonogram/generate_run.hpp"
#include "commands/nonogram/printer.hpp"
#include "commands/nonogram/puzzle_options.hpp"
#include "commands/options.hpp"
#include "commands/page_options.hpp"
#include "commands/pages.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;

constexpr std::uint64_t most_boards = 1'000'000'000'000;

class NonogramGenerate final : public Command {
public:
    Syntax syntax() override {
        return {
            .options =
                {{"--size", "WxH", "The width and height, or N for a square (required)",
                  [this](const std::string& text) { size_ = parse_board_size(text, false); }},
                 {"-n", "N", "How many to make (default: 1)",
                  [this](const std::string& text) {
                      count_ = parse_integer(text, 1, most_boards);
                  }},
                 {"--level", "NAME", "easy, medium, hard or expert (default: easy or medium)",
                  [this](const std::string& text) { level_ = parse_nonogram_level(text); }},
                 flag("--any", "Keep each random board as it is, unique or not", any_),
                 {"--fill", "SHARE", "The chance that a cell starts filled (default: by the level)",
                  [this](const std::string& text) {
                      fill_ = parse_number(text, 0, 1, "a share from 0 to 1");
                  }},
                 flag("--no-cluster", "Do not then fill cells near filled ones", no_cluster_),
                 colours_option(colours_)},
            .output_formats = with_picture_formats(nonogram_output_formats()),
            .pictures = Pictures::book,
            .timeout_help = "End the run after this long",
            .seed_help = usual_seed_help,
            .examples =
                {"nonogram generate --size 15x10",
                 "nonogram generate --size 15x15 -n 40 -o book.pdf",
                 "nonogram generate --size 20x20 --level hard --colours 4 --to xml",
                 "nonogram generate --any --size 30x30 -n 100 --no-cluster --fill 0.5 --seed 1"},
        };
    }

    int run(const Settings& settings) override {
        if (any_ && level_) {
            throw UsageError("--any and --level cannot be used together");
        }
        if (size_.width == 0) {
            throw UsageError("--size is required, as in --size 15x10");
        }
        NonogramSession session(settings);
        require_format_holds(
            session.file_format(),
            Nonogram::random(size_.width == size_.height ? 1 : 2, 1, {.colours = colours_}));
        session.expect_results(count_);
        if (session.prints_pictures()) {
            const Nonogram blank =
                Nonogram::random(size_.width, size_.height, {.fill = 0, .colours = colours_});
            if (const auto reason =
                    why_illegible(blank, settings.pages, settings.pages.format, count_ == 1)) {
                throw UsageError("--size: " + *reason);
            }
        }
        return generate_nonograms(session, {.width = size_.width,
                                            .height = size_.height,
                                            .count = count_,
                                            .any = any_,
                                            .options = {.seed = session.choose_seed(),
                                                        .level = level_,
                                                        .fill = fill_,
                                                        .cluster = !no_cluster_,
                                                        .colours = colours_}});
    }

private:
    bool any_ = false;
    bool no_cluster_ = false;
    int colours_ = 1;
    BoardSize size_;
    std::uint64_t count_ = 1;
    std::optional<double> fill_;
    std::optional<nonogram::Level> level_;
};

}  // namespace

std::unique_ptr<Command> nonogram_generate() {
    return std::make_unique<NonogramGenerate>();
}

}  // namespace gridwright::commands
