#pragma once

/// Reading nonograms as a stream, with a result or an error for each. docs/library.md has examples.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "gridwright/input.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// One puzzle of a stream: exactly one of `puzzle` and `error` is present.
struct Entry {
    /// Where the puzzle starts, from 1.
    std::uint64_t line = 0;
    std::optional<Nonogram> puzzle = {};
    std::optional<Error> error = {};
    /// What the reader assumed or ignored, as sentences with no file name or line.
    std::vector<std::string> notices = {};
    /// A partly filled board in the form of `Nonogram::rows`, even if there are no clues to it.
    std::vector<std::string> saved = {};
    /// The file's names for what a puzzle has no place for, which matters only to a copy of it.
    std::vector<std::string> unkept = {};
};

/// Reads an input of any length, in memory that does not grow with it. Where a puzzle's end is
/// certain, it does not wait for the line after.
class StreamReader {
public:
    /// Throws Error for an unknown encoding.
    explicit StreamReader(Input input, const ReadOptions& options = {});
    StreamReader(StreamReader&& other) noexcept;
    StreamReader& operator=(StreamReader&& other) noexcept;
    ~StreamReader();

    /// The next puzzle, good or bad; nothing once the input is over. A failed read, and text with
    /// no puzzle, each give one last entry. Throws Error if not even one line could be read.
    [[nodiscard]] std::optional<Entry> next();

    [[nodiscard]] const std::string& name() const noexcept;
    /// How many titles and other lines of free text were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept;
    /// How many bytes it has taken from the input and not yet looked at.
    [[nodiscard]] std::size_t bytes_ahead() const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Calls `work` on several entries at once, and then in order what each call returns. The entry
/// lasts until that is done.
void for_each_entry(StreamReader& reader, const std::function<Delivery(const Entry&)>& work,
                    const StreamOptions& options = {});

/// Calls `work(puzzle)` on several threads, and gives `deliver` an Answer for each puzzle in order.
/// A puzzle that is malformed, or for which `work` throws Error, has an error.
template <class Work, class Deliver>
void for_each_puzzle(StreamReader& reader, const Work& work, const Deliver& deliver,
                     const StreamOptions& options = {}) {
    using Own = Answer<std::invoke_result_t<const Work&, const Nonogram&>>;
    const auto answer_entry = [&](const Entry& entry) -> Delivery {
        const auto answer = std::make_shared<const Own>(
            entry.puzzle ? Own::of(reader.name(), entry.line, [&] { return work(*entry.puzzle); })
                         : Own{entry.line, {}, entry.error});
        return [&deliver, answer] { deliver(*answer); };
    };
    for_each_entry(reader, answer_entry, options);
}

/// Whether the text is a link, a game ID, JSON or rows joined by `/`, and so may stand in place of
/// a file's name.
[[nodiscard]] bool is_one_line_puzzle(const std::string& text);

/// A file with a partly filled board: a picture in characters, or a puzzle file with a saved board,
/// a picture or given cells. It is kept as text, since only a puzzle tells how to read a picture.
class StateFile {
public:
    struct Board {
        /// Row by row, with the puzzle's own givens added.
        std::vector<Cell> cells;
        std::vector<std::string> notices;
    };

    /// Throws Error if it cannot be read, or is larger than 64 MiB.
    StateFile(std::unique_ptr<ByteSource> source, std::string name, std::string encoding = {});

    /// Its first board. Throws Error, with the place, if there is none or it does not fit.
    [[nodiscard]] Board board_for(const Nonogram& puzzle) const;
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

private:
    std::string name_;
    std::string encoding_;
    std::string bytes_;
};

}  // namespace gridwright::nonogram
