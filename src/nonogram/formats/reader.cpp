#include "nonogram/formats/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {
namespace {

/// No format tells longer runs of blank lines apart.
constexpr std::size_t most_blanks = std::size_t{3} * max_side;
/// Past these, in a row, the input is refused as a whole.
constexpr std::uint64_t most_skipped_lines = 200'000;
constexpr std::uint64_t most_bad_puzzles = 20'000;

}  // namespace

const SourceLine* Source::peek(std::size_t index) {
    while (index >= ahead_.size()) {
        const std::optional<std::string_view> raw = lines_->next();
        if (!raw) {
            return nullptr;
        }
        const std::string_view text = trimmed(*raw);
        blanks_in_a_row_ = text.empty() ? blanks_in_a_row_ + 1 : 0;
        if (blanks_in_a_row_ <= most_blanks) {
            ahead_.emplace_back(text, lines_->line_number(), text.size() < raw->size() ? *raw : "");
        }
    }
    return &ahead_[index];
}

std::optional<SourceLine> Source::take() {
    return peek() != nullptr ? take_front(ahead_) : std::nullopt;
}

void Source::skip() {
    const SourceLine& line = *peek();
    skipped_only_utf8_ = skipped_only_utf8_ && core::is_utf8(line.text);
    count_skipped(!line.text.empty() && !line.is_comment());
    drop();
}

void Source::count_skipped(bool is_text) {
    skipped_ += is_text ? 1 : 0;
    if (++skipped_in_a_row_ > most_skipped_lines) {
        throw Error(name(), lines_->line_number(),
                    core::format("gave up after {} lines with no nonogram", most_skipped_lines));
    }
}

const SourceLine* Source::skip_to(bool (*is_start)(std::string_view line)) {
    for (; peek() != nullptr && (peek()->text.empty() || !is_start(peek()->text)); skip()) {
        if (is_at_other_format()) {
            return nullptr;
        }
    }
    return peek();
}

void Source::note_once(Entry& entry, std::string_view notice) {
    if (!noted_.contains(notice)) {
        entry.notices.push_back(*noted_.emplace(notice).first);
    }
}

Reader::Reader(io::LineReader& lines, const ReaderOptions& options)
    : lines_(&lines),
      source_(std::make_unique<Source>(lines, options.format)),
      format_(options.format) {}

Reader::~Reader() = default;

std::optional<Entry> Reader::next() {
    try {
        std::optional<Entry> entry = is_over_ ? std::nullopt : read();
        bad_in_a_row_ = entry && entry->error ? bad_in_a_row_ + 1 : 0;
        if (bad_in_a_row_ > most_bad_puzzles) {
            throw Error(source_->name(), entry->line,
                        core::format("gave up after {} bad puzzles in a row", most_bad_puzzles));
        }
        if (bad_in_a_row_ == 0) {
            source_->count_puzzle();
        }
        if (std::exchange(has_entry_, true) || entry) {
            return entry;
        }
        std::string cause = lines_->line_number() == 0 ? "the input is empty" : "found no nonogram";
        if (format_ && lines_->line_number() > 0) {
            cause.append(" in the format ").append(info(*format_).name);
        }
        if (!source_->skipped_only_utf8()) {
            cause.append(": ").append(core::not_utf8);
        }
        throw Error(source_->name(), 1, cause);
    } catch (const Error& error) {
        is_over_ = has_entry_ = true;
        return Entry{.line = std::max<std::uint64_t>(error.line(), 1), .error = error};
    }
}

/// Throws Error for what ends the whole stream.
std::optional<Entry> Reader::read() {
    if (format_) {
        return info(*format_).read(*source_);
    }
    std::optional<Entry> entry = detected_ ? info(*detected_).read(*source_) : std::nullopt;
    while (!entry && (detected_ = source_->detect())) {
        entry = info(*detected_).read(*source_);
    }
    return entry;
}

std::uint64_t Reader::skipped_lines() const noexcept {
    return source_->skipped();
}

bool is_one_line_puzzle(const std::string& text) {
    const bool is_picture = contains(text, "#") && has_only(text, "#./");
    return is_picture || text.starts_with("{\"") || contains(text, "://") ||
           info(Format::pattern).is_mark(text) || info(Format::puzzlink).is_mark(text);
}

}  // namespace gridwright::nonogram
