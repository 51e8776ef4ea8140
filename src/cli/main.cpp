#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <sys/resource.h>

#include <csignal>
#include <exception>
#include <new>

#include "cli/dispatch.hpp"
#include "cli/standard_streams.hpp"
#include "commands/command.hpp"
#include "commands/exit_status.hpp"
#include "commands/terminal.hpp"

namespace {

/// Each chunk allocates and frees a few hundred kilobytes. By default glibc hands these back to the
/// kernel every time, and the page faults cost more than easy puzzles do.
void keep_freed_memory() {
#ifdef M_TRIM_THRESHOLD
    ::mallopt(M_MMAP_THRESHOLD, 4 << 20);  // NOLINT(concurrency-mt-unsafe): there is one thread
    ::mallopt(M_TRIM_THRESHOLD, 8 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
}

/// A page of a book that stays open has no name, so nothing is left of it if the process is killed.
void allow_many_open_files() {
    if (rlimit limit = {}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace

int main(int argc, char** argv) {
    using namespace gridwright::commands;
    keep_freed_memory();
    allow_many_open_files();
    // The write then fails instead, and is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        reserve_standard_descriptors();
        return dispatch({argv + (argc > 0 ? 1 : 0), argv + argc});
    } catch (const ClosedPipe&) {
        return exit_for_signal(SIGPIPE);
    } catch (const OutOfTime& error) {
        write_standard_error("gridwright: " + error.cause() + '\n');
        return exit_unsolved;
    } catch (const std::bad_alloc&) {
        write_standard_error("gridwright: out of memory\n");
    } catch (const std::exception& error) {
        write_standard_error("gridwright: " + printable(error.what()) + '\n');
    }
    return exit_failure;
}
