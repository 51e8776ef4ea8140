#pragma once

#include <array>
#include <cstdint>

#include "simd/transpose.hpp"
#include "sudoku/classic/marks/lanes/propagate.hpp"
#include "sudoku/classic/marks/lanes/survey.hpp"
#include "sudoku/classic/solve/kernels.hpp"

namespace gridwright::sudoku::solving {

/// A round in which each lane is a node, on the passes that serve pencil marks too.
template <class Simd>
class NarrowRound {
public:
    static void run(const Node* const* nodes, Node* const* results) noexcept {
        NarrowRound round;
        for (int first = 0; first < narrow_lanes; first += Simd::lanes) {
            round.advance(nodes + first, results + first);
        }
    }

private:
    using Vector = Simd::Vector;
    static constexpr int node_words = sizeof(Node) / sizeof(std::uint16_t);

    /// The nodes on their way in and out.
    std::array<Vector, node_words> words_;
    lanes::Board<Simd> board_;

    void advance(const Node* const* nodes, Node* const* results) noexcept {
        read(nodes);
        lanes::summarise(board_);
        for (int passes = 0; passes < 3; ++passes) {
            lanes::pass(board_);
        }
        const Vector before = checksum();
        lanes::pass(board_);
        write(checksum() == before, results);
    }

    /// Falls with any candidate that goes.
    [[nodiscard]] Vector checksum() const noexcept {
        typename Simd::Bits total = {};
#pragma GCC unroll 27
        for (int cell = 0; cell < cell_count; ++cell) {
            total += reinterpret_cast<Simd::Bits>(board_.words[cell]);
        }
        return reinterpret_cast<Vector>(total);
    }

    void read(const Node* const* nodes) noexcept {
        simd::gather_columns<Simd>(nodes, node_words, words_.data());
#pragma GCC unroll 1
        for (int band = 0; band < 3; ++band) {
#pragma GCC unroll 27
            for (int cell = 0; cell < 27; ++cell) {
                const int bit = Node::bit_of(cell);
                const Vector digit = words_[Node::words_in_band * band + bit / 16] >> bit % 16 & 15;
                board_.words[27 * band + cell] = Simd::bit_for(digit) | ((digit == 0) & all_digits);
            }
        }
    }

    void write(Vector at_rest, Node* const* results) noexcept {
#pragma GCC unroll 1
        for (int band = 0; band < 3; ++band) {
            std::array<Vector, Node::words_in_band> words = {};
#pragma GCC unroll 27
            for (int cell = 0; cell < 27; ++cell) {
                const int bit = Node::bit_of(cell);
                const Vector marks = board_.words[27 * band + cell];
                words[bit / 16] |= Simd::digit_for(marks & ((marks & (marks - 1)) == 0))
                                   << bit % 16;
            }
#pragma GCC unroll 8
            for (int word = 0; word < Node::words_in_band; ++word) {
                words_[Node::words_in_band * band + word] = words[word];
            }
        }
        const lanes::Survey<Simd, lanes::Numbering::by_box> survey(board_);
        const Vector alive = ~survey.dead;
        const Vector solved = alive & (survey.open == 0);
        const Vector stalled = alive & at_rest & ~solved;
        const Vector has_pair = stalled & (survey.pair < cell_count);
        words_[note::fate] =
            (alive & note::alive) | (solved & note::solved) | (stalled & ~has_pair & note::no_pair);
        words_[note::cell] = survey.pair & has_pair;
        simd::scatter_columns<Simd>(words_.data(), node_words, results);
        for (int lane = 0; lane < Simd::lanes; ++lane) {
            auto& notes = results[lane]->words;
            const int cell = houses[18 + notes[note::cell] / 9][notes[note::cell] % 9];
            notes[note::digits] = board_.words[cell][lane] & has_pair[lane];
        }
    }
};

}  // namespace gridwright::sudoku::solving
