#include "sat/clauses.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

namespace gridwright::sat {

ShortClauses::ShortClauses(const Formula& formula)
    : starts_(4 * std::size_t{formula.variable_count()} + 1) {
    const auto pair_list = [&](Literal literal) -> std::uint32_t& {
        return starts_[2 * std::size_t{literal.code}];
    };
    const auto triple_list = [&](Literal literal) -> std::uint32_t& {
        return starts_[2 * std::size_t{literal.code} + 1];
    };
    for (const auto& [a, b] : formula.pairs()) {
        ++pair_list(a);
        ++pair_list(b);
    }
    for (const auto& triple : formula.triples()) {
        for (const Literal literal : triple) {
            triple_list(literal) += 2;
        }
    }
    // Each entry becomes its list's end, and moves down to its start as the list is filled.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    literals_.resize(starts_.back());
    for (const auto& [a, b] : formula.pairs()) {
        literals_[--pair_list(a)] = b;
        literals_[--pair_list(b)] = a;
    }
    for (const auto& triple : formula.triples()) {
        for (std::size_t i = 0; i < 3; ++i) {
            literals_[--triple_list(triple[i])] = triple[(i + 1) % 3];
            literals_[--triple_list(triple[i])] = triple[(i + 2) % 3];
        }
    }
}

ClauseId LongClauses::add(std::span<const Literal> clause, Rating rating) {
    assert(clause.size() >= 2);
    const auto id = static_cast<ClauseId>(words_.size());
    words_.push_back({static_cast<std::uint32_t>(clause.size())});
    words_.push_back(std::bit_cast<Literal>(rating));
    words_.insert(words_.end(), clause.begin(), clause.end());
    watch(id);
    return id;
}

void LongClauses::sweep() {
    for (std::vector<Watch>& list : watches_) {
        // Watches wander, and each list would otherwise keep the most room that it ever needed.
        if (list.capacity() > 4 * list.size() + 16) {
            list.shrink_to_fit();
        }
        list.clear();
    }
    std::uint32_t end = 0;
    for (const ClauseId id : all()) {
        if (rating(id).dead) {
            continue;
        }
        const auto from = static_cast<std::uint32_t>(id);
        const std::uint32_t size = header_words + words_[from].code;
        if (from != end) {
            std::copy_n(&words_[from], size, &words_[end]);
        }
        watch(static_cast<ClauseId>(end));
        end += size;
    }
    words_.resize(end);
}

Rating LongClauses::rating(ClauseId id) const noexcept {
    return std::bit_cast<Rating>(words_[static_cast<std::size_t>(id) + 1]);
}

void LongClauses::set_rating(ClauseId id, Rating rating) noexcept {
    words_[static_cast<std::size_t>(id) + 1] = std::bit_cast<Literal>(rating);
}

std::vector<ClauseId> LongClauses::all() const {
    std::vector<ClauseId> ids;
    for (std::uint32_t at = 0; at < words_.size(); at += header_words + words_[at].code) {
        ids.push_back(static_cast<ClauseId>(at));
    }
    return ids;
}

void LongClauses::watch(ClauseId id) {
    const std::span<const Literal> clause = literals(id);
    for (std::size_t i = 0; i < 2; ++i) {
        watches(clause[i]).push_back({clause[1 - i], id});
    }
}

}  // namespace gridwright::sat
