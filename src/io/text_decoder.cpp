#include "io/text_decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "gridwright/error.hpp"
#include "io/gzip.hpp"

namespace gridwright::io {
namespace {

using namespace std::string_view_literals;

/// How a file starts, and what that means.
using Signature = std::pair<std::string_view, std::string_view>;

constexpr auto byte_order_marks = std::to_array<Signature>({{"\xEF\xBB\xBF", "UTF-8"},
                                                            {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                            {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                            {"\xFF\xFE", "UTF-16LE"},
                                                            {"\xFE\xFF", "UTF-16BE"}});

constexpr auto other_files = std::to_array<Signature>({
    {gzip_signature, "the file is compressed twice; unpack it once with gunzip"},
    {"\xFD\x37zXZ", "the file is compressed; unpack it with unxz, or pipe it from xzcat"},
    {"\x28\xB5\x2F\xFD", "the file is compressed; unpack it with unzstd"},
    {"BZh9", "the file is compressed; unpack it with bunzip2, or pipe it from bzcat"},
    {"PK\x03\x04", "this is a ZIP archive or a workbook; unpack it, or save it as CSV"},
    {"%PDF-", "this is a PDF document, not text"},
    {"\x89PNG", "this is a picture, not text"},
    {"\xFF\xD8\xFF", "this is a picture, not text"},
});

std::string meaning_of(std::string_view head, std::span<const Signature> signatures) {
    const auto found = std::ranges::find_if(
        signatures, [&](const Signature& row) { return head.starts_with(row.first); });
    return std::string(found != signatures.end() ? found->second : "");
}

/// Empty unless the text starts with an XML declaration that names one.
std::string declared_encoding(std::string_view head) {
    head = head.substr(0, head.starts_with("<?xml") ? head.find("?>") : 0);
    const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
    if (quote == std::string_view::npos) {
        return {};
    }
    const std::string_view name =
        head.substr(quote + 1, head.find(head[quote], quote + 1) - quote - 1);
    // A declaration that reads as ASCII is in no wide encoding, whatever it says.
    const std::string lower = core::lower_case(name);
    return lower.starts_with("utf") || lower.ends_with("ascii") ? "" : core::clean_text(name);
}

/// A few odd bytes are one puzzle's fault. Random data has one in twelve.
bool is_binary(std::string_view head) {
    const auto odd = static_cast<std::size_t>(std::ranges::count_if(
        head, [](std::uint8_t byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); }));
    return (odd >= 4 && odd > head.size() / 25) || head.find('\0') < 2;
}

bool is_packed_bitmap(std::string_view head) {
    return head.starts_with("P4") && head.find_first_of(" \t\n\v\f\r#") == 2;
}

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter open_converter(const std::string& encoding, const std::string& file) {
    iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Error(
            file, 0,
            "unknown encoding '" + encoding + "'; --encoding takes names such as windows-1252");
    }
    return {converter, ::iconv_close};
}

class TextDecoder final : public ByteSource {
public:
    TextDecoder(std::unique_ptr<ByteSource> source, std::string name, std::string encoding)
        : source_(std::move(source)), name_(std::move(name)), encoding_(std::move(encoding)) {}

    std::size_t read(std::span<char> buffer) override {
        if (!std::exchange(started_, true)) {
            start();
        }
        while (text_.empty() && converter_ && !(ended_ && raw_.empty())) {
            convert();
        }
        if (text_.empty()) {
            return ended_ ? 0 : source_->read(buffer);
        }
        const std::size_t count = text_.copy(buffer.data(), buffer.size());
        text_.erase(0, count);
        return count;
    }

    bool ready() override { return !text_.empty() || ended_ || source_->ready(); }

private:
    void start() {
        if (read_head().starts_with(gzip_signature)) {
            source_ = unpack_gzip(std::exchange(raw_, {}), std::move(source_), name_);
            ended_ = false;
        }
        const std::string_view head = read_head();
        if (const std::string reason = meaning_of(head, other_files); !reason.empty()) {
            throw Error(name_, 0, reason);
        }
        if (const std::string marked = meaning_of(head, byte_order_marks); !marked.empty()) {
            encoding_ = marked;
        } else if (is_packed_bitmap(head)) {
            encoding_.clear();
        } else if (encoding_.empty() && is_binary(head)) {
            throw Error(name_, 0,
                        "this is binary data, or text whose encoding must be named, as with "
                        "--encoding utf-16le");
        } else if (encoding_.empty()) {
            encoding_ = declared_encoding(head);
        }
        if (encoding_.empty() || encoding_ == "UTF-8") {
            text_.swap(raw_);
        } else {
            converter_ = open_converter(encoding_, name_);
        }
    }

    /// The first line or the XML declaration: the same bytes however they arrive, and never more
    /// than a pipe's writer sends before it may expect an answer.
    std::string_view read_head() {
        constexpr std::size_t longest = 1024;
        for (;; read_raw()) {
            const std::string_view head = std::string_view(raw_).substr(0, longest);
            const std::size_t last = head.find_first_of(head.starts_with("<?xml") ? ">" : "\r\n");
            if (last != std::string_view::npos) {
                return head.substr(0, last + 1);
            }
            if (ended_ || head.size() == longest || head.starts_with(gzip_signature)) {
                return head;
            }
        }
    }

    void read_raw() {
        std::array<char, 4096> block;
        const std::size_t count = source_->read(block);
        raw_.append(block.data(), count);
        ended_ = count == 0;
    }

    /// Moves whole characters from `raw_` to `text_`, or reads on if there are none.
    void convert() {
        std::array<char, 8192> block;
        char* from = raw_.data();
        char* to = block.data();
        std::size_t left = raw_.size();
        std::size_t room = block.size();
        const bool is_invalid =
            ::iconv(converter_.get(), &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ;
        const bool is_stuck = left == raw_.size();
        raw_.erase(0, raw_.size() - left);
        text_.assign(block.data(), to);
        line_ += std::ranges::count(text_, '\n');
        if (is_stuck && (is_invalid || ended_)) {
            throw Error(name_, line_, "this is not " + encoding_ + " text");
        }
        if (is_stuck) {
            read_raw();
        }
    }

    std::unique_ptr<ByteSource> source_;
    std::string name_;
    std::string encoding_;
    Converter converter_ = {nullptr, nullptr};
    std::string raw_;
    std::string text_;
    std::uint64_t line_ = 1;  // on which `raw_` starts
    bool started_ = false;
    bool ended_ = false;
};

}  // namespace

void check_encoding(const std::string& encoding) {
    open_converter(encoding, "");
}

std::unique_ptr<ByteSource> decode_text(std::unique_ptr<ByteSource> source, std::string name,
                                        std::string encoding) {
    return std::make_unique<TextDecoder>(std::move(source), std::move(name), std::move(encoding));
}

}  // namespace gridwright::io
