#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "io/byte_source.hpp"

namespace gridwright::testing {

/// Gives its text a few bytes at a time. If it stays open, as a pipe does, then a read past the
/// text would wait for ever, and throws instead.
class ScriptedSource final : public io::ByteSource {
public:
    ScriptedSource(std::string text, std::size_t bytes_per_read, bool stays_open)
        : text_(std::move(text)), bytes_per_read_(bytes_per_read), stays_open_(stays_open) {}

    std::size_t read(std::span<char> buffer) override {
        if (!ready()) {
            throw std::logic_error("waited for bytes that were not sent");
        }
        const std::size_t count =
            text_.copy(buffer.data(), std::min(buffer.size(), bytes_per_read_), position_);
        position_ += count;
        return count;
    }

    bool ready() override { return !stays_open_ || position_ < text_.size(); }

private:
    std::string text_;
    std::size_t bytes_per_read_;
    bool stays_open_;
    std::size_t position_ = 0;
};

inline std::unique_ptr<io::ByteSource> in_pieces(std::string text, std::size_t bytes_per_read) {
    return std::make_unique<ScriptedSource>(std::move(text), bytes_per_read, false);
}

inline std::unique_ptr<io::ByteSource> open_pipe_with(std::string text) {
    return std::make_unique<ScriptedSource>(std::move(text), 4096, true);
}

}  // namespace gridwright::testing
