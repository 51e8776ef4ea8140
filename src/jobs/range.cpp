#include "jobs/range.hpp"

#include <algorithm>
#include <iterator>

namespace gridwright::jobs {

std::string Range::to_string() const {
    return std::to_string(first) + ':' + std::to_string(last);
}

void RangeSet::add(Range range) {
    if (range.empty()) {
        return;
    }
    auto next = ranges_.upper_bound(range.first);
    if (next != ranges_.begin() && std::prev(next)->second >= range.first) {
        --next;
    }
    while (next != ranges_.end() && next->first <= range.last) {
        range = {std::min(range.first, next->first), std::max(range.last, next->second)};
        next = ranges_.erase(next);
    }
    ranges_.emplace(range.first, range.last);
}

std::vector<Range> RangeSet::ranges() const {
    std::vector<Range> all;
    all.reserve(ranges_.size());
    for (const auto& [first, last] : ranges_) {
        all.push_back({first, last});
    }
    return all;
}

std::vector<Range> RangeSet::gaps(Range within) const {
    std::vector<Range> found;
    auto next = ranges_.upper_bound(within.first);
    if (next != ranges_.begin()) {
        within.first = std::max(within.first, std::prev(next)->second);
    }
    for (; next != ranges_.end() && next->first < within.last; ++next) {
        found.push_back({within.first, next->first});
        within.first = next->second;
    }
    if (!within.empty()) {
        found.push_back(within);
    }
    return found;
}

std::uint64_t RangeSet::count(Range within) const {
    std::uint64_t units = within.size();
    for (const Range gap : gaps(within)) {
        units -= gap.size();
    }
    return units;
}

}  // namespace gridwright::jobs
