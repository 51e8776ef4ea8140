#include "commands/commands.hpp"
#include "commands/nonogram/reasoning.hpp"

namespace gridwright::commands {
namespace {

void rate_nonogram(const NonogramSession& session, const NonogramItem& item, Report& report) {
    const nonogram::Rating rating = nonogram::rate(item.puzzle, {.limits = session.limits()});
    if (!admit(session, item, rating.status, report)) {
        return;
    }
    const std::string level(to_string(rating.level.value()));
    if (session.prints("line")) {
        report.text += level + '\n';
    } else if (session.prints("json")) {
        report.text += to_json(item.puzzle, rating, {item.source}) + '\n';
    } else {
        session.print_caption(item.source, item.puzzle, level, report);
    }
}

class NonogramRate final : public Command {
public:
    Syntax syntax() override {
        return {.input_formats = nonogram_input_formats(),
                .output_formats = nonogram_reasoning_formats("easy, medium, hard or expert"),
                .examples = {"nonogram rate picture.non", "nonogram rate --to json puzzles.xml"}};
    }

    int run(const Settings& settings) override {
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            rate_nonogram(session, item, report);
        });
    }
};

}  // namespace

std::unique_ptr<Command> nonogram_rate() {
    return std::make_unique<NonogramRate>();
}

}  // namespace gridwright::commands
