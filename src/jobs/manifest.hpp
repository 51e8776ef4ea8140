#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::jobs {

/// The version of a job folder's files.
inline constexpr std::uint64_t folder_format = 1;
/// The version of the way in which commands are cut into units. It changes with anything that
/// gives a unit's number other results, and every earlier one must stay in service.
inline constexpr std::uint64_t cut_version = 1;

/// How one command was cut.
struct Layout {
    /// For a command that ends when it has enough puzzles, the most that it could need.
    std::uint64_t units = 0;
    /// The puzzles in a unit, or for a search of grids the units in a grid.
    std::uint64_t grain = 1;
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
    /// The words after `gridwright`, as they were typed.
    std::vector<std::string> command = {};
    std::optional<std::uint64_t> seed = {};
    std::vector<Input> inputs = {};
    /// The command's `-o`, from the job's folder or from the root; empty for standard output.
    std::string output = {};
    Layout layout = {};

    /// The same for two manifests whose units have the same results, wherever their files are.
    [[nodiscard]] std::string identity() const;
    [[nodiscard]] const Input* find_input(std::string_view name) const;

    [[nodiscard]] std::string to_json() const;
    /// Throws an Error that names `file` if the text is damaged or of another version.
    [[nodiscard]] static Manifest from_json(std::string_view text, const std::string& file);
    [[nodiscard]] static Manifest load(const std::filesystem::path& folder);
};

inline std::filesystem::path manifest_path(const std::filesystem::path& folder) {
    return folder / "manifest.json";
}

}  // namespace gridwright::jobs
