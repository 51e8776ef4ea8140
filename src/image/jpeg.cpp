#include <array>
#include <cstdio>  // jpeglib.h needs it first
#include <span>
#include <string>
#include <utility>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "core/format.hpp"
#include "image/formats.hpp"

namespace gridwright::image {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
/// Encoders make about ten. Each takes a pass over the whole picture, however short it is.
constexpr int most_scans = 100;

/// Adobe's programs, and so nearly all files, store how much of each ink is missing.
void inks_to_rgba(std::span<std::uint8_t> samples, bool is_inverted) noexcept {
    for (std::size_t pixel = 0; pixel < samples.size(); pixel += 4) {
        const auto light = [&](std::size_t ink) {
            return is_inverted ? samples[pixel + ink] : 255 - samples[pixel + ink];
        };
        for (std::size_t ink = 0; ink < 3; ++ink) {
            samples[pixel + ink] = static_cast<std::uint8_t>((light(ink) * light(3) + 127) / 255);
        }
        samples[pixel + 3] = 255;
    }
}

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = weigh_message;
        progress_.progress_monitor = count_scans;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Pixels read(std::int64_t most_pixels) {
        call([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()),
                         bytes_.size());
            jpeg_save_markers(&jpeg_, exif_marker, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
        check_size(jpeg_.image_width, jpeg_.image_height, most_pixels);
        const std::string_view scans = bytes_.substr(bytes_.size() - jpeg_.src->bytes_in_buffer);
        if (scans.rfind("\xFF\xD9") == std::string_view::npos) {
            throw cut_off();
        }
        const int turn = orientation();
        const bool has_inks = jpeg_.num_components == 4;
        jpeg_.out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_.dct_method = JDCT_ISLOW;  // exact, so the same on every CPU
        Pixels pixels = {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
        const std::size_t row_bytes = std::size_t{4} * pixels.width;
        call([&] { jpeg_start_decompress(&jpeg_); });
        pixels.rgba.reserve(row_bytes * pixels.height);
        for (int y = 0; y < pixels.height; ++y) {
            pixels.rgba.resize(row_bytes * (y + 1));
            JSAMPROW row = &pixels.rgba[row_bytes * y];
            call([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
        }
        if (has_inks) {
            inks_to_rgba(pixels.rgba, jpeg_.saw_Adobe_marker != 0);
        }
        return upright(std::move(pixels), turn);
    }

private:
    [[nodiscard]] int orientation() const noexcept {
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr;
             marker = marker->next) {
            const std::string_view data(reinterpret_cast<char*>(marker->data), marker->data_length);
            if (data.starts_with("Exif")) {
                return orientation_in(data);
            }
        }
        return 1;
    }

    void call(const auto& calls) {
        if (guarded(escape_, calls)) {
            return;
        }
        if (jpeg_.input_scan_number > most_scans) {
            throw Error(core::format("the JPEG file has over {} scans", most_scans));
        }
        std::array<char, JMSG_LENGTH_MAX> message = {};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
        throw errors_.msg_code == JWRN_JPEG_EOF
            ? cut_off()
            : Error(std::string("the JPEG file cannot be decoded: ") += message.data());
    }

    static JpegReader& reader_of(j_common_ptr jpeg) noexcept {
        return *static_cast<JpegReader*>(jpeg->client_data);
    }

    static void fail(j_common_ptr jpeg) { std::longjmp(reader_of(jpeg).escape_, 1); }

    /// After these warnings the library would make pixels up. Cameras cause others, which are
    /// harmless.
    static void weigh_message(j_common_ptr jpeg, int) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC) {
            fail(jpeg);
        }
    }

    static void count_scans(j_common_ptr jpeg) {
        if (reader_of(jpeg).jpeg_.input_scan_number > most_scans) {
            fail(jpeg);
        }
    }

    std::string_view bytes_;
    std::jmp_buf escape_ = {};
    jpeg_error_mgr errors_ = {};
    jpeg_progress_mgr progress_ = {};
    jpeg_decompress_struct jpeg_ = {};
};

}  // namespace

Pixels decode_jpeg(std::string_view bytes, std::int64_t most_pixels) {
    return JpegReader(bytes).read(most_pixels);
}

}  // namespace gridwright::image
