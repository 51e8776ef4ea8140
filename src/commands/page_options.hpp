#pragma once

#include <vector>

#include "commands/command.hpp"

namespace gridwright::commands {

/// `formats`, then `pdf`, `svg` and `png`.
std::vector<FormatName> with_picture_formats(std::vector<FormatName> formats = {});

/// The options of a command that draws this kind, which store their values in `pages`.
std::vector<Option> page_options(Pictures kind, PageSettings& pages);

/// Once the format is chosen: has the results drawn if it is a picture format. Throws
/// UsageError for an option that cannot apply.
void settle_pictures(Settings& settings, const Syntax& syntax);

}  // namespace gridwright::commands
