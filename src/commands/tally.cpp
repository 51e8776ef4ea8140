
#include "commands/console.hpp"
namespace gridwright::commands {

Tally& Tally::operator+=(const Tally& other) noexcept {
    puzzles += other.puzzles;
    for (std::size_t index = 0; index < by_status.size(); ++index) {
        by_status[index] += other.by_status[index];
    }
    unreadable_inputs += other.unreadable_inputs;
    skipped_lines += other.skipped_lines;
    return *this;
}

int Tally::exit_status() const noexcept {
    if (of(Status::invalid) + unreadable_inputs > 0) {
        return exit_failure;
    }
    const std::uint64_t unsolved =
        of(Status::multiple) + of(Status::none) + of(Status::partial) + of(Status::unknown);
    return unsolved > 0 ? exit_unsolved : exit_success;
}

std::string Tally::summary(double seconds) const {
    std::string text = counted(puzzles, "puzzle") + " in " + seconds_text(seconds);
    const char* joint = ": ";
    for (std::size_t index = 0; index < by_status.size(); ++index) {
        if (by_status[index] > 0) {
            text += joint + std::to_string(by_status[index]) + ' ';
            text += to_string(static_cast<Status>(index));
            joint = ", ";
        }
    }
    if (skipped_lines > 0) {
        text += "; " + counted(skipped_lines, "line") + " skipped";
    }
    if (unreadable_inputs > 0) {
        text += "; " + counted(unreadable_inputs, "file") + " could not be read";
    }
    return text;
}

}  // namespace gridwright::commands
