#pragma once

namespace gridwright::commands {

/// `job work`, which only `job run` and its Dask tasks call: takes a briefing and assignments on
/// standard input until that is closed, and answers on standard output. Returns the exit status.
int work_for_job();

}  // namespace gridwright::commands
