#pragma once

#include <cstdint>
#include <functional>

#include "cli/report.hpp"
#include "cli/session.hpp"
#include "core/deadline.hpp"

namespace gridwright::cli {

using ItemMaker = std::function<void(std::uint64_t index, const core::Deadline&, Report&)>;

/// Has `make`, which runs on several threads at once, report items 0 to `count - 1`, `chunk_size`
/// at a time. `--timeout` ends the run, and so does a report that is cut short. Returns the exit
/// status.
int for_each_item(Session& session, std::uint64_t count, std::uint64_t chunk_size,
                  const ItemMaker& make);

}  // namespace gridwright::cli
