#pragma once

#include <any>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "gridwright/nonogram/stream.hpp"
#include "io/line_reader.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/formats/text.hpp"

namespace gridwright::nonogram {

/// A line with no white space at either end.
struct SourceLine {
    explicit SourceLine(std::string_view its_text = {}, std::uint64_t its_number = 0,
                        std::string_view whole = {})
        : text(its_text), number(its_number), untrimmed(whole) {}

    std::string text;
    std::uint64_t number;
    /// The line as it was, unless that is `text`.
    std::string untrimmed;

    [[nodiscard]] const std::string& raw() const noexcept {
        return untrimmed.empty() ? text : untrimmed;
    }
    [[nodiscard]] bool is_comment() const noexcept {
        return text.starts_with('#') || text.starts_with("//") || text.starts_with("```");
    }
};

/// The lines of a stream, for readers that look ahead. It cannot tell whether a line has arrived
/// yet, so no reading depends on that. To look at a line is to wait for it.
class Source {
public:
    explicit Source(io::LineReader& lines, std::optional<Format> format = {})
        : lines_(&lines), chosen_(format) {}

    /// The line `index` places ahead, valid until it is taken; null past the end.
    [[nodiscard]] const SourceLine* peek(std::size_t index = 0);
    std::optional<SourceLine> take();
    /// As `take`, for a line that was looked at and is not needed any more.
    void drop() { ahead_.pop_front(); }
    void put_back(SourceLine line) { ahead_.push_front(std::move(line)); }
    /// Passes over the next line, which is no part of a puzzle. It counts unless it is blank or a
    /// comment.
    void skip();
    /// Skips to a line that `is_start`. Null at the end of the input or of its format.
    const SourceLine* skip_to(bool (*is_start)(std::string_view line));
    /// For a line that is no part of a puzzle. Throws Error if too many come between two puzzles.
    void count_skipped(bool is_text);
    void count_puzzle() noexcept { skipped_in_a_row_ = 0; }
    [[nodiscard]] std::uint64_t skipped() const noexcept { return skipped_; }

    /// The format that the next lines show; nothing if no line is like part of a puzzle. The lines
    /// stay, but for the start of a very long preamble.
    [[nodiscard]] std::optional<Format> detect();
    /// Whether a puzzle in another format than the detected one starts at the next line. A reader
    /// asks before it skips a line, and ends if so.
    [[nodiscard]] bool is_at_other_format();

    /// That which the caller or the file's name has chosen, if it is in force.
    [[nodiscard]] std::optional<Format> chosen_format() const noexcept { return chosen_; }

    /// What the reader of this format keeps between puzzles; it is made from `arguments` at first.
    template <class State, class... Arguments>
    State& state(Arguments&... arguments) {
        return state_.has_value() ? std::any_cast<State&>(state_)
                                  : state_.emplace<State>(arguments...);
    }

    /// The bytes behind the lines, for binary data; null while a line is looked at.
    [[nodiscard]] io::LineReader* bytes() noexcept { return ahead_.empty() ? lines_ : nullptr; }
    [[nodiscard]] const std::string& name() const noexcept { return lines_->name(); }
    /// Whether all that was skipped was UTF-8.
    [[nodiscard]] bool skipped_only_utf8() const noexcept { return skipped_only_utf8_; }

    /// The failure of the puzzle that starts at `first_line`.
    [[nodiscard]] Entry failure(std::uint64_t first_line, std::uint64_t line,
                                const std::string& cause) const {
        return {.line = first_line, .error = Error(name(), line, cause)};
    }
    /// Gives the entry a notice, unless an earlier one of the stream had it.
    void note_once(Entry& entry, std::string_view notice);

private:
    io::LineReader* lines_;
    std::deque<SourceLine> ahead_;
    std::uint64_t skipped_ = 0;
    std::uint64_t skipped_in_a_row_ = 0;
    std::size_t blanks_in_a_row_ = 0;
    bool skipped_only_utf8_ = true;
    std::optional<Format> chosen_;
    std::any state_;
    std::optional<Format> detected_;
    std::uint64_t detected_until_ = 0;  // the last line that detection has looked at
    std::set<std::string, std::less<>> noted_;
};

// Detection needs four things beyond the marks of the table.

/// Whether the line gives the width or the height of a `.non`, as a line of code may too.
[[nodiscard]] bool is_non_size(std::string_view line);
/// Whether the next lines are keys of a `.non`, such as its title and givens, up to a heading.
[[nodiscard]] bool starts_non(Source& source);
/// Whether the table of colours of a `.g` is next.
[[nodiscard]] bool starts_olsak_colours(Source& source);
/// Whether a `P4` image is next, which cannot be read as lines.
[[nodiscard]] bool starts_packed_pbm(Source& source);

template <class Item>
std::optional<Item> take_front(std::deque<Item>& items) {
    if (items.empty()) {
        return std::nullopt;
    }
    std::optional item = std::move(items.front());
    items.pop_front();
    return item;
}

}  // namespace gridwright::nonogram
