#include "nonogram/network/network.hpp"

#include <algorithm>

#include "nonogram/clues.hpp"

namespace gridwright::nonogram {
namespace {

void add_lines(Network& network, const Nonogram& board, Axis axis, std::span<const CellId> ids) {
    const bool is_row = axis == Axis::row;
    const std::size_t length = is_row ? board.width() : board.height();
    const std::size_t step = is_row ? 1 : board.width();
    for (std::size_t index = 0; index < board.clues(axis).size(); ++index) {
        const std::size_t start = network.slots.size();
        const CellId* cells = &ids[is_row ? index * length : index];
        network.slots.resize(start + length);
        CellId highest = 0;
        for (std::size_t position = 0; position < length; ++position) {
            highest = std::max(highest, network.slots[start + position] = cells[position * step]);
        }
        if (network.is_constant(highest)) {
            network.slots.resize(start);
            continue;
        }
        append_runs(board, axis, index, network.runs);
        network.close_strip(axis);
    }
}

}  // namespace

Network::Network(int count_of_values) : value_count(count_of_values) {
    for (int value = 0; value < count_of_values; ++value) {
        add_cell(only(value), 0);
    }
}

Network Network::of(const Nonogram& board) {
    Network network(value_count_of(board));
    const Values all = only(static_cast<int>(network.value_count)) - 1;
    std::vector<CellId> ids(board.cells().size());
    for (std::uint32_t place = 0; place < ids.size(); ++place) {
        const Cell cell = board.cells()[place];
        ids[place] =
            cell == Cell::unknown ? network.add_cell(all, place) : static_cast<CellId>(cell);
    }
    add_lines(network, board, Axis::row, ids);
    add_lines(network, board, Axis::column, ids);
    return network;
}

CellId Network::add_cell(Values candidates, std::uint32_t place) {
    values.push_back(candidates);
    places.push_back(place);
    return static_cast<CellId>(values.size() - 1);
}

void Network::close_strip(Axis axis) {
    const Strip last = strips.empty() ? Strip{} : strips.back();
    const std::uint32_t first_slot = last.first_slot + last.length;
    const std::uint32_t first_run = last.first_run + last.run_count;
    strips.push_back({axis, first_slot, static_cast<std::uint32_t>(slots.size()) - first_slot,
                      first_run, static_cast<std::uint32_t>(runs.size()) - first_run});
}

Filling Network::filling_on(std::span<const Cell> board) const {
    Filling filling(values.size());
    for (CellId cell = 0; cell < filling.size(); ++cell) {
        filling[cell] =
            is_constant(cell) ? static_cast<Value>(cell) : static_cast<Value>(board[places[cell]]);
    }
    return filling;
}

void Network::paint(const Filling& filling, std::span<Cell> board) const noexcept {
    for (const CellId cell : open_cells()) {
        board[places[cell]] = static_cast<Cell>(filling[cell]);
    }
}

void Network::paint_decided(std::span<const Values> left, std::span<Cell> board) const noexcept {
    for (const CellId cell : open_cells()) {
        if (is_single(left[cell])) {
            board[places[cell]] = static_cast<Cell>(lowest_value(left[cell]));
        }
    }
}

int value_count_of(const Nonogram& puzzle) noexcept {
    return std::max(2, static_cast<int>(puzzle.palette().size()) + 1);
}

void append_runs(const Nonogram& puzzle, Axis axis, std::size_t index, std::vector<Run>& runs) {
    const Clue& clue = puzzle.clues(axis)[index];
    const std::span<const Cell> colours = colours_at(puzzle.colours(axis), index);
    for (std::size_t run = 0; run < clue.size(); ++run) {
        runs.push_back(
            {.length = static_cast<std::uint16_t>(clue[run]),
             .value = static_cast<Value>(colours.empty() ? Cell::filled : colours[run])});
    }
}

std::vector<Seats> seats_of(const Network& network) {
    std::vector<Seats> seats(network.values.size());
    for (std::uint32_t index = 0; index < network.strips.size(); ++index) {
        const Strip& strip = network.strips[index];
        std::uint32_t position = 0;
        for (const CellId cell : network.cells_of(strip)) {
            seats[cell][static_cast<int>(strip.axis)] = {index, position++};
        }
    }
    return seats;
}

}  // namespace gridwright::nonogram
