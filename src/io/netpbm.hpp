#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/text.hpp"

namespace gridwright::io {

/// The words of a Netpbm image: its header, and its pixels if they are text. `take_byte()` returns
/// the next byte as a `std::string_view`, which is empty at the end.
template <class TakeByte>
class NetpbmWords {
public:
    explicit NetpbmWords(TakeByte take_byte) : take_byte_(take_byte) {}

    /// The next byte that is no space, or a zero at the end.
    char take_mark() {
        char byte = take();
        while (core::is_space(byte)) {
            byte = take();
        }
        return byte;
    }

    /// At most a thousand million. It also takes the one space that may end a header.
    std::optional<int> take_number() {
        char byte = take_mark();
        std::optional<std::int64_t> number;
        for (int digits = 0; core::is_digit(byte) && digits < 20; byte = take(), ++digits) {
            number = std::min<std::int64_t>(number.value_or(0) * 10 + (byte - '0'), 1'000'000'000);
        }
        return number && (core::is_space(byte) || ended_) ? std::optional(static_cast<int>(*number))
                                                          : std::nullopt;
    }

    [[nodiscard]] bool ended() const noexcept { return ended_; }

private:
    /// A comment stands for its line end.
    char take() {
        std::string_view byte = take_byte_();
        if (byte == "#") {
            while (!byte.empty() && byte != "\n" && byte != "\r") {
                byte = take_byte_();
            }
        }
        ended_ = byte.empty();
        return ended_ ? '\0' : byte.front();
    }

    TakeByte take_byte_;
    bool ended_ = false;
};

/// Whether pixel `x` of a row of a `P4` image is black.
constexpr bool is_black_bit(std::string_view row, std::size_t x) noexcept {
    return (static_cast<std::uint8_t>(row[x / 8]) << x % 8 & 0x80) != 0;
}

}  // namespace gridwright::io
