#include "io/byte_source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

Error read_error(const std::string& name, int code) {
    return {name, 0, "cannot read: " + std::generic_category().message(code)};
}

class DescriptorSource final : public ByteSource {
public:
    DescriptorSource(int descriptor, bool owned, std::string name, std::stop_token stop)
        : descriptor_(descriptor), owned_(owned), name_(std::move(name)), stop_(std::move(stop)) {
        struct stat info = {};
        if (::fstat(descriptor_, &info) == 0) {
            mode_ = info.st_mode;
        }
    }
    DescriptorSource(const DescriptorSource&) = delete;
    DescriptorSource& operator=(const DescriptorSource&) = delete;
    ~DescriptorSource() override {
        if (owned_) {
            ::close(descriptor_);
        }
    }

    [[nodiscard]] bool is_folder() const { return S_ISDIR(mode_); }

    std::size_t read(std::span<char> buffer) override {
        constexpr int stop_check_milliseconds = 25;
        while (!stop_.stop_requested()) {
            if (!readable_within(stop_check_milliseconds)) {
                continue;
            }
            const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
            if (count >= 0) {
                return static_cast<std::size_t>(count);
            }
            if (errno != EINTR && errno != EAGAIN) {
                throw read_error(name_, errno);
            }
        }
        return 0;
    }

    bool ready() override { return readable_within(0); }

private:
    [[nodiscard]] bool readable_within(int milliseconds) const {
        pollfd request = {.fd = descriptor_, .events = POLLIN, .revents = 0};
        return S_ISREG(mode_) || ::poll(&request, 1, milliseconds) > 0;
    }

    int descriptor_;
    bool owned_;
    mode_t mode_ = 0;
    std::string name_;
    std::stop_token stop_;
};

class TextSource final : public ByteSource {
public:
    explicit TextSource(std::string text) : text_(std::move(text)) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = text_.copy(buffer.data(), buffer.size(), position_);
        position_ += count;
        return count;
    }

    bool ready() override { return true; }

private:
    std::string text_;
    std::size_t position_ = 0;
};

}  // namespace

std::unique_ptr<ByteSource> open_file(const std::filesystem::path& path, std::stop_token stop) {
    // Not blocking, so that the wait for a named pipe's writer can be stopped too.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        throw read_error(path.string(), errno);
    }
    auto file =
        std::make_unique<DescriptorSource>(descriptor, true, path.string(), std::move(stop));
    if (file->is_folder()) {
        throw read_error(path.string(), EISDIR);
    }
    return file;
}

std::unique_ptr<ByteSource> open_standard_input(std::stop_token stop) {
    return std::make_unique<DescriptorSource>(STDIN_FILENO, false, "<stdin>", std::move(stop));
}

std::unique_ptr<ByteSource> open_text(std::string text) {
    return std::make_unique<TextSource>(std::move(text));
}

std::string read_all(ByteSource& source) {
    std::string bytes;
    std::string buffer(std::size_t{1} << 16, '\0');
    while (const std::size_t count = source.read(buffer)) {
        bytes.append(buffer, 0, count);
    }
    return bytes;
}

}  // namespace gridwright::io

namespace gridwright {

Input Input::file(const std::filesystem::path& path, std::stop_token stop) {
    return {io::open_file(path, std::move(stop)), path.string()};
}

Input Input::standard_input(std::stop_token stop) {
    return {io::open_standard_input(std::move(stop)), "<stdin>"};
}

Input Input::text(std::string text, std::string name) {
    return {io::open_text(std::move(text)), std::move(name)};
}

}  // namespace gridwright
