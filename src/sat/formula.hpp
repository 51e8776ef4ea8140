#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace gridwright::sat {

/// A variable or its negation. Variable 0 is the constant truth, so that an encoder can name what
/// it already knows like anything else.
struct Literal {
    /// Twice the variable, plus one for a negation.
    std::uint32_t code;

    [[nodiscard]] static constexpr Literal of(std::uint32_t variable) noexcept {
        return {2 * variable};
    }
    [[nodiscard]] constexpr std::uint32_t variable() const noexcept { return code / 2; }
    [[nodiscard]] constexpr Literal operator~() const noexcept { return {code ^ 1}; }
    /// Itself if `holds`, else its negation.
    [[nodiscard]] constexpr Literal if_else_not(bool holds) const noexcept {
        return {code ^ (holds ? 0U : 1U)};
    }

    friend constexpr auto operator<=>(Literal, Literal) = default;
};

inline constexpr Literal always = Literal::of(0);
inline constexpr Literal never = ~always;

/// The clauses that a Solver starts from, sorted by length as it wants them.
class Formula {
public:
    /// The first of `count` new variables. The others follow it.
    Literal add_variables(std::uint32_t count) noexcept {
        variable_count_ += count;
        return Literal::of(variable_count_ - count);
    }
    Literal add_variable() noexcept { return add_variables(1); }

    /// A clause may hold `always` and `never`, but no other variable twice.
    void add(std::span<const Literal> clause);
    void add(std::initializer_list<Literal> clause) { add(std::span(clause)); }

    /// The constant counts too.
    [[nodiscard]] std::uint32_t variable_count() const noexcept { return variable_count_; }
    [[nodiscard]] std::span<const std::array<Literal, 2>> pairs() const noexcept { return pairs_; }
    [[nodiscard]] std::span<const std::array<Literal, 3>> triples() const noexcept {
        return triples_;
    }
    /// The clauses of every other length, each ended by `never`.
    [[nodiscard]] std::span<const Literal> others() const noexcept { return others_; }

private:
    std::uint32_t variable_count_ = 1;
    std::vector<std::array<Literal, 2>> pairs_;
    std::vector<std::array<Literal, 3>> triples_;
    std::vector<Literal> others_;
};

}  // namespace gridwright::sat
