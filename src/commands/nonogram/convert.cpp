#include "commands/commands.hpp"
#include "commands/nonogram/each_puzzle.hpp"

namespace gridwright::commands {
namespace {

class NonogramConvert final : public Command {
public:
    Syntax syntax() override {
        return {
            .input_formats = nonogram_input_formats(),
            .output_formats = nonogram_output_formats(),
            .examples = {"nonogram convert picture.pbm -o picture.xml",
                         "nonogram convert --to pattern picture.non",
                         "nonogram convert --from nin --to json puzzles.txt"},
        };
    }

    int run(const Settings& settings) override {
        NonogramSession session(settings, /*converts=*/true);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            if (session.print_puzzle(item.source, item.puzzle, item.number, report)) {
                ++report.tally.puzzles;
            }
        });
    }
};

}  // namespace

std::unique_ptr<Command> nonogram_convert() {
    return std::make_unique<NonogramConvert>();
}

}  // namespace gridwright::commands
