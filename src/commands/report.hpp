#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridwright/command.hpp"

namespace gridwright::commands {

/// What one chunk of a run has to say, gathered on any thread and printed in input order.
struct Report {
    struct Message {
        /// On a terminal it is shown after this much of `text`.
        std::size_t offset;
        std::string text;
        /// Whole lines of our own making, which may have styles.
        bool is_drawing = false;
        bool is_once = false;
    };

    /// Results, in whole lines.
    std::string text;
    std::vector<Message> messages;
    Tally tally;
    /// How much of the whole run is done after this, from 0 to 1, if that is known.
    std::optional<double> share_done;
    /// A stop came before all its puzzles were answered, so no later result may be printed.
    bool cut_short = false;
    /// How many reports are printed before it. The session sets this.
    std::uint64_t number = 0;

    void say(std::string message) { messages.push_back({text.size(), std::move(message)}); }
    /// The same, unless the run has said these words before.
    void say_once(std::string message) {
        messages.push_back({.offset = text.size(), .text = std::move(message), .is_once = true});
    }
    void draw(std::string lines) { messages.push_back({text.size(), std::move(lines), true}); }

    void clear() noexcept {
        text.clear();
        messages.clear();
        tally = {};
        cut_short = false;
    }
};

/// `FILE:LINE`, as messages and the JSON key `source` name a puzzle.
inline std::string source_name(const std::string& file, std::uint64_t line) {
    return line == 0 ? file : file + ':' + std::to_string(line);
}

}  // namespace gridwright::commands
