#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>
#include "gridwright/input.hpp"

namespace gridwright::io {

using gridwright::ByteSource;

/// Throws Error if the file cannot be opened or is a folder.
std::unique_ptr<ByteSource> open_file(const std::filesystem::path& path, std::stop_token stop = {});
std::unique_ptr<ByteSource> open_standard_input(std::stop_token stop = {});
std::unique_ptr<ByteSource> open_text(std::string text);

/// All the bytes that are left.
std::string read_all(ByteSource& source);

}  // namespace gridwright::io
