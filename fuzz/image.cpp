// The picture decoders, and the pixelation of whatever they let through.

#include "gridwright/nonogram/from_image.hpp"
#include "image/read.hpp"
#include "support/picture_files.hpp"
#include "targets.hpp"

namespace gridwright::fuzz {
namespace {

using testing::png_chunk;
using testing::PngFile;

/// A small file may rightly hold a picture that takes more time and memory than a run allows.
constexpr std::int64_t most_fuzzed_pixels = 1 << 14;

/// A changed chunk would otherwise never get past its checksum.
std::string with_png_checksums(std::string bytes) {
    for (std::size_t start = 8; bytes.starts_with("\x89PNG") && start + 12 <= bytes.size();) {
        std::size_t size = 0;
        for (const char byte : bytes.substr(start, 4)) {
            size = size << 8 | static_cast<std::uint8_t>(byte);
        }
        if (size > bytes.size() - start - 12) {
            break;
        }
        bytes.replace(start, size + 12,
                      png_chunk(bytes.substr(start + 4, 4), bytes.substr(start + 8, size)));
        start += size + 12;
    }
    return bytes;
}

void decode_picture(std::string_view input) {
    try {
        const Pixels pixels = image::read(io::open_text(with_png_checksums(std::string(input))), "",
                                          {}, most_fuzzed_pixels);
        require(pixels.width > 0 && pixels.height > 0 &&
                    pixels.rgba.size() == std::size_t{4} * pixels.width * pixels.height,
                "four bytes for each pixel");
        const int choice = static_cast<int>(input.size() % 105);
        const nonogram::ImageOptions options = {.width = 1 + choice % 7,
                                                .height = 1 + choice % 5,
                                                .colours = 1 + choice % 3,
                                                .pad = choice % 2 == 0};
        const nonogram::Nonogram picture = nonogram::pixelate(pixels, options).picture;
        require(picture.width() == options.width && picture.height() == options.height &&
                    std::ssize(picture.palette()) <= options.colours,
                "the size and the colours that were asked for");
    } catch (const Error& error) {
        require(!error.cause().empty(), "a refusal to have a cause");
    }
}

std::vector<std::string> picture_files() {
    const std::vector<int> samples = {0, 1, 2, 3, 3, 0, 0, 1, 2, 2, 1, 3};
    const std::vector<std::uint8_t> shades = {0, 90, 255, 30, 200, 7, 9, 250, 40, 0, 255, 128};
    const std::string exif = testing::exif_block(6, true);
    const std::string palette = png_chunk("PLTE", "abc   ~~~a~ ") + png_chunk("tRNS", "\1");
    return {PngFile{4, 3, PngFile::palette, 2, samples, true, palette}.bytes(),
            PngFile{4, 3, PngFile::grey, 2, samples, false, png_chunk("eXIf", exif)}.bytes(),
            PngFile{3, 1, PngFile::rgba, 16, samples}.bytes(),
            testing::jpeg_file(4, 3, shades, false, exif),
            testing::jpeg_file(2, 2, shades, true),
            testing::jpeg_file(3, 1, shades),
            "P1\n# a comment\n3 2\n101\n010\n",
            "P2 2 2 9 0 3 6 9",
            "P3 2 1 300 0 0 0 300 20 100",
            "P4 9 2 abcd",
            "P5 2 1 65535 ~~!!",
            "P6 2 1 255 abc~ ~"};
}

}  // namespace

std::vector<Target> image_targets() {
    return {{"image", decode_picture, picture_files}};
}

}  // namespace gridwright::fuzz
