#include "sudoku/classic/grids/band_scan.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku::grids {
namespace {

constexpr Chute band_at(int index) noexcept {
    return {false, index};
}

constexpr Chute stack_at(int index) noexcept {
    return {true, index};
}

}  // namespace

BandScan::BandScan(int band)
    : band_(band),
      first_(classes_.smallest_band(band)),
      isomorphisms_(classes_.isomorphisms(band)),
      thirds_(std::size_t{deals} * deals * deals) {
    for (const Isomorphism& way : std::ranges::equal_range(
             isomorphisms_, classes_.code(first_, band_at(0)), {}, &Isomorphism::code)) {
        if (const Rival rival(first_, band_at(0), way); !rival.changes_nothing()) {
            automorphisms_.push_back(rival);
        }
    }
    for (int stack = 0; stack < 3; ++stack) {
        stack_weights_[stack] = Weights(first_, stack_at(stack));
    }
    Cells cells = first_;
    BandFiller(cells, 1, 0).fill<0, 9>([&] {
        std::copy_n(&cells[27], 9, fourth_rows_.emplace_back().begin());
    });
}

void BandScan::list_thirds(Cells cells, Thirds& thirds) const {
    BandFiller(cells, 2, 0).fill<0, 27>([&] {
        if (const int own = classes_.classes[classes_.code(cells, band_at(2))]; own >= band_) {
            Key& key = thirds.keys.emplace_back();
            key.ties = own == band_;
#pragma GCC unroll 3
            for (int stack = 0; stack < 3; ++stack) {
                key.gatherings[stack] = static_cast<std::uint8_t>(
                    classes_.box_code(cells, stack_at(stack), 2, stack_weights_[stack]) %
                    gatherings);
            }
            std::copy_n(&cells[54], 27, thirds.digits.emplace_back().begin());
        }
    });
    thirds.digits.shrink_to_fit();
}

[[gnu::always_inline]] inline bool BandScan::is_beaten_from(const Cells& cells, Chute chute) const {
    return std::ranges::any_of(
        std::ranges::equal_range(isomorphisms_, classes_.code(cells, chute), {},
                                 &Isomorphism::code),
        [&](const Isomorphism& way) { return Rival(cells, chute, way).beats(cells); });
}

/// One thread's way through some second bands.
class BandScan::Walk {
public:
    Walk(const BandScan& scan, std::vector<Grid>* grids) : scan_(scan), grids_(grids) {}

    void from_row(const std::array<std::uint8_t, 9>& fourth) {
        std::ranges::copy(fourth, &cells_[27]);
        BandFiller(cells_, 1, 9).fill<9, 27>([&] { visit_second_band(); });
    }

    std::uint64_t count = 0;

private:
    [[gnu::noinline]] void visit_second_band() {
        const int second = classes_.classes[classes_.code(cells_, band_at(1))];
        if (second < band_ || !gather_rivals()) {
            return;
        }
        int deal = 0;
#pragma GCC unroll 3
        for (int stack = 0; stack < 3; ++stack) {
            const int code =
                classes_.box_code(cells_, stack_at(stack), 1, scan_.stack_weights_[stack]);
            stack_classes_[stack] = &classes_.classes[std::size_t{gatherings} * code];
            deal = deal * deals + code / gatherings;
        }
        Thirds& thirds = scan_.thirds_[deal];
        std::call_once(thirds.are_listed, [&] { scan_.list_thirds(cells_, thirds); });

        // Most are settled by their classes, and nothing branches on those.
        const bool looks_at_all = grids_ != nullptr || !rivals_.empty() || second == band_;
        due_.resize(std::max(due_.size(), thirds.keys.size()));
        std::size_t due = 0;
        std::size_t passed = 0;
        for (std::uint16_t index = 0; const Key key : thirds.keys) {
            const int lowest = std::min({class_of(0, key), class_of(1, key), class_of(2, key)});
            due_[due] = index++;
            passed += std::size_t{lowest >= band_};
            due +=
                std::size_t{lowest >= band_} &
                (std::size_t{lowest == band_} | std::size_t{key.ties} | std::size_t{looks_at_all});
        }
        count += passed - due;
        for (const int index : std::span(due_).first(due)) {
            std::memcpy(&cells_[54], &thirds.digits[index], 27);
            if (is_canonical(second, thirds.keys[index])) {
                take();
            }
        }
    }

    /// Keeps the first band's automorphisms that may yet win. Returns false if one has.
    bool gather_rivals() {
        rivals_.clear();
        return std::ranges::all_of(scan_.automorphisms_, [&](const Rival& rival) {
            const auto order = rival.fourth_row(cells_, 6);
            if (std::is_eq(order)) {
                rivals_.push_back(&rival);
            }
            return std::is_gteq(order);
        });
    }

    [[nodiscard]] int class_of(int stack, Key key) const noexcept {
        return stack_classes_[stack][key.gatherings[stack]];
    }

    [[nodiscard]] bool is_canonical(int second, Key key) const {
        const auto is_beaten = [&](bool ties, Chute chute) {
            return ties && scan_.is_beaten_from(cells_, chute);
        };
        return std::ranges::none_of(rivals_,
                                    [&](const Rival* rival) { return rival->beats(cells_); }) &&
               !is_beaten(second == band_, band_at(1)) && !is_beaten(key.ties, band_at(2)) &&
               !is_beaten(class_of(0, key) == band_, stack_at(0)) &&
               !is_beaten(class_of(1, key) == band_, stack_at(1)) &&
               !is_beaten(class_of(2, key) == band_, stack_at(2));
    }

    void take() {
        ++count;
        if (grids_ != nullptr) {
            std::ranges::copy(cells_, GridAccess::digits(grids_->emplace_back()));
        }
    }

    const BandScan& scan_;
    std::vector<Grid>* grids_;
    const ChuteClasses& classes_ = scan_.classes_;
    int band_ = scan_.band_;
    Cells cells_ = scan_.first_;
    std::vector<const Rival*> rivals_;
    /// For each stack, its class by the gathering of its third box.
    std::array<const std::uint16_t*, 3> stack_classes_ = {};
    std::vector<std::uint16_t> due_;
};

std::uint64_t BandScan::scan(int part, std::vector<Grid>* grids) const {
    Walk walk(*this, grids);
    const std::size_t rows = fourth_rows_.size();
    for (std::size_t row = rows * part / parts; row < rows * (part + 1) / parts; ++row) {
        walk.from_row(fourth_rows_[row]);
    }
    return walk.count;
}

}  // namespace gridwright::sudoku::grids
