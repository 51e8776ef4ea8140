#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes16.hpp"
#include "io/byte_source.hpp"

namespace gridwright::io {

/// Where the first LF or CR of `text` is, or its size.
inline std::size_t line_length(std::string_view text) noexcept {
    std::size_t length = 0;
    for (; length + sizeof(core::Bytes16) <= text.size(); length += sizeof(core::Bytes16)) {
        const core::Bytes16 bytes = core::load16(text.data() + length);
        if (const core::Mask16 ends = (bytes == '\n') | (bytes == '\r'); core::any(ends)) {
            return length + core::first_lane(ends);
        }
    }
    while (length < text.size() && text[length] != '\n' && text[length] != '\r') {
        ++length;
    }
    return length;
}

/// Cuts a stream into lines, in constant memory. LF, CRLF and CR all end a line, the last line
/// needs no end, and a byte-order mark is dropped. The bytes come through `decode_text`. It never
/// waits for bytes past the line it returns, so a puzzle sent down a pipe can be answered at once.
class LineReader {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{8} << 20;

    /// `name` is what errors call the source. `encoding` is that of text with no byte-order mark.
    LineReader(std::unique_ptr<ByteSource> source, std::string name, std::string encoding = {});

    /// The next line without its end, valid until the next call; nothing once the input is over.
    /// Throws Error if the read fails, the input is not text, or the line is too long.
    std::optional<std::string_view> next();
    /// Whether `next` would return without waiting for another process.
    [[nodiscard]] bool ready();

    /// The bytes at hand, from the start of the next line, for a reader that parses in place.
    /// They may stop in the middle of a line.
    [[nodiscard]] std::string_view buffered() noexcept;
    /// Passes over `lines` whole lines that fill the first `bytes` of `buffered()`.
    void skip(std::size_t bytes, std::uint64_t lines) noexcept;

    /// As `buffered`, after waiting for at least `bytes` or the end. Throws as `next` does, so
    /// `bytes` may be at most `max_line_bytes`.
    [[nodiscard]] std::string_view peek(std::size_t bytes);
    /// The next `bytes` as they are, for binary data; fewer at the end. Valid until the next call.
    std::string_view take(std::size_t bytes);

    [[nodiscard]] const std::string& name() const noexcept { return name_; }
    /// The number of the last line returned, from 1.
    [[nodiscard]] std::uint64_t line_number() const noexcept { return line_number_; }

private:
    [[nodiscard]] std::optional<std::size_t> find_line_end();
    void finish_crlf() noexcept;
    void fill();

    std::unique_ptr<ByteSource> source_;
    std::string name_;
    std::vector<char> buffer_;
    std::size_t begin_ = 0;    // the next line starts here
    std::size_t scanned_ = 0;  // there is no line end in [begin_, scanned_)
    std::size_t end_ = 0;
    std::uint64_t line_number_ = 0;
    bool after_carriage_return_ = false;
    bool exhausted_ = false;
};

}  // namespace gridwright::io
