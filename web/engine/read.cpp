// Reads a text as Sudoku and as nonograms, and keeps the reading that makes more sense.

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "calls.hpp"
#include "core/text.hpp"
#include "nonogram/formats/reader.hpp"
#include "sudoku/formats/reader.hpp"
#include "sudoku/formats/text.hpp"

namespace gridwright::web {
namespace {

struct Reading {
    std::vector<JsonText> puzzles = {};
    std::vector<Error> errors = {};
    std::vector<std::string> notices = {};
    /// How many of the puzzles have a clue. A grid of blanks is also a picture of nothing.
    std::size_t with_clues = 0;

    [[nodiscard]] std::size_t size() const noexcept { return puzzles.size() + errors.size(); }
};

io::LineReader lines_of(const Request& request) {
    return {io::open_text(std::string(request.text("data"))), std::string(request.text("file")),
            std::string(request.text("encoding"))};
}

std::optional<sudoku::Shape> box_of(const Request& request) {
    const std::optional<sudoku::Shape> shape = sudoku::box_in(request.text("box"));
    if (request.has("box") && !shape) {
        throw Error("box must be a height and a width, such as 3x2");
    }
    return shape;
}

Reading as_sudoku(const Request& request, std::size_t limit) {
    Reading reading;
    io::LineReader lines = lines_of(request);
    const auto note = [&](std::uint64_t line, const std::string& assumption) {
        reading.notices.emplace_back(Error(lines.name(), line, assumption).what());
    };
    sudoku::Reader reader(lines,
                          {.format = format_of(request, sudoku::formats()),
                           .shape = box_of(request),
                           .on_assumption = note},
                          {.details = true});
    sudoku::Batch batch;
    std::optional<Error> failure;
    try {
        while (batch.size() <= limit && reader.read(batch, batch.weight() + 1)) {
        }
    } catch (const Error& error) {
        failure = error;
    }
    const auto reject = [&](const sudoku::Fault& fault) {
        reading.errors.emplace_back(lines.name(), fault.line, fault.cause);
    };
    const auto take = [&](std::size_t index) {
        const sudoku::Puzzle puzzle = batch.puzzle(index);
        if (puzzle.clash()) {
            reject(batch.clash(index));
            return;
        }
        reading.with_clues += puzzle == sudoku::Puzzle(puzzle.shape()) ? 0 : 1;
        reading.puzzles.push_back(JsonLine::object(
            [&](JsonLine& json) { add_sudoku(json, puzzle, *batch.style(index).details); }));
    };
    batch.for_each(take, reject);
    if (failure) {
        reading.errors.push_back(*failure);
    }
    return reading;
}

Reading as_nonograms(const Request& request, std::size_t limit) {
    Reading reading;
    io::LineReader lines = lines_of(request);
    nonogram::Reader reader(lines, {.format = format_of(request, nonogram::formats())});
    for (std::optional<nonogram::Entry> entry;
         reading.size() <= limit && (entry = reader.next());) {
        for (const std::string& notice : entry->notices) {
            reading.notices.emplace_back(Error(lines.name(), entry->line, notice).what());
        }
        if (entry->error) {
            reading.errors.push_back(*entry->error);
            continue;
        }
        const nonogram::Nonogram& puzzle = *entry->puzzle;
        const bool is_blank = std::ranges::all_of(puzzle.clues(nonogram::Axis::row),
                                                  [](const auto& clue) { return clue.empty(); });
        reading.with_clues += is_blank ? 0 : 1;
        reading.puzzles.push_back(
            JsonLine::object([&](JsonLine& json) { add_nonogram(json, puzzle); }));
    }
    return reading;
}

/// As the size line of a bare list of clues is.
bool is_two_numbers(std::string_view line) {
    int numbers = 0;
    int digits = 0;
    for (const char symbol : line) {
        digits = core::is_digit(symbol) ? digits + 1 : 0;
        numbers += digits == 1 ? 1 : 0;
    }
    constexpr std::size_t longest = 9;
    return numbers == 2 && line.size() <= longest &&
           line.find_first_not_of("0123456789 \t,xX") == std::string_view::npos;
}

/// Whether the file's name or one of its first lines is that of a nonogram, and of no Sudoku.
bool announces_nonogram(const Request& request) {
    using nonogram::Format;
    const auto is_telling = [](const nonogram::FormatInfo& format) {
        return format.format != Format::json && format.format != Format::picture;
    };
    const nonogram::FormatInfo* named = nonogram::format_of_file(request.text("file"));
    if (named != nullptr && is_telling(*named) && named->format != Format::xml) {
        return true;
    }
    constexpr std::uint64_t first_lines = 40;
    io::LineReader lines = lines_of(request);
    try {
        for (std::optional<std::string_view> line;
             lines.line_number() < first_lines && (line = lines.next());) {
            const auto is_marked = [&](const nonogram::FormatInfo& format) {
                return is_telling(format) && format.is_mark != nullptr && format.is_mark(*line);
            };
            if (is_two_numbers(*line) || std::ranges::any_of(nonogram::formats(), is_marked)) {
                return true;
            }
        }
    } catch (const Error&) {
        return false;
    }
    return false;
}

/// Whether the reader saw nothing that is even meant as its kind of puzzle.
bool found_nothing(const Reading& reading) {
    const std::string cause = reading.puzzles.empty() ? reading.errors.front().cause() : "";
    return cause.starts_with("no Sudoku found") || cause.starts_with("found no nonogram");
}

Reading as_either(const Request& request, std::size_t limit) {
    if (request.has("format")) {
        throw Error("a format needs a kind");
    }
    Reading sudoku = as_sudoku(request, limit);
    Reading nonograms = as_nonograms(request, limit);
    if (found_nothing(sudoku) && found_nothing(nonograms)) {
        // The nonogram reader's cause goes on to say if the text is not UTF-8.
        const Error& nothing = nonograms.errors.front();
        throw Error(nothing.file(), 0,
                    "found no Sudoku and" + nothing.cause().substr(std::string("found").size()));
    }
    const bool is_announced = announces_nonogram(request);
    const auto sense = [](const Reading& reading, bool is_expected) {
        const bool is_sound = reading.errors.empty() && reading.with_clues > 0;
        return std::tuple(is_sound && is_expected, is_sound, reading.with_clues > 0,
                          !found_nothing(reading), is_expected);
    };
    const bool is_sudoku = sense(sudoku, !is_announced) >= sense(nonograms, is_announced);
    Reading& chosen = is_sudoku ? sudoku : nonograms;
    if (sudoku.with_clues > 0 && nonograms.with_clues > 0) {
        const std::string other = is_sudoku ? "a nonogram" : "a Sudoku";
        const std::string notice = "left out what reads as " + other + "; open each kind apart";
        chosen.notices.emplace_back(Error(std::string(request.text("file")), 0, notice).what());
    }
    return std::move(chosen);
}

}  // namespace

void read_puzzles(const Request& request, JsonLine& json) {
    constexpr std::uint64_t most = 1'000'000'000;
    const auto limit = static_cast<std::size_t>(
        std::clamp<std::uint64_t>(request.natural("limit").value_or(most), 1, most));
    const std::optional<int> kind = request.choice("kind", {"sudoku", "nonogram"});
    Reading reading = (!kind ? as_either : *kind == 0 ? as_sudoku : as_nonograms)(request, limit);
    if (reading.puzzles.empty()) {
        throw Error(reading.errors.front());
    }
    json.add("more", boolean(reading.size() > limit));
    reading.puzzles.resize(std::min(reading.puzzles.size(), limit));
    json.add("puzzles", reading.puzzles).add("errors", objects(reading.errors, add_error));
    json.add("notices", reading.notices);
}

}  // namespace gridwright::web
