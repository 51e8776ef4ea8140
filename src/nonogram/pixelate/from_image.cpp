#include "gridwright/nonogram/from_image.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/formats/text.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {
namespace {

bool is_in_colour(const ImageOptions& options) noexcept {
    return options.colours > 1 || options.palette.size() > 1;
}

void check_pixels(const Pixels& pixels) {
    const std::int64_t area = std::int64_t{pixels.width} * pixels.height;
    if (pixels.width < 1 || pixels.height < 1 || area > max_pixels) {
        throw Error(core::format("a picture must have from 1 to {} pixels", max_pixels));
    }
    if (std::ssize(pixels.rgba) != 4 * area) {
        throw Error(core::format("a picture of {} pixels needs four bytes for each, not {} in all",
                                 area, pixels.rgba.size()));
    }
}

void check_numbers(const ImageOptions& options) {
    if (options.width == 0 && options.height == 0) {
        throw Error("the puzzle needs a width, a height or both");
    }
    if (const auto fault = size_fault(options.width == 0 ? 1 : options.width,
                                      options.height == 0 ? 1 : options.height)) {
        throw Error(*fault);
    }
    if (options.colours < 1 || options.colours > max_colours) {
        throw Error(
            core::format("the colours must be from 1 to {}, not {}", max_colours, options.colours));
    }
    if (options.threshold && (*options.threshold < 0 || *options.threshold > 255)) {
        throw Error("the threshold must be from 0 to 255, not " +
                    std::to_string(*options.threshold));
    }
    if (options.threshold && is_in_colour(options)) {
        throw Error("a threshold is only for black and white");
    }
}

void check_design(const ImageOptions& options) {
    if (options.style != Style::tone && (is_in_colour(options) || options.threshold)) {
        throw Error(core::format("the style {} is only for black and white, with no threshold",
                                 to_string(options.style)));
    }
    if (options.pad && options.fit) {
        throw Error("a picture can be padded to a size or fitted within it, but not both");
    }
    if (!options.palette.empty() && options.colours > 1) {
        throw Error("give a palette or a number of colours, but not both");
    }
}

Pixels part_of(const Pixels& pixels, Area area) {
    if (area.left < 0 || area.top < 0 || area.width < 1 || area.height < 1 ||
        area.width > pixels.width - area.left || area.height > pixels.height - area.top) {
        throw Error(core::format(
            "the area {}x{}+{}+{} does not lie within the picture's {}x{} pixels", area.width,
            area.height, area.left, area.top, pixels.width, pixels.height));
    }
    Pixels part = {area.width, area.height, {}};
    for (std::ptrdiff_t y = area.top; y < area.top + area.height; ++y) {
        const auto row = pixels.rgba.begin() + 4 * (y * pixels.width + area.left);
        part.rgba.insert(part.rgba.end(), row, row + std::ptrdiff_t{4} * area.width);
    }
    return part;
}

/// Says why all cells are alike, and what to change.
std::string sameness(const View& view, const ImageOptions& options, Cell cell) {
    const std::string verdict = cell == Cell::empty ? "blank" : "solid";
    const Rgb first = view.colour(0, 0);
    int darkest = 255;
    int lightest = 0;
    bool is_plain = true;
    view.for_each_pixel([&](int x, int y) { is_plain = is_plain && view.colour(x, y) == first; });
    if (is_plain) {
        return "the picture is " + verdict +
               ": it is all one colour, or all transparent; use one with a subject that stands out";
    }
    for (const int shade :
         view.means([&](int x, int y) { return brightness_of(view.colour(x, y)); }).values) {
        darkest = std::min(darkest, shade);
        lightest = std::max(lightest, shade);
    }
    std::string advice = "try a larger size or more colours";
    if (darkest < lightest && !is_in_colour(options)) {
        advice =
            core::format("try a threshold from {} to {}, or a larger size", darkest + 1, lightest);
    }
    return core::format("the puzzle would be {}; {}", verdict, advice);
}

/// Puts the view's cells in the middle of the board.
Pixelation framed(const View& view, const Shading& shading, const ImageOptions& options) {
    const int width = std::max(view.columns(), options.fit ? 0 : options.width);
    const int height = std::max(view.rows(), options.fit ? 0 : options.height);
    std::vector<Cell> cells(static_cast<std::size_t>(width) * height, Cell::empty);
    std::vector<std::uint8_t> firmness(cells.size(), 255);
    for (std::ptrdiff_t y = 0; y < view.rows(); ++y) {
        const std::ptrdiff_t to =
            (y + (height - view.rows()) / 2) * width + (width - view.columns()) / 2;
        std::copy_n(shading.cells.begin() + y * view.columns(), view.columns(), cells.begin() + to);
        std::copy_n(shading.firmness.begin() + y * view.columns(), view.columns(),
                    firmness.begin() + to);
    }
    Nonogram picture = NonogramAccess::from_cells(width, height, std::move(cells), shading.palette);
    picture.set_details({.title = options.title});
    if (options.palette.size() == 1) {
        picture.set_shades({.ink = palette_of(options).front()});
    }
    return {std::move(picture), std::move(firmness), shading.threshold, shading.inverted,
            1.0 * view.columns() * view.box().height / (1.0 * view.rows() * view.box().width)};
}

}  // namespace

std::vector<std::uint32_t> palette_of(const ImageOptions& options) {
    if (options.palette.size() > max_colours) {
        throw Error(core::format("a palette may have {} colours, not {}", max_colours,
                                 options.palette.size()));
    }
    std::vector<std::uint32_t> palette;
    for (const std::string& text : options.palette) {
        const std::optional<std::uint32_t> rgb = rgb_of(trimmed(text));
        if (!rgb) {
            throw Error(core::format("expected a colour such as #e33 or red, not '{}'", text));
        }
        if (rgb == packed(white_rgb) || std::ranges::count(palette, *rgb) > 0) {
            throw Error(
                core::format("the colour {} is {}", text,
                             rgb == packed(white_rgb) ? "the background" : "in the palette twice"));
        }
        palette.push_back(*rgb);
    }
    return palette;
}

void check(const ImageOptions& options) {
    check_numbers(options);
    check_design(options);
    static_cast<void>(palette_of(options));
}

Pixelation pixelate(const Pixels& pixels, const ImageOptions& options) {
    check_pixels(pixels);
    check(options);
    const Pixels part = options.area ? part_of(pixels, *options.area) : Pixels();
    for (ImageOptions tried = options;; tried.crop = false) {
        const View view(options.area ? part : pixels, tried);
        const Shading shading =
            is_in_colour(options) ? in_colour(view, options) : in_black_and_white(view, options);
        if (std::ranges::count(shading.cells, shading.cells[0]) < std::ssize(shading.cells)) {
            return framed(view, shading, options);
        }
        // Of a plain rectangle, the margins are all that there is to see.
        if (!view.is_cropped()) {
            throw Error(sameness(view, options, shading.cells[0]));
        }
    }
}

Repair from_image(const Pixels& pixels, const ImageOptions& options, RepairOptions repair_options) {
    Pixelation pixelation = pixelate(pixels, options);
    repair_options.firmness = std::move(pixelation.firmness);
    return repair(pixelation.picture, repair_options);
}

}  // namespace gridwright::nonogram
