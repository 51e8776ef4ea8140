#include "gridwright/nonogram/from_image.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {
namespace {

void check_request(const Pixels& pixels, const ImageOptions& options) {
    const std::int64_t area = std::int64_t{pixels.width} * pixels.height;
    if (pixels.width < 1 || pixels.height < 1 || area > max_pixels) {
        throw Error(core::format("a picture must have from 1 to {} pixels", max_pixels));
    }
    if (std::ssize(pixels.rgba) != 4 * area) {
        throw Error(core::format("a picture of {} pixels needs four bytes for each, not {} in all",
                                 area, pixels.rgba.size()));
    }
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
    if (options.threshold && options.colours > 1) {
        throw Error("a threshold is only for black and white");
    }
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
    if (darkest < lightest && options.colours == 1) {
        advice =
            core::format("try a threshold from {} to {}, or a larger size", darkest + 1, lightest);
    }
    return core::format("the puzzle would be {}; {}", verdict, advice);
}

/// Puts the view's cells in the middle of the board.
Pixelation framed(const View& view, const Shading& shading, const ImageOptions& options) {
    const int width = std::max(view.columns(), options.width);
    const int height = std::max(view.rows(), options.height);
    std::vector<Cell> cells(static_cast<std::size_t>(width) * height, Cell::empty);
    std::vector<std::uint8_t> firmness(cells.size(), 255);
    for (std::ptrdiff_t y = 0; y < view.rows(); ++y) {
        const std::ptrdiff_t to =
            (y + (height - view.rows()) / 2) * width + (width - view.columns()) / 2;
        std::copy_n(shading.cells.begin() + y * view.columns(), view.columns(), cells.begin() + to);
        std::copy_n(shading.firmness.begin() + y * view.columns(), view.columns(),
                    firmness.begin() + to);
    }
    return {NonogramAccess::from_cells(width, height, std::move(cells), shading.palette),
            std::move(firmness), shading.threshold, shading.inverted,
            1.0 * view.columns() * view.box().height / (1.0 * view.rows() * view.box().width)};
}

}  // namespace

Pixelation pixelate(const Pixels& pixels, const ImageOptions& options) {
    check_request(pixels, options);
    for (ImageOptions tried = options;; tried.crop = false) {
        const View view(pixels, tried);
        const Shading shading =
            options.colours == 1 ? in_black_and_white(view, options) : in_colour(view, options);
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
