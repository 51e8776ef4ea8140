#include "core/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::core {

OutputFile::OutputFile(const std::filesystem::path& path) : path_(path), target_(path) {
    struct stat old = {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0) {
            fail(errno);
        }
        return;
    }
    if (exists) {
        std::error_code failure;
        target_ = std::filesystem::canonical(path, failure);
        if (failure || ::access(path.c_str(), W_OK) != 0) {
            fail(failure ? failure.value() : errno);
        }
    }
    const std::string stem = ".gridwright-" + std::to_string(::getpid()) + "-";
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
        temporary_ = target_.parent_path() / (stem + std::to_string(attempt));
        descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0 && errno != EEXIST) {
            fail(errno);
        }
    }
    if (exists) {
        ::fchmod(descriptor_, old.st_mode & 0777);
    }
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void OutputFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            fail(errno);
        }
    }
}

void OutputFile::commit() {
    if (::close(std::exchange(descriptor_, -1)) != 0) {
        fail(errno);
    }
    if (!temporary_.empty() && ::rename(temporary_.c_str(), target_.c_str()) != 0) {
        fail(errno);
    }
    temporary_.clear();
}

void OutputFile::commit_as(const std::filesystem::path& path) {
    path_ = target_ = path;
    commit();
}

bool OutputFile::is_terminal() const noexcept {
    return ::isatty(descriptor_) != 0;
}

void OutputFile::fail(int code) const {
    throw Error(path_.string(), 0, "cannot write: " + std::generic_category().message(code));
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace gridwright::core
