#include "cli/standard_streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "gridwright/error.hpp"

namespace gridwright::commands {
namespace {

/// Returns the error code, or 0.
int write_all(int descriptor, std::string_view text) noexcept {
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            pollfd request = {.fd = descriptor, .events = POLLOUT, .revents = 0};
            ::poll(&request, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

}  // namespace

void reserve_standard_descriptors() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0) {
            ::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

void write_standard_output(std::string_view text) {
    const int failure = write_all(STDOUT_FILENO, text);
    if (failure == EPIPE) {
        throw ClosedPipe();
    }
    if (failure != 0) {
        throw Error("<stdout>", 0, "cannot write: " + std::generic_category().message(failure));
    }
}

void write_standard_error(std::string_view text) noexcept {
    write_all(STDERR_FILENO, text);
}

}  // namespace gridwright::commands
