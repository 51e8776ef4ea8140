#include "jobs/completion.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "io/json_line.hpp"

namespace gridwright::jobs {
namespace {

/// To that many digits, or to a whole number if that has more.
std::string rounded(double value, int digits) {
    return std::round(value) >= std::pow(10, digits) ? core::format("{:.0f}", value)
                                                     : core::format("{:.{}g}", value, digits);
}

}  // namespace

Completion::Completion(FinishedWork& finished, Range scope, Task& task)
    : finished_(finished), scope_(scope), watch_(task.watch(scope.first)), next_(scope.first) {
    update();
}

void Completion::update() {
    while (watch_) {
        next_ = finished_.replay(*watch_, next_);
        if (watch_->satisfied() || !passed_over_.contains(next_)) {
            return;
        }
        ++next_;
    }
}

void Completion::pass_over(std::uint64_t unit) {
    passed_over_.add({unit, unit + 1});
    update();
}

Range Completion::needed() const {
    return {scope_.first, has_enough() ? std::min(next_, scope_.last) : scope_.last};
}

double Completion::expected_end() const {
    const auto last = static_cast<double>(needed().last);
    if (!watch_ || watch_->share() <= 0) {
        return last;
    }
    const double units = static_cast<double>(next_ - scope_.first) / watch_->share();
    return std::min(static_cast<double>(scope_.first) + units, last);
}

double Completion::share() const {
    const double units = expected_end() - static_cast<double>(scope_.first);
    return units > 0 ? std::min(static_cast<double>(done()) / units, 1.0) : 1;
}

JobStatus Completion::status(const Manifest& manifest) const {
    JobStatus status = {.command = manifest.command,
                        .done = done(),
                        .total = needed().size(),
                        .missing = missing(),
                        .failed = finished_.failures()};
    std::erase_if(status.failed, [&](const Failure& one) { return !needed().contains(one.unit); });
    status.exact = status.complete() || !watch_;
    const double expected = expected_end() - static_cast<double>(scope_.first);
    if (expected_end() < static_cast<double>(needed().last) && !status.complete()) {
        status.needed = expected;
    }
    if (const Seconds time = finished_.wall_time(); time.count() > 0) {
        status.rate = static_cast<double>(finished_.done().count(scope_)) / time.count();
        status.busy_workers = finished_.work_time() / time;
    }
    if (status.rate > 0) {
        const double left = std::max(expected - static_cast<double>(status.done), 0.0);
        status.time_to_go = Seconds(left / *status.rate);
    }
    return status;
}

std::string listed(const std::vector<Range>& ranges) {
    constexpr std::size_t most_listed = 4;
    std::string list;
    for (std::size_t index = 0; index < std::min(ranges.size(), most_listed); ++index) {
        list.append(index > 0 ? ", " : "").append(ranges[index].to_string());
    }
    if (ranges.size() > most_listed) {
        list.append(" and ").append(core::counted(ranges.size() - most_listed, "more range"));
    }
    return list;
}

std::string JobStatus::to_string() const {
    std::string text;
    const auto line = [&](std::string_view name, const std::string& value) {
        text += core::format("{:9}{}\n", name, commands::Terminal().safe(value));
    };
    const auto units = [&](std::uint64_t count) {
        return core::format("{}{}", exact ? "" : "up to ", core::counted(count, "unit"));
    };
    line("command:", core::joined(command, " "));
    line("done:", core::format("{} of {}", done, units(total)));
    line("left:", complete() ? "none; the job is complete"
                             : core::format("{}: {}", units(total - done), listed(missing)));
    if (needed) {
        line("needed:", core::format("about {} units in all", rounded(*needed, 3)));
    }
    if (rate) {
        line("rate:", core::format("{} units a second, with {} workers busy", rounded(*rate, 4),
                                   rounded(busy_workers, 3)));
    }
    if (time_to_go && !complete()) {
        line("to go:", commands::rough_time(time_to_go->count()));
    }
    for (const Failure& failure : failed) {
        line("failed:", core::format("unit {}: {}", failure.unit, failure.cause));
    }
    return text;
}

std::string JobStatus::to_json() const {
    using io::JsonText;
    std::vector<std::string> ranges(missing.size());
    std::ranges::transform(missing, ranges.begin(), &Range::to_string);
    std::vector<JsonText> failures(failed.size());
    std::ranges::transform(failed, failures.begin(), [](const Failure& failure) {
        return io::JsonLine::object([&](io::JsonLine& json) {
            json.add("unit", std::to_string(failure.unit)).add("error", failure.cause);
        });
    });
    std::string text;
    io::JsonLine json(text);
    json.add("command", command).add("complete", complete());
    json.add("done", std::to_string(done)).add("left", std::to_string(total - done));
    json.add("total", std::to_string(total)).add("exact", exact);
    json.add("needed", needed ? rounded(std::ceil(*needed), 1) : std::to_string(total));
    json.add("rate", JsonText{rate ? rounded(*rate, 6) : "null"});
    json.add("seconds_to_go", JsonText{time_to_go ? rounded(time_to_go->count(), 6) : "null"});
    json.add("missing", ranges).add("failed", failures).close();
    return text;
}

}  // namespace gridwright::jobs
