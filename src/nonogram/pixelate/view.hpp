#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridwright/nonogram/from_image.hpp"
#include "nonogram/pixelate/lighting.hpp"
#include "nonogram/pixelate/rgb.hpp"

namespace gridwright::nonogram {

/// A pixel or a cell: nothing where it is transparent.
using Paint = std::optional<Rgb>;

/// A number for each cell. Outside is whatever the caller says.
struct Plane {
    int width;
    int height;
    std::vector<int> values = std::vector<int>(static_cast<std::size_t>(width) * height);

    [[nodiscard]] int at(int x, int y, int outside = 0) const noexcept {
        return x >= 0 && x < width && y >= 0 && y < height ? values[y * width + x] : outside;
    }
};

/// The part of a picture that becomes the puzzle, and the cells that are laid over it.
class View {
public:
    /// The pixels must outlive it.
    View(const Pixels& pixels, const ImageOptions& options);

    [[nodiscard]] const Pixels& pixels() const noexcept { return *pixels_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] const Area& box() const noexcept { return box_; }
    [[nodiscard]] bool is_cropped() const noexcept {
        return box_.width < pixels_->width || box_.height < pixels_->height;
    }
    /// Whether each cell lies on one colour.
    [[nodiscard]] bool is_pixel_art() const noexcept { return is_pixel_art_; }
    [[nodiscard]] bool is_on_transparency() const noexcept { return is_on_transparency_; }
    /// Whether the art would vanish on white, so that `colour` lays it on black.
    [[nodiscard]] bool is_on_black() const noexcept { return backing_ == 0; }
    /// The one colour of most of the picture's edge, if there is one.
    [[nodiscard]] const std::optional<Rgb>& ground() const noexcept { return ground_; }

    [[nodiscard]] int opacity(int x, int y) const noexcept { return pixel(x, y)[3]; }
    /// Whether an opacity is at most half of the picture's highest.
    [[nodiscard]] bool is_clear(int opacity) const noexcept { return 2 * opacity <= most_opaque_; }
    [[nodiscard]] Rgb own_colour(int x, int y) const noexcept {
        const std::uint8_t* const rgba = pixel(x, y);
        return {rgba[0], rgba[1], rgba[2]};
    }
    /// As it looks on the backing, in even light.
    [[nodiscard]] Rgb colour(int x, int y) const noexcept {
        Rgb rgb = own_colour(x, y);
        if (const int alpha = opacity(x, y); alpha < 255) {
            for (int& channel : rgb) {
                channel = mean_of(channel * alpha + backing_ * (255 - alpha), 255);
            }
        }
        return lighting_ ? lighting_->evened(x, y, rgb) : rgb;
    }

    /// Without the backing.
    [[nodiscard]] Paint paint(int x, int y) const noexcept {
        if (!is_on_transparency_) {
            return colour(x, y);
        }
        return is_clear(opacity(x, y)) ? Paint() : own_colour(x, y);
    }
    /// Each cell's mean colour, unless it is mostly transparent.
    [[nodiscard]] std::vector<Paint> cell_paints() const;

    /// Calls `visit(x, y, cell, area)` for each pixel and each cell that it overlaps. The areas of
    /// a cell add up to `cell_area()`.
    template <class Visit>
    void for_each_overlap(Visit visit) const {
        const std::vector<Overlap> across = overlaps(box_.left, box_.width, columns_);
        for (const Overlap row : overlaps(box_.top, box_.height, rows_)) {
            for (const Overlap column : across) {
                visit(column.pixel, row.pixel, row.cell * columns_ + column.cell,
                      std::int64_t{row.length} * column.length);
            }
        }
    }
    /// In units of which a pixel has one for each cell, so it is also the number of pixels.
    [[nodiscard]] std::int64_t cell_area() const noexcept {
        return std::int64_t{box_.width} * box_.height;
    }

    /// Each cell's mean of `measure(x, y)`.
    template <class Measure>
    [[nodiscard]] Plane means(Measure measure) const {
        Plane plane = {columns_, rows_};
        std::vector<std::int64_t> sums(plane.values.size());
        for_each_overlap(
            [&](int x, int y, int cell, std::int64_t area) { sums[cell] += area * measure(x, y); });
        std::ranges::transform(sums, plane.values.begin(),
                               [&](std::int64_t sum) { return mean_of(sum, cell_area()); });
        return plane;
    }

    template <class Visit>
    void for_each_pixel(Visit visit) const {
        for (int y = box_.top; y < box_.top + box_.height; ++y) {
            for (int x = box_.left; x < box_.left + box_.width; ++x) {
                visit(x, y);
            }
        }
    }

private:
    struct Overlap {
        int pixel;
        int cell;
        int length;
    };
    static std::vector<Overlap> overlaps(int first, int pixels, int cells);

    [[nodiscard]] const std::uint8_t* pixel(int x, int y) const noexcept {
        return &pixels_->rgba[(static_cast<std::size_t>(y) * pixels_->width + x) * 4];
    }
    void choose_backing(bool is_exact);
    void find_ground();
    void crop();
    void lay_cells(const ImageOptions& options);
    [[nodiscard]] bool has_plain_cells() const;

    const Pixels* pixels_;
    Area box_;
    int columns_ = 0;
    int rows_ = 0;
    int backing_ = 255;
    int most_opaque_ = 0;
    std::optional<Lighting> lighting_;
    std::optional<Rgb> ground_;
    bool is_on_transparency_ = false;
    bool is_pixel_art_ = false;
};

/// What the cells of a view hold, row by row, with the rest of a Pixelation.
struct Shading {
    std::vector<Cell> cells = {};
    std::vector<std::uint8_t> firmness = {};
    std::vector<Colour> palette = {};
    int threshold = 0;
    bool inverted = false;

    void add(Cell cell, int how_firm) {
        cells.push_back(cell);
        firmness.push_back(static_cast<std::uint8_t>(std::clamp(how_firm, 0, 255)));
    }
    void set(int place, Cell cell, std::uint8_t how_firm) noexcept {
        cells[place] = cell;
        firmness[place] = how_firm;
    }
};

/// Throws Error if the colours cannot be a puzzle's.
[[nodiscard]] std::vector<std::uint32_t> palette_of(const ImageOptions& options);

[[nodiscard]] Shading in_black_and_white(const View& view, const ImageOptions& options);
[[nodiscard]] Shading in_colour(const View& view, const ImageOptions& options);

}  // namespace gridwright::nonogram
