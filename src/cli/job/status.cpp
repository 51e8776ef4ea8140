#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>

#include "cli/job/standing.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/job/verbs.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/session.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {
namespace {

/// To that many digits, or to a whole number if that has more.
std::string rounded(double value, int digits) {
    std::ostringstream text;
    text.precision(digits);
    if (std::round(value) >= std::pow(10, digits)) {
        text.precision(0);
        text << std::fixed;
    }
    text << value;
    return text.str();
}

class Summary {
public:
    Summary(const StoredJob& job, const Session& session, Cut& cut)
        : manifest_(job.manifest()),
          archive_(job.archive(session, false)),
          standing_(archive_, {0, manifest_.layout.units}, cut),
          total_(standing_.needed().last),
          done_(standing_.done()),
          is_exact_(done_ == total_ || !cut.watch(0)) {
        if (const double seconds = archive_.wall_time().count(); seconds > 0) {
            rate_ =
                static_cast<double>(archive_.done().count({0, manifest_.layout.units})) / seconds;
            to_go_ = std::max(standing_.horizon() - static_cast<double>(done_), 0.0) / *rate_;
        }
    }

    [[nodiscard]] std::string json() const {
        std::vector<std::string> missing;
        for (const jobs::Range range : standing_.missing()) {
            missing.push_back(range.to_string());
        }
        std::vector<JsonText> failed;
        for (const jobs::Failure& failure : standing_.failures()) {
            failed.push_back(JsonLine::object([&](JsonLine& json) {
                json.add("unit", std::to_string(failure.unit)).add("error", failure.cause);
            }));
        }
        const auto truth = [](bool value) { return JsonText{value ? "true" : "false"}; };
        const auto number = [](std::optional<double> value) {
            return JsonText{value ? rounded(*value, 6) : "null"};
        };
        std::string text;
        JsonLine json(text);
        json.add("command", manifest_.command).add("complete", truth(done_ == total_));
        json.add("done", std::to_string(done_)).add("left", std::to_string(total_ - done_));
        json.add("total", std::to_string(total_)).add("exact", truth(is_exact_));
        json.add("needed", is_estimated() ? rounded(std::ceil(standing_.horizon()), 1)
                                          : std::to_string(total_));
        json.add("rate", number(rate_)).add("seconds_to_go", number(to_go_));
        json.add("missing", missing).add("failed", failed).close();
        return text;
    }

    [[nodiscard]] std::string words() const {
        std::string text = "command:";
        for (const std::string& word : manifest_.command) {
            text.append(" ").append(printable(word));
        }
        const auto line = [&](std::string name, const std::string& value) {
            name.resize(sizeof("command:"), ' ');
            text.append("\n").append(name).append(value);
        };
        const std::string up_to = is_exact_ ? "" : "up to ";
        line("done:", std::to_string(done_) + " of " + up_to + counted(total_, "unit"));
        line("left:", done_ == total_ ? "none; the job is complete"
                                      : up_to + counted(total_ - done_, "unit") + ": " +
                                            standing_.list_missing());
        if (is_estimated()) {
            line("needed:", "about " + rounded(standing_.horizon(), 3) + " units in all");
        }
        if (rate_) {
            line("rate:", rounded(*rate_, 4) + " units a second, with " +
                              rounded(archive_.work_time() / archive_.wall_time(), 3) +
                              " workers busy");
        }
        if (to_go_ && done_ < total_) {
            line("to go:", rough_time(*to_go_));
        }
        for (const jobs::Failure& failure : standing_.failures()) {
            line("failed:",
                 "unit " + std::to_string(failure.unit) + ": " + printable(failure.cause));
        }
        return text + '\n';
    }

private:
    [[nodiscard]] bool is_estimated() const {
        return standing_.horizon() < static_cast<double>(total_) && done_ < total_;
    }

    const jobs::Manifest& manifest_;
    jobs::Archive archive_;
    Standing standing_;
    std::uint64_t total_;
    std::uint64_t done_;
    /// Otherwise the job may need fewer units.
    bool is_exact_;
    /// Units a second, while any worker was busy.
    std::optional<double> rate_;
    std::optional<double> to_go_;
};

class JobStatus final : public Command {
public:
    Syntax syntax() override {
        const std::vector<FormatName> formats = {{"text", ""}, {"json", ""}};
        return {
            .options = {format_option("--to", "Write text (the default) or json", formats, to_)},
            .operands = "DIR",
            .examples = {"job status search", "job status search --to json"}};
    }

    int run(const Settings& settings) override {
        StoredJob job(settings);
        if (const int status = job.migrate(); status != exit_success) {
            return status;
        }
        return job.enter([&](Session& session, Cut& cut) {
            const Summary summary(job, session, cut);
            write_standard_output(to_ == "json" ? summary.json() : summary.words());
            return exit_success;
        });
    }

private:
    std::string to_;
};

}  // namespace

std::unique_ptr<Command> job_status() {
    return std::make_unique<JobStatus>();
}

}  // namespace gridwright::commands
