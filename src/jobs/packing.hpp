#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridwright/error.hpp"

namespace gridwright::jobs {

/// Appends values in the form that ledgers store: a number as LEB128, which is seven bits a byte
/// with the lowest first, and a text as its length and then its bytes.
class Packer {
public:
    explicit Packer(std::string& bytes) noexcept : bytes_(bytes) {}

    Packer& number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) {
            bytes_ += static_cast<char>(value | 0x80);
        }
        bytes_ += static_cast<char>(value);
        return *this;
    }
    Packer& text(std::string_view value) {
        number(value.size()).bytes_ += value;
        return *this;
    }

private:
    std::string& bytes_;
};

/// Reads what a Packer wrote. Throws Error if that is cut short.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) noexcept : rest_(bytes) {}

    [[nodiscard]] bool at_end() const noexcept { return rest_.empty(); }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        fail();
    }
    std::string_view text() { return take(number()); }

    [[noreturn]] static void fail() { throw Error("a job's data is malformed"); }

private:
    std::string_view take(std::uint64_t bytes) {
        if (bytes > rest_.size()) {
            fail();
        }
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(bytes);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace gridwright::jobs
