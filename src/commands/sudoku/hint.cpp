#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"
#include "io/line_reader.hpp"

namespace gridwright::commands {
namespace {

struct HintRequest {
    HintDetail detail = HintDetail::step;
    sudoku::Ladder ladder = sudoku::Ladder::players;
};

/// What `--state` holds or names the file of. What it means depends on each puzzle's size.
class StateText {
public:
    explicit StateText(const Settings& settings) {
        try {
            if (settings.state) {
                read(*settings.state, settings);
            }
        } catch (const Error& error) {
            throw UsageError(core::format("--state: {}", error.what()));
        }
    }

    [[nodiscard]] sudoku::State state_for(const sudoku::Rules& rules,
                                          sudoku::Alphabet alphabet) const {
        try {
            return text_ ? sudoku::State::parse(*text_, rules, alphabet) : sudoku::State();
        } catch (const Error& error) {
            throw Error(
                core::format("--state: {}: {}", source_name(name_, error.line()), error.cause()));
        }
    }

private:
    void read(const std::string& argument, const Settings& settings) {
        Input input = open_input(argument, settings, settings.stop, [](const std::string& text) {
            return text.starts_with('{') || sudoku::is_one_line_puzzle(text);
        });
        name_ = input.name;
        const std::string encoding = encoding_of(input, settings);
        io::LineReader lines(std::move(input.bytes), name_, encoding);
        text_.emplace();
        while (const std::optional<std::string_view> line = lines.next()) {
            text_->append(*line) += '\n';
            if (text_->size() > io::LineReader::max_line_bytes) {
                throw Error(name_, 0, "the file is too long to be one state");
            }
        }
    }

    std::string name_;
    std::optional<std::string> text_;
};

/// For a hint with no steps.
std::string remark_on(const std::vector<sudoku::Candidate>& mistakes,
                      const sudoku::Worksheet& sheet, const SudokuDrawing& drawing) {
    std::vector<std::string> sentences;
    for (const bool of_digits : {true, false}) {
        std::vector<std::string> places;
        for (const auto& [cell, digit] : mistakes) {
            if ((sheet[cell.index()].digit != 0) == of_digits) {
                places.push_back(core::format("{} {} r{}c{}", drawing.spelt(digit, cell.side()),
                                              of_digits ? "in" : "from", cell.row() + 1,
                                              cell.column() + 1));
            }
        }
        if (!places.empty()) {
            sentences.push_back(
                core::format("{}{}: {}.", of_digits ? "Wrong digit" : "Wrongly removed candidate",
                             places.size() == 1 ? "" : "s", core::joined(places, ", ")));
        }
    }
    return sentences.empty() ? "The grid is solved." : core::joined(sentences, " ");
}

void hint_at_sudoku(const SudokuItem& item, const StateText& written, const HintRequest& request) {
    const sudoku::Puzzle puzzle = item.puzzle();
    const sudoku::State state = written.state_for(puzzle.rules(), item.alphabet());
    const sudoku::Hint hint =
        sudoku::hint(puzzle, state, {item.session.limits(), request.ladder, item.alphabet()});
    item.note_rules();
    if (!is_rated(item, hint.status)) {
        return;
    }
    const sudoku::Worksheet sheet(puzzle, state);
    const HintWords words = hint.steps.empty()
                                ? HintWords{remark_on(hint.mistakes, sheet, item.drawing())}
                                : words_for(hint.steps, hint.steps.front(), request.detail);
    const auto drawing = [&] {
        return words.shows_steps ? item.drawing().steps(sheet, hint.steps)
                                 : item.drawing().remark(words.text, sheet, hint.mistakes);
    };
    write_hint(item, hint, words, drawing, [&](books::Book& book, const std::string& text) {
        book.add_hint(puzzle, state, hint, text, item.alphabet());
    });
}

int hint_at_each_sudoku(const Settings& settings, const HintRequest& request) {
    const StateText state(settings);
    SudokuSession session(settings);
    return reason_about_each(session,
                             [&](const SudokuItem& item) { hint_at_sudoku(item, state, request); });
}

}  // namespace

Command sudoku_hint(Settings& settings) {
    const auto own = std::make_shared<HintRequest>();
    return {
        .options = with_reading_options(
            {text_option("--state", "GRID",
                         "Your digits and pencil marks so far: a grid or JSON, or its file",
                         settings.state),
             hint_detail_option(own->detail), ladder_option(own->ladder)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats("the hint in words"),
        .pictures = Pictures::steps,
        .examples = {"sudoku hint puzzle.sdk", "sudoku hint puzzle.sdk --state mine.txt",
                     "sudoku hint puzzle.sdk --state mine.txt --detail nudge",
                     R"(sudoku hint puzzle.sdk --state '{"marks":{"r1c1":"25"}}')",
                     "sudoku hint puzzle.sdk -o hint.png"},
        .run = [&settings, own] { return hint_at_each_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
