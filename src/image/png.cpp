#include <png.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <new>
#include <string>
#include <utility>

#include "image/formats.hpp"

namespace gridwright::image {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore_warning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Pixels read(std::int64_t most_pixels) {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        call([&] {
            png_set_read_fn(png_, this, supply);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            // Text and colour profiles are of no use here, and may unpack to any size.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                        reinterpret_cast<png_const_bytep>("eXIf"), 1);
            png_read_info(png_, info_);
        });
        const png_uint_32 width = png_get_image_width(png_, info_);
        const png_uint_32 height = png_get_image_height(png_, info_);
        check_size(width, height, most_pixels);
        constexpr std::size_t best_ratio = 1032;  // of deflate
        if (rest_.rfind("IEND") == std::string_view::npos ||
            png_get_rowbytes(png_, info_) * height / best_ratio > rest_.size()) {
            throw cut_off();
        }
        Pixels pixels = {static_cast<int>(width), static_cast<int>(height)};
        pixels.rgba.resize(std::size_t{4} * width * height);
        call([&] { read_rows(pixels); });
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        png_get_eXIf_1(png_, info_, &size, &exif);
        return upright(std::move(pixels), orientation_in({reinterpret_cast<char*>(exif), size}));
    }

private:
    void read_rows(Pixels& pixels) {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < pixels.height; ++y) {
                png_read_row(png_, &pixels.rgba[std::size_t{4} * pixels.width * y], nullptr);
            }
        }
        png_read_end(png_, info_);
    }

    void call(const auto& calls) {
        if (!guarded(escape_, calls)) {
            throw is_cut_off_ ? cut_off()
                              : Error(std::string("the PNG file is damaged: ") += message_.data());
        }
    }

    static void supply(png_structp png, png_bytep to, std::size_t count) {
        auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        // libpng would make room for whatever length a chunk states.
        const bool is_header = (png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0;
        const auto* const next = reinterpret_cast<png_const_bytep>(reader.rest_.data());
        if (count > reader.rest_.size() ||
            (is_header && png_get_uint_32(next) > reader.rest_.size())) {
            reader.is_cut_off_ = true;
            png_error(png, "");
        }
        std::memcpy(to, reader.rest_.data(), count);
        reader.rest_.remove_prefix(count);
    }

    static void fail(png_structp png, png_const_charp message) {
        auto& reader = *static_cast<PngReader*>(png_get_error_ptr(png));
        std::snprintf(reader.message_.data(), reader.message_.size(), "%s", message);
        std::longjmp(reader.escape_, 1);
    }

    static void ignore_warning(png_structp, png_const_charp) {}

    std::string_view rest_;
    std::jmp_buf escape_ = {};
    std::array<char, 200> message_ = {};
    bool is_cut_off_ = false;
    png_structp png_;
    png_infop info_;
};

}  // namespace

Pixels decode_png(std::string_view bytes, std::int64_t most_pixels) {
    return PngReader(bytes).read(most_pixels);
}

}  // namespace gridwright::image
