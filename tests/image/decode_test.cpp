#include <gtest/gtest.h>

#include "core/random.hpp"
#include "gridwright/image.hpp"
#include "support/errors.hpp"
#include "support/gzip.hpp"
#include "support/picture_files.hpp"
#include "support/scratch.hpp"

namespace gridwright::testing {
namespace {

using namespace std::string_literals;
using Bytes = std::vector<std::uint8_t>;
using image::decode;

const std::string cut_off = "the file is cut off before the end of its picture";

std::string refusal(const std::string& bytes) {
    return error_of([&] { return decode(bytes); });
}

Pixels greys(int width, const Bytes& shades) {
    Pixels pixels = {width, static_cast<int>(shades.size()) / width};
    for (const std::uint8_t shade : shades) {
        pixels.rgba.insert(pixels.rgba.end(), {shade, shade, shade, 255});
    }
    return pixels;
}

void expect_random_png_is_read(PngFile file, int channels, core::Rng& rng) {
    const int top = (1 << file.depth) - 1;
    Bytes expected;
    for (int pixel = 0; pixel < file.width * file.height; ++pixel) {
        Bytes own;
        for (int channel = 0; channel < channels; ++channel) {
            file.samples.push_back(rng.below(top + 1));
            own.push_back(static_cast<std::uint8_t>((file.samples.back() * 255 + top / 2) / top));
        }
        own.insert(own.begin(), channels < 3 ? 2 : 0, own.front());
        own.resize(4, 255);
        expected.insert(expected.end(), own.begin(), own.end());
    }
    EXPECT_EQ(decode(file.bytes()), (Pixels{file.width, file.height, expected}))
        << "kind " << +file.kind << ", depth " << file.depth << ", interlaced " << file.interlaced;
}

TEST(Png, IsReadInEveryKindAndDepth) {
    core::Rng rng(1);
    for (const auto& [kind, channels] : {std::pair{PngFile::grey, 1},
                                         {PngFile::grey_alpha, 2},
                                         {PngFile::rgb, 3},
                                         {PngFile::rgba, 4}}) {
        for (int depth = channels == 1 ? 1 : 8; depth <= 16; depth *= 2) {
            for (const bool interlaced : {false, true}) {
                expect_random_png_is_read(
                    {1 + rng.below(12), 1 + rng.below(12), kind, depth, {}, interlaced}, channels,
                    rng);
            }
        }
    }
}

TEST(Png, TakesColoursAndTransparencyFromItsChunks) {
    const std::string chunks =
        png_chunk("PLTE", "\1\2\3\4\5\6\7\10\11") + png_chunk("tRNS", "\0@"s);
    for (const int depth : {2, 4, 8}) {
        EXPECT_EQ(decode(PngFile{3, 1, PngFile::palette, depth, {2, 0, 1}, false, chunks}.bytes()),
                  (Pixels{3, 1, {7, 8, 9, 255, 1, 2, 3, 0, 4, 5, 6, 64}}));
    }
    const PngFile keyed = {2, 1, PngFile::grey, 16, {514, 515}, false, png_chunk("tRNS", "\2\2")};
    EXPECT_EQ(decode(keyed.bytes()).rgba, (Bytes{2, 2, 2, 0, 2, 2, 2, 255}));
}

TEST(Png, PassesOverDamagedExtrasButNotDamagedPixels) {
    PngFile file = {2, 1, PngFile::grey, 8, {9, 200}};
    std::string damaged = file.bytes();
    damaged[damaged.find("IDAT") + 7] ^= 1;
    EXPECT_TRUE(refusal(damaged).starts_with("the PNG file is damaged: "));
    file.before = png_chunk("iCCP", "nonsense") + png_chunk("tEXt", "key\0text"s);
    file.before.back() ^= 1;
    file.after = png_chunk("eXIf", "MM\0*\xFF\xFF\xFF\xFF"s);
    EXPECT_EQ(decode(file.bytes() + "trailing"), greys(2, {9, 200}));
}

TEST(Png, RefusesAChunkThatIsLongerThanItsFile) {
    // Left to libpng, the last length would be called damage, and room be made for the others.
    for (const std::uint64_t length : {0x1000U, 0x7FFF'FFFFU, 0xFFFF'FFFFU}) {
        for (const char* const type : {"eXIf", "tEXt"}) {
            for (const bool is_before : {true, false}) {
                PngFile file = {2, 1, PngFile::grey, 8, {9, 200}};
                (is_before ? file.before : file.after) =
                    png_chunk(type, "MM").replace(0, 4, big_endian(length, 4));
                EXPECT_EQ(refusal(file.bytes()), cut_off) << type << " of " << length;
            }
        }
    }
}

TEST(Jpeg, IsReadInGreyColourAndInks) {
    for (const auto& [stored, seen] : {std::pair<Bytes, Bytes>{{90}, {90, 90, 90, 255}},
                                       {{200, 30, 90}, {200, 30, 90, 255}},
                                       {{255, 0, 128, 128}, {128, 0, 64, 255}}}) {
        Bytes samples;
        for (int pixel = 0; pixel < 19 * 5; ++pixel) {
            samples.insert(samples.end(), stored.begin(), stored.end());
        }
        for (const bool progressive : {false, true}) {
            const Pixels pixels = decode(jpeg_file(19, 5, samples, progressive));
            ASSERT_EQ(pixels.width, 19);
            ASSERT_EQ(pixels.rgba.size(), 4U * 19 * 5);
            for (std::size_t index = 0; index < pixels.rgba.size(); ++index) {
                ASSERT_NEAR(pixels.rgba[index], seen[index % 4], 1) << stored.size();
            }
        }
    }
}

TEST(Exif, TurnsAPictureUpright) {
    // How the stored rows 012 and 345 look in each orientation.
    const std::vector<Bytes> seen = {{0, 1, 2, 3, 4, 5}, {2, 1, 0, 5, 4, 3}, {5, 4, 3, 2, 1, 0},
                                     {3, 4, 5, 0, 1, 2}, {0, 3, 1, 4, 2, 5}, {3, 0, 4, 1, 5, 2},
                                     {5, 2, 4, 1, 3, 0}, {2, 5, 1, 4, 0, 3}, {0, 1, 2, 3, 4, 5}};
    for (int orientation = 1; orientation <= 9; ++orientation) {
        const Pixels expected =
            greys(orientation >= 5 && orientation <= 8 ? 2 : 3, seen[orientation - 1]);
        for (const bool is_big_endian : {false, true}) {
            const std::string exif = exif_block(orientation, is_big_endian);
            PngFile png = {3, 2, PngFile::grey, 8, {0, 1, 2, 3, 4, 5}};
            (is_big_endian ? png.before : png.after) = png_chunk("eXIf", exif);
            EXPECT_EQ(decode(png.bytes()), expected) << orientation;

            Pixels jpeg = decode(jpeg_file(3, 2, {10, 50, 90, 130, 170, 210}, false, exif));
            for (std::size_t index = 0; index < jpeg.rgba.size(); ++index) {
                jpeg.rgba[index] = index % 4 == 3 ? 255 : jpeg.rgba[index] / 40;
            }
            EXPECT_EQ(jpeg, expected) << orientation;
        }
    }
}

TEST(Netpbm, IsReadHoweverItWasSaved) {
    for (const std::string& bytes :
         {"P1\n2 2\n1 0\n0 1\n"s, "P1 2 2 1001"s, "P1\r\n# by hand\r\n2 2 # size\r\n10\r\n01\r\n"s,
          "\xEF\xBB\xBF\n P1\n2\t2\n10\n01\n\x1A"s, "P1 2 2 1001\nP1 1 1 0"s,
          "\xFF\xFEP\0001\0 \0002\0 \0002\0 \0001\0000\0000\0001\0"s, "P2 2 2 7 0 7 7 0"s,
          "P3 2 2 1  0 0 0  1 1 1  1 1 1  0 0 0\n"s, "P4 2 2\n\xBF\x40"s, "P5 2 2 10\n\0\n\n\0"s,
          "P5 2 2 256\n\0\0\1\0\1\0\0\0"s, "P6#\n2 2 32 \0\0\0      \0\0\0"s,
          gzipped("P1 2 2 1001")}) {
        EXPECT_EQ(decode(bytes), greys(2, {0, 255, 255, 0})) << bytes;
    }
    EXPECT_EQ(decode("P3 1 1 1000 1000 500 0").rgba, (Bytes{255, 128, 0, 255}));
}

TEST(PictureFiles, AreRefusedWithTheirCause) {
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "the file is empty"},
             {"width 3\n", "this is not a PNG, JPEG, PBM, PGM or PPM picture"},
             {" P1" + std::string(300, ' ') + std::string(99, '\0'),
              "the picture starts as text, but goes on with binary data"},
             {"GIF89a", "GIF is not read; save the picture as PNG or JPEG"},
             {"<?xml version='1.0'?>\n<svg/>", "SVG is not read; save the picture as PNG or JPEG"},
             {"P1 0 3 ", "the picture has no pixels"},
             {"P1 two 3 ", "expected a number for the width"},
             {"P1 2 1 1 2", "expected 0 or 1 for a pixel"},
             {"P1 2 1 1 0 1", "the picture has more pixels than its size says"},
             {"P2 1 1 0 0", "the largest value must be from 1 to 65535, not 0"},
             {"P2 1 1 9 10", "a pixel has the value 10, but the largest is 9"}}) {
        EXPECT_EQ(refusal(bytes), cause);
    }
}

