#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <vector>

#include "io/output_file.hpp"

namespace gridwright::books {

/// The files of one run, of which none replaces another file until all are written.
class Outputs {
public:
    Outputs(const std::vector<std::filesystem::path>& inputs,
            std::function<void()> on_files_pending);

    /// Throws Error if it is an input, or was claimed before.
    void claim(const std::filesystem::path& path);
    /// Starts a claimed file, in a new folder if need be. The reference holds until the next call.
    [[nodiscard]] io::OutputFile& open(const std::filesystem::path& path);
    /// Returns their names, in the order of opening.
    std::vector<std::filesystem::path> commit();

private:
    std::set<std::filesystem::path> inputs_;
    std::set<std::filesystem::path> claimed_;
    std::function<void()> on_files_pending_;
    std::vector<io::OutputFile> files_;
    std::vector<std::filesystem::path> paths_;
};

}  // namespace gridwright::books
