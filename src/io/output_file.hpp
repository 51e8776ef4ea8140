#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace gridwright::io {

/// A file that is replaced atomically and durably. Until `commit` the bytes are in a file with no
/// name, so however the process ends, the old file stays as it was and nothing is left beside it.
/// A symbolic link is followed, and a device or pipe is written in place. Every failure throws
/// Error.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(OutputFile&& other) noexcept;
    OutputFile& operator=(OutputFile&&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    /// Ends the writing and frees the descriptor. The bytes then wait under a hidden name.
    void close();
    void commit() { commit_all({this, 1}); }
    /// Replaces none of them until all are on the disk.
    static void commit_all(std::span<OutputFile> files);
    /// Leaves the old file, and keeps the bytes as a new one: `path`, or if that is taken `path-2`
    /// and so on. Returns its name.
    std::filesystem::path keep_as_new(const std::filesystem::path& path);

    [[nodiscard]] bool is_written_in_place() const noexcept { return target_.empty(); }
    [[nodiscard]] bool is_terminal() const noexcept;

private:
    bool store_as(const std::filesystem::path& name);
    void check(bool succeeded) const;

    std::filesystem::path path_;    // as the caller named it
    std::filesystem::path target_;  // with symbolic links followed; empty when writing in place
    std::filesystem::path hidden_;  // between `close` and `commit`
    int descriptor_ = -1;
    std::size_t unflushed_ = 0;
};

/// Replaces the file at `path` with `bytes`, atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Puts the names in a folder on the disk, where its file system can.
void sync_folder(const std::filesystem::path& folder) noexcept;

}  // namespace gridwright::io
