#include "nonogram/count/meeting.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "core/random.hpp"

namespace gridwright::nonogram {
namespace {

using Tally = Meeting::Tally;

int state_bits(const Network& region, const Strip& strip) noexcept {
    return strip.axis == Axis::row
               ? 0
               : static_cast<int>(std::bit_width(Steps::state_count(region, strip) - 1));
}

/// Tallies by the hash of their states. One of no ways is a free place.
class TallyTable {
public:
    explicit TallyTable(std::size_t room) : places_(std::bit_ceil(2 * room + 2)) {}

    /// The tally of these states, or the free place for it.
    [[nodiscard]] Tally& at(std::uint64_t states) noexcept {
        std::size_t place = core::scramble(states) & (places_.size() - 1);
        while (places_[place].ways != 0 && places_[place].states != states) {
            place = (place + 1) & (places_.size() - 1);
        }
        return places_[place];
    }

    void add(Tally more) {
        Tally& tally = at(more.states);
        size_ += tally.ways == 0 ? 1 : 0;
        tally.states = more.states;
        has_overflowed_ |= __builtin_add_overflow(tally.ways, more.ways, &tally.ways);
        if (2 * size_ > places_.size()) {
            for (const Tally old : std::exchange(places_, std::vector<Tally>(2 * places_.size()))) {
                if (old.ways != 0) {
                    at(old.states) = old;
                }
            }
        }
    }

    [[nodiscard]] bool exceeds(std::size_t most) const noexcept {
        return has_overflowed_ || size_ > most;
    }

    [[nodiscard]] std::vector<Tally> take() {
        std::erase_if(places_, [](Tally tally) { return tally.ways == 0; });
        places_.shrink_to_fit();
        return std::move(places_);
    }

private:
    std::vector<Tally> places_;
    std::size_t size_ = 0;
    bool has_overflowed_ = false;
};

/// Fills one row in every way that the columns allow.
struct RowFiller {
    std::span<const Meeting::Crossing> row;
    std::size_t value_count;
    std::size_t most_tallies;
    core::Pacer* pacer;
    TallyTable table;

    /// Returns false to give up.
    [[nodiscard]] bool fill(std::size_t index, Steps::State state, Tally tally) {
        if (index == row.size()) {
            table.add(tally);
            return !table.exceeds(most_tallies);
        }
        const Meeting::Crossing& cell = row[index];
        const std::uint64_t column = tally.states >> cell.shift & cell.mask;
        for (std::size_t value = 0; value < value_count; ++value) {
            const Steps::State along = cell.along_row[state * value_count + value];
            const Steps::State down = cell.along_column[column * value_count + value];
            if (along != Steps::dead && down != Steps::dead &&
                !fill(index + 1, along,
                      {tally.states ^ (column ^ down) << cell.shift, tally.ways})) {
                return false;
            }
        }
        return !pacer->passed(2);
    }
};

}  // namespace

bool Meeting::can_take(const Network& region) noexcept {
    int bits = 0;
    for (const Strip& strip : region.strips) {
        bits += state_bits(region, strip);
    }
    return bits <= 64;
}

Meeting::Meeting(const Network& region) : value_count_(region.value_count) {
    const std::vector<Seats> seats = seats_of(region);
    for (const bool is_bottom : {false, true}) {
        End& end = ends_[is_bottom ? 1 : 0];
        std::vector<int> shifts = {0};
        for (const Strip& strip : region.strips) {
            const bool is_column = strip.axis == Axis::column;
            const Steps& steps = end.steps.emplace_back(region, strip, is_bottom && is_column);
            if (is_column) {
                end.tallies.front().states |= std::uint64_t{steps.start()} << shifts.back();
                gap_bits_ |= std::uint64_t{1} << shifts.back();
            }
            shifts.push_back(shifts.back() + state_bits(region, strip));
        }
        // Open cells are numbered in the order of the rows.
        std::vector<std::size_t> cells_met(region.strips.size());
        for (const CellId cell : region.open_cells()) {
            const std::size_t row = seats[cell][0].strip;
            const std::size_t column = seats[cell][1].strip;
            end.rows.resize(std::max(end.rows.size(), row + 1));
            end.rows[row].push_back(
                {end.steps[row].after(cells_met[row]++),
                 end.steps[column].after(cells_met[column]++), shifts[column],
                 (std::uint64_t{1} << (shifts[column + 1] - shifts[column])) - 1});
        }
    }
    end_row_ = ends_[0].rows.size();
}

std::optional<std::uint64_t> Meeting::count(std::size_t most_tallies, core::Pacer& pacer) {
    while (first_row_ < end_row_) {
        const bool is_top = ends_[0].tallies.size() <= ends_[1].tallies.size();
        End& end = ends_[is_top ? 0 : 1];
        RowFiller filler = {end.rows[is_top ? first_row_ : end_row_ - 1], value_count_,
                            most_tallies, &pacer, TallyTable(end.tallies.size())};
        if (!std::ranges::all_of(end.tallies,
                                 [&](Tally tally) { return filler.fill(0, 0, tally); })) {
            return std::nullopt;
        }
        end.tallies = filler.table.take();
        first_row_ += is_top ? 1 : 0;
        end_row_ -= is_top ? 0 : 1;
    }
    return join(pacer);
}

std::optional<std::uint64_t> Meeting::join(core::Pacer& pacer) {
    const auto [few, many] =
        std::minmax(ends_[0].tallies, ends_[1].tallies,
                    [](const auto& a, const auto& b) { return a.size() < b.size(); });
    // Those that differ in their gap bits alone form a list. Its last number stands in for `ways`.
    TallyTable lasts(few.size());
    std::vector<std::uint32_t> earlier = {0};
    for (const Tally tally : few) {
        Tally& last = lasts.at(tally.states & ~gap_bits_);
        earlier.push_back(static_cast<std::uint32_t>(last.ways));
        last = {tally.states & ~gap_bits_, earlier.size() - 1};
        if (pacer.passed(20)) {
            return std::nullopt;
        }
    }
    std::uint64_t total = 0;
    for (const Tally tally : many) {
        for (auto number = lasts.at(tally.states & ~gap_bits_).ways; number != 0;
             number = earlier[number]) {
            const Tally other = few[number - 1];
            std::uint64_t ways = (tally.states & other.states & gap_bits_) == 0 ? other.ways : 0;
            if (__builtin_mul_overflow(ways, tally.ways, &ways) ||
                __builtin_add_overflow(total, ways, &total) || pacer.passed(20)) {
                return std::nullopt;
            }
        }
    }
    return total;
}

}  // namespace gridwright::nonogram
