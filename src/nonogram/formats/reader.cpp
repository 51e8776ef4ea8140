#include "nonogram/formats/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {
namespace {

/// Past so many in a row, the input is refused as a whole.
constexpr std::uint64_t most_bad_puzzles = 20'000;

}  // namespace

std::optional<Entry> Reader::next() {
    try {
        std::optional<Entry> entry = is_over_ ? std::nullopt : read();
        bad_in_a_row_ = entry && entry->error ? bad_in_a_row_ + 1 : 0;
        if (bad_in_a_row_ > most_bad_puzzles) {
            throw Error(source_.name(), entry->line,
                        core::format("gave up after {} bad puzzles in a row", most_bad_puzzles));
        }
        if (bad_in_a_row_ == 0) {
            source_.count_puzzle();
        }
        if (std::exchange(has_entry_, true) || entry) {
            return entry;
        }
        std::string cause = lines_->line_number() == 0 ? "the input is empty" : "found no nonogram";
        if (format_ && lines_->line_number() > 0) {
            cause.append(" in the format ").append(info(*format_).name);
        }
        if (!source_.skipped_only_utf8()) {
            cause.append(": ").append(core::not_utf8);
        }
        throw Error(source_.name(), 1, cause);
    } catch (const Error& error) {
        is_over_ = has_entry_ = true;
        return Entry{.line = std::max<std::uint64_t>(error.line(), 1), .error = error};
    }
}

/// Throws Error for what ends the whole stream.
std::optional<Entry> Reader::read() {
    if (format_) {
        return info(*format_).read(source_);
    }
    std::optional<Entry> entry = detected_ ? info(*detected_).read(source_) : std::nullopt;
    while (!entry && (detected_ = source_.detect())) {
        entry = info(*detected_).read(source_);
    }
    return entry;
}

bool is_one_line_puzzle(const std::string& text) {
    const bool is_picture = contains(text, "#") && has_only(text, "#./");
    return is_picture || text.starts_with("{\"") || contains(text, "://") ||
           info(Format::pattern).is_mark(text) || info(Format::puzzlink).is_mark(text);
}

}  // namespace gridwright::nonogram
