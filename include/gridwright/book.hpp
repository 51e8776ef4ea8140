#pragma once

/// Books of puzzles, hints and explanations, as PDF, SVG or PNG. This is the target
/// `gridwright::books`. docs/printing.md describes the pages.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/lessons.hpp"

namespace gridwright::books {

enum class Format : std::uint8_t { pdf, svg, png };

/// With `none`, each puzzle is a picture as large as it takes, with no number, level or answer.
enum class Paper : std::uint8_t { a4, letter, a5, none };

/// From an enumerator's name, in either case.
[[nodiscard]] std::optional<Format> format_named(std::string_view name);
[[nodiscard]] std::optional<Paper> paper_named(std::string_view name);

/// Throws Error, which names the package to install, if a library or a font is missing for it.
void require_support(Format format);

/// In points, of which an inch has 72.
struct PageSize {
    double width;
    double height;
};

struct PageOptions {
    /// Stands at the head of each page or picture.
    std::string title = {};
    /// Left out, it is A4; but in SVG and PNG a single puzzle or hint has none, unless an option
    /// that needs a page is given.
    std::optional<Paper> paper = {};
    /// 1, 2, 4 or 6 puzzles, or answers with `only_answers`. Left out, it suits their size.
    std::optional<int> per_page = {};
    /// That of the first puzzle; 1 if it is left out.
    std::optional<std::uint64_t> first_number = {};
    bool no_answers = false;
    bool only_answers = false;
    /// Leaves out the levels, and the time that rating takes.
    bool no_levels = false;
    /// Prints the digits that the givens allow in each open cell of a Sudoku.
    bool candidates = false;
    /// The resolution of a PNG, from 24 to 1200.
    int dpi = 192;
    /// In place of `paper`, any size from 3 to 200 inches a side.
    std::optional<PageSize> size = {};
    /// In points: room for the binding, which is added to the inner margin of each page.
    double gutter = 0;
    /// 1, 2, 4, 6, 9 or 12. Left out, it suits their size.
    std::optional<int> answers_per_page = {};
    /// The number of the first page. Odd ones lie on the right.
    std::uint64_t first_page = 1;
    /// No type is under 16 points, in the answers either. Otherwise the least is 7.
    bool large_print = false;
    /// Prints a nonogram's title with the puzzle, and not only with its answer.
    bool titles = false;

    /// Sets `paper` from its name, or `size` from text such as `6x9in` or `210x297mm`. Throws Error
    /// on other text.
    void set_paper(std::string_view text);
};

/// The points in a length such as `0.25in`, `6mm`, `1.5cm` or `12pt`. Throws Error on other text.
[[nodiscard]] double parse_length(std::string_view text);

struct AddOptions {
    /// Stands above the puzzle, in place of its own title.
    std::optional<std::string> caption = {};
    /// How many threads may solve a hard nonogram; 0 means one for each core.
    unsigned threads = 1;
    /// A puzzle that is not solved within them is "Not checked"; one that is not rated has no
    /// level.
    Limits limits = {};
};

struct SaveOptions {
    /// Left out, it is that of the path's extension.
    std::optional<Format> format = {};
    /// The time-out is for all the pages, and is looked at between them.
    Limits limits = {};
    /// Files that no later page may replace, even if they are pages of an earlier book.
    std::vector<std::filesystem::path> inputs = {};
    /// Told that from now on, ending the process could leave hidden files or half a book.
    std::function<void()> on_files_pending = {};
};

struct Printout {
    /// False if a limit was hit. There are then no files.
    bool finished = false;
    /// From `render`: the bytes of the PDF, or of each page.
    std::vector<std::string> files = {};
    /// From `save` and `publish`: the files that it wrote.
    std::vector<std::filesystem::path> paths = {};
    /// Sentences on what could not be drawn as asked.
    std::vector<std::string> warnings = {};
};

/// Takes the next piece of a PDF, or the next whole page of SVG or PNG.
using PageSink = std::function<void(std::string_view bytes, std::uint64_t page_count)>;

/// Puzzles of either kind in the order of adding, then their answers, then hints and explanations,
/// then lessons and their answers. Adding does the solving and rating; pages are laid out only when
/// they are asked for.
class Book {
public:
    /// Throws Error for an option that is out of range, or that contradicts another.
    explicit Book(PageOptions options = {});
    Book(Book&& other) noexcept;
    Book& operator=(Book&& other) noexcept;
    ~Book();

