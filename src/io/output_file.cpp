#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <set>
#include <string>
#include <system_error>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

namespace fs = std::filesystem;

/// The file that `path` leads to, which need not exist.
fs::path link_target(fs::path path) {
    for (std::error_code unreadable; fs::is_symlink(path, unreadable);) {
        path = path.parent_path() / fs::read_symlink(path, unreadable);
    }
    return path;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

fs::path hidden_name(const fs::path& target, int attempt) {
    return folder_of(target) /
           (".gridwright-" + std::to_string(std::hash<std::string>()(target.string())) + '-' +
            std::to_string(::getpid()) + '-' + std::to_string(attempt));
}

int create(const fs::path& path) {
    return ::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/// Where the file system has no nameless files, as NFS has not, it is one whose name was removed.
int open_nameless(const fs::path& target) {
    int descriptor = -1;
#ifdef O_TMPFILE
    descriptor = ::open(folder_of(target).c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0666);
#endif
    for (int attempt = 0; descriptor < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
        const fs::path name = hidden_name(target, attempt);
        descriptor = create(name);
        if (descriptor >= 0) {
            ::unlink(name.c_str());
        }
    }
    return descriptor;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    return true;
}

bool copy_all(int from, int to) {
    struct stat status = {};
    if (::fstat(from, &status) == 0) {
        ::fchmod(to, status.st_mode & 0777);
    }
    std::string block(std::size_t{1} << 20, '\0');
    for (off_t done = 0;;) {
        const ssize_t count = ::pread(from, block.data(), block.size(), done);
        if (count <= 0 || !write_all(to, {block.data(), static_cast<std::size_t>(count)})) {
            return count == 0;
        }
        done += count;
    }
}

bool sync(int descriptor) {
    return ::fsync(descriptor) == 0 || errno == EINVAL;  // not every file system can
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : path_(path) {
    struct stat old = {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        check(!exists || ::access(path.c_str(), W_OK) == 0);
        target_ = link_target(path);
        descriptor_ = open_nameless(target_);
    }
    check(descriptor_ >= 0);
    if (exists && !is_written_in_place()) {
        ::fchmod(descriptor_, old.st_mode & 0777);
    }
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)),
      target_(std::move(other.target_)),
      hidden_(std::exchange(other.hidden_, {})),
      descriptor_(std::exchange(other.descriptor_, -1)) {}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!hidden_.empty()) {
        ::unlink(hidden_.c_str());
    }
}

void OutputFile::write(std::string_view bytes) {
    check(write_all(descriptor_, bytes));
#ifdef __linux__
    // The disk then works beside the caller, and the sync at the end has little left to wait for.
    constexpr std::size_t bytes_between_flushes = std::size_t{1} << 20;
    unflushed_ += bytes.size();
    if (unflushed_ >= bytes_between_flushes && !is_written_in_place()) {
        ::sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
        unflushed_ = 0;
    }
#endif
}

void OutputFile::close() {
    if (descriptor_ < 0) {
        return;
    }
    for (int attempt = 0; !is_written_in_place() && hidden_.empty(); ++attempt) {
        if (const fs::path name = hidden_name(target_, attempt); store_as(name)) {
            hidden_ = name;
        }
    }
    check(::close(std::exchange(descriptor_, -1)) == 0);
}

void OutputFile::commit_all(std::span<OutputFile> files) {
    // The slow part comes while they have no names.
    for (const OutputFile& file : files) {
        file.check(file.descriptor_ < 0 || file.is_written_in_place() || sync(file.descriptor_));
    }
    for (OutputFile& file : files) {
        file.close();
    }
    std::set<fs::path> folders;
    for (OutputFile& file : files) {
        if (!file.hidden_.empty()) {
            file.check(::rename(file.hidden_.c_str(), file.target_.c_str()) == 0);
            file.hidden_.clear();
            folders.insert(folder_of(file.target_));
        }
    }
    for (const fs::path& folder : folders) {
        sync_folder(folder);
    }
}

fs::path OutputFile::keep_as_new(const fs::path& path) {
    path_ = path;
    for (int number = 2; !store_as(path_); ++number) {
        path_ = path.string() + '-' + std::to_string(number);
    }
    sync_folder(folder_of(path_));
    return path_;
}

bool OutputFile::is_terminal() const noexcept {
    return ::isatty(descriptor_) != 0;
}

/// Returns false if the name is taken. Only a file that never had a name can be linked, and any
/// other is copied.
bool OutputFile::store_as(const fs::path& name) {
    check(sync(descriptor_));
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_);
    if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0) {
        return true;
    }
    const int copy = create(name);
    if (copy < 0) {
        check(errno == EEXIST);
        return false;
    }
    hidden_ = name;  // so that a failure leaves nothing
    const bool copied = copy_all(descriptor_, copy) && sync(copy);
    check(::close(copy) == 0 && copied);
    hidden_.clear();
    return true;
}

void OutputFile::check(bool succeeded) const {
    if (const int code = errno; !succeeded) {
        throw Error(path_.string(), 0, "cannot write: " + std::generic_category().message(code));
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void sync_folder(const fs::path& folder) noexcept {
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

}  // namespace gridwright::io
