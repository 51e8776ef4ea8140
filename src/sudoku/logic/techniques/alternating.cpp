// Chains of strong and weak links in turn. They start and end with a strong one, so one of their
// ends is true, and whatever both ends rule out can go.

#include <algorithm>
#include <optional>

#include "sudoku/logic/inference_graph.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

using Strong = InferenceGraph::Strong;
using Path = std::vector<Strong>;

bool removes_something(const InferenceGraph& graph, int start, int end) {
    return start != end && graph.victims(start).meets(graph.victims(end));
}

Move move_along(const InferenceGraph& graph, const Path& path, Technique technique) {
    Move move = {.technique = technique,
                 .rating = 0,
                 .removed = graph.victims(path[0].from) & graph.victims(path.back().to)};
    bool has_groups = false;
    for (const Strong link : path) {
        move.strong_links.push_back(graph.link_of(link));
        move.pattern.digits |= bit(graph.node(link.from).digit) | bit(graph.node(link.to).digit);
        has_groups =
            has_groups || (graph.node(link.from).cells | graph.node(link.to).cells).size() > 2;
    }
    // Explainer has no groups, and needs a guess or several chains in their place.
    const bool has_one_digit = is_single(move.pattern.digits);
    const int base = has_groups ? (has_one_digit ? 75 : 80) : (has_one_digit ? 66 : 70);
    move.rating = base + length_surcharge(2 * static_cast<int>(path.size()) + 2);
    return move;
}

/// A breadth-first search from each node, for the chain with the fewest links.
class ShortestChain {
public:
    explicit ShortestChain(const InferenceGraph& graph)
        : graph_(graph), reached_from_(graph.size(), no_id) {}

    /// Empty if there is none.
    Path find() && {
        for (int start = 0; start < graph_.size(); ++start) {
            search_from(start);
        }
        return std::move(best_);
    }

private:
    struct Visit {
        Strong link;
        /// The index of the visit before it.
        std::size_t before;
        std::size_t length;
    };

    void search_from(int start) {
        visits_.clear();
        follow(start, start, 0, 1);
        for (std::size_t index = 0; index < visits_.size(); ++index) {
            const Visit visit = visits_[index];
            if (!best_.empty() && visit.length >= best_.size()) {
                return;
            }
            if (removes_something(graph_, start, visit.link.to)) {
                best_.resize(visit.length);
                for (std::size_t at = index, left = visit.length; left > 0;
                     at = visits_[at].before) {
                    best_[--left] = visits_[at].link;
                }
                return;
            }
            for (const int next : graph_.weak_links(visit.link.to)) {
                follow(start, next, index, visit.length + 1);
            }
        }
    }

    void follow(int start, int from, std::size_t before, std::size_t length) {
        for (const Strong link : graph_.strong_links(from)) {
            if (std::exchange(reached_from_[link.to], start) != start) {
                visits_.push_back({link, before, length});
            }
        }
    }

    const InferenceGraph& graph_;
    /// For each node, the last start from which it was found true.
    std::vector<int> reached_from_;
    std::vector<Visit> visits_;
    Path best_;
};

std::optional<Move> shortest_chain(const Board& board, LinkKinds kinds, Technique technique) {
    const InferenceGraph graph(board, kinds);
    const Path path = ShortestChain(graph).find();
    return path.empty() ? std::nullopt : std::optional(move_along(graph, path, technique));
}

template <Technique Name, LinkKinds Kinds>
void find_shortest(const Board& board, Sink& sink) {
    if (std::optional<Move> move = shortest_chain(board, Kinds, Name)) {
        sink.add(std::move(*move));
    }
}

/// A pattern of a few links.
struct Shaped {
    Technique technique;
    LinkKinds kinds;
    std::size_t length;
    /// Whether a chain's last link suits the pattern, as its earlier ones do.
    bool (*fits)(const Board& board, const InferenceGraph& graph, const Path& path);
};

