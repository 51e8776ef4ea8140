#include "jobs/outcome.hpp"

#include <utility>

#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

using Microseconds = std::chrono::duration<std::uint64_t, std::micro>;

std::string pack_timed(Range range, Seconds time, std::string_view data) {
    std::string bytes;
    Packer packer(bytes);
    packer.number(range.first).number(range.last);
    packer.number(std::chrono::duration_cast<Microseconds>(time).count()).text(data);
    return bytes;
}

}  // namespace

std::string Assignment::pack() const {
    return pack_timed(range, budget, input);
}

Assignment Assignment::unpack(std::string_view bytes) {
    Unpacker from(bytes);
    return {{from.number(), from.number()}, Microseconds(from.number()), from.text()};
}

std::string Outcome::pack() const {
    return pack_timed(range, time, results);
}

Outcome Outcome::unpack(std::string_view bytes) {
    const auto [range, time, results] = Assignment::unpack(bytes);
    return {range, time, std::string(results)};
}

void Outcome::for_each_record(
    const std::function<void(std::uint64_t, std::string_view)>& visit) const {
    for (Unpacker from(results); !from.at_end();) {
        const std::uint64_t unit = range.first + from.number();
        visit(unit, from.text());
    }
}

Yield::Yield(const Assignment& assignment)
    : start_(std::chrono::steady_clock::now()),
      budget_(assignment.budget),
      outcome_{{assignment.range.first, assignment.range.first}} {}

void Yield::add(std::uint64_t unit, std::string_view record) {
    Packer(outcome_.results).number(unit - outcome_.range.first).text(record);
}

bool Yield::finish(std::uint64_t last) {
    constexpr std::size_t enough_bytes = std::size_t{8} << 20;
    outcome_.range.last = last;
    outcome_.time = std::chrono::steady_clock::now() - start_;
    whole_bytes_ = outcome_.results.size();
    return outcome_.time < budget_ && whole_bytes_ < enough_bytes;
}

Outcome Yield::hand_in() {
    outcome_.results.resize(whole_bytes_);
    return std::move(outcome_);
}

}  // namespace gridwright::jobs
