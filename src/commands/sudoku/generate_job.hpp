#pragma once

#include "commands/sudoku/generate_run.hpp"

namespace gridwright::commands {

/// `run_generator` for a session that is part of a job.
int hand_over_generator(Session& session, const Order& order);

}  // namespace gridwright::commands
