#pragma once

#include "jobs/descriptor.hpp"
#include "jobs/finished_work.hpp"
#include "jobs/task.hpp"

namespace gridwright::jobs {

/// Throws UsageError if `output` is in the job's folder, and is there already or has a name that
/// the job may use.
void refuse_output_within(const std::filesystem::path& folder, const std::filesystem::path& output);

/// A planned job, in its folder.
class JobFolder final : private TaskHook {
public:
    /// Throws Error if the folder holds no job. The listener must outlive it.
    JobFolder(std::filesystem::path path, const Listener& listener, std::stop_token stop);

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] const Manifest& manifest() const noexcept { return manifest_; }

    [[nodiscard]] bool is_outdated() const;
    /// Brings an outdated job to this release's version, in memory alone. Throws Stopped.
    void migrate();

    /// The right to run the job, or one part of it, until the descriptor is closed. Different parts
    /// may run side by side, but none beside a run of the whole. Throws Error if a run has it.
    [[nodiscard]] Descriptor lock(std::optional<Range> part) const;
    /// The ledger of the runs of the whole job, or of one part. After a migration its name holds
    /// the start of the job's identity, so that it stands beside the earlier ones.
    [[nodiscard]] std::filesystem::path ledger_path(std::optional<Range> part) const;
    /// Mends the part's ledger, or all of them.
    void salvage(std::optional<Range> part) const;

    /// Finds the inputs, which a Task needs only to `load`. Throws Error if one is lost or changed.
    void find_inputs();
    /// Throws Error if an input was written to since then.
    void check_inputs() const;
    /// Throws UsageError if writing there would replace an input, or harm the job.
    void check_output(const std::filesystem::path& output) const;
    /// The bytes of an input that every worker needs.
    [[nodiscard]] std::string shared_input(const JobInput& input) const;

    /// The finished work in the folder, for a command that was entered. A run's `own` ledger
    /// comes last. A part looks at no other that may be written to, as a thousand may start at
    /// once.
    [[nodiscard]] FinishedWork finished(const Session& session, bool verify,
                                        const std::filesystem::path& own = {}) const;
    /// Starts the job's command, and has `use` deal with its work.
    commands::Outcome enter(Use use, const std::optional<std::string>& output = {}) {
        return TaskHook::enter(manifest_, listener_, stop_, std::move(use), output);
    }
    /// Gives the listener a line, outside of a command.
    void say(std::string_view message) const { commands::Console(listener_).say(message); }

private:
    struct Found {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
    };

    [[nodiscard]] bool has_file(const std::string& argument) const override {
        return manifest_.find_input(argument) != nullptr;
    }
    std::unique_ptr<io::ByteSource> open(const std::string& argument) override;
    [[nodiscard]] std::optional<Found> find_original(const JobInput& input) const;

    std::filesystem::path path_;
    const Listener& listener_;
    std::stop_token stop_;
    Manifest manifest_;
    std::map<std::string, Found> found_;
};

}  // namespace gridwright::jobs
