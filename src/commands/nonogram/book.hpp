#pragma once

#include "commands/page_settings.hpp"
#include "commands/report.hpp"
#include "gridwright/nonogram/solve.hpp"

namespace gridwright::commands {

/// Binds what `add_to_book` reports.
Pictures nonogram_book();

/// Why the puzzle could not be read on these pages, if that is certain before any work; otherwise
/// empty. The first may yet be alone, and need no page.
std::string why_not_drawn(const nonogram::Nonogram& puzzle, const PageSettings& pages,
                          bool is_first);

/// Solves and rates the puzzle, and reports it for a book, with its answer if it is `unique`.
/// Returns its status, and has a message for any other. It counts nothing.
Status add_to_book(const std::string& source, const nonogram::Nonogram& puzzle,
                   const PageSettings& pages, const nonogram::SolveOptions& options,
                   Report& report);

}  // namespace gridwright::commands
