#pragma once

#include <array>
#include <cstdlib>
// One step of a sweep for each kind of rule, on a node in each vector lane.

namespace gridwright::sudoku::search {

/// A comparison gives a lane of ones or of zeros, so no step branches on the digits of one node.
/// Each step narrows its variables, and returns lanes that are not 0 where its rule cannot hold.
template <class Simd>
class RuleSteps {
public:
    using Bits = Simd::Bits;
    using Number = Simd::Vector;
    using Rule = Network::Rule;

    /// `digits` has a vector for each variable.
    RuleSteps(const Network& network, Bits* digits) noexcept
        : network_(network),
          digits_(digits),
          side_(network.side),
          all_(splat(digits_between(1, side_))) {}

    [[gnu::always_inline]] Bits apply(const Rule& rule) const noexcept {
        const Variables variables = rule.variables.of(network_.members);
        switch (rule.kind) {
            case Network::Kind::house:
                return house(variables);
            case Network::Kind::crossing:
                return crossing(variables.first(variables.size() / 2),
                                variables.last(variables.size() / 2));
            case Network::Kind::apart:
                return apart(variables);
            case Network::Kind::pair:
                return pair(rule, digits_[variables[0]], digits_[variables[1]]);
            case Network::Kind::order:
                return order(rule.total, digits_[variables[0]], digits_[variables[1]]);
            case Network::Kind::cage:
                return variables.size() == 2   ? cage<2>(rule, variables)
                       : variables.size() == 3 ? cage<3>(rule, variables)
                       : variables.size() == 4 ? cage<4>(rule, variables)
                       : variables.size() == 5 ? cage<5>(rule, variables)
                                               : cage(rule, variables);
            case Network::Kind::table:
                return table(rule, variables);
            case Network::Kind::sum:
                return sum(rule, variables);
            case Network::Kind::count:
                break;
        }
        return count(rule, variables);
    }

    static Bits splat(int value) noexcept { return bits(Simd::splat(value)); }
    static Bits bits(Number number) noexcept { return reinterpret_cast<Bits>(number); }
    static Bits is_empty(Bits set) noexcept { return bits(set == 0); }
    static Bits all_but_lowest(Bits set) noexcept { return set & (set - 1); }
    static Bits if_single(Bits set) noexcept { return set & is_empty(all_but_lowest(set)); }

private:
    using Variables = std::span<const std::uint16_t>;
    using Row = std::array<Bits, largest_variant_side>;

    /// What the cells of a house or a cage have between them.
    struct Tally {
        Bits once = {};
        Bits twice = {};
        Bits placed = {};
        Bits faults = {};

        void add(Bits set) noexcept {
            const Bits single = if_single(set);
            faults |= placed & single;
            placed |= single;
            twice |= once & set;
            once |= set;
        }

        /// By naked and hidden singles, if the cells must have all of `once`.
        [[nodiscard]] Bits narrowed(Bits set) noexcept {
            const Bits hidden = set & ~twice;
            faults |= all_but_lowest(hidden);
            return hidden | (set & ~(placed & ~if_single(set)) & is_empty(hidden));
        }
    };

    [[nodiscard]] Bits union_of(Variables variables) const noexcept {
        Bits all = {};
        for (const int variable : variables) {
            all |= digits_[variable];
        }
        return all;
    }

    [[nodiscard]] Bits house(Variables cells) const noexcept {
        Tally tally;
        for (const int cell : cells) {
            tally.add(digits_[cell]);
        }
        for (const int cell : cells) {
            digits_[cell] = tally.narrowed(digits_[cell]);
        }
        return tally.faults | (tally.once ^ all_);
    }

    [[nodiscard]] Bits crossing(Variables first, Variables second) const noexcept {
        const Bits shared = union_of(first) & union_of(second);
        for (std::size_t index = 0; index < first.size(); ++index) {
            digits_[first[index]] &= shared;
            digits_[second[index]] &= shared;
        }
        return Bits{};
    }

    /// A digit that a rule's cells must have leaves each cell that sees all of its places there.
    void claim(const Rule& rule, Bits required) const noexcept {
        for (const Network::Overlap& overlap : rule.overlaps.of(network_.overlaps)) {
            const Bits locked = required & ~union_of(overlap.unseen.of(network_.members));
            for (const int cell : overlap.onlookers.of(network_.members)) {
                digits_[cell] &= ~locked;
            }
        }
    }

    [[nodiscard]] Bits apart(Variables cells) const noexcept {
        const Bits placed = if_single(digits_[cells[0]]);
        for (const int other : cells.subspan(1)) {
            digits_[other] &= ~placed;
        }
        return Bits{};
    }

