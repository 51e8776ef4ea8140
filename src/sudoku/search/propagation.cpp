#include "sudoku/search/propagation.hpp"

// Mispredicted branches are the main cost here, so lists are written without a test: an entry is
// always stored, and the end of the list moves past it only if it belongs.

namespace gridwright::sudoku::search {
namespace {

constexpr std::size_t usual_arity = 4;

/// Meets the needs of an option, and lists their other ways in `rivals`. Returns how many.
template <std::size_t Arity>
[[gnu::always_inline]] inline std::size_t meet(const Cover& cover, std::uint32_t* node,
                                               std::uint32_t option,
                                               std::uint16_t* rivals) noexcept {
    constexpr int usual_rivals = 3;
    constexpr std::uint32_t last_way = 1U << (max_side - 1);
    std::size_t count = 0;
    for (const auto [need, way_bit] : cover.links<Arity>(option)) {
        const std::uint16_t* const ways = cover.ways(need).data();
        std::uint32_t rest = node[need] & ~way_bit & ~met;
        node[need] = met | way_bit;
        for (int step = 0; step < usual_rivals; ++step, rest &= rest - 1) {
            rivals[count] = ways[std::countr_zero(rest | last_way)];
            count += rest != 0 ? 1 : 0;
        }
        for (; rest != 0; rest &= rest - 1) {
            rivals[count++] = ways[std::countr_zero(rest)];
        }
    }
    return count;
}

}  // namespace

void Propagation::start(Node root) {
    for (std::uint32_t need = 0; need < root.size(); ++need) {
        root[need] = (1U << cover_.ways(need).size()) - 1;
    }
    const std::size_t arity = cover_.arity();
    rivals_.resize(arity * max_side);
    // An option is a rival at most once through each of its links, and then touches them all.
    urgent_.resize(cover_.options().size() * arity * arity + 1);
}

bool Propagation::choose(Node node, std::uint32_t option) noexcept {
    return follow(node, meet<std::dynamic_extent>(cover_, node.data(), option, rivals_.data()));
}

bool Propagation::drop(Node node, std::uint32_t option) noexcept {
    rivals_.front() = static_cast<std::uint16_t>(option);
    return follow(node, 1);
}

bool Propagation::follow(Node node, std::size_t count) noexcept {
    return cover_.arity() == usual_arity ? follow<usual_arity>(node.data(), count)
                                         : follow<std::dynamic_extent>(node.data(), count);
}

template <std::size_t Arity>
bool Propagation::follow(std::uint32_t* node, std::size_t count) noexcept {
    std::uint16_t* const urgent = urgent_.data();
    for (std::size_t queued = 0;;) {
        dropped_ += count;
        for (const std::uint16_t rival : std::span(rivals_).first(count)) {
            for (const auto [need, way_bit] : cover_.links<Arity>(rival)) {
                const std::uint32_t left = node[need] &= ~way_bit;
                if (left == 0) {
                    failed_need_ = need;
                    return false;
                }
                urgent[queued] = static_cast<std::uint16_t>(need);
                queued += (left & (left - 1)) == 0 ? 1 : 0;
            }
        }
        std::size_t kept = 0;
        for (const std::uint16_t need : std::span(urgent, queued)) {
            urgent[kept] = need;
            kept += node[need] < met ? 1 : 0;
        }
        if (kept == 0) {
            return true;
        }
        queued = kept;
        count =
            meet<Arity>(cover_, node, cover_.option(urgent[0], node[urgent[0]]), rivals_.data());
    }
}

}  // namespace gridwright::sudoku::search
