#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/byte_source.hpp"
#include "jobs/units.hpp"

namespace gridwright::jobs {

/// The version of a job folder's files.
inline constexpr std::uint64_t folder_format = 1;

/// What the results of a job's units depend on, beside its command and its inputs.
struct Version {
    /// Of the way in which this one task is cut into units, and answers them.
    std::uint64_t cut = 1;
    /// Of the way in which every task reads its arguments and inputs.
    std::uint64_t reading = 1;

    friend bool operator==(Version, Version) = default;
};

/// This release's. The table of changes in migration.cpp gives it.
[[nodiscard]] Version newest_version(const std::vector<std::string>& command);

/// XXH128 in hexadecimal, as `xxh128sum` prints it. It shows accidents, not forgery.
[[nodiscard]] std::string digest_of(std::string_view bytes);
[[nodiscard]] std::string digest_of(io::ByteSource& source);

/// What a job was before a migration. Its ledgers stay as they were written.
struct Earlier {
    std::uint64_t cut = 1;
    std::string identity;
    /// The units whose results in those ledgers no longer count.
    RangeSet withdrawn = {};
};

struct JobInput {
    /// The argument that names it.
    std::string name;
    /// Where to look for it: from the job's folder, or from the root. None for a pipe.
    std::vector<std::string> paths = {};
    /// The name of its copy in the job's folder, if there is one.
    std::string copy = {};
    /// Whether every worker needs all of it. Otherwise it is sent out with the units.
    bool shared = false;
    std::string digest = {};
};

/// All that `job plan` settles.
struct Manifest {
    /// The words after `gridwright`, as they were typed.
    std::vector<std::string> command = {};
    std::optional<std::uint64_t> seed = {};
    std::vector<JobInput> inputs = {};
    /// The command's `-o`, from the job's folder or from the root; empty for standard output.
    std::string output = {};
    Layout layout = {};
    Version version = {};
    /// The oldest first.
    std::vector<Earlier> earlier = {};

    /// The same for two manifests whose units have the same results, wherever their files are.
    [[nodiscard]] std::string identity() const;
    [[nodiscard]] const JobInput* find_input(std::string_view name) const;

    [[nodiscard]] std::string to_json() const;
    /// Throws an Error that names `file` if the text is damaged or of a later version.
    [[nodiscard]] static Manifest from_json(std::string_view text, const std::string& file);
    [[nodiscard]] static Manifest load(const std::filesystem::path& folder);
};

inline std::filesystem::path manifest_path(const std::filesystem::path& folder) {
    return folder / "manifest.json";
}

}  // namespace gridwright::jobs
