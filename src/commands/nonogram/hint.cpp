#include "commands/advice.hpp"
#include "commands/commands.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/painter.hpp"
#include "commands/nonogram/reasoning.hpp"
#include "commands/nonogram/state_option.hpp"
#include "commands/page_options.hpp"
#include "commands/pages.hpp"
#include "nonogram/logic/phrases.hpp"
#include "nonogram/place_name.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;

/// A hint, cut down to the detail that was asked for.
struct NonogramAdvice {
    nonogram::Hint hint;
    HintDetail detail;
    Nonogram board;

    [[nodiscard]] bool shows_steps() const {
        return detail == HintDetail::step && !hint.steps.empty();
    }

    [[nodiscard]] std::string mistakes_text() const {
        std::string text = hint.mistakes.size() == 1 ? "Wrong cell: " : "Wrong cells: ";
        for (const nonogram::Mark& mistake : hint.mistakes) {
            text += nonogram::place_name(mistake) + " is not " +
                    nonogram::name_of(board, static_cast<nonogram::Value>(mistake.cell));
            text += &mistake == &hint.mistakes.back() ? "." : "; ";
        }
        return text;
    }

    /// Steps before the last only rule colours out, which a player does at a glance.
    [[nodiscard]] std::string text() const {
        if (hint.steps.empty()) {
            return hint.mistakes.empty() ? "The board is solved." : mistakes_text();
        }
        const nonogram::Deduction& last = hint.steps.back();
        if (detail != HintDetail::step) {
            return (detail == HintDetail::nudge ? "" : describe(last.technique) + ' ') + last.nudge;
        }
        std::string line;
        for (const nonogram::Deduction& step : hint.steps) {
            line += step_line(step) + (&step == &last ? "" : " ");
        }
        return line;
    }

    [[nodiscard]] std::string json(const NonogramItem& item) const {
        if (shows_steps() || hint.steps.empty()) {
            return to_json(item.puzzle, hint, {item.source});
        }
        return partial_hint_json(to_json(item.puzzle, hint.status, {item.source}), detail,
                                 to_string(hint.steps.back().technique), text());
    }

    [[nodiscard]] std::string draw(const Terminal& terminal) const {
        Nonogram other = board;
        if (!shows_steps()) {
            for (const nonogram::Mark mistake : hint.mistakes) {
                other.set(mistake.x, mistake.y, nonogram::Cell::unknown);
            }
            return draw_changes(terminal, board, other) + fit_lines(terminal, text());
        }
        std::string words;
        for (const nonogram::Deduction& step : hint.steps) {
            words += step_paragraph(terminal, step, 0);
            place(step.placements, other);
        }
        return draw_changes(terminal, other, board) + reading_guide(terminal, board) + words;
    }
};

class NonogramHint final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = {state_.option(), hint_detail_option(detail_)},
            .input_formats = nonogram_input_formats(),
            .output_formats = with_picture_formats(nonogram_reasoning_formats("the hint in words")),
            .pictures = Pictures::steps,
            .examples = {"nonogram hint picture.non", "nonogram hint picture.non --state mine.txt",
                         "nonogram hint picture.non --state mine.txt --detail nudge",
                         "nonogram hint picture.non -o hint.png"}};
    }

    int run(const Settings& settings) override {
        state_.load(settings);
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            if (const std::optional<Nonogram> bound = state_.apply(session, item, report)) {
                answer(session, item, nonogram::showing_givens(*bound), report);
            }
        });
    }

private:
    void answer(const NonogramSession& session, const NonogramItem& item, const Nonogram& board,
                Report& report) const {
        const NonogramAdvice advice{
            nonogram::hint(item.puzzle, board.cells(), {.limits = session.limits()}), detail_,
            board};
        if (!admit(session, item, advice.hint.status, report)) {
            return;
        }
        if (session.prints("line")) {
            report.text += advice.text() + '\n';
        } else if (session.prints("json")) {
            report.text += advice.json(item) + '\n';
        } else if (session.prints_pictures()) {
            add_steps_to_book(session.settings().pages, report, [&](books::Book& book) {
                book.add_hint(board, advice.hint, advice.shows_steps() ? "" : advice.text());
            });
        } else {
            session.print_caption(item.source, item.puzzle, "hint", report);
            report.text += advice.draw(session.terminal());
        }
    }

    StateOption state_;
    HintDetail detail_ = HintDetail::step;
};

}  // namespace

std::unique_ptr<Command> nonogram_hint() {
    return std::make_unique<NonogramHint>();
}

}  // namespace gridwright::commands