    /// Solves and rates the puzzle, and returns its status. Unless that is `unique`, it is printed
    /// with words that say so and has no answer. Throws Error if two givens clash.
    Status add(const sudoku::Entry& entry, const AddOptions& options = {});
    Status add(const sudoku::Puzzle& puzzle, const AddOptions& options = {});
    Status add(const nonogram::Nonogram& puzzle, const AddOptions& options = {});
    /// Takes its solution on trust.
    Status add(const sudoku::GeneratedPuzzle& made, const AddOptions& options = {});

    /// Each step or mistake of a hint, on the player's `state` or `board`. Any `words` stand in
    /// place of the steps. All of these throw Error if a step or state does not fit the puzzle.
    void add_hint(const sudoku::Puzzle& puzzle, const sudoku::State& state,
                  const sudoku::Hint& hint, const std::string& words = {},
                  sudoku::Alphabet alphabet = sudoku::Alphabet::digits);
    void add_hint(const sudoku::Grid& puzzle, const sudoku::Grid& state, const sudoku::Hint& hint,
                  const std::string& words = {});
    void add_hint(const nonogram::Nonogram& board, const nonogram::Hint& hint,
                  const std::string& words = {});
    void add_explanation(const sudoku::Puzzle& puzzle, const sudoku::Explanation& explanation,
                         sudoku::Alphabet alphabet = sudoku::Alphabet::digits);
    void add_explanation(const sudoku::Grid& puzzle, const sudoku::Explanation& explanation);
    void add_explanation(const nonogram::Nonogram& puzzle,
                         const nonogram::Explanation& explanation);
    /// The position with its marks and the technique's idea, and at the back its one step.
    void add_lesson(const sudoku::Lesson& lesson);

    /// Adds all that `part` holds, so that the parts of a book can be made on several threads.
    void append(Book part);
    /// A line for each puzzle, with its answer and level. Steps and lessons have none.
    [[nodiscard]] const std::string& records() const noexcept;
    /// Adds the puzzles of `records()` without solving them again. Malformed lines make the next
    /// three throw Error.
    void add_records(std::string_view lines);

    /// These three throw Error if a puzzle is too large to be read. An empty book has no pages.
    [[nodiscard]] Printout render(Format format, const Limits& limits = {}) const;
    /// Holds one page at a time. What `sink` throws ends the call.
    [[nodiscard]] Printout render(Format format, const PageSink& sink,
                                  const Limits& limits = {}) const;
    /// Writes the files as BookFiles does. Throws Error if the book is empty.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the files
    Printout save(const std::filesystem::path& path, const SaveOptions& options = {}) const;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

struct PublishOptions {
    /// The book's PDF. Left out, it has the plan's name and lies in the current folder, and a plan
    /// that asks for a file for each puzzle gives none. Those files are named from its folder.
    std::optional<std::filesystem::path> output = {};
    /// Lists of earlier books, beside those that the plan names.
    std::vector<std::filesystem::path> exclude = {};
    /// 0 means one for each core. The book is the same with any number.
    unsigned threads = 1;
    /// The time-out is for the whole book.
    Limits limits = {};
    /// Counts the puzzles that are ready.
    Progress progress = {};
    /// As in SaveOptions.
    std::function<void()> on_files_pending = {};
};

/// Makes the book that a TOML file plans, and the list of its puzzles: see docs/books.md. Throws
/// Error, with the plan's line, for any fault. No file is replaced until all are written.
// NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the files
Printout publish(const std::filesystem::path& plan, const PublishOptions& options = {});

/// Why nobody could read the puzzle on such pages, or nothing. It needs no solving. `is_alone`: the
/// book may have no other.
[[nodiscard]] std::optional<std::string> why_illegible(const nonogram::Nonogram& puzzle,
                                                       const PageOptions& options, Format format,
                                                       bool is_alone);

/// The pages that so many puzzles with one solution take, if all are small.
[[nodiscard]] std::uint64_t fewest_pages(std::uint64_t puzzles, const PageOptions& options,
                                         Format format);

/// The files of one book: `book.pdf`, or `book.svg`, `book-2.svg` and so on. None is replaced until
/// all are written. Nobody named the later pages, so each holds its number and a checksum, and a
/// file is replaced or removed only if it is still such a page. Every failure throws Error.
class BookFiles {
public:
    explicit BookFiles(const std::filesystem::path& path, const SaveOptions& options = {});
    BookFiles(const BookFiles&) = delete;
    BookFiles& operator=(const BookFiles&) = delete;
    ~BookFiles();

    [[nodiscard]] Format format() const noexcept;
    /// Throws if another file has the name of one of so many pages.
    void require_room(std::uint64_t page_count) const;
    /// Takes what a PageSink does.
    void write(std::string_view bytes, std::uint64_t page_count);
    /// Puts the files in place, removes the pages that a longer book left, and returns the names.
    std::vector<std::filesystem::path> commit();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridwright::books
