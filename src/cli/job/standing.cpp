#include "cli/job/standing.hpp"

#include <algorithm>
#include <cstddef>

#include "commands/console.hpp"

namespace gridwright::commands {

Standing::Standing(jobs::Archive& archive, jobs::Range scope, Cut& cut)
    : archive_(archive), scope_(scope), watch_(cut.watch(scope.first)), next_(scope.first) {
    update();
}

void Standing::update() {
    while (watch_) {
        next_ = archive_.replay(*watch_, next_);
        if (watch_->satisfied() || passed_over_.count({next_, next_ + 1}) == 0) {
            return;
        }
        ++next_;
    }
}

void Standing::pass_over(std::uint64_t unit) {
    passed_over_.add({unit, unit + 1});
    update();
}

jobs::Range Standing::needed() const {
    return {scope_.first, has_enough() ? std::min(next_, scope_.last) : scope_.last};
}

std::vector<jobs::Failure> Standing::failures() const {
    std::vector<jobs::Failure> failures = archive_.failures();
    std::erase_if(failures, [&](const auto& failure) { return !needed().contains(failure.unit); });
    return failures;
}

double Standing::horizon() const {
    const auto last = static_cast<double>(needed().last);
    if (!watch_ || watch_->share() <= 0) {
        return last;
    }
    const double units = static_cast<double>(next_ - scope_.first) / watch_->share();
    return std::min(static_cast<double>(scope_.first) + units, last);
}

double Standing::share() const {
    const double units = horizon() - static_cast<double>(scope_.first);
    return units > 0 ? std::min(static_cast<double>(done()) / units, 1.0) : 1;
}

std::string Standing::list_missing() const {
    constexpr std::size_t most_listed = 4;
    const std::vector<jobs::Range> gaps = missing();
    std::string list;
    for (std::size_t index = 0; index < std::min(gaps.size(), most_listed); ++index) {
        list.append(index > 0 ? ", " : "").append(gaps[index].to_string());
    }
    if (gaps.size() > most_listed) {
        list.append(" and ").append(counted(gaps.size() - most_listed, "more range"));
    }
    return list;
}

}  // namespace gridwright::commands