    [[nodiscard]] Bits pair(const Rule& rule, Bits& first, Bits& second) const noexcept {
        const Primitives::Case& relation = network_.cases[rule.cases.first];
        Bits firsts = {};
        Bits seconds = {};
        Bits digit = splat(1);
        for (int index = 0; index < side_; ++index, digit += digit) {
            const Bits partners = second & relation[index];
            firsts |= digit & ~is_empty(partners);
            seconds |= partners & ~is_empty(first & digit);
        }
        first &= firsts;
        second = seconds;
        return is_empty(seconds);
    }

    static Bits order(int gap, Bits& lower, Bits& higher) noexcept {
        higher &= -((lower & -lower) << gap);
        Bits below = higher >> gap;
        for (int step = 1; step < 16; step *= 2) {
            below |= below >> step;
        }
        lower &= below;
        return is_empty(higher);
    }

    /// Each set is tried as a house of its own. With a `Size`, the loops are unrolled.
    template <std::size_t Size = 0>
    [[nodiscard]] Bits cage(const Rule& rule, Variables cells) const noexcept {
        const std::size_t size = Size != 0 ? Size : cells.size();
        Row given;
        Row kept;
        kept[0] = Bits{};
        Bits offered = {};
        Bits needed = {};
        for (std::size_t index = 0; index < size; ++index) {
            given[index] = digits_[cells[index]];
            kept[index] = Bits{};
            offered |= given[index];
            needed |= if_single(given[index]);
        }
        for (const Network::Overlap& overlap : rule.overlaps.of(network_.overlaps)) {
            if (overlap.fills_a_house) {
                needed |= all_ & ~union_of(overlap.onlookers.of(network_.members));
            }
        }
        Bits required = all_;
        for (const Mask set : rule.cases.of(network_.sets)) {
            const Bits own = splat(set);
            Bits fits = is_empty((needed & ~own) | (own & ~offered));
            if (!Simd::any(fits)) {
                continue;
            }
            Row left;
            Tally tally;
            for (std::size_t index = 0; index < size; ++index) {
                tally.add(given[index] & own);
            }
            for (std::size_t index = 0; index < size; ++index) {
                left[index] = tally.narrowed(given[index] & own);
                tally.faults |= is_empty(left[index]);
            }
            fits &= is_empty(tally.faults);
            for (std::size_t index = 0; index < size; ++index) {
                kept[index] |= left[index] & fits;
            }
            required &= own | ~fits;
        }
        for (std::size_t index = 0; index < size; ++index) {
            digits_[cells[index]] = kept[index];
        }
        claim(rule, required);
        return is_empty(kept[0]);
    }

    [[nodiscard]] Bits table(const Rule& rule, Variables variables) const noexcept {
        Row given;
        Row kept;
        kept[0] = Bits{};
        for (std::size_t index = 0; index < variables.size(); ++index) {
            given[index] = digits_[variables[index]];
            kept[index] = Bits{};
        }
        Bits required = all_;
        for (const Primitives::Case& one : rule.cases.of(network_.cases)) {
            Row left;
            Bits fails = {};
            Bits offered = {};
            for (std::size_t index = 0; index < variables.size(); ++index) {
                left[index] = given[index] & one[index];
                fails |= is_empty(left[index]);
                offered |= left[index];
            }
            const Bits fits = ~fails & (rule.is_house ? is_empty(offered ^ all_) : ~Bits{});
            if (Simd::any(fits)) {
                Bits placed = ~fits;
                for (std::size_t index = 0; index < variables.size(); ++index) {
                    kept[index] |= left[index] & fits;
                    placed |= if_single(left[index]);
                }
                required &= placed;
            }
        }
        for (std::size_t index = 0; index < variables.size(); ++index) {
            digits_[variables[index]] &= kept[index];
        }
        claim(rule, required);
        return is_empty(kept[0]);
    }

    /// With the highest digit for the lowest, and so on.
    [[nodiscard]] Bits reversed(Bits set) const noexcept {
        return Simd::mirror(set) >> (16 - side_);
    }

    /// Adds to `taken` the lowest digit of `set`, or the first above it that is free. Returns that.
    static Number take_lowest(Bits set, Bits& taken) noexcept {
        const Bits below = ~set & (set - 1);
        const Bits full = taken | below;
        const Bits chosen = ~full & (full + 1);
        taken |= chosen;
        return reinterpret_cast<Number>(Simd::count_bits(chosen - 1) + 1);
    }

    /// The digits that lie at most `slack` above one of `lowest`, in steps of `step`.
    [[nodiscard]] Bits within(Bits lowest, Number slack, int step) const noexcept {
        const Number stride = Simd::splat(step);
        Number needed = stride - 1;
        Bits rising = lowest;
        for (int reach = 1; reach < side_; ++reach, needed += stride) {
            rising += rising;
            lowest |= rising & bits(slack > needed);
        }
        return lowest;
    }

