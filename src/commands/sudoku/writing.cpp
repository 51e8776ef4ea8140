#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

/// Starts a result in the item's file format.
std::string& start_in_file(const SudokuItem& item) {
    for (const std::string& name : item.writer->left_out({&item.chunk, item.index})) {
        const std::string& to = item.session.settings().to;
        item.report.say_once(
            core::format("The format {} has no place for the {}; --to {} keeps it.", to, name,
                         to == "csv" ? "json" : "csv or json"));
    }
    return item.start();
}

}  // namespace

std::string figures_of(const sudoku::Rating& rating) {
    return rating.is_on_scale
               ? core::format("ED={:.1f}/{:.1f}/{:.1f}", rating.rating, rating.pearl,
                              rating.diamond)
               : core::format("level={} effort={:.1f}", to_string(rating.level), rating.effort);
}

SudokuSession::SudokuSession(const Settings& settings, std::optional<sudoku::Alphabet> alphabet)
    : Session(settings) {
    if (form() == Form::line || form() == Form::file) {
        writer.emplace(sudoku::describe_format(settings.to)->format, alphabet);
        framing() = {writer->separator(), writer->opening(), writer->closing(),
                     writer->placeholder(Status::invalid)};
    }
}

bool SudokuItem::admits(Status status) const {
    note_prose(status);
    return status == Status::invalid ? !rejects_clash() : !stops_at(status);
}

void SudokuItem::note_prose(Status status) const {
    if ((status == Status::multiple || status == Status::none) && chunk.has_prose(index)) {
        say(core::format("{}, but the file also has rules in prose, and prose is not applied",
                         why_unanswered(status)));
    }
}

void SudokuItem::note_rules() const {
    if (writer != nullptr && !chunk.puzzles().empty()) {
        if (const sudoku::Rules& rules = chunk.puzzles()[index].rules(); !rules.is_classic()) {
            report.say_once(core::format("Rules applied: {}.", core::joined(rules.names(), ", ")));
        }
    }
}

bool SudokuItem::rejects_clash() const {
    const std::optional<Error> clash = chunk.clash(index);
    if (clash) {
        reject_puzzle(*clash);
    }
    return clash.has_value();
}

bool SudokuItem::rejects_unfit(const sudoku::Puzzle& answer, std::string_view remedy) const {
    const std::string obstacle = writer != nullptr ? writer->obstacle(answer) : "";
    if (!obstacle.empty()) {
        reject(Error(core::format("{}{}", obstacle, remedy)));
    }
    return !obstacle.empty();
}

void SudokuItem::reject_puzzle(const Error& error) const {
    const sudoku::Puzzle own = puzzle();
    reject(error, own.rules().is_classic()
                      ? core::format(R"({{"puzzle":"{}"}})", spell(own, alphabet()))
                      : puzzle_json());
}

void SudokuItem::write(const sudoku::Grid& answer) const {
    writer->append(start_in_file(*this), answer, {&chunk, index});
}

void SudokuItem::write(const sudoku::Puzzle& answer) const {
    writer->append(start_in_file(*this), answer, {&chunk, index});
}

void SudokuItem::write_copy(const sudoku::Puzzle& shown,
                            std::optional<sudoku::Alphabet> digits) const {
    if (writer != nullptr) {
        write(shown);
    } else if (in(Form::json)) {
        std::string text;
        sudoku::Writer(sudoku::Format::json, digits).append(text, shown, {&chunk, index});
        text.pop_back();
        io::JsonLine(start()).add("source", source()).merge(text).close();
    } else {
        Reply{session, report, file, line, chunk.details(index).title}.draw(
            "", SudokuDrawing{terminal(), digits.value_or(alphabet())}.of(shown));
    }
}

void SudokuItem::write_solution(const sudoku::Puzzle& solution) const {
    const std::optional<sudoku::Shape> boxes = solution.rules().boxes();
    if (in(Form::line) && boxes && boxes != sudoku::Shape::of_side(solution.side())) {
        report.say_once(core::format(
            "A solution's line does not record boxes, so read it back with --box {}x{}.",
            boxes->box_height(), boxes->box_width()));
    }
    writer->append_solution(start_in_file(*this), solution, {&chunk, index});
}

void SudokuItem::write_status(Status status) const {
    if (writer != nullptr) {
        start() += writer->placeholder(status);
    } else if (in(Form::json)) {
        write_line(json(status));
    } else if (in(Form::drawn)) {
        draw(status);
    }
}

void SudokuItem::write_unrated(Status status) const {
    note_prose(status);
    in(Form::drawn) ? draw(to_string(status)) : write_status(status);
}

std::string SudokuItem::puzzle_json() const {
    std::string text;
    sudoku::Writer(sudoku::Format::json).append(text, puzzle(), {&chunk, index});
    text.pop_back();
    return text;
}

io::JsonLine SudokuItem::start_json(std::optional<Status> status) const {
    io::JsonLine result(start());
    result.add("source", source());
    return (status ? result.add("status", to_string(*status)) : result).merge(puzzle_json());
}

}  // namespace gridwright::commands
