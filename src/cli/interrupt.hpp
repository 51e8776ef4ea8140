#pragma once

#include <stop_token>

namespace gridwright::commands {

/// Turns SIGINT, SIGTERM and SIGHUP into a stop request, until the next Interrupt is made. If the
/// process is still there a little later, as when nobody reads its output, it is ended by force.
/// Make the first before any other thread.
class Interrupt {
public:
    explicit Interrupt(const std::stop_source& stop);

    /// The signal that came, or 0.
    [[nodiscard]] static int signal() noexcept;
    /// Puts off a forced end, because files are yet to be put in place or removed.
    static void allow_time_to_save() noexcept;
};

}  // namespace gridwright::commands
