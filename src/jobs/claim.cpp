#include "jobs/claim.hpp"

#include <fcntl.h>

#include <cerrno>
#include <system_error>

#include "core/random.hpp"
#include "gridwright/error.hpp"

namespace gridwright::jobs {

// The locks are on single bytes of one empty file: byte 0 stands for the whole job, and a part has
// the byte that its range hashes to.
Claim::Claim(const std::filesystem::path& folder, std::optional<Range> part)
    : file_(::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    const auto fail = [&](const std::string& what) {
        throw Error(folder.string(), 0, what + std::generic_category().message(errno));
    };
    const auto lock = [&](short kind, std::uint64_t byte, const std::string& if_taken) {
        struct flock request = {};
        request.l_type = kind;
        request.l_whence = SEEK_SET;
        request.l_start = static_cast<off_t>(byte);
        request.l_len = 1;
        if (::fcntl(file_.get(), F_SETLK, &request) == 0) {
            return;
        }
        if (errno != EAGAIN && errno != EACCES) {
            fail("a job needs a file system with locks: ");
        }
        throw Error(folder.string(), 0, if_taken + "; wait for it to end, or stop it");
    };
    if (!file_.is_open()) {
        fail("cannot write: ");
    }
    lock(part ? F_RDLCK : F_WRLCK, 0, "another 'job run' is at work in this folder");
    if (part) {
        lock(F_WRLCK, 1 + (core::scramble(core::scramble(part->first) + part->last) >> 2),
             "another 'job run' is at work on units " + part->to_string());
    }
}

}  // namespace gridwright::jobs
