#pragma once

#include <filesystem>
#include <string_view>

namespace gridwright::core {

/// A file that is replaced atomically: bytes go to a new file beside it, which takes its name at
/// `commit`. Without that call the old file stays as it was. A device or pipe is written in place.
/// Every failure throws Error.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();
    /// As `commit`, but under another name, so that the old file stays.
    void commit_as(const std::filesystem::path& path);

    /// Where the bytes are until they are committed; empty if they are written in place.
    [[nodiscard]] const std::filesystem::path& temporary() const noexcept { return temporary_; }
    [[nodiscard]] bool is_terminal() const noexcept;

private:
    [[noreturn]] void fail(int code) const;

    std::filesystem::path path_;       // as the caller named it
    std::filesystem::path target_;     // with symbolic links followed
    std::filesystem::path temporary_;  // empty when writing in place, and once committed
    int descriptor_ = -1;
};

/// Replaces the file at `path` with `bytes`, atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gridwright::core
