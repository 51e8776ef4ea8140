#include "gridwright/select.hpp"

#include <algorithm>
#include <numeric>

#include "core/workers.hpp"
#include "gridwright/error.hpp"

namespace gridwright {

std::string_view to_string(SortKey key) noexcept {
    return std::array{"rating", "effort", "clues", "size"}[static_cast<std::size_t>(key)];
}

Picker::Picker(const ListCriteria& criteria) : criteria_(criteria) {
    if (criteria.reverse && !criteria.sort) {
        throw Error("reverse needs a key to sort by");
    }
    if (criteria.min_clues > criteria.max_clues.value_or(criteria.min_clues)) {
        throw Error("expected a range of clues from low to high");
    }
}

bool Picker::admit(const Examined& puzzle) {
    if (!puzzle.passes || is_full() ||
        (criteria_.unique && !seen_.insert(puzzle.identity).second)) {
        return false;
    }
    ++admitted_;
    if (criteria_.sort) {
        keys_.push_back(criteria_.reverse ? -puzzle.key : puzzle.key);
    }
    return true;
}

bool Picker::is_full() const noexcept {
    return !criteria_.sort && admitted_ == criteria_.limit;
}

std::vector<std::size_t> Picker::order() const {
    std::vector<std::size_t> numbers(admitted_);
    std::iota(numbers.begin(), numbers.end(), 0);
    if (criteria_.sort) {
        std::ranges::stable_sort(numbers, {}, [&](std::size_t number) { return keys_[number]; });
    }
    numbers.resize(std::min(admitted_, criteria_.limit.value_or(admitted_)));
    return numbers;
}

std::vector<std::size_t> pick(std::size_t count,
                              const std::function<Examined(std::size_t)>& examine,
                              const ListCriteria& criteria, const SelectOptions& options) {
    // A block at a time, so that a limit ends the work.
    constexpr std::size_t block_size = 1024;
    Picker picker(criteria);
    std::vector<std::size_t> admitted;
    for (std::size_t first = 0; first < count && !picker.is_full(); first += block_size) {
        std::vector<Examined> block(std::min(block_size, count - first));
        core::for_each_slice({block.size(), 1, options.threads, options.limits.stop, {}},
                             [&](std::size_t index, std::size_t one) {
                                 block[index] = examine(first + index);
                                 return one;
                             });
        for (std::size_t index = 0; index < block.size(); ++index) {
            admitted.insert(admitted.end(), picker.admit(block[index]) ? 1 : 0, first + index);
        }
        if (options.progress) {
            options.progress(first + block.size(), count);
        }
    }
    std::vector<std::size_t> kept = picker.order();
    std::ranges::for_each(kept, [&](std::size_t& number) { number = admitted[number]; });
    return kept;
}

}  // namespace gridwright
