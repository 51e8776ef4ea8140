#pragma once

#include <zlib.h>

#include <array>
#include <cstdint>
#include <cstdio>  // jpeglib.h needs it first
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

// clang-format off
#include <jpeglib.h>
// clang-format on

// Writes picture files. PNG is put together from its specification, without libpng.

namespace gridwright::testing {

inline std::string big_endian(std::uint64_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(value >> 8 * bytes);
    }
    return text;
}

inline std::string png_chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size(), 4) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

struct PngFile {
    enum Kind : std::uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

    int width;
    int height;
    Kind kind;
    int depth;
    /// Row by row, with a pixel's channels together.
    std::vector<int> samples;
    bool interlaced = false;
    /// Chunks before and after the pixels.
    std::string before = {};
    std::string after = {};

    [[nodiscard]] std::string bytes() const {
        std::string rows = interlaced ? pass(0, 0, 8, 8) + pass(4, 0, 8, 8) + pass(0, 4, 4, 8) +
                                            pass(2, 0, 4, 4) + pass(0, 2, 2, 4) + pass(1, 0, 2, 2) +
                                            pass(0, 1, 1, 2)
                                      : pass(0, 0, 1, 1);
        uLongf size = compressBound(rows.size());
        std::string packed(size, '\0');
        compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(rows.data()), rows.size());
        packed.resize(size);
        return header() + before + png_chunk("IDAT", packed) + after + png_chunk("IEND", "");
    }

    [[nodiscard]] std::string header() const {
        return std::string("\x89PNG\r\n\x1A\n") += png_chunk(
                   "IHDR", big_endian(width, 4) + big_endian(height, 4) + big_endian(depth, 1) +
                               big_endian(kind, 1) + big_endian(interlaced ? 1 : 0, 3));
    }

private:
    [[nodiscard]] std::string pass(int left, int top, int across, int down) const {
        const int channels = static_cast<int>(samples.size()) / (width * height);
        std::string rows;
        for (int y = top; y < height && left < width; y += down) {
            rows += '\0';  // no filter
            int bits = 0;
            for (int x = left; x < width; x += across) {
                for (int index = 0; index < channels * depth; ++index, ++bits) {
                    const int sample = samples[(y * width + x) * channels + index / depth];
                    const int bit = sample >> (depth - 1 - index % depth) & 1;
                    rows.append(bits % 8 == 0 ? 1 : 0, '\0');
                    rows.back() = static_cast<char>(rows.back() | bit << (7 - bits % 8));
                }
            }
        }
        return rows;
    }
};

/// An EXIF block with a width, and then the orientation.
inline std::string exif_block(int orientation, bool is_big_endian) {
    std::string block = is_big_endian ? "MM" : "II";
    const std::array<int, 12> values = {42, 8, 2, 0x100, 4, 1, 6, 0x112, 3, 1, orientation, 0};
    const std::array<int, 12> sizes = {2, 4, 2, 2, 2, 4, 4, 2, 2, 4, 2, 6};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::string bytes = big_endian(values[index], sizes[index]);
        block += is_big_endian ? bytes : std::string(bytes.rbegin(), bytes.rend());
    }
    return block;
}

/// At the best quality. The samples are grey, RGB or inverted CMYK, by their number.
inline std::string jpeg_file(int width, int height, std::vector<std::uint8_t> samples,
                             bool progressive = false, const std::string& exif = {}) {
    jpeg_error_mgr errors = {};
    jpeg_compress_struct jpeg = {};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* data = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = width;
    jpeg.image_height = height;
    const int channels = static_cast<int>(samples.size()) / (width * height);
    jpeg.input_components = channels;
    jpeg.in_color_space = channels == 1 ? JCS_GRAYSCALE : channels == 3 ? JCS_RGB : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (!exif.empty()) {
        const std::string marker = std::string("Exif\0\0", 6) += exif;
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(marker.data()),
                          static_cast<unsigned>(marker.size()));
    }
    for (std::size_t y = 0; y < jpeg.image_height; ++y) {
        JSAMPROW row = &samples[y * width * channels];
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string bytes(reinterpret_cast<char*>(data), size);
    std::free(data);
    return bytes;
}

}  // namespace gridwright::testing
