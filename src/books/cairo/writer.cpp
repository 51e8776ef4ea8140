#include "books/cairo/writer.hpp"

#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <exception>

#include "books/cairo/canvas.hpp"
#include "core/format.hpp"
#include "draw/text.hpp"

namespace gridwright::draw::cairo {
namespace {

constexpr double points_per_inch = 72;
constexpr double most_pixels_a_side = 32'000;
constexpr double most_pixels = 150e6;

/// Gathers what cairo writes. No exception may pass through its C code.
struct Collector {
    std::string bytes;

    static int take(void* closure, const unsigned char* start, unsigned count) noexcept {
        try {
            static_cast<Collector*>(closure)->bytes.append(start, start + count);
            return success;
        } catch (const std::exception&) {
            return write_error;
        }
    }
};

std::string big_endian(unsigned long value) {
    std::string bytes;
    for (int shift = 24; shift >= 0; shift -= 8) {
        bytes += static_cast<char>(value >> shift & 255);
    }
    return bytes;
}

/// Cairo leaves out the chunk that lets a PNG print at its true size.
void record_resolution(std::string& png, double dots_per_inch) {
    constexpr std::size_t after_header = 33;
    const std::string per_metre = big_endian(std::lround(dots_per_inch / 0.0254));
    png.insert(after_header, png_chunk("pHYs", per_metre + per_metre + '\1'));
}

}  // namespace

std::string png_chunk(std::string_view type, std::string_view data) {
    const std::string chunk = std::string(type).append(data);
    const uLong sum = ::crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    return big_endian(data.size()).append(chunk).append(big_endian(sum));
}

Writer::Writer(const Typefaces& faces) : typesetter_(std::make_unique<Typesetter>(faces)) {}

Writer::~Writer() = default;

void Writer::write_pdf(const Document& document,
                       const std::function<void(std::string_view)>& write) {
    const Library& cairo = library();
    Collector file;
    const Owned<Surface> surface(cairo.pdf_surface(Collector::take, &file, 1, 1));
    cairo.set_metadata(surface.get(), metadata_title, plain_text(document.title).c_str());
    if (!document.author.empty()) {
        cairo.set_metadata(surface.get(), metadata_author, plain_text(document.author).c_str());
    }
    cairo.set_metadata(surface.get(), metadata_creator, "Gridwright");
    cairo.set_metadata(surface.get(), metadata_create_date, "2000-01-01T00:00:00Z");
    for (const auto& page : document.pages) {
        const Scene scene = page();
        cairo.set_page_size(surface.get(), scene.size().width, scene.size().height);
        paint(scene, surface.get(), 0, *typesetter_);
        cairo.show_page(surface.get());
        write(std::exchange(file.bytes, {}));
    }
    for (const auto& [title, page] : document.bookmarks) {
        cairo.add_bookmark(surface.get(), 0, plain_text(title).c_str(),
                           core::format("page={}", page + 1).c_str(), 0);
    }
    cairo.finish(surface.get());
    check(cairo.surface_status(surface.get()));
    write(file.bytes);
}

std::string Writer::to_png(const Scene& scene, int dots_per_inch) {
    const auto [width, height] = scene.size();
    const double highest = points_per_inch * std::min(most_pixels_a_side / std::max(width, height),
                                                      std::sqrt(most_pixels / (width * height)));
    const double resolution = std::min<double>(dots_per_inch, highest);
    if (resolution < dots_per_inch) {
        lowered_to_ = static_cast<int>(std::ceil(resolution));
    }
    const double density = resolution / points_per_inch;
    const auto pixels = [&](double length) {
        return std::max(static_cast<int>(std::lround(length * density)), 1);
    };
    const Owned<Surface> image(
        library().image_surface(format_rgb24, pixels(width), pixels(height)));
    paint(scene, image.get(), density, *typesetter_);
    Collector file;
    check(library().write_png(image.get(), Collector::take, &file));
    record_resolution(file.bytes, resolution);
    return std::move(file.bytes);
}

std::vector<std::string> Writer::warnings() const {
    std::vector<std::string> sentences;
    if (const auto& texts = typesetter_->unprintable(); !texts.empty()) {
        sentences.push_back(core::format(
            "No installed font has all of \"{}\"{}, so boxes stand for some characters. The "
            "packages fonts-noto-core and fonts-noto-cjk have most scripts.",
            *texts.begin(), texts.size() > 1 ? " and other text" : ""));
    }
    if (lowered_to_ > 0) {
        sentences.push_back(core::format(
            "The picture is very large, so it has only {} dots per inch. PDF has no such limit.",
            lowered_to_));
    }
    return sentences;
}

}  // namespace gridwright::draw::cairo