bool complete(const Board& board, const InferenceGraph& graph, const Shaped& shape, int from,
              Path& path) {
    for (const Strong link : graph.strong_links(from)) {
        path.push_back(link);
        const auto goes_on = [&](int next) { return complete(board, graph, shape, next, path); };
        if (shape.fits(board, graph, path) &&
            (path.size() == shape.length
                 ? removes_something(graph, path[0].from, link.to)
                 : std::ranges::any_of(graph.weak_links(link.to), goes_on))) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

void find_shaped(const Board& board, const Shaped& shape, Sink& sink) {
    const InferenceGraph graph(board, shape.kinds);
    Path path;
    for (int start = 0; start < graph.size(); ++start) {
        if (complete(board, graph, shape, start, path)) {
            sink.add(move_along(graph, path, shape.technique));
            return;
        }
    }
}

/// The cells at the two ends of the weak link between the first two strong ones.
CellSet joint_of(const InferenceGraph& graph, const Path& path) {
    return graph.node(path[0].to).cells | graph.node(path[1].from).cells;
}

bool lies_in_a_line(const Layout& layout, const CellSet& cells) {
    return cells.is_within(layout.cells(layout.row_of(cells.first()))) ||
           cells.is_within(layout.cells(layout.column_of(cells.first())));
}

bool fits_skyscraper(const Board& board, const InferenceGraph& graph, const Path& path) {
    const Layout& layout = board.layout();
    return layout.is_line(path.back().house) &&
           (path.size() == 1 ||
            (layout.is_row(path[0].house) == layout.is_row(path[1].house) &&
             path[0].house != path[1].house && lies_in_a_line(layout, joint_of(graph, path))));
}

bool fits_kite(const Board& board, const InferenceGraph& graph, const Path& path) {
    const Layout& layout = board.layout();
    return layout.is_line(path.back().house) &&
           (path.size() == 1 || (layout.is_row(path[0].house) != layout.is_row(path[1].house) &&
                                 layout.is_region(layout.house_with(joint_of(graph, path))) &&
                                 !lies_in_a_line(layout, joint_of(graph, path))));
}

/// From the far end of a line with two places, into the region and out of it at a right angle.
bool fits_empty_rectangle(const Board& board, const InferenceGraph& graph, const Path& path) {
    const Layout& layout = board.layout();
    if (path.size() == 1) {
        return layout.is_line(path[0].house) &&
               count(board.places(path[0].house, graph.node(path[0].from).digit)) == 2;
    }
    return layout.is_region(path[1].house) && lies_in_a_line(layout, joint_of(graph, path)) &&
           lies_in_a_line(layout, graph.node(path[1].to).cells) &&
           !layout.cells(path[0].house).meets(layout.cells(path[1].house));
}

bool fits_w_wing(const Board& /*board*/, const InferenceGraph& graph, const Path& path) {
    return (path.back().house != no_id) == (path.size() == 2) &&
           (path.size() < 3 || graph.node(path[2].to).digit == graph.node(path[0].from).digit);
}

void find_chain_of_pairs(const Board& board, Sink& sink) {
    constexpr int fewest_cells = 4;
    std::vector<Mask> pairs;
    for (const int cell : board.cells_sized(2, 2)) {
        const Mask pair = pairs.emplace_back(board.digits(cell));
        std::optional<Move> move = std::ranges::count(pairs, pair) == fewest_cells
                                       ? shortest_chain(board, {pair}, Technique::remote_pairs)
                                       : std::nullopt;
        if (move && std::ssize(move->strong_links) >= fewest_cells) {
            const CellSet ends = move->strong_links[0].cells | move->strong_links.back().cells;
            move->removed = board.marks(board.layout().common_peers(ends), pair);
            // For each of the digits, the cells make an X-chain.
            move->rating = lowest_rating(Technique::x_chain) +
                           length_surcharge(static_cast<int>(move->strong_links.size()) + 2);
            sink.add(std::move(*move));
            return;
        }
    }
}

constexpr Mask all_pairs_of_digits = ~Mask{0};
constexpr LinkKinds one_digit_links = {.in_houses = true};

}  // namespace

constinit const Finder find_skyscraper = [](const Board& board, Sink& sink) {
    find_shaped(board, {Technique::skyscraper, one_digit_links, 2, fits_skyscraper}, sink);
};
constinit const Finder find_kite = [](const Board& board, Sink& sink) {
    find_shaped(board, {Technique::two_string_kite, one_digit_links, 2, fits_kite}, sink);
};
constinit const Finder find_empty_rectangle = [](const Board& board, Sink& sink) {
    const LinkKinds kinds = {.in_houses = true, .grouped = true};
    find_shaped(board, {Technique::empty_rectangle, kinds, 2, fits_empty_rectangle}, sink);
};
constinit const Finder find_w_wing = [](const Board& board, Sink& sink) {
    find_shaped(board, {Technique::w_wing, {all_pairs_of_digits, true}, 3, fits_w_wing}, sink);
};
constinit const Finder find_remote_pairs = find_chain_of_pairs;
constinit const Finder find_x_chain = find_shortest<Technique::x_chain, one_digit_links>;
constinit const Finder find_xy_chain =
    find_shortest<Technique::xy_chain, LinkKinds{all_pairs_of_digits}>;
constinit const Finder find_aic =
    find_shortest<Technique::aic, LinkKinds{all_pairs_of_digits, true, false, true}>;
constinit const Finder find_grouped_aic =
    find_shortest<Technique::grouped_aic, LinkKinds{all_pairs_of_digits, true, true, true}>;

}  // namespace gridwright::sudoku::logic
