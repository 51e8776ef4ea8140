#include "jobs/units.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "jobs/packing.hpp"

namespace gridwright::jobs {

std::string Range::to_string() const {
    return core::format("{}:{}", first, last);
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

using Microseconds = std::chrono::duration<std::uint64_t, std::micro>;

std::string Assignment::pack() const {
    std::string bytes;
    Packer packer(bytes);
    packer.number(range.first).number(range.last);
    packer.number(std::chrono::duration_cast<Microseconds>(budget).count()).text(input);
    return bytes;
}

Assignment Assignment::unpack(std::string_view bytes) {
    Unpacker from(bytes);
    return {{from.number(), from.number()}, Microseconds(from.number()), from.text()};
}

std::string UnitResults::pack() const {
    return Assignment{range, time, records}.pack();
}

UnitResults UnitResults::unpack(std::string_view bytes) {
    const auto [range, time, records] = Assignment::unpack(bytes);
    return {range, time, std::string(records)};
}

void UnitResults::for_each_record(const RecordVisitor& visit) const {
    for (Unpacker from(records); !from.at_end();) {
        const std::uint64_t unit = range.first + from.number();
        visit(unit, from.text());
    }
}

void Recorder::add(std::uint64_t unit, std::string_view record) {
    Packer(results_.records).number(unit - results_.range.first).text(record);
}

bool Recorder::finish(std::uint64_t last) {
    constexpr std::size_t enough_bytes = std::size_t{8} << 20;
    results_.range.last = last;
    results_.time = std::chrono::steady_clock::now() - start_;
    whole_bytes_ = results_.records.size();
    return results_.time < budget_ && whole_bytes_ < enough_bytes;
}

UnitResults Recorder::hand_in() {
    results_.records.resize(whole_bytes_);
    return std::move(results_);
}

}  // namespace gridwright::jobs
