#include "commands/sudoku/printer.hpp"

#include "commands/caption.hpp"
#include "commands/json.hpp"
#include "sudoku/formats/clean_lines.hpp"
#include "sudoku/formats/text.hpp"

namespace gridwright::commands {

const sudoku::FormatInfo* file_format_named(std::string_view name) {
    return name == "json" ? nullptr : sudoku::find_format(name);
}

std::string_view SudokuPrinter::separator(std::string_view format) {
    if (const sudoku::FormatInfo* file_format = sudoku::find_format(format)) {
        return file_format->separator;
    }
    return format == "drawn" ? "\n" : "";
}

SudokuPrinter::SudokuPrinter(Session& session, std::optional<std::string_view> own_separator)
    : session_(session),
      file_format_(file_format_named(session.settings().to)),
      separator_(own_separator.value_or(separator(session.settings().to))),
      writes_lines_(session.settings().to == "line"),
      writes_json_(session.settings().to == "json") {
    if (file_format_ != nullptr) {
        session.enclose(file_format_->opening(sudoku::no_details), file_format_->closing);
    }
}

void SudokuPrinter::open_output(const SudokuChunk& chunk, const Report& report) const {
    if (file_format_ != nullptr && chunk.first && report.number == 0) {
        session_.enclose(file_format_->opening(*chunk.first), file_format_->closing);
    }
}

void SudokuPrinter::say_left_out(sudoku::Style style, Report& report) const {
    if (style.details == &sudoku::no_details) {
        return;
    }
    for (const std::string& name : file_format_->left_out(style)) {
        const bool is_csv = file_format_->format == sudoku::Format::csv;
        report.say_once("The format " + std::string(file_format_->name) + " has no place for the " +
                        name + "; --to " + (is_csv ? "json" : "csv or json") + " keeps it.");
    }
}

void SudokuPrinter::write(const sudoku::Grid& grid, Report& report, sudoku::Style style) const {
    say_left_out(style, report);
    if (!writes_lines_) {
        file_format_->write(report.text, sudoku::Puzzle(grid), style);
        return;
    }
    const std::size_t start = report.text.size();
    report.text.append(sudoku::cell_count + 1, '\n');
    sudoku::print_cells(grid, report.text.data() + start);
}

void SudokuPrinter::write(const sudoku::Puzzle& puzzle, Report& report, sudoku::Style style) const {
    say_left_out(style, report);
    file_format_->write(report.text, puzzle, style);
}

void SudokuPrinter::write_solution(const sudoku::Puzzle& puzzle, Report& report,
                                   sudoku::Style style) const {
    if (!writes_lines_) {
        write(puzzle, report, style);
        return;
    }
    const sudoku::Shape shape = puzzle.shape();
    if (shape != sudoku::Shape::of_side(shape.side())) {
        report.say_once("A solution's line does not record boxes, so read it back with --box " +
                        sudoku::box_text(shape) + '.');
    }
    report.text.append(sudoku::spell(puzzle, style.alphabet)) += '\n';
}

/// In a text format the word has a line of its own, which readers take for a title.
void SudokuPrinter::write(Status status, Report& report) const {
    const bool in_xml = file_format_->layout == sudoku::Layout::xml;
    report.text.append(in_xml ? "  <!-- " : "").append(to_string(status));
    report.text.append(in_xml ? " -->\n" : "\n");
}

void SudokuPrinter::reject(const SudokuChunk& chunk, const sudoku::Fault& fault,
                           const std::string& puzzle, Report& report) const {
    if (report.cut_short) {
        return;
    }
    const std::string source = source_name(chunk.file, fault.line);
    begin_result(report);
    if (file_format_ != nullptr) {
        write(Status::invalid, report);
    } else if (writes_json_) {
        JsonLine json(report.text);
        json.add("source", source).add("status", to_string(Status::invalid));
        if (!puzzle.empty()) {
            json.add("puzzle", puzzle);
        }
        json.add("error", fault.cause).close();
    } else if (!writes_pictures()) {
        report.text += caption(terminal(), source, Status::invalid);
    }
    report.say(source + ": " + fault.cause);
    report.tally.count(Status::invalid);
}

void SudokuPrinter::reject_clash(const SudokuChunk& chunk, std::size_t index,
                                 Report& report) const {
    reject(chunk, chunk.clash(index), chunk.spell(index), report);
}

bool SudokuPrinter::reject_unfit(const SudokuChunk& chunk, std::size_t index,
                                 const sudoku::Puzzle& answer, Report& report) const {
    const std::string obstacle = file_format_ != nullptr ? file_format_->obstacle(answer) : "";
    if (!obstacle.empty()) {
        reject(chunk, {chunk.batch.places[index].line, obstacle}, "", report);
    }
    return !obstacle.empty();
}

bool SudokuPrinter::stops_at(Status status, Report& report) const {
    report.cut_short = report.cut_short || (status == Status::unknown && session_.stopping());
    return report.cut_short;
}

}  // namespace gridwright::commands
