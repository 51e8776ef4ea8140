#pragma once

#include <memory>

#include "nonogram/network/walk.hpp"
#include "nonogram/solve/portfolio.hpp"

namespace gridwright::nonogram {

/// The solutions of a region, one at a time. It walks, and asks a Portfolio about each branch in
/// which the walk gets stuck.
class Lister {
public:
    /// The network must be one of `regions_of`, and outlive the lister.
    Lister(const Network& region, const SearchContext& context);

    /// Goes on to the next solution, or to a `contradiction` once there is none.
    [[nodiscard]] Outcome next();
    [[nodiscard]] Filling solution() const { return walk_.solution(); }
    /// Starts again, perhaps in another order.
    void rewind() { walk_.rewind(); }

private:
    const Network* region_;
    SearchContext context_;
    Walk walk_;
    std::unique_ptr<Portfolio> portfolio_;
};

}  // namespace gridwright::nonogram
