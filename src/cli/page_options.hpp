#pragma once

#include <vector>

#include "cli/command.hpp"

namespace gridwright::cli {

/// Without its dot, in lower case.
std::string extension_of(const std::string& path);

/// `formats`, then `pdf`, `svg` and `png`.
std::vector<FormatName> with_picture_formats(std::vector<FormatName> formats = {});

/// The options of a command that draws this kind, which store their values in `pages`.
std::vector<Option> page_options(Pictures::Kind kind, PageSettings& pages);

/// Once the arguments are read: takes a picture format from the output's name, and gives the
/// settings their binder. Throws UsageError if the options, the name and the command disagree.
void settle_pictures(Settings& settings, const Syntax& syntax);

}  // namespace gridwright::cli
