#include "commands/nonogram/state_option.hpp"

#include <algorithm>

#include "commands/inputs.hpp"
#include "nonogram/formats/text.hpp"

namespace gridwright::commands {

Option StateOption::option() {
    return {"--state", "FILE", "Start from this board: # filled, . empty, ? undecided",
            [this](const std::string& text) { argument_ = text; }};
}

void StateOption::load(const Settings& settings) {
    if (!argument_) {
        return;
    }
    if (*argument_ == "-" && std::ranges::count(settings.inputs, "-") > 0) {
        throw UsageError("the puzzle and --state cannot both come from standard input");
    }
    if (!names_input(*argument_, settings) && io::has_only(*argument_, "#.?/") &&
        !argument_->empty()) {
        file_.emplace(io::open_text(*argument_), "<argument>");
    } else {
        file_.emplace(open_input(*argument_, settings, settings.stop),
                      *argument_ == "-" ? "<stdin>" : *argument_, settings.encoding);
    }
}

std::optional<nonogram::Nonogram> StateOption::apply(const NonogramSession& session,
                                                     const NonogramItem& item,
                                                     Report& report) const {
    nonogram::Nonogram puzzle = item.puzzle;
    if (!file_) {
        return puzzle;
    }
    try {
        const nonogram::StateFile::Board board = file_->board_for(puzzle);
        for (const std::string& notice : board.notices) {
            report.say(file_->name() + ": note: " + notice);
        }
        puzzle.set_givens(board.cells);
    } catch (const Error& error) {
        session.print_invalid(source_name(error.file(), error.line()), error.cause(), report);
        return std::nullopt;
    }
    return puzzle;
}

}  // namespace gridwright::commands
