#include "nonogram/formats/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "nonogram/formats/readers.hpp"

namespace gridwright::nonogram {

const SourceLine* Source::peek(std::size_t index) {
    while (index >= ahead_.size()) {
        const std::optional<std::string_view> raw = lines_->next();
        if (!raw) {
            return nullptr;
        }
        SourceLine& line = ahead_.emplace_back();
        line.number = lines_->line_number();
        if (!raw->empty() && line.text.assign(trimmed(*raw)).size() < raw->size()) {
            line.untrimmed = *raw;
        }
    }
    return &ahead_[index];
}

std::optional<SourceLine> Source::take() {
    return peek() != nullptr ? take_front(ahead_) : std::nullopt;
}

void Source::skip() {
    if (const SourceLine& line = *peek(); !line.text.empty()) {
        skipped_ += line.is_comment() ? 0 : 1;
        skipped_only_utf8_ = skipped_only_utf8_ && core::is_utf8(line.text);
    }
    ahead_.pop_front();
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

Reader::Reader(core::LineReader& lines, const ReaderOptions& options)
    : lines_(&lines),
      source_(std::make_unique<Source>(lines, options.format)),
      format_(options.format) {}

Reader::~Reader() = default;

std::optional<Entry> Reader::next() {
    try {
        std::optional<Entry> entry = is_over_ ? std::nullopt : read();
        if (entry || std::exchange(has_entry_, true)) {
            has_entry_ = true;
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

bool is_link(const std::string& text) {
    return contains(text, "://") || is_pattern_mark(text) || is_puzzlink_mark(text);
}

}  // namespace gridwright::nonogram
