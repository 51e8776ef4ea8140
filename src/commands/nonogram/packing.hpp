#pragma once

#include "jobs/packing.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::commands {

/// An entry as a job sends it to a worker. It must be the last thing in its record.
/// Job folders store these bytes, so every earlier form must still unpack.
void pack_entry(jobs::Packer& to, const nonogram::Entry& entry);
nonogram::Entry unpack_entry(jobs::Unpacker& from);

}  // namespace gridwright::commands
