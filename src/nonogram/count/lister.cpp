#include "nonogram/count/lister.hpp"

namespace gridwright::nonogram {

Lister::Lister(const Network& region, const SearchContext& context)
    : region_(&region), context_(context), walk_(region, *context.deadline) {}

Outcome Lister::next() {
    constexpr std::uint64_t dead_ends = 32;
    for (;;) {
        if (const std::optional<Outcome> outcome = walk_.next(dead_ends)) {
            return *outcome;
        }
        if (!portfolio_ && !Portfolio::can_take(*region_)) {
            continue;
        }
        if (!portfolio_) {
            portfolio_ = std::make_unique<Portfolio>(*region_, context_);
        }
        const Outcome outcome = portfolio_->find(walk_.retreat());
        if (outcome == Outcome::stopped) {
            return outcome;
        }
        if (outcome == Outcome::consistent) {
            walk_.follow(portfolio_->solution());
        } else {
            walk_.abandon();
        }
    }
}

}  // namespace gridwright::nonogram
