#include "commands/caption.hpp"

namespace gridwright::commands {
namespace {

std::string_view style_of(Status status) {
    if (status == Status::unique || status == Status::solved) {
        return style::green;
    }
    return status == Status::none || status == Status::invalid ? style::red : style::yellow;
}

std::string_view remark_on(Status status) {
    switch (status) {
        case Status::multiple:
            return " (two of its solutions follow)";
        case Status::none:
            return " (it has no solution)";
        case Status::solved:
            return " (there may be other solutions)";
        case Status::partial:
            return " (line logic goes no further)";
        case Status::unknown:
            return " (time ran out)";
        default:
            return "";
    }
}

}  // namespace

std::string caption(const Terminal& terminal, std::string_view subject) {
    return terminal.safe(subject) + '\n';
}

std::string caption(const Terminal& terminal, std::string_view subject, Status status) {
    return terminal.safe(subject) + ": " + terminal.styled(style_of(status), to_string(status)) +
           std::string(remark_on(status)) + '\n';
}

}  // namespace gridwright::commands
