#include "jobs/coordinator.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <utility>

#include "jobs/pace.hpp"

namespace gridwright::jobs {
namespace {

/// Units whose input is loaded. The parts of a parcel share it, since it is read only once.
struct Parcel {
    Range range;
    std::shared_ptr<const std::string> input;
    int failures = 0;
};

class Coordinator {
public:
    Coordinator(const std::vector<Range>& todo, Docket& docket, Crew& crew)
        : fresh_(todo.begin(), todo.end()), docket_(docket), crew_(crew), pace_(crew.stride()) {
        for (const Range range : todo) {
            waiting_units_ += range.size();
        }
    }

    void run() {
        while (!docket_.is_over() && (waiting_units_ > 0 || !out_.empty())) {
            hand_out();
            std::vector<Outcome> outcomes;
            for (const Reply& reply : crew_.wait()) {
                settle(reply, outcomes);
            }
            if (!outcomes.empty()) {
                record(outcomes);
            }
        }
    }

private:
    static constexpr int most_failures = 3;

    /// The workers get their next ranges first, so as not to wait for the disk.
    void record(std::span<const Outcome> outcomes) {
        try {
            hand_out();
        } catch (const Error&) {
            docket_.record(outcomes);
            throw;
        }
        docket_.record(outcomes);
    }

    void hand_out() {
        while (waiting_units_ > 0 && out_.size() < crew_.window()) {
            const std::uint64_t next =
                returned_.empty() ? fresh_.front().first : returned_.begin()->first;
            const double left = std::min(static_cast<double>(waiting_units_),
                                         docket_.horizon() - static_cast<double>(next));
            const auto [units, budget] = pace_.next(std::max(left, 0.0), crew_.window());
            const Parcel parcel = returned_.empty() ? take_fresh(units) : take_returned(units);
            waiting_units_ -= parcel.range.size();
            out_.emplace(++tickets_, parcel);
            crew_.send(tickets_, Assignment{parcel.range, budget, *parcel.input}.pack());
        }
    }

    Parcel take_fresh(std::uint64_t units) {
        Range& rest = fresh_.front();
        Range range = {rest.first, rest.first + std::min(units, rest.size())};
        auto input = std::make_shared<const std::string>(docket_.load(range));
        rest.first = range.last;
        if (rest.empty()) {
            fresh_.pop_front();
        }
        return {range, std::move(input)};
    }

    Parcel take_returned(std::uint64_t units) {
        Parcel parcel = std::move(returned_.extract(returned_.begin()).mapped());
        if (units < parcel.range.size()) {
            const std::uint64_t cut = parcel.range.first + units;
            returned_[cut] = {{cut, parcel.range.last}, parcel.input};
            parcel.range.last = cut;
        }
        return parcel;
    }

    void put_back(const Parcel& parcel) {
        if (!parcel.range.empty()) {
            returned_[parcel.range.first] = parcel;
            waiting_units_ += parcel.range.size();
        }
    }

    void settle(const Reply& reply, std::vector<Outcome>& outcomes) {
        const auto found = out_.extract(reply.ticket);
        if (found.empty()) {
            return;
        }
        const Parcel& parcel = found.mapped();
        if (reply.failed) {
            retry(parcel, reply.body);
            return;
        }
        Outcome outcome = Outcome::unpack(reply.body);
        if (outcome.range.empty() || outcome.range.first != parcel.range.first ||
            outcome.range.last > parcel.range.last) {
            retry(parcel, "its worker answered for units " + outcome.range.to_string());
            return;
        }
        put_back({{outcome.range.last, parcel.range.last}, parcel.input});
        pace_.record(outcome.range.size(), outcome.time);
        outcomes.push_back(std::move(outcome));
    }

    void retry(const Parcel& parcel, const std::string& cause) {
        const Range range = parcel.range;
        if (range.size() > 1) {
            const std::uint64_t middle = range.first + range.size() / 2;
            put_back({{range.first, middle}, parcel.input});
            put_back({{middle, range.last}, parcel.input});
        } else if (parcel.failures + 1 < most_failures) {
            put_back({range, parcel.input, parcel.failures + 1});
        } else {
            docket_.give_up({range.first, cause});
        }
    }

    std::deque<Range> fresh_;
    /// By their first unit: those that failed, and those that a worker did not get to.
    std::map<std::uint64_t, Parcel> returned_;
    std::uint64_t waiting_units_ = 0;  // in those two
    /// By their ticket.
    std::map<std::uint64_t, Parcel> out_;
    std::uint64_t tickets_ = 0;
    Docket& docket_;
    Crew& crew_;
    Pace pace_;
};

}  // namespace

void coordinate(const std::vector<Range>& todo, Docket& docket, Crew& crew) {
    Coordinator(todo, docket, crew).run();
}

}  // namespace gridwright::jobs
