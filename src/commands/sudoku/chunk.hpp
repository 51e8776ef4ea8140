#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "commands/report.hpp"
#include "gridwright/sudoku/json.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/batch.hpp"
#include "sudoku/formats/json.hpp"

namespace gridwright::commands {

/// Consecutive puzzles of one file. An index is that of a readable one.
struct SudokuChunk {
    std::string file;
    sudoku::Batch batch;
    /// How many readable puzzles all earlier chunks of the run hold.
    std::uint64_t puzzles_before = 0;
    /// That of the run's first puzzle, which opens the output. Null if it has none.
    std::shared_ptr<const sudoku::Record> first;

    /// Calls `answer` with the vector that holds the puzzles, be it of Grid or of Puzzle.
    void visit(const auto& answer) const {
        batch.puzzles.empty() ? answer(batch.grids) : answer(batch.puzzles);
    }

    [[nodiscard]] std::string source(std::size_t index) const {
        return source_name(file, batch.places[index].line);
    }
    [[nodiscard]] sudoku::Fault clash(std::size_t index) const { return batch.clash(index); }

    [[nodiscard]] sudoku::Style style(std::size_t index) const noexcept {
        sudoku::Style own = batch.style(index);
        own.first = first ? first.get() : own.first;
        return own;
    }
    /// The puzzle in the library's JSON form.
    void add_puzzle(io::JsonLine& json, std::size_t index) const {
        sudoku::add_puzzle(json, batch.puzzle(index), style(index));
    }
    /// The line of JSON that `write(JsonOptions)` makes of an answer to the puzzle.
    [[nodiscard]] std::string json_line(std::size_t index, const auto& write) const {
        const auto puzzle =
            io::JsonLine::object([&](io::JsonLine& json) { add_puzzle(json, index); });
        return write(sudoku::JsonOptions{source(index), puzzle.text, alphabet(index)}) + '\n';
    }
    [[nodiscard]] sudoku::Alphabet alphabet(std::size_t index) const noexcept {
        return batch.style(index).alphabet;
    }
    /// The `line` of a puzzle, or of an answer to it, in that puzzle's alphabet.
    [[nodiscard]] std::string spell(std::size_t index) const {
        return batch.puzzles.empty() ? batch.grids[index].to_string()
                                     : spell(index, batch.puzzles[index]);
    }
    [[nodiscard]] std::string spell(std::size_t index, const sudoku::Puzzle& answer) const {
        return sudoku::spell(answer, alphabet(index));
    }
    [[nodiscard]] static std::string spell(std::size_t /*index*/, const sudoku::Grid& answer) {
        return answer.to_string();
    }
};

}  // namespace gridwright::commands
