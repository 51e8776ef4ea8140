#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/solve/board.hpp"

namespace gridwright::nonogram {

/// The probes that found nothing. A probe reads only the lines of the cells that it decides, so it
/// would end the same way until one of those changes. Lines are tracked in 64 groups, by their
/// number modulo 64, which on a large board only makes it forget too soon.
class ProbeMemory {
public:
    explicit ProbeMemory(const Board& board);

    /// Takes in the cells that were added to the board's trail.
    void update() noexcept;

    void remember(Literal cell, std::span<const Literal> if_filled,
                  std::span<const Literal> if_empty) noexcept;
    [[nodiscard]] bool recalls(Literal cell) const noexcept;

private:
    struct Record {
        Word groups = 0;  // none until the cell is probed
        std::size_t time = 0;
    };

    [[nodiscard]] Word groups_of(std::span<const Literal> cells) const noexcept;

    const Board* board_;
    std::vector<Record> records_;
    std::array<std::size_t, word_bits> changed_at_{};
    std::size_t time_ = 0;  // the size of the trail at the last update
};

/// Tries both values of open cells under line logic. A value that fails decides its cell, and what
/// both values imply holds anyway.
class Prober {
public:
    /// The board must be settled.
    explicit Prober(Board& board);

    /// Probes until nothing more follows, or `patience` lines were narrowed to no avail. A later
    /// call goes on from there.
    [[nodiscard]] Outcome probe(std::uint64_t patience);
    [[nodiscard]] std::uint64_t probe_count() const noexcept { return probe_count_; }

private:
    [[nodiscard]] Outcome probe_cell(Literal cell);
    /// Leaves what the literal implies in `implied`, and the board as it was.
    [[nodiscard]] Outcome attempt(Literal literal, std::vector<Literal>& implied);
    [[nodiscard]] Outcome assign_common();

    Board* board_;
    ProbeMemory memory_;
    std::array<std::vector<Literal>, 2> implied_;  // by filling the probed cell, by emptying it
    std::vector<Cell> marks_;                      // all unknown between probes
    int row_ = 0;
    int quiet_rows_ = 0;
    std::uint64_t probe_count_ = 0;
};

}  // namespace gridwright::nonogram
