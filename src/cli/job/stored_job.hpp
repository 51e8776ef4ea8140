#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/job/role.hpp"
#include "cli/settings.hpp"
#include "jobs/archive.hpp"
#include "jobs/manifest.hpp"

namespace gridwright::cli {

/// Runs the manifest's command in a role, with its seed. `output` is its `-o`, for a role that
/// prints results.
int enter_job(const jobs::Manifest& manifest, JobRole& role,
              const std::optional<std::string>& output = {});

/// A planned job, in its folder.
class StoredJob final : private JobRole {
public:
    /// Opens the folder that is the command's one operand. Throws Error if it holds no job.
    explicit StoredJob(const Settings& settings);

    [[nodiscard]] const std::filesystem::path& folder() const noexcept { return folder_; }
    [[nodiscard]] const jobs::Manifest& manifest() const noexcept { return manifest_; }

    /// Finds the inputs, which a Cut needs only to `load`. Throws Error if one is lost or changed.
    void find_inputs();
    /// Throws Error if an input was written to since then.
    void check_inputs() const;
    /// Every file that the job is made of or from, and some that may not exist.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// The bytes of an input that every worker needs.
    [[nodiscard]] std::string shared_input(const jobs::Input& input) const;

    /// All the finished work in the folder.
    [[nodiscard]] jobs::Archive archive(bool verify) const;
    /// Starts the job's command, and returns what `use` does with its work.
    int enter(std::function<int(Session&, Cut&)> use,
              const std::optional<std::string>& output = {});

private:
    struct Found {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
    };

    [[nodiscard]] bool has_file(const std::string& argument) const override;
    std::unique_ptr<core::ByteSource> open(const std::string& argument) override;
    int take_over(Session& session, Cut& cut) override { return use_(session, cut); }

    [[nodiscard]] std::optional<Found> find_original(const jobs::Input& input) const;

    std::filesystem::path folder_;
    jobs::Manifest manifest_;
    std::map<std::string, Found> found_;
    std::function<int(Session&, Cut&)> use_;
};

}  // namespace gridwright::cli
