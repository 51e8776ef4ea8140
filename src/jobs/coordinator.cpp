#include "jobs/coordinator.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <utility>

namespace gridwright::jobs {
namespace {

/// Sizes ranges by the speed of the latest ones: short at first, since the speed is not known and
/// the job may be small, and short at the end, so that all workers finish together.
class RangeSizer {
public:
    explicit RangeSizer(RangeTimes times) noexcept : times_(times) {}

    void record(std::uint64_t units, Seconds time) noexcept {
        constexpr double memory = 0.8;
        recent_units_ = memory * recent_units_ + static_cast<double>(units);
        recent_time_ = memory * recent_time_ + std::max(time, Seconds(1e-6));
        most_units_ = std::max(most_units_, static_cast<double>(units));
    }

    /// At least one of the `units_left` for `slots` workers, and the time at which the worker
    /// should break off if they turn out slower than the last.
    [[nodiscard]] std::pair<std::uint64_t, Seconds> next(double units_left,
                                                         std::size_t slots) const noexcept {
        constexpr double growth = 4;
        constexpr double shares_per_slot = 3;
        constexpr double overrun = 1.5;
        if (recent_units_ == 0) {
            return {1, times_.shortest};
        }
        const Seconds per_unit = recent_time_ / recent_units_;
        const Seconds fair_share =
            per_unit * units_left / (shares_per_slot * static_cast<double>(slots));
        const Seconds wanted = std::clamp(std::min(fair_share, per_unit * growth * most_units_),
                                          times_.shortest, times_.longest);
        const double units =
            std::clamp(std::min(wanted / per_unit, growth * most_units_), 1.0, 0x1p62);
        return {static_cast<std::uint64_t>(units), overrun * wanted};
    }

private:
    RangeTimes times_;
    /// Sums over the finished ranges, in which earlier ones count for less.
    double recent_units_ = 0;
    Seconds recent_time_ = {};
    double most_units_ = 0;
};

/// Units whose input is loaded. Its parts share that, since it is read only once.
struct LoadedRange {
    Range range;
    std::shared_ptr<const std::string> input;
    int failures = 0;
};

class Coordinator {
public:
    Coordinator(const std::vector<Range>& todo, CoordinatedJob& job, Workers& workers)
        : fresh_(todo.begin(), todo.end()),
          job_(job),
          workers_(workers),
          sizer_(workers.range_times()) {
        for (const Range range : todo) {
            waiting_units_ += range.size();
        }
    }

    void run() {
        while (!job_.is_over() && (waiting_units_ > 0 || !out_.empty())) {
            hand_out();
            std::vector<UnitResults> finished;
            for (const Message& reply : workers_.wait()) {
                settle(reply, finished);
            }
            if (!finished.empty()) {
                record(finished);
            }
        }
    }

private:
    static constexpr int most_failures = 3;

    /// The workers get their next ranges first, so as not to wait for the disk.
    void record(std::span<const UnitResults> finished) {
        try {
            hand_out();
        } catch (const Error&) {
            job_.record(finished);
            throw;
        }
        job_.record(finished);
    }

    void hand_out() {
        while (waiting_units_ > 0 && out_.size() < workers_.window()) {
            const std::uint64_t next =
                returned_.empty() ? fresh_.front().first : returned_.begin()->first;
            const double left = std::min(static_cast<double>(waiting_units_),
                                         job_.expected_end() - static_cast<double>(next));
            const auto [units, budget] = sizer_.next(std::max(left, 0.0), workers_.window());
            const LoadedRange loaded = returned_.empty() ? take_fresh(units) : take_returned(units);
            waiting_units_ -= loaded.range.size();
            out_.emplace(++tickets_, loaded);
            workers_.send(
                {"work", tickets_, Assignment{loaded.range, budget, *loaded.input}.pack()});
        }
    }

    LoadedRange take_fresh(std::uint64_t units) {
        Range& rest = fresh_.front();
        Range range = {rest.first, rest.first + std::min(units, rest.size())};
        auto input = std::make_shared<const std::string>(job_.load(range));
        rest.first = range.last;
        if (rest.empty()) {
            fresh_.pop_front();
        }
        return {range, std::move(input)};
    }

    LoadedRange take_returned(std::uint64_t units) {
        LoadedRange loaded = std::move(returned_.extract(returned_.begin()).mapped());
        if (units < loaded.range.size()) {
            const std::uint64_t cut = loaded.range.first + units;
            returned_[cut] = {{cut, loaded.range.last}, loaded.input};
            loaded.range.last = cut;
        }
        return loaded;
    }

    void put_back(const LoadedRange& loaded) {
        if (!loaded.range.empty()) {
            returned_[loaded.range.first] = loaded;
            waiting_units_ += loaded.range.size();
        }
    }

    void settle(const Message& reply, std::vector<UnitResults>& finished) {
        const auto found = out_.extract(reply.number);
        if (found.empty()) {
            return;
        }
        const LoadedRange& loaded = found.mapped();
        if (reply.kind != "done") {
            retry(loaded, reply.body);
            return;
        }
        UnitResults results = UnitResults::unpack(reply.body);
        if (results.range.empty() || results.range.first != loaded.range.first ||
            results.range.last > loaded.range.last) {
            retry(loaded, "its worker answered for units " + results.range.to_string());
            return;
        }
        put_back({{results.range.last, loaded.range.last}, loaded.input});
        sizer_.record(results.range.size(), results.time);
        finished.push_back(std::move(results));
    }

    void retry(const LoadedRange& loaded, const std::string& cause) {
        const Range range = loaded.range;
        if (range.size() > 1) {
            const std::uint64_t middle = range.first + range.size() / 2;
            put_back({{range.first, middle}, loaded.input});
            put_back({{middle, range.last}, loaded.input});
        } else if (loaded.failures + 1 < most_failures) {
            put_back({range, loaded.input, loaded.failures + 1});
        } else {
            job_.give_up({range.first, cause});
        }
    }

    std::deque<Range> fresh_;
    /// By their first unit: those that failed, and those that a worker did not get to.
    std::map<std::uint64_t, LoadedRange> returned_;
    std::uint64_t waiting_units_ = 0;  // in those two
    /// By their ticket.
    std::map<std::uint64_t, LoadedRange> out_;
    std::uint64_t tickets_ = 0;
    CoordinatedJob& job_;
    Workers& workers_;
    RangeSizer sizer_;
};

}  // namespace

void coordinate(const std::vector<Range>& todo, CoordinatedJob& job, Workers& workers) {
    Coordinator(todo, job, workers).run();
}

}  // namespace gridwright::jobs
