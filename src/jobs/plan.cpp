#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "io/output_file.hpp"
#include "jobs/completion.hpp"
#include "jobs/folder.hpp"

namespace gridwright::jobs {
namespace {

namespace fs = std::filesystem;

/// Makes a job's folder, and takes away what it made unless the plan is completed.
class Planner final : public TaskHook {
public:
    Planner(fs::path folder, std::vector<std::string> command, std::stop_token stop)
        : folder_(std::move(folder)), manifest_{std::move(command)}, stop_(std::move(stop)) {
        std::error_code failure;
        if (fs::exists(manifest_path(folder_), failure)) {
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

    JobStatus plan(const Listener& listener) {
        const auto adjust = [&](commands::Settings& settings) {
            output_ = std::exchange(settings.output, {});
            settings.pages.drawn = commands::Pictures::none;
        };
        JobStatus status;
        enter(manifest_.command, listener, stop_, adjust, [&](Session& session, Task& task) {
            write_manifest(session, task);
            FinishedWork none;
            status = Completion(none, {0, manifest_.layout.units}, task).status(manifest_);
            session.console().say(core::format("Planned {}{} in {}.", status.exact ? "" : "up to ",
                                               core::counted(status.total, "unit"),
                                               folder_.string()));
            return commands::exit_success;
        });
        return status;
    }

private:
    [[nodiscard]] bool has_file(const std::string& argument) const override {
        std::error_code unusable_name;
        return argument == "-" || fs::exists(argument, unusable_name);
    }

    std::unique_ptr<io::ByteSource> open(const std::string& argument) override {
        const JobInput* input = manifest_.find_input(argument);
        input = input != nullptr ? input : &manifest_.inputs.emplace_back(describe(argument));
        return io::open_file(input->copy.empty() ? fs::path(argument) : folder_ / input->copy);
    }

    void write_manifest(const Session& session, Task& task) {
        has_task_ = true;
        manifest_.layout = task.survey();
        manifest_.version = newest_version(manifest_.command);
        manifest_.seed = session.seed();
        manifest_.output = output_.empty() ? "" : place_of_output();
        if (session.stopping()) {
            throw Stopped();
        }
        io::write_file(manifest_path(folder_), manifest_.to_json());
        io::sync_folder(folder_ / "..");
        is_complete_ = true;
    }

    /// Refuses now what `merge` would refuse only when the work is done.
    [[nodiscard]] std::string place_of_output() const {
        std::error_code absent;
        for (const JobInput& input : manifest_.inputs) {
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
    JobInput describe(const std::string& argument) {
        JobInput input = {.name = argument, .shared = !has_task_};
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
        input.digest = digest_of(*source);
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
    Manifest manifest_;
    std::stop_token stop_;
    fs::path output_;
    bool made_folder_ = false;
    bool has_task_ = false;
    bool is_complete_ = false;
};

}  // namespace

JobStatus plan(const fs::path& folder, const std::vector<std::string>& command,
               const Listener& listener, const std::stop_token& stop) {
    return Planner(folder, command, stop).plan(listener);
}

}  // namespace gridwright::jobs
