#include "io/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "gridwright/error.hpp"
#include "io/text_decoder.hpp"

namespace gridwright::io {

LineReader::LineReader(std::unique_ptr<ByteSource> source, std::string name, std::string encoding)
    : source_(decode_text(std::move(source), name, std::move(encoding))),
      name_(std::move(name)),
      buffer_(4096) {}

std::optional<std::string_view> LineReader::next() {
    std::optional<std::size_t> line_end = find_line_end();
    while (!line_end && !exhausted_) {
        fill();
        line_end = find_line_end();
    }
    if (!line_end && begin_ == end_) {
        return std::nullopt;
    }
    std::string_view line(buffer_.data() + begin_, line_end.value_or(end_) - begin_);
    after_carriage_return_ = line_end && buffer_[*line_end] == '\r';
    begin_ = scanned_ = line_end ? *line_end + 1 : end_;
    ++line_number_;
    // On any line, since joining files with `cat` leaves their marks in the middle.
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    return line;
}

bool LineReader::ready() {
    while (!find_line_end() && !exhausted_) {
        if (!source_->ready()) {
            return false;
        }
        fill();
    }
    return true;
}

std::string_view LineReader::buffered() noexcept {
    finish_crlf();
    return {buffer_.data() + begin_, end_ - begin_};
}

void LineReader::skip(std::size_t bytes, std::uint64_t lines) noexcept {
    if (bytes > 0) {
        scanned_ = begin_ += bytes;
        after_carriage_return_ = buffer_[begin_ - 1] == '\r';
        line_number_ += lines;
    }
}

std::string_view LineReader::peek(std::size_t bytes) {
    while (buffered().size() < bytes && !exhausted_) {
        fill();
    }
    return buffered();
}

std::string_view LineReader::take(std::size_t bytes) {
    const std::string_view taken = peek(bytes).substr(0, bytes);
    begin_ += taken.size();
    scanned_ = std::max(scanned_, begin_);
    return taken;
}

std::optional<std::size_t> LineReader::find_line_end() {
    finish_crlf();
    scanned_ += line_length({buffer_.data() + scanned_, end_ - scanned_});
    return scanned_ < end_ ? std::optional(scanned_) : std::nullopt;
}

void LineReader::finish_crlf() noexcept {
    if (after_carriage_return_ && begin_ < end_) {
        after_carriage_return_ = false;
        if (buffer_[begin_] == '\n') {
            scanned_ = ++begin_;
        }
    }
}

void LineReader::fill() {
    constexpr std::size_t streaming_bytes = std::size_t{128} << 10;
    const bool was_full = end_ == buffer_.size();
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= begin_;
    scanned_ -= begin_;
    begin_ = 0;
    if (end_ > max_line_bytes) {
        throw Error(name_, line_number_ + 1, "the line is longer than the limit of 8 MiB");
    }
    // Start small, since most files are, and grow for long files and long lines.
    if (end_ == buffer_.size() || (was_full && buffer_.size() < streaming_bytes)) {
        buffer_.resize(std::min(2 * buffer_.size(), max_line_bytes + 1));
    }
    const std::size_t count = source_->read(std::span(buffer_).subspan(end_));
    end_ += count;
    exhausted_ = count == 0;
}

}  // namespace gridwright::io
