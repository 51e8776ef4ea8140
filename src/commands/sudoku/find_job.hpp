#pragma once

#include <string>

#include "commands/session.hpp"
#include "gridwright/sudoku/find.hpp"

namespace gridwright::commands {

/// `run_finder` for a session that is part of a job.
int hand_over_finder(Session& session, const sudoku::Finder& finder,
                     const sudoku::FindOptions& options);
/// The same for the grids that `argument` holds or names the file of, which are never all in
/// memory.
int hand_over_grids(Session& session, const sudoku::GridsQuery& query, const std::string& argument,
                    const sudoku::FindOptions& options);

}  // namespace gridwright::commands
