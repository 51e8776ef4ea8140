#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "nonogram/pixelate/rgb.hpp"

namespace gridwright::nonogram {

/// What JPEG and scanners do to a plain colour.
inline constexpr int ground_noise = 12;

/// The light on a drawing's paper, where that changes smoothly from one part to another.
class Lighting {
public:
    using Colours = std::function<Rgb(int x, int y)>;

    /// Nothing unless the picture is mostly unevenly lit paper, with marks that stand out from it.
    static std::optional<Lighting> of(int width, int height, const Colours& colour);

    /// A pixel's colour as if all the paper were like its best part.
    [[nodiscard]] Rgb evened(int x, int y, Rgb rgb) const noexcept;

private:
    struct Sample {
        int x;
        int y;
        Rgb rgb;
    };

    Lighting(int width, int height);

    [[nodiscard]] std::vector<Sample> sample(const Colours& colour) const;
    static std::vector<Rgb> medians_of(const std::vector<Sample>& samples);
    void spread(const std::vector<std::optional<Rgb>>& tiles);
    void choose_best(const std::vector<Sample>& samples);
    [[nodiscard]] const Rgb& paper_at(int x, int y) const noexcept;
    [[nodiscard]] bool shows_drawing(const std::vector<Sample>& samples,
                                     const Colours& colour) const;

    /// Each pixel's place in `paper_`.
    std::vector<std::uint8_t> columns_;
    std::vector<std::uint8_t> rows_;
    std::vector<Rgb> paper_;
    Rgb best_ = {};
};

}  // namespace gridwright::nonogram
