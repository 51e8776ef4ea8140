#pragma once

#include "commands/command.hpp"
#include "jobs/packing.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::jobs {

/// An entry as a job sends it to a worker. It must be the last thing in its record.
/// Job folders store these bytes, so every earlier form must still unpack.
void pack_entry(Packer& to, const nonogram::Entry& entry);
nonogram::Entry unpack_entry(Unpacker& from);

/// That of a generated puzzle, which is empty if the generator gave up.
std::string record_of(const std::optional<nonogram::Nonogram>& puzzle);
/// The same from the Report that printed it, as the first release stored it. Nothing if that cannot
/// be read.
std::optional<std::string> record_of_printed_nonogram(std::string_view report,
                                                      const commands::Settings& settings);

}  // namespace gridwright::jobs
