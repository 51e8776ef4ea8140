#include "sudoku/print/chain_links.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>
#include <utility>

namespace gridwright::sudoku {
namespace {

using draw::Box;
using draw::Point;

/// Points about a dash apart. They are an even number, so that a dash is at each end.
using Route = std::vector<Point>;

constexpr double dash_length = 0.08;
constexpr double link_width = 0.03;

double span_between(Point a, Point b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/// A parabola from the ring of one mark to that of another, which passes `bulge` beside the
/// straight line. Empty if the rings leave no room for an arrow.
Route route_between(Box from, Box to, double bulge) {
    const Point a = from.centre();
    const Point b = to.centre();
    const double chord = span_between(a, b);
    if (chord == 0) {
        return {};
    }
    const auto at = [&](double share) {
        const double aside = 4 * share * (1 - share) * bulge / chord;
        return Point{a.x + share * (b.x - a.x) + aside * (b.y - a.y),
                     a.y + share * (b.y - a.y) - aside * (b.x - a.x)};
    };
    const double length = std::sqrt(chord * chord + 6 * bulge * bulge);
    double first = 0;
    double last = 1;
    while (first < last && span_between(at(first), a) < 0.56 * from.width) {
        first += 0.005 / length;
    }
    while (first < last && span_between(at(last), b) < 0.6 * to.width) {
        last -= 0.005 / length;
    }
    const int parts = static_cast<int>((last - first) * length / dash_length) | 1;
    Route route;
    for (int part = 0; parts >= 3 && part <= parts; ++part) {
        route.push_back(at(first + (last - first) * part / parts));
    }
    return route;
}

/// Chooses for each link the route that meets least, of the digits and of the routes before it.
class LinkRouter {
public:
    LinkRouter(int side, std::span<const Box> digits) : side_(side) {
        for (const Box digit : digits) {
            digits_[spot_of(digit.centre(), 1)].push_back(digit);
        }
    }

    /// Empty if there is no room for one.
    Route take_route(Box from, Box to) {
        Route best;
        double least = std::numeric_limits<double>::infinity();
        for (const double bulge : {0.0, 0.15, -0.15, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6}) {
            Route route = route_between(from, to, bulge);
            if (const double cost = cost_of(route) + 12 * std::abs(bulge);
                !route.empty() && cost < least) {
                least = cost;
                best = std::move(route);
            }
        }
        for (const Point point : best) {
            taken_.insert(spot_of(point, lane_width));
        }
        return best;
    }

    [[nodiscard]] bool is_on_a_digit(Point point) const {
        const auto found = digits_.find(spot_of(point, 1));
        return found != digits_.end() && std::ranges::any_of(found->second, [&](Box box) {
                   return point.x > box.x && point.x < box.right() && point.y > box.y &&
                          point.y < box.bottom();
               });
    }

private:
    using Spot = std::pair<int, int>;
    static constexpr double lane_width = 0.1;

    static Spot spot_of(Point point, double size) {
        return {static_cast<int>(point.x / size), static_cast<int>(point.y / size)};
    }

    [[nodiscard]] double cost_of(const Route& route) const {
        double cost = 0;
        for (const Point point : route) {
            const bool is_outside =
                std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > side_;
            const bool is_on_a_line = std::abs(point.x - std::round(point.x)) < lane_width ||
                                      std::abs(point.y - std::round(point.y)) < lane_width;
            cost += is_outside || is_on_a_digit(point) ? 2 : is_on_a_line ? 0.7 : 0;
            cost += taken_.contains(spot_of(point, lane_width)) ? 1.5 : 0;
        }
        return cost;
    }

    int side_;
    /// By their cell.
    std::map<Spot, std::vector<Box>> digits_;
    std::set<Spot> taken_;
};

/// A link between groups joins the two members that are nearest.
std::pair<Box, Box> nearest_ends(const ChainLink& link, const MarkPlaces& places) {
    std::vector<std::pair<Box, Box>> pairs;
    for (const Candidate from : link.from) {
        for (const Candidate to : link.to) {
            pairs.emplace_back(places.box(from), places.box(to));
        }
    }
    return std::ranges::min(pairs, {}, [](const std::pair<Box, Box>& ends) {
        return span_between(ends.first.centre(), ends.second.centre());
    });
}

void draw_band(const Brush& brush, std::span<const Point> points, double width) {
    for (const Stroke stroke : {Stroke{1.25 * width, link_ink}, Stroke{1.13 * width, 0xF3E6FA}}) {
        for (std::size_t next = 1; next < points.size(); ++next) {
            brush.line(points[next - 1], points[next], stroke);
        }
    }
}

draw::KeyEntry arrow_in_key(std::string meaning, bool is_strong) {
    return {std::move(meaning), [=](draw::Scene& scene, const draw::Lattice& lattice) {
                const Brush brush(scene, lattice, 1);
                for (const double end : {0.14, 0.57, 1.0}) {
                    brush.line({is_strong ? 0 : end - 0.14, 0.5}, {end, 0.5}, {0.07, link_ink});
                }
                brush.arrowhead({0, 0.5}, {1, 0.5}, 0.25, {0.07, link_ink});
            }};
}

}  // namespace

void draw_link_groups(const Brush& brush, const MarkPlaces& places,
                      std::span<const ChainLink> links) {
    for (const ChainLink& link : links) {
        for (const std::vector<Candidate>* end : {&link.from, &link.to}) {
            std::vector<Point> points(end->size());
            std::ranges::transform(*end, points.begin(),
                                   [&](Candidate mark) { return places.box(mark).centre(); });
            draw_band(brush, points, places.box(end->front()).width);
        }
    }
}

void draw_link_arrows(const Brush& brush, const MarkPlaces& places,
                      std::span<const ChainLink> links, std::span<const Box> digits) {
    if (links.empty()) {
        return;
    }
    constexpr Stroke stroke = {link_width, link_ink};
    LinkRouter router(links[0].from[0].cell.side(), digits);
    for (const ChainLink& link : links) {
        const auto [from, to] = nearest_ends(link, places);
        const Route route = router.take_route(from, to);
        for (std::size_t next = 1; next < route.size(); next += link.is_strong ? 1 : 2) {
            if (!router.is_on_a_digit(route[next - 1]) && !router.is_on_a_digit(route[next])) {
                brush.line(route[next - 1], route[next], stroke);
            }
        }
        if (!route.empty()) {
            brush.arrowhead(route[route.size() - 2], route.back(), 0.3 * to.width, stroke);
        }
    }
}

void add_links_to_key(std::span<const Deduction> steps, draw::Key& key) {
    const auto has_link = [&](const auto& is_such) {
        return std::ranges::any_of(
            steps, [&](const Deduction& step) { return std::ranges::any_of(step.links, is_such); });
    };
    if (has_link([](const ChainLink& link) { return link.is_strong; })) {
        key.push_back(arrow_in_key("If not this, then that", true));
    }
    if (has_link([](const ChainLink& link) { return !link.is_strong; })) {
        key.push_back(arrow_in_key("If this, then not that", false));
    }
    if (has_link([](const ChainLink& link) { return link.from.size() + link.to.size() > 2; })) {
        key.push_back({"One of these", [](draw::Scene& scene, const draw::Lattice& lattice) {
                           const std::vector<Point> ends = {{0.2, 0.5}, {0.8, 0.5}};
                           draw_band(Brush(scene, lattice, 1), ends, 0.45);
                       }});
    }
}

}  // namespace gridwright::sudoku