    /// A group's digits add up to at least the lowest that they can have apart, and none can lie
    /// further above those than the total lies above the least sum. Likewise from the top.
    [[nodiscard]] Bits sum(const Rule& rule, Variables variables) const noexcept {
        const std::span<const Network::Term> terms = rule.variables.of(network_.terms);
        // For the last term of each group, and of its open cells alone. The highest are reversed.
        std::array<Bits, Form::many> lowest;
        std::array<Bits, Form::many> highest;
        Number above_least = Simd::splat(rule.total);
        Number below_most = -above_least;
        Bits low = {};
        Bits high = {};
        Bits placed = {};
        Number open = {};
        Number least = {};
        Number most = {};
        for (std::size_t index = 0; index < terms.size(); ++index) {
            const auto [factor, ends_group] = terms[index];
            const Bits set = digits_[variables[index]];
            least += take_lowest(set, low);
            most += Simd::splat(side_ + 1) - take_lowest(reversed(set), high);
            open -= all_but_lowest(set) != 0;
            placed |= if_single(set);
            if (ends_group) {
                above_least -= factor * (factor > 0 ? least : most);
                below_most += factor * (factor > 0 ? most : least);
                least = most = Number{};
                lowest[index] = low & ~placed;
                highest[index] = high & ~reversed(placed);
                low = high = placed = Bits{};
            }
        }
        const Number slack = Simd::min(above_least, below_most);
        Bits allowed = {};
        for (std::size_t index = terms.size(); index-- > 0;) {
            const auto [factor, ends_group] = terms[index];
            if (ends_group) {
                const int step = std::abs(factor);
                allowed =
                    bits((slack < 0) | (slack >= static_cast<std::int16_t>(step * (side_ - 1))));
                if (Simd::any(~allowed)) {
                    allowed |= within(lowest[index], factor > 0 ? above_least : below_most, step) &
                               reversed(within(highest[index],
                                               factor > 0 ? below_most : above_least, step));
                }
            }
            digits_[variables[index]] &= allowed | if_single(digits_[variables[index]]);
        }
        const Bits is_near = bits((open > 1) & (open <= 3) & (slack >= 0));
        if (terms.size() <= 9 && Simd::any(is_near)) {
            sum_modulo_16(rule, variables, is_near);
        }
        return bits(slack < 0);
    }

    static Bits rotated(Bits set, int steps) noexcept {
        return set << (steps & 15) | set >> (-steps & 15);
    }

    /// Keeps the digits that can make the total modulo 16, which with the bounds is nearly exact. A
    /// lane holds a set of remainders, and adding a digit rotates it.
    void sum_modulo_16(const Rule& rule, Variables variables, Bits lanes) const noexcept {
        const std::span<const Network::Term> terms = rule.variables.of(network_.terms);
        Row before;
        before[0] = splat(1);
        for (std::size_t index = 0; index + 1 < terms.size(); ++index) {
            const Bits set = digits_[variables[index]];
            Bits turned = before[index];
            Bits made = {};
            Bits bit = splat(1);
            for (int digit = 1; digit <= side_; ++digit, bit += bit) {
                turned = rotated(turned, terms[index].factor);
                made |= turned & ~is_empty(set & bit);
            }
            before[index + 1] = made;
        }
        Bits wanted = rotated(splat(1), rule.total);
        for (std::size_t index = terms.size(); index-- > 0;) {
            Bits& set = digits_[variables[index]];
            Bits turned = wanted;
            wanted = Bits{};
            Bits kept = ~lanes;
            Bits bit = splat(1);
            for (int digit = 1; digit <= side_; ++digit, bit += bit) {
                turned = rotated(turned, -terms[index].factor);
                const Bits starts = turned & before[index] & ~is_empty(set & bit);
                wanted |= starts;
                kept |= bit & ~is_empty(starts);
            }
            set &= kept;
        }
    }

    [[nodiscard]] Bits count(const Rule& rule, Variables variables) const noexcept {
        const std::span<const Network::Term> terms = rule.variables.of(network_.terms);
        const Bits digit = splat(only(rule.counted_digit));
        Number above_least = Simd::splat(rule.total);
        Number below_most = -above_least;
        for (std::size_t index = 0; index < terms.size(); ++index) {
            const Bits set = digits_[variables[index]];
            const Number sure = (set == digit) & terms[index].factor;
            const Number possible = ((set & digit) != 0) & terms[index].factor;
            above_least -= Simd::min(sure, possible);
            below_most += Simd::max(sure, possible);
        }
        for (std::size_t index = 0; index < terms.size(); ++index) {
            const int factor = terms[index].factor;
            const Number step = Simd::splat(std::abs(factor));
            Bits& set = digits_[variables[index]];
            const Bits is_open = bits((set != digit) & ((set & digit) != 0));
            set &= ~(is_open & digit & bits(step > (factor > 0 ? above_least : below_most)));
            set &= ~(is_open & ~digit & bits(step > (factor > 0 ? below_most : above_least)));
        }
        return bits((above_least | below_most) < 0);
    }

    const Network& network_;
    Bits* digits_;
    int side_;
    Bits all_;
};

}  // namespace gridwright::sudoku::search
