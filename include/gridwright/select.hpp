#pragma once

/// What picking from a list of Sudoku and from one of nonograms share.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"

namespace gridwright {

enum class SortKey : std::uint8_t {
    rating,  ///< of a classic 9x9 Sudoku, or the level of a nonogram
    effort,
    clues,  ///< a Sudoku's givens, or the numbers of a nonogram
    size,   ///< the cells
};

inline constexpr int sort_key_count = static_cast<int>(SortKey::size) + 1;

[[nodiscard]] std::string_view to_string(SortKey key) noexcept;

/// The criteria that both puzzles have.
struct ListCriteria {
    /// Counted as for `SortKey::clues`.
    int min_clues = 0;
    std::optional<int> max_clues = {};
    /// Drop each puzzle that is the same as an earlier one that was kept. Plain 9x9 Sudoku are the
    /// same if they are equivalent.
    bool unique = false;
    /// Rising, and in the order of the list where keys are equal.
    std::optional<SortKey> sort = {};
    /// Falling. It needs `sort`.
    bool reverse = false;
    /// Keep only the first so many, after sorting.
    std::optional<std::uint64_t> limit = {};
};

/// 128 bits that puzzles share if they are the same, and otherwise only by a chance of 2^-128.
using Identity = std::array<std::uint64_t, 2>;

/// How one puzzle fares on its own.
struct Examined {
    bool passes = false;
    /// Present if the criteria asked for its rating. It passes only if this is `unique`.
    std::optional<Status> status = {};
    /// Its sort key, and its identity, if those are needed.
    double key = 0;
    Identity identity = {};
};

/// Takes the puzzles of a list in turn, and drops repeats and those past the limit.
class Picker {
public:
    /// Throws Error if the criteria contradict each other.
    explicit Picker(const ListCriteria& criteria);

    /// Whether to keep it. With `sort`, `order` has the last word.
    bool admit(const Examined& puzzle);
    /// Whether no later puzzle can be kept.
    [[nodiscard]] bool is_full() const noexcept;
    /// Of the puzzles that were admitted, numbered from 0, those that are kept, in their order.
    [[nodiscard]] std::vector<std::size_t> order() const;

private:
    ListCriteria criteria_;
    std::uint64_t admitted_ = 0;
    std::set<Identity> seen_;
    /// Only for sorting.
    std::vector<double> keys_;
};

struct SelectOptions {
    /// 0 means one for each core.
    unsigned threads = 1;
    /// A puzzle that runs into the time-out is not kept.
    Limits limits = {};
    /// Counts the puzzles examined.
    Progress progress = {};
};

/// The indices below `count` that are kept, in their order.
[[nodiscard]] std::vector<std::size_t> pick(std::size_t count,
                                            const std::function<Examined(std::size_t)>& examine,
                                            const ListCriteria& criteria,
                                            const SelectOptions& options);

}  // namespace gridwright
