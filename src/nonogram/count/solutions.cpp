#include "gridwright/nonogram/solutions.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "nonogram/count/lister.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {

/// Goes through the combinations of the regions' solutions as an odometer does, the smallest region
/// turning fastest.
class Solutions::State {
public:
    State(const Nonogram& puzzle, Limits limits)
        : limits_(std::move(limits)), deadline_(limits_), board_(puzzle) {}

    void start() {
        if (!outcome_) {
            arrive(find_first());
        }
    }
    void advance() {
        if (!is_over()) {
            arrive(deadline_.passed() ? Outcome::stopped : find_next());
        }
    }

    [[nodiscard]] const Nonogram& solution() const noexcept { return board_; }
    [[nodiscard]] bool is_over() const noexcept { return outcome_ != Outcome::consistent; }
    [[nodiscard]] bool interrupted() const noexcept { return outcome_ == Outcome::stopped; }

private:
    void arrive(Outcome outcome) {
        if (outcome == Outcome::consistent) {
            check_solution(board_);
        }
        outcome_ = outcome;
    }

    Outcome find_first() {
        auto [outcome, rest] = deduce_fully(board_, deadline_);
        if (!rest) {
            return outcome;
        }
        board_ = std::move(rest->known);
        regions_ = std::move(rest->regions);
        listers_.reserve(regions_.size());
        while (outcome == Outcome::consistent && listers_.size() < regions_.size()) {
            listers_.emplace_back(regions_[listers_.size()],
                                  SearchContext{&deadline_, &statistics_});
            outcome = turn(listers_.size() - 1);
        }
        return outcome;
    }

    Outcome find_next() {
        for (std::size_t index = 0; index < listers_.size(); ++index) {
            if (const Outcome outcome = turn(index); outcome != Outcome::contradiction) {
                return outcome == Outcome::consistent ? rewind_before(index) : outcome;
            }
        }
        return Outcome::contradiction;
    }

    Outcome rewind_before(std::size_t end) {
        Outcome outcome = Outcome::consistent;
        for (std::size_t index = 0; index < end && outcome == Outcome::consistent; ++index) {
            listers_[index].rewind();
            outcome = turn(index);
        }
        return outcome;
    }

    Outcome turn(std::size_t index) {
        const Outcome outcome = listers_[index].next();
        if (outcome == Outcome::consistent) {
            regions_[index].paint(listers_[index].solution(), NonogramAccess::cells(board_));
        }
        return outcome;
    }

    const Limits limits_;
    const core::Deadline deadline_;
    Statistics statistics_;
    Nonogram board_;
    std::vector<Network> regions_;
    std::vector<Lister> listers_;
    std::optional<Outcome> outcome_;
};

const Nonogram& Solutions::Iterator::operator*() const noexcept {
    return state_->solution();
}

Solutions::Iterator& Solutions::Iterator::operator++() {
    state_->advance();
    return *this;
}

bool Solutions::Iterator::operator==(std::default_sentinel_t /*end*/) const noexcept {
    return state_ == nullptr || state_->is_over();
}

Solutions::Solutions(const Nonogram& puzzle, const Limits& limits)
    : state_(std::make_unique<State>(puzzle, limits)) {}
Solutions::Solutions(Solutions&& other) noexcept = default;
Solutions& Solutions::operator=(Solutions&& other) noexcept = default;
Solutions::~Solutions() = default;

Solutions::Iterator Solutions::begin() {
    state_->start();
    return Iterator(*state_);
}

bool Solutions::interrupted() const noexcept {
    return state_->interrupted();
}

}  // namespace gridwright::nonogram
