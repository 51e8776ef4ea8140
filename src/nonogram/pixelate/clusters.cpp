#include "nonogram/pixelate/clusters.hpp"

#include <algorithm>
#include <cstdint>

#include "core/random.hpp"

namespace gridwright::nonogram {
namespace {

/// Colours nearer than this would be mistaken for each other in a clue.
constexpr int least_distance = 9 * 20 * 20;
constexpr std::size_t most_samples = 20'000;

struct Swatch {
    Rgb rgb;
    std::int64_t count;
    /// To the nearest centre so far.
    int distance = distance_between({}, white_rgb);
};

std::vector<Swatch> swatches_of(std::vector<Rgb>& samples) {
    std::ranges::sort(samples);
    std::vector<Swatch> swatches;
    for (const Rgb& rgb : samples) {
        if (swatches.empty() || swatches.back().rgb != rgb) {
            swatches.push_back({rgb, 0});
        }
        ++swatches.back().count;
    }
    return swatches;
}

std::int64_t error_with(std::span<const Swatch> swatches, Rgb centre) noexcept {
    std::int64_t error = 0;
    for (const Swatch& swatch : swatches) {
        error += swatch.count * std::min(swatch.distance, distance_between(swatch.rgb, centre));
    }
    return error;
}

/// Greedy k-means++: the best of a few colours, drawn by how badly they are served so far.
std::optional<Rgb> next_centre(std::span<const Swatch> swatches, core::Rng& rng) {
    std::vector<std::int64_t> sums;
    std::int64_t sum = 0;
    for (const Swatch& swatch : swatches) {
        sums.push_back(sum +=
                       swatch.distance < least_distance ? 0 : swatch.count * swatch.distance);
    }
    std::optional<Rgb> best;
    std::int64_t least = 0;
    for (int draws = 0; draws < 16 && sum > 0; ++draws) {
        const auto drawn = static_cast<std::int64_t>(rng.next() % sum);
        const Rgb rgb = swatches[std::ranges::upper_bound(sums, drawn) - sums.begin()].rgb;
        if (const std::int64_t error = error_with(swatches, rgb); !best || error < least) {
            best = rgb;
            least = error;
        }
    }
    return best;
}

/// Moves each centre to the mean of its colours, or to one of them that is much of the whole, so
/// that a flat colour is not tinged by its soft edges.
void recentre(std::span<const Swatch> swatches, std::span<Rgb> centres, std::size_t first_free) {
    struct Members {
        std::array<std::int64_t, 3> sums = {};
        std::int64_t count = 0;
        Swatch commonest = {{}, 0};
    };
    std::vector<Members> all(centres.size());
    for (const Swatch& swatch : swatches) {
        Members& members = all[nearest_of(centres, swatch.rgb)];
        members.count += swatch.count;
        members.commonest = swatch.count > members.commonest.count ? swatch : members.commonest;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            members.sums[channel] += swatch.count * swatch.rgb[channel];
        }
    }
    for (std::size_t index = first_free; index < centres.size(); ++index) {
        const Members& members = all[index];
        for (std::size_t channel = 0; channel < 3 && members.count > 0; ++channel) {
            centres[index][channel] = 3 * members.commonest.count > members.count
                                          ? members.commonest.rgb[channel]
                                          : mean_of(members.sums[channel], members.count);
        }
    }
}

}  // namespace

std::size_t nearest_of(std::span<const Rgb> centres, Rgb rgb) noexcept {
    const auto distance = [&](const Rgb& centre) { return distance_between(centre, rgb); };
    return std::ranges::min_element(centres, {}, distance) - centres.begin();
}

std::vector<Rgb> cluster(std::vector<Rgb> samples, std::size_t most, std::optional<Rgb> fixed) {
    std::vector<Swatch> swatches = swatches_of(samples);
    std::vector<Rgb> centres;
    const auto add = [&](Rgb centre) {
        centres.push_back(centre);
        for (Swatch& swatch : swatches) {
            swatch.distance = std::min(swatch.distance, distance_between(swatch.rgb, centre));
        }
    };
    core::Rng rng(0);
    if (swatches.size() > most_samples) {
        rng.shuffle(swatches);
        swatches.resize(most_samples);
    }
    if (fixed) {
        add(*fixed);
    }
    const auto is_new = [&](const Swatch& swatch) { return swatch.rgb != fixed; };
    if (centres.size() + std::ranges::count_if(swatches, is_new) <= most) {
        for (const Swatch& swatch : swatches) {
            if (is_new(swatch)) {
                centres.push_back(swatch.rgb);
            }
        }
        return centres;
    }
    for (std::optional<Rgb> next; centres.size() < most && (next = next_centre(swatches, rng));) {
        add(*next);
    }
    for (int round = 0; round < 12; ++round) {
        recentre(swatches, centres, fixed ? 1 : 0);
    }
    return centres;
}

}  // namespace gridwright::nonogram
