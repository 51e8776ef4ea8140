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

std::string safe_text(const Terminal& terminal, std::string_view text) {
    return printable(text, terminal.present && !terminal.unicode);
}

}  // namespace

std::string caption(const Terminal& terminal, std::string_view subject) {
    return safe_text(terminal, subject) + '\n';
}

std::string caption(const Terminal& terminal, std::string_view subject, Status status) {
    return safe_text(terminal, subject) + ": " +
           terminal.styled(style_of(status), to_string(status)) + std::string(remark_on(status)) +
           '\n';
}

}  // namespace gridwright::commands
