#include "io/lz_string.hpp"

#include <bit>
#include <map>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned end_code = 2;

[[noreturn]] void fail_to_unpack() {
    throw Error("the link is damaged or cut short");
}

/// A character gives six bits, high first. A number is built low bit first.
class CodeBits {
public:
    explicit CodeBits(std::string_view code) : code_(code) {}

    unsigned take(int width) {
        unsigned number = 0;
        for (int bit = 0; bit < width; ++bit, ++used_) {
            const std::size_t six =
                used_ / 6 < code_.size() ? base64.find(code_[used_ / 6]) : std::string_view::npos;
            if (six == std::string_view::npos) {
                fail_to_unpack();
            }
            number |= static_cast<unsigned>(six >> (5 - used_ % 6) & 1) << bit;
        }
        return number;
    }

private:
    std::string_view code_;
    std::size_t used_ = 0;
};

/// The bits of a number, when the next entry will have this one.
int code_width(std::size_t entries) {
    return static_cast<int>(std::bit_width(entries));
}

std::string utf8_of(std::u16string_view units) {
    std::string text;
    for (std::size_t index = 0; index < units.size(); ++index) {
        char32_t code = units[index];
        if (code >> 10 == 0x36 && index + 1 < units.size() && units[index + 1] >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (units[++index] & 0x3FF));
        }
        core::append_utf8(text, code >> 11 == 0x1B ? U'\uFFFD' : code);
    }
    return text;
}

std::u16string utf16_of(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        const core::Character next = core::first_character(text);
        if (next.code > 0xFFFF) {
            units += static_cast<char16_t>(0xD7C0 + (next.code >> 10));
        }
        units +=
            static_cast<char16_t>(next.code > 0xFFFF ? 0xDC00 | (next.code & 0x3FF) : next.code);
        text.remove_prefix(next.bytes);
    }
    return units;
}

}  // namespace

std::string lz_unpack(std::string_view code, std::size_t most_units) {
    /// A stretch of the text so far.
    struct Entry {
        std::size_t start;
        std::size_t size;
    };
    CodeBits bits(code);
    std::u16string units;
    std::vector<Entry> entries(end_code + 1);
    for (Entry last = {};;) {
        const unsigned number = bits.take(code_width(entries.size()));
        const std::size_t start = units.size();
        if (number == end_code) {
            return utf8_of(units);
        }
        if (number < end_code) {
            units += static_cast<char16_t>(bits.take(number == 0 ? 8 : 16));
            entries.push_back({start, 1});
        }
        if (last.size > 0) {
            entries.push_back({last.start, last.size + 1});
        }
        if (number >= entries.size()) {
            fail_to_unpack();
        }
        for (std::size_t done = 0; number > end_code && done < entries[number].size; ++done) {
            units += units[entries[number].start + done];
        }
        if (units.size() > most_units) {
            throw Error(core::format("the link unpacks to more than the limit of {} characters",
                                     most_units));
        }
        last = {start, units.size() - start};
    }
}

std::string lz_pack(std::string_view utf8) {
    std::vector<bool> bits;
    const auto put = [&](unsigned number, int width) {
        for (int bit = 0; bit < width; ++bit) {
            bits.push_back((number >> bit & 1) != 0);
        }
    };
    // An entry is an earlier one, or 0 for none, and one more unit.
    std::map<std::pair<unsigned, char16_t>, unsigned> entries;
    const std::u16string units = utf16_of(utf8);
    unsigned count = end_code + 1;
    unsigned last = 0;
    for (std::size_t start = 0; start < units.size();) {
        const int width = code_width(count);
        const bool is_new = entries.try_emplace({0, units[start]}, count).second;
        count += is_new ? 1 : 0;
        if (last != 0) {
            entries.try_emplace({last, units[start]}, count++);
        }
        last = entries.at({0, units[start++]});
        for (; !is_new && start < units.size() && entries.contains({last, units[start]}); ++start) {
            last = entries.at({last, units[start]});
        }
        const unsigned is_wide = units[start - 1] > 0xFF ? 1 : 0;
        put(is_new ? is_wide : last, width);
        put(units[start - 1], is_new ? 8 << is_wide : 0);
    }
    put(end_code, code_width(count));
    std::string code;
    bits.resize((bits.size() + 23) / 24 * 24);
    for (std::size_t first = 0; first < bits.size(); first += 6) {
        std::size_t six = 0;
        for (std::size_t bit = first; bit < first + 6; ++bit) {
            six = 2 * six + (bits[bit] ? 1 : 0);
        }
        code += base64[six];
    }
    return code;
}

}  // namespace gridwright::io
