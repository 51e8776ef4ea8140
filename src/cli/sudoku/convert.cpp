#include <optional>

#include "cli/caption.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/sudoku/drawing.hpp"
#include "cli/sudoku/each_puzzle.hpp"
#include "cli/sudoku/format_options.hpp"
#include "cli/sudoku/printer.hpp"
#include "sudoku/formats/words.hpp"

namespace gridwright::cli {
namespace {

sudoku::Puzzle without_marks(sudoku::Puzzle puzzle) {
    for (int row = 0; row < puzzle.shape().side(); ++row) {
        for (int column = 0; column < puzzle.shape().side(); ++column) {
            puzzle.put(row, column, puzzle.get(row, column));
        }
    }
    return puzzle;
}

void write_entry_json(const std::string& source, const sudoku::Puzzle& puzzle, sudoku::Style style,
                      std::string& text) {
    JsonLine json(text);
    json.add("source", source).add("puzzle", sudoku::spell(puzzle, style.alphabet));
    if (puzzle.shape() != sudoku::Shape()) {
        json.add("box", sudoku::box_text(puzzle.shape()));
    }
    for (const sudoku::DetailField& field : sudoku::detail_fields) {
        if (const std::string& value = style.details->*field.member; !value.empty()) {
            json.add(field.member == &sudoku::Details::origin ? "origin" : field.csv_name, value);
        }
    }
    json.close();
}

class SudokuConvert final : public Command {
public:
    Syntax syntax() override {
        std::vector<FormatName> formats = sudoku_output_formats();
        for (FormatName& format : formats) {
            const sudoku::FormatInfo* const file_format = sudoku::find_format(format.name);
            format.extension = file_format != nullptr ? file_format->extension : "";
        }
        return {
            .options = with_reading_options(
                {flag("--givens", "Drop the pencil marks", only_givens_),
                 {"--to-alphabet", "NAME", "Write this alphabet (default: each puzzle's own)",
                  [this](const std::string& text) { alphabet_ = parse_alphabet(text); }}},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = formats,
            .timeout_help = "Has no effect: no puzzle takes long",
            .examples = {"sudoku convert puzzles.txt -o puzzles.opensudoku",
                         "sudoku convert --to solo puzzle.sdk",
                         "sudoku convert --to grid --to-alphabet numbers large.txt"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        const sudoku::FormatInfo* const format = printer.file_format();
        intake_.wants_details = format == nullptr || format->holds_details;
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            if (format != nullptr && report.number == 0) {
                session.enclose(format->opening(*chunk.batch.style(0).details), format->closing);
            }
            printer.for_each(chunk, report,
                             [&](std::size_t index) { convert(printer, chunk, index, report); });
        });
    }

private:
    void convert(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                 Report& report) const {
        const sudoku::Puzzle puzzle =
            only_givens_ ? without_marks(chunk.batch.puzzle(index)) : chunk.batch.puzzle(index);
        sudoku::Style style = chunk.batch.style(index);
        style.alphabet = alphabet_.value_or(style.alphabet);
        if (puzzle.clash()) {
            const sudoku::Fault clash = chunk.clash(index);
            report.say(source_name(chunk.file, clash.line) + ": " + clash.cause +
                       "; written as it is");
        }
        if (printer.reject_unfit(chunk, index, puzzle, report)) {
            report.messages.back().text += "; --givens drops them";
            return;
        }
        printer.begin_result(report);
        if (printer.file_format() != nullptr) {
            printer.write(puzzle, report, style);
        } else if (printer.writes_json()) {
            write_entry_json(chunk.source(index), puzzle, style, report.text);
        } else {
            const std::string& title = style.details->title;
            report.text +=
                caption(printer.terminal(),
                        chunk.source(index) + (title.empty() ? "" : " \"" + title + '"'));
            report.text += SudokuDrawing{printer.terminal(), style.alphabet}.of(puzzle);
        }
        ++report.tally.puzzles;
    }

    Intake intake_;
    bool only_givens_ = false;
    std::optional<sudoku::Alphabet> alphabet_;
};

}  // namespace

std::unique_ptr<Command> sudoku_convert() {
    return std::make_unique<SudokuConvert>();
}

}  // namespace gridwright::cli
