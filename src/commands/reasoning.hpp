#pragma once

// What `rate`, `hint` and `explain` of both puzzles share.

#include <string>
#include <vector>

#include "commands/options.hpp"
#include "commands/reply.hpp"
#include "core/format.hpp"

namespace gridwright::commands {

enum class HintDetail : std::uint8_t { nudge, technique, step };

/// `--detail`.
Option hint_detail_option(HintDetail& target);

/// Counts a result, and returns whether the puzzle is `unique`. If not, this has reported it.
bool is_rated(const auto& item, Status status) {
    if (item.stops_at(status)) {
        return false;
    }
    item.count(status);
    if (status != Status::unique) {
        item.write_unrated(status);
        item.say("not rated, as " + why_unanswered(status));
    }
    return status == Status::unique;
}

/// With one space for each line break and indentation.
std::string on_one_line(const std::string& text);

/// The title and the text of a Deduction. That of a Sudoku has its rating in the title, and may end
/// with a chain in Eureka notation, which needs a full stop to part it from the next step.
std::string step_line(const auto& step) {
    if constexpr (requires { title_of(step); }) {
        return title_of(step) + ": " + on_one_line(step.text) +
               (step.text.ends_with('.') ? "" : ".");
    } else {
        return title_of(step.technique) + ": " + on_one_line(step.text);
    }
}

std::string numbered_steps(const auto& steps) {
    std::string text;
    for (int number = 0; const auto& step : steps) {
        text += core::format("{}. {}\n", ++number, step_line(step));
    }
    return text;
}

/// A hint, cut down to the detail that was asked for.
struct HintWords {
    std::string text;
    /// If neither is set, the hint has no steps.
    bool shows_steps = false;
    bool hides_steps = false;
    /// Empty unless it is all that is told.
    std::string_view technique = {};
};

/// For steps of which the player is to look for `lead`.
HintWords words_for(const auto& steps, const auto& lead, HintDetail detail) {
    if (detail == HintDetail::nudge) {
        return {.text = lead.nudge, .hides_steps = true};
    }
    if (detail == HintDetail::technique) {
        return {describe(lead.technique) + ' ' + lead.nudge, false, true,
                to_string(lead.technique)};
    }
    HintWords words = {.text = {}, .shows_steps = true};
    for (const auto& step : steps) {
        words.text.append(words.text.empty() ? "" : " ").append(step_line(step));
    }
    return words;
}

/// `result`, which has a puzzle and its status, with the one step that the words tell of.
std::string with_hidden_step(std::string_view result, const HintWords& words);

/// `add(book, words)` takes the words that stand in place of the steps.
void write_hint(const auto& item, const auto& hint, const HintWords& words, const auto& drawing,
                const auto& add) {
    if (item.in(Form::line)) {
        item.write_line(words.text);
    } else if (item.in(Form::json)) {
        item.write_line(words.hides_steps ? with_hidden_step(item.json(hint.status), words)
                                          : item.json(hint));
    } else if (item.in(Form::pages)) {
        add_steps_to_book(
            item, [&](books::Book& book) { add(book, words.shows_steps ? "" : words.text); });
    } else {
        item.draw("hint", drawing());
    }
}

}  // namespace gridwright::commands
