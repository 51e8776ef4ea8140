#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace gridwright::jobs {

/// The units from `first` up to, but not including, `last`.
struct Range {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    [[nodiscard]] bool empty() const noexcept { return first >= last; }
    [[nodiscard]] std::uint64_t size() const noexcept { return empty() ? 0 : last - first; }
    [[nodiscard]] bool contains(std::uint64_t unit) const noexcept {
        return unit >= first && unit < last;
    }
    /// `A:B`, as `--units` takes it.
    [[nodiscard]] std::string to_string() const;

    friend bool operator==(Range, Range) = default;
};

/// A set of units, whose memory grows only with the number of gaps in it.
class RangeSet {
public:
    void add(Range range);
    /// In rising order.
    [[nodiscard]] std::vector<Range> ranges() const;
    /// The parts of `within` that the set lacks, in rising order.
    [[nodiscard]] std::vector<Range> gaps(Range within) const;
    [[nodiscard]] std::uint64_t count(Range within) const;

private:
    /// From the first unit of each range to its `last`. No two touch.
    std::map<std::uint64_t, std::uint64_t> ranges_;
};

}  // namespace gridwright::jobs
