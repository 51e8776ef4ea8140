#define FMT_HEADER_ONLY
#include "core/format.hpp"

#include <fmt/format.h>

namespace gridwright::core {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace gridwright::core