TEST(PictureFiles, AreRefusedWhereverTheyAreCutOff) {
    const Bytes shades = {0, 90, 255, 30, 200, 7};
    for (const std::string& whole : {PngFile{3, 1, PngFile::grey, 8, {1, 2, 3}}.bytes(),
                                     jpeg_file(3, 2, shades), jpeg_file(2, 1, shades, true),
                                     "P1 2 2 1 0 0 1"s, "P4 9 2 abcd"s, "P6 1 1 999 \1a\1b\1c"s}) {
        EXPECT_EQ(refusal(whole), "no error");
        for (std::size_t size = 4; size < whole.size(); ++size) {
            ASSERT_EQ(refusal(whole.substr(0, size)), cut_off) << size << " bytes of " << whole;
        }
    }
}

TEST(PictureFiles, AreRefusedByTheSizeInTheirHeader) {
    const auto png = [](int side) {
        return PngFile{side, side, PngFile::grey, 8, {}}.header() + png_chunk("IDAT", "") +
               png_chunk("IEND", "");
    };
    std::string jpeg = jpeg_file(1, 1, {0});
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, big_endian(11'000, 2) + big_endian(11'000, 2));
    for (const std::string& bytes : {png(11'000), jpeg, "P4 11000 11000 "s}) {
        EXPECT_EQ(refusal(bytes),
                  "the picture is 11000x11000, over the limit of 120 million pixels; scale it down "
                  "first");
    }
    EXPECT_EQ(refusal(png(10'000)), cut_off);
}

TEST(PictureFiles, AreKnownByContentAndNamedInErrors) {
    const Scratch scratch;
    EXPECT_EQ(image::load(scratch.write("a.png", "P2 1 1 255 7")), greys(1, {7}));
    const std::string path = scratch.write("b.png", "\x89PNG");
    EXPECT_EQ(error_of([&] { return image::load(path); }), path + ": " + cut_off);
}

}  // namespace
}  // namespace gridwright::testing
