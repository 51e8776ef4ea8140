#include "commands/dealer.hpp"

#include <algorithm>
#include <cstddef>

#include "jobs/packing.hpp"

namespace gridwright::commands {

std::uint64_t Dealer::count() {
    while (next_(nullptr)) {
        ++read_;
    }
    return read_;
}

std::string Dealer::deal(jobs::Range& puzzles, std::uint64_t step) {
    constexpr std::size_t enough_bytes = std::size_t{4} << 20;
    std::string bytes;
    jobs::Packer packer(bytes);
    packer.number(puzzles.first);
    while (read_ < puzzles.first && next_(nullptr)) {
        ++read_;
    }
    if (read_ > puzzles.first) {
        packer.text(latest_);
    }
    for (; read_ < puzzles.last; ++read_) {
        if (bytes.size() >= enough_bytes && read_ % step == 0) {
            puzzles.last = read_;
            break;
        }
        latest_.clear();
        if (!next_(&latest_)) {
            break;
        }
        packer.text(latest_);
    }
    return bytes;
}

Dealt::Dealt(std::string_view deal) {
    jobs::Unpacker from(deal);
    for (first_ = from.number(); !from.at_end();) {
        puzzles_.push_back(from.text());
    }
}

std::span<const std::string_view> Dealt::within(jobs::Range puzzles) const {
    if (puzzles.first < first_ || puzzles.first - first_ >= puzzles_.size()) {
        throw Error("the input has fewer puzzles than when the job was planned");
    }
    const auto rest = std::span(puzzles_).subspan(puzzles.first - first_);
    return rest.first(std::min<std::uint64_t>(puzzles.size(), rest.size()));
}

}  // namespace gridwright::commands
