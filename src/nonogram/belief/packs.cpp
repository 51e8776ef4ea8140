#include "nonogram/belief/packs.hpp"

#include <algorithm>
#include <span>

namespace gridwright::nonogram {
namespace {

using Strips = std::span<const Strip* const>;

std::uint32_t state_count(std::span<const Run> runs) noexcept {
    std::uint32_t count = 1;
    for (const Run& run : runs) {
        count += run.length + 1;
    }
    return count;
}

void write_states(Packs& side, const Network& network, const Strip& strip, int lane) {
    constexpr std::int32_t yes = -1;
    std::size_t state = side.packs.back().first_state;
    Value previous = 0;
    for (const Run& run : network.runs_of(strip)) {
        side.shows[state++ * network.value_count][lane] = yes;
        side.follows_skip[state][lane] = previous != 0 && previous != run.value ? yes : 0;
        for (int cell = 0; cell < run.length; ++cell) {
            side.shows[state++ * network.value_count + run.value][lane] = yes;
        }
        previous = run.value;
    }
    side.shows[state * network.value_count][lane] = yes;
    side.is_last[state][lane] = yes;
}

/// The state after `position` when each run starts at its `start`, which must be an arrangement.
template <class Visit>
void trace(std::span<const Run> runs, std::uint16_t Run::* start, int length, Visit visit) {
    int position = 0;
    int state = 0;
    for (const Run& run : runs) {
        while (position < run.*start) {
            visit(position++, state);
        }
        for (int cell = 0; cell < run.length; ++cell) {
            visit(position++, ++state);
        }
        ++state;
    }
    while (position < length) {
        visit(position++, state);
    }
}

/// The arrangement with every run last is behind all others, and that with every run first ahead.
void widen_bands(std::span<Band> bands, std::span<const Run> runs) {
    const auto length = static_cast<int>(bands.size());
    trace(runs, &Run::last, length, [&](int position, int state) {
        bands[position].begin = std::min(bands[position].begin, static_cast<std::uint16_t>(state));
    });
    trace(runs, &Run::first, length, [&](int position, int state) {
        bands[position].end = std::max(bands[position].end, static_cast<std::uint16_t>(state + 1));
    });
}

void add_pack(Packs& side, const Network& network, Strips strips) {
    Pack pack{static_cast<std::uint32_t>(side.bands.size()), 0,
              static_cast<std::uint32_t>(side.is_last.size()), 0, static_cast<int>(strips.size())};
    for (const Strip* strip : strips) {
        pack.length = std::max(pack.length, strip->length);
        pack.state_count = std::max(pack.state_count, state_count(network.runs_of(*strip)));
    }
    side.packs.push_back(pack);
    side.bands.resize(side.bands.size() + pack.length, {UINT16_MAX, 0});
    side.cells.resize(side.bands.size());
    side.is_last.resize(side.is_last.size() + pack.state_count);
    side.follows_skip.resize(side.is_last.size() + 2);
    side.shows.resize(side.is_last.size() * network.value_count);

    const std::span<Band> bands = std::span(side.bands).last(pack.length);
    for (int lane = 0; lane < std::ssize(strips); ++lane) {
        const Strip& strip = *strips[lane];
        write_states(side, network, strip, lane);
        widen_bands(bands, network.runs_of(strip));
        std::uint32_t position = pack.first_position;
        for (const CellId cell : network.cells_of(strip)) {
            side.slots[cell] = position * pack_lanes + lane;
            side.cells[position++][lane] = cell;
        }
    }
    std::size_t states = 0;
    for (const Band band : bands) {
        states += band.end - band.begin;
    }
    side.most_states = std::max(side.most_states, states);
    side.all_states += states;
}

}  // namespace

Packs::Packs(const Network& network, Axis axis) : slots(network.values.size()) {
    std::vector<const Strip*> strips;
    for (const Strip& strip : network.strips) {
        if (strip.axis == axis) {
            strips.push_back(&strip);
        }
    }
    // Strips of one size waste the least of each other's time.
    std::ranges::stable_sort(strips, std::greater<>(), [&](const Strip* strip) {
        return 2 * strip->length + state_count(network.runs_of(*strip));
    });
    for (Strips rest = strips; !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(rest.size(), pack_lanes);
        add_pack(*this, network, rest.first(count));
        rest = rest.subspan(count);
    }
}

}  // namespace gridwright::nonogram
