#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "io/line_reader.hpp"
#include "sudoku/formats/collector.hpp"
#include "sudoku/formats/csv.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/grid_reader.hpp"

namespace gridwright::sudoku {

/// Reads the puzzles of a stream in batches. What it finds depends on the bytes alone; only where a
/// batch ends depends on when they come. Except within one value of JSON, its memory does not grow
/// with the number of puzzles.
class Reader {
public:
    /// Bounds the work and memory for one line. Pencil marks at 25x25 take 15,625 characters.
    static constexpr std::size_t longest_line = std::size_t{1} << 20;
    /// Of lines with text and no readable puzzle, in a row. Bounds the work on a wrong file.
    static constexpr std::uint64_t most_fruitless_lines = 150'000;

    /// `lines` must outlive the reader.
    explicit Reader(io::LineReader& lines, ReadOptions options = {}, Demands demands = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// Adds puzzles to `batch` until it weighs about `limit`, or some were added and the next would
    /// have to be waited for. Returns false once the input is over. Throws Error if the stream
    /// cannot be read any further or has no puzzle at all; what was added by then stays.
    bool read(Batch& batch, std::size_t limit);

    /// How many titles and comments were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept {
        return collector_.skipped_lines();
    }

private:
    bool fill(Batch& batch, std::size_t limit);
    std::optional<std::string_view> next_line();
    [[nodiscard]] bool allows(Layout layout) const noexcept {
        return sudoku::allows(collector_.options(), layout);
    }

    void take(std::string_view text);
    void look_at_the_tail(std::string_view text);
    bool take_clean(std::string_view text);
    bool take_clean_marks(std::string_view text);
    bool take_progress(std::string_view content);
    bool take_document(std::string_view content);
    [[nodiscard]] bool starts_json(std::string_view content) const;
    bool take_json(std::string_view text);
    void take_text(std::string_view text);
    bool take_table_row(std::string_view text);
    bool take_whole_line(std::string_view text, std::string_view plain);
    void take_other(std::string_view content, std::string plain);
    /// `source` is the line that holds the puzzle and no other, if there is one.
    void keep_source(Parsed& parsed, std::string_view source) const;
    void deliver(Parsed parsed, std::string_view source);

    io::LineReader& lines_;
    Collector collector_;
    GridReader grids_;
    /// The number of the line that is being read, or of the first of several.
    std::uint64_t first_line_ = 0;
    std::optional<CsvTable> table_;
    /// The line of its header.
    std::string header_;
    Document document_;
    std::deque<Parsed> waiting_;
    /// Lines that were read ahead as JSON and are not, and the last of them to be handed out.
    std::deque<std::string> unread_;
    std::string reread_;
    /// Up to this line, lists are text.
    std::uint64_t lists_are_text_until_ = 0;
    /// What the fast path may take next, if the last line with text was clean.
    std::optional<Clean> fast_;
    bool has_puzzle_section_ = false;
    /// Those that are left of a section with a player's progress.
    int progress_rows_ = 0;
    bool has_line_puzzle_ = false;
    bool found_puzzle_ = false;
};

}  // namespace gridwright::sudoku
