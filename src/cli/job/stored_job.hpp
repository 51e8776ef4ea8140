#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/job_role.hpp"
#include "commands/settings.hpp"
#include "jobs/archive.hpp"
#include "jobs/manifest.hpp"

namespace gridwright::commands {

/// Runs the manifest's command in a role, with its seed. `output` is its `-o`, for a role that
/// prints results.
int enter_job(const jobs::Manifest& manifest, JobRole& role,
              const std::optional<std::string>& output = {});

/// Throws UsageError if `output` is in the job's folder, and is there already or has a name that
/// the job may use.
void refuse_output_within(const std::filesystem::path& folder, const std::filesystem::path& output);

/// A planned job, in its folder.
class StoredJob final : private JobRole {
public:
    /// Opens the folder that is the command's one operand. Throws Error if it holds no job.
    explicit StoredJob(const Settings& settings);

    [[nodiscard]] const std::filesystem::path& folder() const noexcept { return folder_; }
    [[nodiscard]] const jobs::Manifest& manifest() const noexcept { return manifest_; }

    [[nodiscard]] bool is_outdated() const;
    /// Brings an outdated job to this release's version, in memory alone. Returns the exit status.
    int migrate();
    void save_manifest() const;

    /// Finds the inputs, which a Cut needs only to `load`. Throws Error if one is lost or changed.
    void find_inputs();
    /// Throws Error if an input was written to since then.
    void check_inputs() const;
    /// Throws UsageError if writing there would replace an input, or harm the job.
    void check_output(const std::filesystem::path& output) const;
    /// The bytes of an input that every worker needs.
    [[nodiscard]] std::string shared_input(const jobs::Input& input) const;

    /// The finished work in the folder, for a command that was entered. A run's `own` ledger
    /// comes last. A part looks at no other that may be written to, as a thousand may start at
    /// once.
    [[nodiscard]] jobs::Archive archive(const Session& session, bool verify,
                                        const std::filesystem::path& own = {}) const;
    /// Starts the job's command, and returns what `use` does with its work.
    int enter(std::function<int(Session&, Cut&)> use,
              const std::optional<std::string>& output = {});

private:
    struct Found {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
    };

    [[nodiscard]] bool has_file(const std::string& argument) const override;
    std::unique_ptr<io::ByteSource> open(const std::string& argument) override;
    int take_over(Session& session, Cut& cut) override { return use_(session, cut); }

    [[nodiscard]] std::optional<Found> find_original(const jobs::Input& input) const;

    std::filesystem::path folder_;
    jobs::Manifest manifest_;
    std::map<std::string, Found> found_;
    std::function<int(Session&, Cut&)> use_;
};

}  // namespace gridwright::commands
