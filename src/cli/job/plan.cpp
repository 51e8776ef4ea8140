#include <filesystem>
#include <span>
#include <utility>

#include "cli/job/migration.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/job/verbs.hpp"
#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/session.hpp"
#include "gridwright/command.hpp"
#include "io/output_file.hpp"
#include "jobs/digest.hpp"

namespace gridwright::commands {
namespace {

namespace fs = std::filesystem;

/// Makes a job's folder, and takes away what it made unless the plan is completed.
class Planner final : public JobRole {
public:
    Planner(fs::path folder, std::vector<std::string> command)
        : folder_(std::move(folder)), manifest_{std::move(command)} {
        std::error_code failure;
        if (fs::exists(jobs::manifest_path(folder_), failure)) {
            throw Error(folder_.string(), 0, "there is a job here already; choose another folder");
        }
        made_folder_ = fs::create_directories(folder_, failure);
        if (failure) {
            throw Error(folder_.string(), 0, "cannot make the folder: " + failure.message());
        }
        if (!fs::is_empty(folder_)) {
            throw Error(folder_.string(), 0, "a job needs a new or empty folder");
        }
    }
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    ~Planner() override {
        std::error_code ignored;
        if (!is_complete_) {
            fs::remove_all(folder_ / "inputs", ignored);
            if (made_folder_) {
                fs::remove(folder_, ignored);
            }
        }
    }

    int plan() {
        return dispatch_in_job(manifest_.command, *this, [&](Settings& settings) {
            output_ = std::exchange(settings.output, {});
            settings.pages.drawn = Pictures::none;
        });
    }

    [[nodiscard]] bool has_file(const std::string& argument) const override {
        std::error_code unusable_name;
        return argument == "-" || fs::exists(argument, unusable_name);
    }

    std::unique_ptr<io::ByteSource> open(const std::string& argument) override {
        const jobs::Input* input = manifest_.find_input(argument);
        input = input != nullptr ? input : &manifest_.inputs.emplace_back(describe(argument));
        return io::open_file(input->copy.empty() ? fs::path(argument) : folder_ / input->copy);
    }

    int take_over(Session& session, Cut& cut) override {
        stop_ = session.limits().stop;
        is_dealing_ = true;
        manifest_.layout = cut.survey();
        manifest_.version = newest_version(manifest_.command);
        manifest_.seed = session.seed();
        manifest_.output = output_.empty() ? "" : place_of_output();
        if (session.stopping()) {
            return exit_interrupted;
        }
        io::write_file(jobs::manifest_path(folder_), manifest_.to_json());
        io::sync_folder(folder_ / "..");
        is_complete_ = true;
        session.console().say(std::string("Planned ")
                                  .append(cut.watch(0) ? "up to " : "")
                                  .append(counted(manifest_.layout.units, "unit"))
                                  .append(" in " + folder_.string() + '.'));
        return exit_success;
    }

private:
    /// Refuses now what `merge` would refuse only when the work is done.
    [[nodiscard]] std::string place_of_output() const {
        std::error_code absent;
        for (const jobs::Input& input : manifest_.inputs) {
            if (!input.paths.empty() && fs::equivalent(output_, input.name, absent)) {
                throw UsageError("the output would overwrite the input '" + input.name +
                                 "'; choose another file");
            }
        }
        refuse_output_within(folder_, output_);
        const fs::path parent = fs::absolute(output_).parent_path();
        if (!fs::is_directory(parent, absent)) {
            throw Error(output_.string(), 0, "cannot write: there is no such folder");
        }
        return output_.is_absolute() ? output_ : fs::relative(parent, folder_) / output_.filename();
    }

    /// What a command reads before it hands over its work, every worker needs. That is copied, and
    /// so is what can be read only once.
    jobs::Input describe(const std::string& argument) {
        jobs::Input input = {.name = argument, .shared = !is_dealing_};
        std::error_code unusable_name;
        const bool is_plain = argument != "-" && !argument.starts_with("/dev/") &&
                              fs::is_regular_file(argument, unusable_name);
        auto source =
            argument == "-" ? io::open_standard_input(stop_) : io::open_file(argument, stop_);
        if (is_plain) {
            input.paths = {fs::relative(argument, folder_).string(), fs::canonical(argument)};
        }
        if (input.shared || !is_plain) {
            input.copy = "inputs/" + std::to_string(manifest_.inputs.size() + 1);
            copy(*source, folder_ / input.copy);
            source = io::open_file(folder_ / input.copy, stop_);
        }
        input.digest = jobs::digest_of(*source);
        return input;
    }

    static void copy(io::ByteSource& source, const fs::path& target) {
        fs::create_directories(target.parent_path());
        io::OutputFile file(target);
        std::vector<char> buffer(std::size_t{1} << 18);
        while (const std::size_t bytes = source.read(buffer)) {
            file.write({buffer.data(), bytes});
        }
        file.commit();
    }

    fs::path folder_;
    jobs::Manifest manifest_;
    fs::path output_;
    std::stop_token stop_;
    bool made_folder_ = false;
    bool is_dealing_ = false;
    bool is_complete_ = false;
};

class JobPlan final : public Command {
public:
    Syntax syntax() override {
        return {
            .operands = "DIR -- COMMAND...",
            .examples = {"job plan search -- sudoku find --grid grids.txt --clues 17",
                         "job plan ratings -- sudoku rate --to json puzzles.txt",
                         "job plan hard -- nonogram generate --size 25x25 --level hard -n 500"}};
    }

    int run(const Settings& settings) override {
        if (settings.inputs.size() < 3) {
            throw UsageError("expected a folder and a command, as in: job plan DIR -- sudoku find");
        }
        const auto command = std::span(settings.inputs).subspan(1);
        return Planner(settings.inputs.front(), {command.begin(), command.end()}).plan();
    }
};

}  // namespace

std::unique_ptr<Command> job_plan() {
    return std::make_unique<JobPlan>();
}

}  // namespace gridwright::commands
