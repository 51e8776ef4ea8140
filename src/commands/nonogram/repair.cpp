#include "commands/commands.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "commands/nonogram/repairing.hpp"
#include "commands/page_options.hpp"

namespace gridwright::commands {
namespace {

class NonogramRepair final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = repairing_.options(),
            .input_formats = nonogram_input_formats(),
            .output_formats = with_picture_formats(nonogram_output_formats()),
            .pictures = Pictures::book,
            .timeout_help = "Stop improving a puzzle after this long",
            .seed_help = usual_seed_help,
            .examples = {"nonogram repair ambiguous.non -o fair.non",
                         "nonogram repair --reveal --level easy drawing.txt"},
        };
    }

    int run(const Settings& settings) override {
        NonogramSession session(settings);
        repairing_.start(session, nonogram::Nonogram::random(1, 1));
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            repairing_.answer(session, item.source, item.number, item.puzzle, {}, report);
        });
    }

private:
    Repairing repairing_;
};

}  // namespace

std::unique_ptr<Command> nonogram_repair() {
    return std::make_unique<NonogramRepair>();
}

}  // namespace gridwright::commands
