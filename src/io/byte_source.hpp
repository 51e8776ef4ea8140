#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <string>

namespace gridwright::io {

/// Where a reader's bytes come from.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, not for a full buffer. Returns 0 at the end, which a stop
    /// request brings forward. Throws Error if the read fails.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// Whether `read` would return without waiting for another process.
    [[nodiscard]] virtual bool ready() = 0;
};

/// Throws Error if the file cannot be opened or is a folder.
std::unique_ptr<ByteSource> open_file(const std::filesystem::path& path, std::stop_token stop = {});
std::unique_ptr<ByteSource> open_standard_input(std::stop_token stop = {});
std::unique_ptr<ByteSource> open_text(std::string text);

/// All the bytes that are left.
std::string read_all(ByteSource& source);

}  // namespace gridwright::io
