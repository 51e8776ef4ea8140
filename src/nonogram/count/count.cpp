#include "gridwright/nonogram/count.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/count_result.hpp"
#include "gridwright/count.hpp"
#include "nonogram/count/lister.hpp"
#include "nonogram/count/meeting.hpp"
#include "nonogram/network/narrower.hpp"
#include "nonogram/network/network.hpp"
#include "nonogram/network/regions.hpp"
#include "nonogram/solve/deducer.hpp"
#include "nonogram/solve/portfolio.hpp"

namespace gridwright::nonogram {
namespace {

/// A number of solutions that is enough: a count may stop once it has that many or more.
using Enough = std::optional<std::uint64_t>;

/// Seven bits to a byte, with the top bit set in all bytes but the last.
void append(std::string& key, std::size_t number) {
    for (; number >= 0x80; number >>= 7) {
        key += static_cast<char>(number | 0x80);
    }
    key += static_cast<char>(number);
}

/// The counts of networks met so far, wherever on the board they lay. It forgets all when full.
class CountMemory {
public:
    /// Says all that a network's count depends on, so equal keys mean equal counts.
    using Key = std::string;

    [[nodiscard]] static Key key_of(const Network& network) {
        Key key;
        append(key, network.values.size());
        if (network.value_count > 2) {
            for (const CellId cell : network.open_cells()) {
                append(key, network.values[cell]);
            }
        }
        for (const Strip& strip : network.strips) {
            append(key, strip.length);
            for (const CellId cell : network.cells_of(strip)) {
                append(key, cell);
            }
            append(key, strip.run_count);
            for (const Run& run : network.runs_of(strip)) {
                append(key, std::size_t{run.length} * network.value_count + run.value);
            }
        }
        return key;
    }

    [[nodiscard]] const Count* recall(const Key& key) const {
        const auto found = counts_.find(key);
        return found == counts_.end() ? nullptr : &found->second;
    }

    void remember(Key key, const Count& count) {
        // Freeing more entries than this would overrun a time-out.
        constexpr std::size_t most_bytes = std::size_t{160} << 20;
        constexpr std::size_t bytes_beside_key = 400;
        if (bytes_ > most_bytes) {
            counts_.clear();
            bytes_ = 0;
        }
        bytes_ += key.capacity() + bytes_beside_key;
        counts_.emplace(std::move(key), count);
    }

private:
    std::unordered_map<Key, Count> counts_;
    std::size_t bytes_ = 0;
};

/// A part with fewer open cells is searched faster than a Portfolio can be asked about it.
constexpr std::size_t least_cells_to_ask = 48;
/// Or than a Meeting can be set up.
constexpr std::size_t least_cells_to_meet = 24;
/// So few solutions are listed faster than they are counted.
constexpr std::uint64_t most_to_list = 100;
/// Each guess keeps a copy of its part. Past about 200 MB of these, solutions are listed instead.
constexpr std::size_t most_slots_on_path = 4'000'000;

bool is_enough(const Count& count, Enough enough) {
    return enough && count >= *enough;
}

/// What is enough for a further factor of a product, which is not zero.
Enough enough_times(const Count& product, Enough enough) {
    return enough ? Enough((Count(*enough - 1) / product).to_uint64() + 1) : std::nullopt;
}

/// Counts by guessing a cell, cutting what is left into regions and multiplying their counts. A
/// region met before is not counted again, and a Portfolio keeps large ones out of branches that
/// have no solution.
class Counter {
public:
    explicit Counter(const SearchContext& context) noexcept
        : context_(context), pacer_(*context.deadline) {}

    /// The number of ways to solve all of these, which must come from `regions_of`. Nothing if the
    /// deadline passed.
    [[nodiscard]] std::optional<Count> count(std::span<Network> regions, Enough enough,
                                             const Progress& progress) {
        Count product = 1;
        for (std::size_t index = 0; index < regions.size() && product != 0 && !stopped_; ++index) {
            product *= count_region(regions[index], enough_times(product, enough));
            if (progress && !stopped_) {
                progress(index + 1, regions.size());
            }
        }
        return stopped_ ? std::nullopt : std::optional(product);
    }

private:
    [[nodiscard]] Count count_region(Network& region, Enough enough) {
        if (enough && *enough <= most_to_list) {
            return count_by_listing(region, enough);
        }
        portfolio_.reset();
        if (region.open_count() >= least_cells_to_meet && Meeting::can_take(region)) {
            if (std::optional<Count> count = count_narrow(region, enough)) {
                return std::move(*count);
            }
        }
        if (region.open_count() < least_cells_to_ask || !Portfolio::can_take(region)) {
            return count_part(region, enough);
        }
        std::iota(region.places.begin(), region.places.end(), 0);
        if (!holds(portfolio_.emplace(region, context_).find())) {
            return 0;
        }
        // The proofs that this needs can be hard, and a limit may be reached without them.
        Narrower narrower(region, *context_.deadline);
        if (!enough) {
            drop_unused_values(narrower);
        }
        return stopped_ ? 0 : count_rest(narrower, enough, true);
    }

