#include "nonogram/belief/sketch.hpp"

#include <algorithm>
#include <limits>

namespace gridwright::nonogram {
namespace {

/// The best arrangement of a strip, by dynamic programming. The object is scratch space.
class Arranger {
public:
    Arranger(const Network& region, const Beliefs& beliefs, const Filling& likeliest) noexcept
        : region_(&region), beliefs_(&beliefs), likeliest_(&likeliest) {}

    void arrange(const Strip& strip, std::span<std::uint16_t> starts) {
        const std::span<const Run> runs = region_->runs_of(strip);
        add_up_gains(strip);
        best_.clear();
        offsets_.clear();
        for (std::size_t run = 0; run < runs.size(); ++run) {
            place(runs, run, strip.length + 1);
        }
        int latest = runs.back().last;
        for (std::size_t run = runs.size(); run-- > 0;) {
            starts[run] = best_by(runs, run, latest).start;
            latest = run == 0 ? 0 : starts[run] - lead(runs, run);
        }
    }

private:
    struct Choice {
        std::int32_t gain;
        std::uint16_t start;
    };

    static int lead(std::span<const Run> runs, std::size_t run) noexcept {
        return runs[run - 1].length + gap_after(runs, run - 1);
    }

    /// In sixteenths of a doubling of the odds.
    [[nodiscard]] std::int32_t cost(CellId cell, Value value) const noexcept {
        constexpr std::int32_t impossible = 1 << 16;
        constexpr float most = 30;
        if ((region_->values[cell] & only(value)) == 0) {
            return impossible;
        }
        if (region_->is_constant(cell)) {
            return 0;
        }
        const float behind =
            beliefs_->gain(cell, (*likeliest_)[cell]) - beliefs_->gain(cell, value);
        return static_cast<std::int32_t>(16 * std::min(behind, most));
    }

    /// By value and position, what giving it to all cells before gains over leaving them empty.
    void add_up_gains(const Strip& strip) {
        sums_.assign(std::size_t{region_->value_count} * (strip.length + 1), 0);
        for (Value value = 1; value < static_cast<Value>(region_->value_count); ++value) {
            std::size_t index = std::size_t{value} * (strip.length + 1);
            for (const CellId cell : region_->cells_of(strip)) {
                sums_[index + 1] = sums_[index] + cost(cell, 0) - cost(cell, value);
                ++index;
            }
        }
    }

    /// For each place of the run, the best way to put it there or earlier, with those before it.
    void place(std::span<const Run> runs, std::size_t run, std::size_t stride) {
        const std::int32_t* sums = &sums_[runs[run].value * stride];
        offsets_.push_back(best_.size());
        Choice best{std::numeric_limits<std::int32_t>::min(), 0};
        for (std::uint16_t start = runs[run].first; start <= runs[run].last; ++start) {
            const std::int32_t gain =
                sums[start + runs[run].length] - sums[start] +
                (run == 0 ? 0 : best_by(runs, run - 1, start - lead(runs, run)).gain);
            best = gain > best.gain ? Choice{gain, start} : best;
            best_.push_back(best);
        }
    }

    [[nodiscard]] Choice best_by(std::span<const Run> runs, std::size_t run,
                                 int latest) const noexcept {
        return best_[offsets_[run] + std::min<int>(latest, runs[run].last) - runs[run].first];
    }

    const Network* region_;
    const Beliefs* beliefs_;
    const Filling* likeliest_;
    std::vector<std::int32_t> sums_;
    std::vector<Choice> best_;
    std::vector<std::size_t> offsets_;  // of each run in `best_`
};

}  // namespace

Sketch sketch_of(const Network& region, const Beliefs& beliefs) {
    Sketch sketch{beliefs.filling(), std::vector<std::uint16_t>(region.runs.size())};
    Arranger arranger(region, beliefs, sketch.cells);
    for (const Strip& strip : region.strips) {
        arranger.arrange(strip, std::span(sketch.starts).subspan(strip.first_run, strip.run_count));
    }
    return sketch;
}

Sketch sketch_of(const Network& region, const Filling& solution) {
    Sketch sketch{solution, {}};
    for (const Strip& strip : region.strips) {
        const std::span<const CellId> cells = region.cells_of(strip);
        std::uint16_t position = 0;
        for (const Run& run : region.runs_of(strip)) {
            while (solution[cells[position]] == 0) {
                ++position;
            }
            sketch.starts.push_back(position);
            position += run.length;
        }
    }
    return sketch;
}

std::vector<CellId> faults_of(const Network& region, const Sketch& sketch) {
    std::vector<CellId> faults;
    std::vector<Value> line;
    for (const Strip& strip : region.strips) {
        line.assign(strip.length, 0);
        for (std::size_t run = strip.first_run; run < strip.first_run + strip.run_count; ++run) {
            std::fill_n(&line[sketch.starts[run]], region.runs[run].length, region.runs[run].value);
        }
        for (std::size_t position = 0; const CellId cell : region.cells_of(strip)) {
            if (line[position++] != sketch.cells[cell] && !region.is_constant(cell)) {
                faults.push_back(cell);
            }
        }
    }
    return faults;
}

}  // namespace gridwright::nonogram
