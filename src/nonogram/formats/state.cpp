#include "gridwright/nonogram/stream.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/picture.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::vector<std::string> board_of(Entry& entry) {
    if (!entry.saved.empty() || !entry.puzzle) {
        return std::move(entry.saved);
    }
    const Nonogram& puzzle = *entry.puzzle;
    if (puzzle.is_solved()) {
        return puzzle.rows();
    }
    return puzzle.givens().empty() ? std::vector<std::string>() : showing_givens(puzzle).rows();
}

std::optional<BoardText> board_of_puzzle(Source& source, Format format) {
    std::optional<Entry> entry = info(format).read(source);
    if (!entry) {
        return std::nullopt;
    }
    BoardText board = {{&source, entry->line}, board_of(*entry)};
    if (board.marks.empty()) {
        board.error = entry->error.value_or(
            Error(source.name(), entry->line, "the file has clues, but no board"));
    }
    return board;
}

/// Returns the cause if the rows are no board of the puzzle.
std::optional<std::string> fill_board(const std::vector<std::string>& rows, const Nonogram& puzzle,
                                      std::vector<Cell>& cells) {
    const auto is_whole = [&](const std::string& row) { return std::ssize(row) == puzzle.width(); };
    if (std::ssize(rows) != puzzle.height() || !std::ranges::all_of(rows, is_whole)) {
        const auto odd = std::ranges::find_if_not(rows, is_whole);
        return core::format("the board is {}x{}, but the puzzle is {}",
                            odd == rows.end() ? puzzle.width() : std::ssize(*odd), rows.size(),
                            size_of(puzzle));
    }
    const Symbols symbols(puzzle.palette());
    for (int y = 0; y < puzzle.height(); ++y) {
        for (int x = 0; x < puzzle.width(); ++x) {
            const std::optional<Cell> cell = symbols.cell_of(rows[y][x]);
            const Cell given =
                puzzle.givens().empty() ? Cell::unknown : puzzle.givens()[cells.size()];
            if (!cell) {
                return core::format("{} holds {}, which is no colour of the puzzle",
                                    place_name({x, y}), in_quotes(rows[y].substr(x, 1)));
            }
            if (given != Cell::unknown && *cell != Cell::unknown && *cell != given) {
                return place_name({x, y}) + " differs from the cell that the puzzle gives";
            }
            cells.push_back(given != Cell::unknown ? given : *cell);
        }
    }
    return std::nullopt;
}

}  // namespace

StateFile::StateFile(std::unique_ptr<io::ByteSource> source, std::string name, std::string encoding)
    : name_(std::move(name)), encoding_(std::move(encoding)) {
    constexpr std::size_t most_bytes = std::size_t{64} << 20;
    std::array<char, 16384> block;
    while (const std::size_t count = source->read(block)) {
        if (bytes_.append(block.data(), count).size() > most_bytes) {
            throw Error(name_, 0, "the file is larger than the limit of 64 MiB");
        }
    }
}

StateFile::Board StateFile::board_for(const Nonogram& puzzle) const {
    io::LineReader lines(io::open_text(bytes_), name_, encoding_);
    io::LineReader same_lines(io::open_text(bytes_), name_, encoding_);
    Source source(lines);
    const Format format = Source(same_lines).detect().value_or(Format::picture);
    std::optional<BoardText> text = format == Format::picture || info(format).is_mark == nullptr
                                        ? read_board_text(source, &puzzle)
                                        : board_of_puzzle(source, format);
    if (!text) {
        throw Error(name_, 1,
                    "found no board; write a line for each row, with '#' for a filled cell, '.' "
                    "for an empty one and '?' for the rest");
    }
    if (text->error) {
        throw Error(*text->error);
    }
    Board board = {{}, std::move(text->notices)};
    if (const auto fault = fill_board(text->marks, puzzle, board.cells)) {
        throw Error(name_, text->line, *fault);
    }
    return board;
}

}  // namespace gridwright::nonogram
