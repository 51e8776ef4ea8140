#include <algorithm>
#include <string>

#include "core/format.hpp"
#include "image/formats.hpp"
#include "io/netpbm.hpp"

namespace gridwright::image {
namespace {

struct NextByte {
    std::string_view* rest;

    std::string_view operator()() const noexcept {
        const std::string_view byte = rest->substr(0, 1);
        rest->remove_prefix(byte.size());
        return byte;
    }
};

/// `P1` to `P3` are bitmaps, greys and colours as text, and `P4` to `P6` the same in binary.
class PnmReader {
public:
    explicit PnmReader(std::string_view bytes)
        : kind_(bytes[1] - '0'), rest_(bytes.substr(2)), words_(NextByte{&rest_}) {}
    PnmReader(const PnmReader&) = delete;
    PnmReader& operator=(const PnmReader&) = delete;

    Pixels read(std::int64_t most_pixels) {
        Pixels pixels = {number("the width"), number("the height")};
        check_size(pixels.width, pixels.height, most_pixels);
        white_ = kind_ % 3 == 1 ? 1 : number("the largest value");
        if (white_ < 1 || white_ > 65535) {
            throw Error("the largest value must be from 1 to 65535, not " + std::to_string(white_));
        }
        const std::size_t width = pixels.width;
        const std::size_t channels = kind_ % 3 == 0 ? 3 : 1;
        const std::size_t least_row_bytes =
            kind_ == 4 ? (width + 7) / 8 : width * channels * (kind_ > 4 && white_ > 255 ? 2 : 1);
        if (rest_.size() < least_row_bytes * pixels.height) {
            throw cut_off();
        }
        pixels.rgba.assign(4 * width * pixels.height, 255);
        auto pixel = pixels.rgba.begin();
        for (int y = 0; y < pixels.height; ++y) {
            for (std::size_t x = 0; x < width; ++x, pixel += 4) {
                std::fill_n(pixel, 3, shade(x));
                std::generate_n(pixel + 1, channels - 1, [&] { return shade(x); });
            }
            rest_.remove_prefix(kind_ == 4 ? least_row_bytes : 0);
        }
        // Another picture may follow, but more numbers mean that the size is wrong.
        if (kind_ < 4 && core::is_digit(words_.take_mark())) {
            throw Error("the picture has more pixels than its size says");
        }
        return pixels;
    }

private:
    int number(std::string_view what) {
        if (const std::optional<int> value = words_.take_number()) {
            return *value;
        }
        throw words_.ended() ? cut_off() : Error(std::string("expected a number for ") += what);
    }

    std::uint8_t shade(std::size_t x) {
        const int value = sample(x);
        if (value > white_) {
            throw Error(
                core::format("a pixel has the value {}, but the largest is {}", value, white_));
        }
        return static_cast<std::uint8_t>((value * 255 + white_ / 2) / white_);
    }

    int sample(std::size_t x) {
        if (kind_ == 1) {
            const char mark = words_.take_mark();
            if (mark != '0' && mark != '1') {
                throw words_.ended() ? cut_off() : Error("expected 0 or 1 for a pixel");
            }
            return '1' - mark;
        }
        if (kind_ < 4) {
            return number("a pixel");
        }
        if (kind_ == 4) {
            return io::is_black_bit(rest_, x) ? 0 : 1;
        }
        const int first = take_byte();
        return white_ > 255 ? first << 8 | take_byte() : first;
    }

    int take_byte() noexcept { return static_cast<std::uint8_t>(NextByte{&rest_}().front()); }

    int kind_;
    int white_ = 1;
    std::string_view rest_;
    io::NetpbmWords<NextByte> words_;
};

}  // namespace

Pixels decode_pnm(std::string_view bytes, std::int64_t most_pixels) {
    return PnmReader(bytes).read(most_pixels);
}

}  // namespace gridwright::image
