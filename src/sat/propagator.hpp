#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sat/clauses.hpp"
#include "sat/formula.hpp"

namespace gridwright::sat {

/// Why a variable has its value, in two words:
///   decision  `never`, `never`
///   pair      the false literal, `never`
///   triple    the two false literals
///   long      the clause, `always`
struct Reason {
    std::array<Literal, 2> words = {never, never};

    [[nodiscard]] static Reason of(ClauseId id) noexcept {
        return {{Literal{static_cast<std::uint32_t>(id)}, always}};
    }
    [[nodiscard]] bool is_long() const noexcept { return words[1] == always; }
    [[nodiscard]] bool is_decision() const noexcept { return !is_long() && words[0] == never; }
    [[nodiscard]] ClauseId clause() const noexcept { return static_cast<ClauseId>(words[0].code); }
};

/// Where and why a variable was assigned.
struct Origin {
    std::uint32_t level = 0;
    std::uint32_t position = 0;
    Reason reason;
};

/// The clauses, a partial assignment on a trail, and unit propagation between them.
class Propagator {
public:
    /// Takes the formula's short clauses only.
    explicit Propagator(const Formula& formula);

    [[nodiscard]] std::uint32_t variable_count() const noexcept {
        return static_cast<std::uint32_t>(origins_.size());
    }
    [[nodiscard]] bool is_true(Literal literal) const noexcept { return values_[literal.code] > 0; }
    [[nodiscard]] bool is_false(Literal literal) const noexcept {
        return values_[literal.code] < 0;
    }
    [[nodiscard]] bool is_open(Literal literal) const noexcept {
        return values_[literal.code] == 0;
    }
    [[nodiscard]] const Origin& origin(Literal literal) const noexcept {
        return origins_[literal.variable()];
    }
    /// The false literals of the clause that implied this variable's value.
    [[nodiscard]] std::span<const Literal> causes(Literal literal) noexcept {
        const Reason& reason = origin(literal).reason;
        if (reason.is_long()) {
            return long_.literals(reason.clause()).subspan(1);
        }
        return {reason.words.data(), reason.words[1] == never ? 1U : 2U};
    }

    [[nodiscard]] std::uint32_t level() const noexcept {
        return static_cast<std::uint32_t>(level_starts_.size());
    }
    [[nodiscard]] std::span<const Literal> trail() const noexcept {
        return {trail_.data(), trail_size_};
    }
    /// The size of the trail before the decision that follows `level`.
    [[nodiscard]] std::uint32_t end_of_level(std::uint32_t level) const noexcept {
        return level < level_starts_.size() ? level_starts_[level] : trail_size_;
    }

    /// Opens a level, in which `literal` is made true unless it already is.
    void decide(Literal literal);
    void imply(Literal literal, Reason reason) noexcept {
        values_[literal.code] = 1;
        values_[(~literal).code] = -1;
        origins_[literal.variable()] = {level(), trail_size_, reason};
        trail_[trail_size_++] = literal;
    }
    /// Returns false at a clause with every literal false, which `conflict` then gives.
    [[nodiscard]] bool propagate();
    [[nodiscard]] std::span<const Literal> conflict() const noexcept { return conflict_; }
    [[nodiscard]] std::optional<ClauseId> long_conflict() const noexcept { return long_conflict_; }
    void undo_to(std::uint32_t level) noexcept;

    [[nodiscard]] LongClauses& clauses() noexcept { return long_; }
    /// The effort so far, in units of a few nanoseconds. It does not depend on the clock.
    [[nodiscard]] std::uint64_t work() const noexcept { return work_; }
    void add_work(std::uint64_t work) noexcept { work_ += work; }

private:
    [[nodiscard]] bool propagate_short();
    [[nodiscard]] bool propagate_long(Literal falsified);
    [[nodiscard]] bool fail(Literal a, Literal b, Literal c) noexcept;

    ShortClauses short_;
    LongClauses long_;
    std::vector<std::int16_t> values_;  // not a character type, which could alias every member
    std::vector<Origin> origins_;
    std::vector<Literal> trail_;
    std::vector<std::uint32_t> level_starts_;
    std::uint32_t trail_size_ = 0;
    std::uint32_t short_done_ = 0;  // how much of the trail each kind of clause has seen
    std::uint32_t long_done_ = 0;
    std::array<Literal, 3> short_conflict_{};
    std::span<const Literal> conflict_;
    std::optional<ClauseId> long_conflict_;
    std::uint64_t work_ = 0;
};

}  // namespace gridwright::sat
