#include <array>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "gridwright/image.hpp"
#include "image/formats.hpp"
#include "image/read.hpp"
#include "io/gzip.hpp"
#include "io/text_decoder.hpp"

namespace gridwright::image {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t head_bytes = 256;
/// The most pixels fit, as a PPM of 16 bits.
constexpr std::size_t most_bytes = std::size_t{1} << 30;

struct Decoder {
    std::string_view format;
    Pixels (*decode)(std::string_view bytes, std::int64_t most_pixels);
};

/// Appends until there are `wanted` bytes or more, or the source is over.
void read_up_to(io::ByteSource& source, std::string& bytes, std::size_t wanted) {
    std::array<char, 16384> block;
    for (std::size_t count = 1; count > 0 && bytes.size() < wanted;) {
        count = source.read(block);
        bytes.append(block.data(), count);
    }
}

bool is_pnm(std::string_view head, std::string_view kinds) {
    return head.size() >= 2 && head[0] == 'P' && kinds.find(head[1]) != std::string_view::npos &&
           (head.size() == 2 || head.find_first_of(" \t\n\v\f\r#") == 2);
}

/// Text as an editor may have saved it, in plain bytes and without what leads it.
std::string plain_text(std::string bytes) {
    std::string text;
    try {
        read_up_to(*io::decode_text(io::open_text(std::move(bytes)), ""), text, most_bytes);
    } catch (const Error&) {
        return {};  // binary data
    }
    return text.erase(0, text.find_first_not_of("\xEF\xBB\xBF \t\r\n"));
}

Pixels decode_plain_pnm(std::string_view bytes, std::int64_t most_pixels) {
    const std::string text = plain_text(std::string(bytes));
    if (!is_pnm(text, "123")) {
        throw Error("the picture starts as text, but goes on with binary data");
    }
    return decode_pnm(text, most_pixels);
}

std::string refusal_of(std::string_view head) {
    struct Signature {
        std::size_t offset;
        std::string_view bytes;
        std::string_view name;
    };
    constexpr auto others = std::to_array<Signature>({{0, "GIF8", "GIF"},
                                                      {0, "BM", "BMP"},
                                                      {0, "II*\0"sv, "TIFF"},
                                                      {0, "MM\0*"sv, "TIFF"},
                                                      {8, "WEBP", "WebP"},
                                                      {4, "ftypavif", "AVIF"},
                                                      {4, "ftyphei", "HEIC"},
                                                      {0, "%PDF", "PDF"},
                                                      {0, "P7\n", "PAM"}});
    std::string name = head.find("<svg") != std::string_view::npos ? "SVG" : "";
    for (const Signature& other : others) {
        if (head.size() > other.offset && head.substr(other.offset).starts_with(other.bytes)) {
            name = other.name;
        }
    }
    if (!name.empty()) {
        return name += " is not read; save the picture as PNG or JPEG";
    }
    return head.empty() ? "the file is empty" : "this is not a PNG, JPEG, PBM, PGM or PPM picture";
}

Decoder decoder_for(std::string_view head) {
    if (head.starts_with("\x89PNG")) {
        return {"png", decode_png};
    }
    if (head.starts_with("\xFF\xD8")) {
        return {"jpeg", decode_jpeg};
    }
    if (is_pnm(head, "123456")) {
        return {"pbm", decode_pnm};
    }
    if (is_pnm(plain_text(std::string(head.substr(0, head_bytes))), "123")) {
        return {"pbm", decode_plain_pnm};
    }
    throw Error(refusal_of(head));
}

}  // namespace

void check_size(std::int64_t width, std::int64_t height, std::int64_t most_pixels) {
    if (width < 1 || height < 1) {
        throw Error("the picture has no pixels");
    }
    if (width * height > most_pixels) {
        throw Error(core::format(
            "the picture is {}x{}, over the limit of {} million pixels; scale it down first", width,
            height, most_pixels / 1'000'000));
    }
}

Error cut_off() {
    return Error("the file is cut off before the end of its picture");
}

Pixels read(std::unique_ptr<io::ByteSource> source, const std::string& name,
            std::string_view format, std::int64_t most_pixels) {
    try {
        std::string bytes;
        read_up_to(*source, bytes, head_bytes);
        if (bytes.starts_with(io::gzip_signature)) {
            source = io::unpack_gzip(std::exchange(bytes, {}), std::move(source), name);
            read_up_to(*source, bytes, head_bytes);
        }
        const Decoder decoder = decoder_for(bytes);
        if (!format.empty() && format != decoder.format) {
            throw Error(core::format("the file is {}, not {}", decoder.format, format));
        }
        read_up_to(*source, bytes, most_bytes + 1);
        if (bytes.size() > most_bytes) {
            throw Error("the file is over the limit of 1 GiB; scale the picture down first");
        }
        return decoder.decode(bytes, most_pixels);
    } catch (const Error& error) {
        throw Error(name, 0, error.cause());
    }
}

Pixels decode(std::string_view bytes) {
    return read(io::open_text(std::string(bytes)), "");
}

Pixels load(const std::filesystem::path& path) {
    return read(io::open_file(path), path.string());
}

Pixels load(Input input, std::string_view format) {
    return read(std::move(input.bytes), input.name, format);
}

}  // namespace gridwright::image