    /// Meeting is nearly always faster. But guessing gets a short turn before it takes long, for a
    /// limit that is soon reached and for parts that repeat.
    [[nodiscard]] std::optional<Count> count_narrow(const Network& region, Enough enough) {
        constexpr std::size_t few_tallies = 100'000;
        constexpr std::size_t most_tallies = 4'000'000;  // which take up to 400 MB
        constexpr std::uint64_t few_parts = 2'000;
        Meeting meeting(region);
        if (const std::optional<std::uint64_t> count = meeting.count(few_tallies, pacer_)) {
            return *count;
        }
        parts_left_ = few_parts;
        Count count = count_part(region, enough);
        parts_left_.reset();
        if (!std::exchange(stopped_, false)) {
            return count;
        }
        return meeting.count(most_tallies, pacer_);
    }

    [[nodiscard]] Count count_by_listing(const Network& part, Enough enough) {
        Lister lister(part, context_);
        std::uint64_t count = 0;
        while (count != enough && holds(lister.next())) {
            ++count;
        }
        return count;
    }

    [[nodiscard]] Count count_part(const Network& part, Enough enough) {
        CountMemory::Key key = CountMemory::key_of(part);
        if (const Count* known = memory_.recall(key)) {
            return *known;
        }
        stopped_ = stopped_ || (parts_left_ && --*parts_left_ == 0);
        slots_on_path_ += part.slots.size();
        Count count = slots_on_path_ > most_slots_on_path ? count_by_listing(part, enough)
                                                          : count_branches(part, enough);
        slots_on_path_ -= part.slots.size();
        if (!stopped_ && !is_enough(count, enough)) {
            memory_.remember(std::move(key), count);
        }
        return count;
    }

    /// Guessing cells in order makes different guesses leave the same part behind.
    [[nodiscard]] Count count_branches(const Network& part, Enough enough) {
        const CellId cell = part.open_cells().front();
        const bool ask = portfolio_ && part.open_count() >= least_cells_to_ask;
        const Values likely = ask ? only(portfolio_->solution()[part.places[cell]]) : 0;
        Narrower narrower(part, *context_.deadline);
        narrower.start_trail();
        Count total = 0;
        for (Values rest = part.values[cell];
             rest != 0 && !stopped_ && !is_enough(total, enough);) {
            const Values value = (rest & likely) != 0 ? likely : only(lowest_value(rest));
            rest &= ~value;
            narrower.restrict({cell, value});
            path_.push_back({part.places[cell], value});
            if (holds(narrower.settle()) && (!ask || path_has_solution())) {
                total += count_rest(narrower, enough ? Enough(*enough - total.to_uint64()) : enough,
                                    ask);
            }
            path_.pop_back();
            narrower.undo(0);
        }
        return total;
    }

    [[nodiscard]] Count count_rest(const Narrower& narrower, Enough enough, bool solvable) {
        if (narrower.open_count() == 0) {
            return 1;
        }
        const std::optional<std::vector<Network>> parts = regions_of(narrower, pacer_);
        stopped_ = stopped_ || !parts;
        Count product = 1;
        for (std::size_t index = 0; !stopped_ && index < parts->size(); ++index) {
            if (product == 0 || (solvable && is_enough(product, enough))) {
                break;
            }
            product *= count_part((*parts)[index], enough_times(product, enough));
        }
        return product;
    }

    /// Leaves each cell of the region the values that some solution gives it. Most cells then have
    /// one, and the rest fall apart.
    void drop_unused_values(Narrower& narrower) {
        const Network& region = narrower.network();
        std::vector<Values> used(region.values.size());
        const auto note_solution = [&] {
            for (const CellId cell : region.open_cells()) {
                used[cell] |= only(portfolio_->solution()[cell]);
            }
        };
        note_solution();
        for (const CellId cell : region.open_cells()) {
            while (!stopped_ && narrower.values(cell) != used[cell]) {
                const Restriction other{cell, ~used[cell]};
                if (holds(portfolio_->find({&other, 1}))) {
                    note_solution();
                } else if (!stopped_) {
                    narrower.restrict({cell, used[cell]});
                    stopped_ = narrower.settle() == Outcome::stopped;
                }
            }
        }
    }

    [[nodiscard]] bool path_has_solution() {
        return keeps_to(portfolio_->solution(), path_) || holds(portfolio_->find(path_));
    }

    /// Whether the outcome is `consistent`. Notes if it is `stopped`.
    [[nodiscard]] bool holds(Outcome outcome) noexcept {
        stopped_ = stopped_ || outcome == Outcome::stopped;
        return outcome == Outcome::consistent;
    }

    SearchContext context_;
    core::Pacer pacer_;
    CountMemory memory_;
    bool stopped_ = false;
    /// After so many more parts it stops, as at the deadline.
    std::optional<std::uint64_t> parts_left_;
    // For the region being counted. The places of its parts are its cells.
    std::optional<Portfolio> portfolio_;
    std::vector<Restriction> path_;
    std::size_t slots_on_path_ = 0;
};

}  // namespace

CountResult count(const Nonogram& puzzle, const CountOptions& options) {
    core::check_count_limit(options.limit);
    const core::Deadline deadline(options.limits);
    auto [outcome, rest] = deduce_fully(puzzle, deadline);
    if (!rest) {
        return outcome == Outcome::stopped ? CountResult{} : CountResult{Status::none, 0};
    }
    Statistics statistics;
    const std::optional<Count> total = Counter({&deadline, &statistics, options.threads})
                                           .count(rest->regions, options.limit, options.progress);
    return total ? core::count_result<CountResult>(*total, options.limit) : CountResult{};
}

}  // namespace gridwright::nonogram
