#pragma once

/// Reading Sudoku as a stream, with a result or an error for each. docs/library.md has examples.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gridwright/input.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::sudoku {

struct Batch;

/// Consecutive puzzles of one input, good or bad. An index is that of a readable one, whose givens
/// may still clash.
class Chunk {
public:
    Chunk();
    Chunk(Chunk&& other) noexcept;
    Chunk& operator=(Chunk&& other) noexcept;
    ~Chunk();

    /// That of the input.
    [[nodiscard]] const std::string& name() const noexcept { return name_; }
    /// The readable puzzles, as the calls on batches take them: in `grids` if all are plain 9x9,
    /// and otherwise in `puzzles`. The other is empty.
    [[nodiscard]] std::span<const Grid> grids() const noexcept;
    [[nodiscard]] std::span<const Puzzle> puzzles() const noexcept;
    /// How many are readable, and how many are not.
    [[nodiscard]] std::size_t size() const noexcept;
    [[nodiscard]] std::size_t error_count() const noexcept;
    /// Their number, in which a puzzle that may take long counts as many.
    [[nodiscard]] std::size_t weight() const noexcept;

    [[nodiscard]] Puzzle puzzle(std::size_t index) const;
    [[nodiscard]] std::uint64_t line(std::size_t index) const noexcept;
    [[nodiscard]] Alphabet alphabet(std::size_t index) const noexcept;
    /// Empty unless they were demanded.
    [[nodiscard]] const Details& details(std::size_t index) const noexcept;
    /// Whether its file also states rules in prose, which is not applied.
    [[nodiscard]] bool has_prose(std::size_t index) const noexcept;
    /// If columns were demanded and its line had more than the puzzle: that line, with the puzzle
    /// in front. It is not safe to print.
    [[nodiscard]] std::string_view whole_line(std::size_t index) const noexcept;
    /// If lines were demanded and it had one to itself: that line, or its row of a table, as it
    /// came. Neither that nor the table's header is safe to print.
    [[nodiscard]] std::string_view source(std::size_t index) const noexcept;
    [[nodiscard]] std::string_view header(std::size_t index) const noexcept;
    /// As `Puzzle::clash`, with the place in the input.
    [[nodiscard]] std::optional<Error> clash(std::size_t index) const;

    /// Goes through the readable puzzles and the errors of the others, in the order of the input.
    void for_each(const std::function<void(std::size_t index)>& on_puzzle,
                  const std::function<void(const Error&)>& on_error) const;

private:
    friend struct ChunkAccess;
    std::string name_;
    std::unique_ptr<Batch> batch_;
};

/// What the user of a reader asks for.
struct Demands {
    /// Why a puzzle that is not plain 9x9 is of no use; empty if it is.
    std::function<std::string(const Puzzle&)> refusal = {};
    /// Whether the details are wanted, which takes tables off the fast path.
    bool details = false;
    /// Whether the other columns are too, which does the same to lines with an id or a tail.
    bool columns = false;
    /// Whether it will ask `Chunk::has_prose`. If not, rules in prose are told as an assumption.
    bool prose = false;
    /// Whether it will ask `Chunk::source`, which takes all lines off the fast path.
    bool lines = false;
};

/// Reads an input of any length, in memory that does not grow with it. What it finds depends on the
/// bytes alone; only where a chunk ends depends on when they come.
class StreamReader {
public:
    /// Throws Error for an unknown encoding or rule.
    explicit StreamReader(Input input, const ReadOptions& options = {}, Demands demands = {});
    StreamReader(StreamReader&& other) noexcept;
    StreamReader& operator=(StreamReader&& other) noexcept;
    ~StreamReader();

    /// Refills `chunk` until it weighs about `limit`, or the next puzzle would have to be waited
    /// for. Returns false if none is left. Throws Error if the input has no puzzle at all, or once
    /// it has given all that came before a failed read.
    bool read(Chunk& chunk, std::size_t limit = 1024);

    /// How many titles and comments were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept;
    /// How many bytes it has taken from the input and not yet looked at.
    [[nodiscard]] std::size_t bytes_ahead() const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Calls `work` on several chunks at once, and then in order what each call returns. The chunk
/// lasts until that is done. If the reader throws, all that came before is delivered first.
void for_each_chunk(StreamReader& reader, const std::function<Delivery(const Chunk&)>& work,
                    const StreamOptions& options = {});

/// Calls `work(puzzle)` on several threads, and gives `deliver` an Answer for each puzzle in order.
/// A puzzle that is malformed, or for which `work` throws Error, has an error.
template <class Work, class Deliver>
void for_each_puzzle(StreamReader& reader, const Work& work, const Deliver& deliver,
                     const StreamOptions& options = {}) {
    using Own = Answer<std::invoke_result_t<const Work&, const Puzzle&>>;
    const auto answer_chunk = [&](const Chunk& chunk) -> Delivery {
        const auto answers = std::make_shared<std::vector<Own>>();
        chunk.for_each(
            [&](std::size_t index) {
                answers->push_back(Own::of(chunk.name(), chunk.line(index),
                                           [&] { return work(chunk.puzzle(index)); }));
            },
            [&](const Error& error) { answers->push_back({error.line(), {}, error}); });
        return [&deliver, answers] {
            for (const Own& answer : *answers) {
                deliver(answer);
            }
        };
    };
    for_each_chunk(reader, answer_chunk, options);
}

/// Whether the text looks like a puzzle or a link to one, and not like the name of a file.
[[nodiscard]] bool is_one_line_puzzle(const std::string& text);

/// Why it is no Grid: for example "one of 16x16", "one with diagonal rules" or "one with pencil
/// marks".
[[nodiscard]] std::string kind_name(const Puzzle& puzzle);

}  // namespace gridwright::sudoku
