#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/range.hpp"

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

/// What a job was before a migration. Its ledgers stay as they were written.
struct Earlier {
    std::uint64_t cut = 1;
    std::string identity;
    /// The units whose results in those ledgers no longer count.
    RangeSet withdrawn = {};
};

/// How one command was cut.
struct Layout {
    /// For a command that ends when it has enough puzzles, the most that it could need.
    std::uint64_t units = 0;
    /// The puzzles in a unit, or for a search of grids the units in a grid.
    std::uint64_t grain = 1;

    friend bool operator==(Layout, Layout) = default;
};

struct Input {
    /// The argument that names it.
    std::string name;
    /// Where to look for it: from the job's folder, or from the root. None for a pipe.
    std::vector<std::string> paths = {};
    /// The name of its copy in the job's folder, if there is one.
    std::string copy = {};
    /// Whether every worker needs all of it. Otherwise it is dealt out with the units.
    bool shared = false;
    std::string digest = {};
};

/// All that `job plan` settles.
struct Manifest {
    /// Gives this release's version for a command.
    using Newest = std::function<Version(const std::vector<std::string>& command)>;

    /// The words after `gridwright`, as they were typed.
    std::vector<std::string> command = {};
    std::optional<std::uint64_t> seed = {};
    std::vector<Input> inputs = {};
    /// The command's `-o`, from the job's folder or from the root; empty for standard output.
    std::string output = {};
    Layout layout = {};
    Version version = {};
    /// The oldest first.
    std::vector<Earlier> earlier = {};

    /// The same for two manifests whose units have the same results, wherever their files are.
    [[nodiscard]] std::string identity() const;
    [[nodiscard]] const Input* find_input(std::string_view name) const;

    [[nodiscard]] std::string to_json() const;
    /// Throws an Error that names `file` if the text is damaged or of a later version.
    [[nodiscard]] static Manifest from_json(std::string_view text, const std::string& file,
                                            const Newest& newest);
    [[nodiscard]] static Manifest load(const std::filesystem::path& folder, const Newest& newest);
};

inline std::filesystem::path manifest_path(const std::filesystem::path& folder) {
    return folder / "manifest.json";
}

}  // namespace gridwright::jobs
