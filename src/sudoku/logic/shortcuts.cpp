#include "sudoku/logic/shortcuts.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "simd/tuned.hpp"

namespace gridwright::sudoku::logic {
namespace {

class Templates {
public:
    Templates(const BoardOf<9>& board, int digit) : layout_(board.layout()) {
        for (int row = 0; row < 9; ++row) {
            rows_left_ |= board.places(row, digit) != 0 ? bit(row) : 0;
        }
        all_ = in_every_ = board.cells_with(digit);
        extend(rows_left_, all_, {});
    }

    [[nodiscard]] CellsOf<9> decided() const noexcept { return in_every_ | (all_ - in_some_); }

private:
    void extend(Mask rows, const CellsOf<9>& open, const CellsOf<9>& chosen) noexcept {
        if (rows == 0) {
            in_some_ |= chosen;
            in_every_ &= chosen;
            return;
        }
        // Once it has seen enough, a further template would say nothing new.
        if (in_every_.empty() && (open | chosen).is_within(in_some_)) {
            return;
        }
        for (const int cell : open& layout_.cells(lowest(rows))) {
            extend(rows & (rows - 1), open - layout_.peers(cell), chosen | CellsOf<9>::of({cell}));
        }
    }

    const LayoutOf<9>& layout_;
    Mask rows_left_ = 0;
    CellsOf<9> all_;
    CellsOf<9> in_some_;
    CellsOf<9> in_every_;
};

/// What each mark that is on leads to by static links. Marks are numbered as they come.
class Consequences {
public:
    static constexpr int most_marks = 256;
    using Marks = BitSet<most_marks>;

    /// The marks that are on, and those that are off, after some number of strong links.
    struct Level {
        Marks on;
        Marks off;
    };

    explicit Consequences(const BoardOf<9>& board) : board_(board) {
        for (int cell = 0; cell < 81; ++cell) {
            for (const int digit : Each(board.digits(cell))) {
                numbers_[layout_.mark_at(cell, digit)] = id(size_++);
            }
        }
    }

    [[nodiscard]] bool fit() const noexcept { return size_ <= most_marks; }

    void follow_all() {
        std::array<Marks, most_marks> weak = {};
        std::array<Marks, most_marks> strong = {};
        for (int group = 0; group < layout_.group_count(); ++group) {
            Marks members;
            for_each_member(group, [&](int number) { members.insert(number); });
            const bool is_pair = count<9>(board_.group(group)) == 2;
            for_each_member(group, [&](int number) {
                weak[number] |= members;
                strong[number] |= is_pair ? members : Marks();
            });
        }
        Marks linked;
        for (int number = 0; number < size_; ++number) {
            weak[number].erase(number);
            strong[number].erase(number);
            linked |= strong[number];
        }
        std::array<Marks, most_marks> next_on = {};
        for (int number = 0; number < size_; ++number) {
            for (const int off : weak[number] & linked) {
                next_on[number] |= strong[off];
            }
        }
        levels_.reserve(std::size_t{8} * size_);
        for (int source = 0; source < size_; ++source) {
            starts_[source] = id(levels_.size());
            Level level;
            for (Marks fresh = Marks::of({source}); !fresh.empty();) {
                level.on |= fresh;
                Marks next;
                for (const int number : fresh) {
                    level.off |= weak[number];
                    next |= next_on[number];
                }
                levels_.push_back(level);
                fresh = next - level.on;
            }
        }
        starts_[size_] = id(levels_.size());
    }

    /// The fewest links in all the cases of a group that agree on something, or a huge number.
    [[nodiscard]] int fewest_links(int group) const noexcept {
        Level agreed = last_level(numbers_[layout_.member(group, lowest(board_.group(group)))]);
        for_each_member(group, [&](int number) {
            agreed.on &= last_level(number).on;
            agreed.off &= last_level(number).off;
        });
        int fewest = std::numeric_limits<int>::max();
        for (const auto side : {&Level::on, &Level::off}) {
            for (const int target : agreed.*side) {
                int links = 0;
                for_each_member(group, [&](int number) {
                    links += side == &Level::on ? 1 : 2;
                    for (int level = starts_[number]; !(levels_[level].*side).contains(target);
                         ++level) {
                        links += 2;
                    }
                });
                fewest = std::min(fewest, links);
            }
        }
        return fewest;
    }

private:
    void for_each_member(int group, const auto& visit) const {
        for (const int place : Each(board_.group(group))) {
            visit(numbers_[layout_.member(group, place)]);
        }
    }
    [[nodiscard]] const Level& last_level(int number) const noexcept {
        return levels_[starts_[number + 1] - 1];
    }

    const BoardOf<9>& board_;
    const LayoutOf<9>& layout_ = board_.layout();
    int size_ = 0;
    std::array<Id, std::size_t{9} * 81> numbers_;
    std::vector<Level> levels_;
    /// Where each mark's levels begin.
    std::array<Id, most_marks + 1> starts_;
};

}  // namespace

CellsOf<9> decided_by_templates(const BoardOf<9>& board, int digit) {
    return Templates(board, digit).decided();
}

BitSet<4 * 9 * 9> groups_that_agree_soonest(const BoardOf<9>& board) {
    return simd::tuned([&] {
        Consequences consequences(board);
        if (consequences.fit()) {
            consequences.follow_all();
        }
        BitSet<4 * 9 * 9> groups;
        int fewest = std::numeric_limits<int>::max() - 1;
        for (int group = 0; group < board.layout().group_count(); ++group) {
            // The search comes to a group by its first cell, and only if that has three marks.
            if (const Mask places = board.group(group);
                count<9>(places) > 2 && count<9>(board.digits(board.layout().cell_of(
                                            board.layout().member(group, lowest(places))))) > 2) {
                const int links = consequences.fit() ? consequences.fewest_links(group) : 0;
                groups = links < fewest ? BitSet<4 * 9 * 9>() : groups;
                fewest = std::min(fewest, links);
                if (links == fewest) {
                    groups.insert(group);
                }
            }
        }
        return groups;
    });
}

}  // namespace gridwright::sudoku::logic
