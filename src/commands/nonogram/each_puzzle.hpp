#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "commands/nonogram/printer.hpp"
#include "commands/report.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::commands {

/// What was read next from the inputs.
struct InputNonogram {
    std::string file;
    /// Empty at the end of each file, and for a file that cannot be read at all.
    std::optional<nonogram::Entry> entry;
    std::uint64_t number = 0;
    unsigned threads = 1;
};

std::vector<FormatName> nonogram_input_formats();

struct NonogramItem {
    std::string source;
    /// Its place among all puzzles of the run, bad ones included, from 1.
    std::uint64_t number;
    const nonogram::Nonogram& puzzle;
    /// How many threads it may use: more than one if there seem to be fewer puzzles than threads.
    unsigned threads;
};

using NonogramAnswer = std::function<void(const NonogramItem& item, Report& report)>;

/// Reads the session's inputs, reports bad puzzles, and has `answer`, which runs on several threads
/// at once, report one result for each of the others. Returns the exit status.
int for_each_nonogram(NonogramSession& session, const NonogramAnswer& answer);

}  // namespace gridwright::commands
