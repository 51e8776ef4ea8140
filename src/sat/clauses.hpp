#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sat/formula.hpp"

namespace gridwright::sat {

/// A formula's clauses of two and three literals. Each is listed whole under every one of its
/// literals, so propagation reads one stretch of memory and never moves a watch.
class ShortClauses {
public:
    explicit ShortClauses(const Formula& formula);

    /// The other literal of each pair that holds `literal`.
    [[nodiscard]] std::span<const Literal> pairs_with(Literal literal) const noexcept {
        return between(starts_[2 * std::size_t{literal.code}],
                       starts_[2 * std::size_t{literal.code} + 1]);
    }
    /// The other two literals of each triple that holds `literal`, one triple after another.
    [[nodiscard]] std::span<const Literal> triples_with(Literal literal) const noexcept {
        return between(starts_[2 * std::size_t{literal.code} + 1],
                       starts_[2 * std::size_t{literal.code} + 2]);
    }

private:
    [[nodiscard]] std::span<const Literal> between(std::uint32_t begin,
                                                   std::uint32_t end) const noexcept {
        return {literals_.data() + begin, literals_.data() + end};
    }

    std::vector<std::uint32_t> starts_;  // for each literal, of its pairs and of its triples
    std::vector<Literal> literals_;
};

/// A clause's place in LongClauses. It changes at `sweep`.
enum class ClauseId : std::uint32_t {};

/// What is known of a clause's worth.
struct Rating {
    /// The decision levels among its literals when it last served, or 0 if it must be kept.
    std::uint8_t glue = 0;
    /// How many more reductions it survives without serving.
    std::uint8_t lives = 0;
    bool vivified = false;
    bool dead = false;
};

/// The clauses that are watched by their first two literals: all learnt ones, and those of the
/// formula that are not short. They lie end to end, each as its size, its rating and its literals.
class LongClauses {
public:
    struct Watch {
        /// While this literal of the clause is true, the clause need not be read.
        Literal blocker;
        ClauseId clause;
    };

    explicit LongClauses(std::uint32_t variable_count)
        : watches_(2 * std::size_t{variable_count}) {}

    ClauseId add(std::span<const Literal> clause, Rating rating);
    /// Drops the dead clauses and rebuilds the watches.
    void sweep();

    [[nodiscard]] std::span<Literal> literals(ClauseId id) noexcept {
        Literal* header = &words_[static_cast<std::uint32_t>(id)];
        return {header + header_words, header->code};
    }
    [[nodiscard]] Rating rating(ClauseId id) const noexcept;
    void set_rating(ClauseId id, Rating rating) noexcept;
    [[nodiscard]] std::vector<Watch>& watches(Literal literal) noexcept {
        return watches_[literal.code];
    }
    /// Oldest first.
    [[nodiscard]] std::vector<ClauseId> all() const;
    [[nodiscard]] std::size_t word_count() const noexcept { return words_.size(); }

private:
    static constexpr std::uint32_t header_words = 2;

    void watch(ClauseId id);

    std::vector<Literal> words_;
    std::vector<std::vector<Watch>> watches_;
};

}  // namespace gridwright::sat
