#include "nonogram/pixelate/strokes.hpp"

#include <algorithm>
#include <array>

#include "nonogram/ring.hpp"

namespace gridwright::nonogram {
namespace {

constexpr int half_cover = full_cover / 2;

/// Starts from every cell that has any ink, and takes away the faintest first, but never one that
/// would cut a line, shorten it or open a hole. This is homotopic thinning.
class Thinning {
public:
    Thinning(const Plane& cover, int outside)
        : cover_(cover), outside_(outside), kept_{cover.width, cover.height} {}

    std::vector<int> strokes() {
        std::vector<int> faint;
        for (int place = 0; place < std::ssize(cover_.values); ++place) {
            const int own = cover_.values[place];
            if (own >= half_cover) {
                kept_.values[place] = 1;
            } else if (own > full_cover / 512 && !is_fringe(place)) {
                kept_.values[place] = 1;
                faint.push_back(place);
            }
        }
        std::ranges::stable_sort(faint, {}, [&](int place) { return cover_.values[place]; });
        for (std::size_t before = 0; before != faint.size();) {
            before = faint.size();
            for (const int place : faint) {
                kept_.values[place] = is_needed(place) ? 1 : 0;
            }
            std::erase_if(faint, [&](int place) { return kept_.values[place] == 0; });
        }
        // In an even tint, such as a dithered sky, there is no line to follow.
        std::erase_if(faint, [&](int place) {
            return 3 * std::ranges::min(around(cover_, place, outside_)) > cover_.values[place];
        });
        return faint;
    }

private:
    static std::array<int, ring_size> around(const Plane& plane, int place, int outside,
                                             int reach = 1) noexcept {
        std::array<int, ring_size> values = {};
        for (int index = 0; index < ring_size; ++index) {
            values[index] = plane.at(place % plane.width + reach * ring_x(index),
                                     place / plane.width + reach * ring_y(index), outside);
        }
        return values;
    }

    /// Whether its ink is just the edge of a solid shape, and no line that leaves the shape.
    [[nodiscard]] bool is_fringe(int place) const noexcept {
        const int own = cover_.values[place];
        const auto near = around(cover_, place, outside_);
        for (int side = 0; side < ring_size; side += 2) {
            const auto at = [&](int turn) { return near[(side + turn) % ring_size]; };
            const bool is_ridge = 2 * std::min(at(2), at(6)) <= own &&
                                  std::max(at(2), at(6)) < half_cover &&
                                  3 * std::max({at(3), at(4), at(5)}) >= own;
            if (at(0) >= half_cover && !is_ridge) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_needed(int place) const noexcept {
        const int own = cover_.values[place];
        const auto kept = around(kept_, place, 0);
        const auto further = around(kept_, place, 0, 2);
        const auto near = around(cover_, place, outside_);
        int count = 0;
        int pieces = 0;  // Yokoi's number: what the neighbours fall into without this cell
        int strongest = 0;
        bool is_corner = false;
        bool has_pair = false;
        for (int index = 0; index < ring_size; ++index) {
            const int next = (index + 1) % ring_size;
            const int after = (index + 2) % ring_size;
            count += kept[index];
            has_pair = has_pair || kept[index] + kept[next] == 2;
            strongest = std::max(strongest, kept[index] * near[index]);
            if (index % 2 == 0) {
                pieces += (1 - kept[index]) * (kept[next] | kept[after]);
                is_corner = is_corner ||
                            (kept[next] == 0 && 2 * own >= std::max(near[index], near[after]) &&
                             kept[index] + further[index] + kept[after] + further[after] == 4);
            }
        }
        // A line that lies across two cells ends in a pair of them.
        if (count <= 1 || (count == 2 && has_pair)) {
            return count == 0 ? 5 * own >= full_cover : 2 * own >= strongest;  // a dot, or an end
        }
        return pieces != 1 || is_corner;
    }

    const Plane& cover_;
    int outside_;
    Plane kept_;
};

}  // namespace

std::vector<int> thin_strokes(const Plane& cover, int outside) {
    return Thinning(cover, outside).strokes();
}

std::vector<int> thin_gaps(const Plane& cover) {
    Plane paper = cover;
    for (int& value : paper.values) {
        value = full_cover - value;
    }
    // An opening across a line that is one cell wide would only look like a break in it.
    const auto is_on_a_line = [&](int place) {
        const auto is_bare = [&](int across, int down) {
            return cover.at(place % cover.width + across, place / cover.width + down) < half_cover;
        };
        return (is_bare(-1, 0) && is_bare(1, 0)) || (is_bare(0, -1) && is_bare(0, 1));
    };
    std::vector<int> gaps = thin_strokes(paper, full_cover);
    std::erase_if(gaps, [&](int place) {
        return 4 * paper.values[place] < full_cover || is_on_a_line(place);
    });
    return gaps;
}

std::vector<int> hairline_flanks(const Plane& cover, std::span<const int> strokes) {
    const auto is_bold = [](int own) { return own >= half_cover; };
    if (10 * std::ranges::count_if(cover.values, is_bold) >= std::ssize(strokes)) {
        return {};
    }
    std::vector<int> sorted = cover.values;
    std::ranges::sort(sorted);
    const int grain = 4 * sorted[sorted.size() / 4];  // of bare paper
    std::vector<int> flanks;
    for (const int place : strokes) {
        for (int side = 0; side < ring_size; side += 2) {
            const int x = place % cover.width + ring_x(side);
            const int y = place / cover.width + ring_y(side);
            if (cover.at(x, y) > grain) {
                flanks.push_back(y * cover.width + x);
            }
        }
    }
    return flanks;
}

std::vector<int> stroke_joints(const Plane& cover, std::span<const int> strokes) {
    Plane drawn = cover;
    for (const int place : strokes) {
        drawn.values[place] = full_cover;
    }
    const auto is_drawn = [&](int x, int y) { return drawn.at(x, y) >= half_cover; };
    std::vector<int> joints;
    for (const int place : strokes) {
        const int x = place % cover.width;
        const int y = place / cover.width;
        for (int corner = 1; corner < ring_size; corner += 2) {
            const int next_x = x + ring_x(corner);
            const int next_y = y + ring_y(corner);
            if (is_drawn(next_x, next_y) && !is_drawn(next_x, y) && !is_drawn(x, next_y)) {
                joints.push_back(cover.at(next_x, y) >= cover.at(x, next_y)
                                     ? y * cover.width + next_x
                                     : next_y * cover.width + x);
                drawn.values[joints.back()] = full_cover;
            }
        }
    }
    return joints;
}

}  // namespace gridwright::nonogram
