// Reads a text as Sudoku and as nonograms, and keeps the reading that makes more sense.

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "core/text.hpp"
#include "engine.hpp"
#include "io/line_reader.hpp"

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

Input input_of(const Request& request) {
    return Input::text(request.text("data"), request.text("file"));
}

std::optional<sudoku::Shape> box_of(const Request& request) {
    try {
        return request.has("box") ? sudoku::Rules::from_string(request.text("box")).boxes()
                                  : std::nullopt;
    } catch (const Error&) {
        throw Error("box must be a height and a width, such as 3x2");
    }
}

Reading as_sudoku(const Request& request, std::size_t limit) {
    Reading reading;
    const auto note = [&](std::uint64_t line, const std::string& assumption) {
        reading.notices.emplace_back(Error(request.text("file"), line, assumption).what());
    };
    sudoku::StreamReader reader(
        input_of(request),
        {.format = request.choice<sudoku::Format>("format", names_in(sudoku::list_formats())),
         .shape = box_of(request),
         .on_assumption = note,
         .encoding = request.text("encoding"),
         .rules = request.list("rules")},
        {.details = true});
    sudoku::Chunk chunk;
    const auto reject = [&](const Error& error) { reading.errors.push_back(error); };
    const auto take = [&](std::size_t index) {
        if (const std::optional<Error> clash = chunk.clash(index)) {
            reject(*clash);
            return;
        }
        const sudoku::Puzzle puzzle = chunk.puzzle(index);
        reading.with_clues +=
            puzzle.rules().is_classic() && puzzle == sudoku::Puzzle(puzzle.rules()) ? 0 : 1;
        reading.puzzles.push_back(puzzle_json({puzzle, chunk.details(index)}));
    };
    try {
        while (reading.size() <= limit && reader.read(chunk, 1)) {
            chunk.for_each(take, reject);
        }
    } catch (const Error& error) {
        reject(error);
    }
    return reading;
}

Reading as_nonograms(const Request& request, std::size_t limit) {
    Reading reading;
    nonogram::StreamReader reader(
        input_of(request),
        {request.choice<nonogram::Format>("format", names_in(nonogram::list_formats())),
         request.text("encoding")});
    for (std::optional<nonogram::Entry> entry;
         reading.size() <= limit && (entry = reader.next());) {
        for (const std::string& notice : entry->notices) {
            reading.notices.emplace_back(Error(reader.name(), entry->line, notice).what());
        }
        if (entry->error) {
            reading.errors.push_back(*entry->error);
            continue;
        }
        const nonogram::Nonogram& puzzle = *entry->puzzle;
        const bool is_blank = std::ranges::all_of(puzzle.clues(nonogram::Axis::row),
                                                  [](const auto& clue) { return clue.empty(); });
        reading.with_clues += is_blank ? 0 : 1;
        reading.puzzles.push_back(puzzle_json(puzzle));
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
    const auto is_telling = [](const nonogram::FormatDescription& format) {
        return format.format != Format::json && format.format != Format::picture;
    };
    const auto named = nonogram::describe_format_of_file(request.text("file"));
    if (named && is_telling(*named) && named->format != Format::xml) {
        return true;
    }
    constexpr std::uint64_t first_lines = 40;
    const auto formats = nonogram::list_formats();
    io::LineReader lines(input_of(request).bytes, "", request.text("encoding"));
    try {
        for (std::optional<std::string_view> line;
             lines.line_number() < first_lines && (line = lines.next());) {
            const auto is_marked = [&](const nonogram::FormatDescription& format) {
                return is_telling(format) && format.is_mark != nullptr && format.is_mark(*line);
            };
            if (is_two_numbers(*line) || std::ranges::any_of(formats, is_marked)) {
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
        chosen.notices.emplace_back(Error(request.text("file"), 0, notice).what());
    }
    return std::move(chosen);
}

}  // namespace

std::string read_puzzles(const Request& request) {
    constexpr std::uint64_t most = 1'000'000'000;
    const auto limit = static_cast<std::size_t>(
        std::clamp<std::uint64_t>(request.natural("limit").value_or(most), 1, most));
    const std::optional<int> kind = request.choice<int>("kind", {"sudoku", "nonogram"});
    Reading reading = (!kind ? as_either : *kind == 0 ? as_sudoku : as_nonograms)(request, limit);
    if (reading.puzzles.empty()) {
        throw Error(reading.errors.front());
    }
    const bool has_more = reading.size() > limit;
    reading.puzzles.resize(std::min(reading.puzzles.size(), limit));
    return JsonLine::object([&](JsonLine& json) {
               json.add("more", has_more)
                   .add("puzzles", reading.puzzles)
                   .add("notices", reading.notices);
               json.add_objects("errors", reading.errors, [](JsonLine& item, const Error& error) {
                   item.merge(error_json(error).text);
               });
           })
        .text;
}

}  // namespace gridwright::web
