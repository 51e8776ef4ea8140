#include <algorithm>
#include <span>

#include "sudoku/logic/shortlist.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/trace.hpp"

namespace gridwright::sudoku::logic {
namespace {

using Form = Chain::Form;

/// Follows each mark both ways, and looks for a contradiction or for what all cases agree on.
class ForcingSearch {
public:
    ForcingSearch(const Board& board, Technique technique, Reach reach, MoveSink& sink)
        : board_(board),
          technique_(technique),
          reach_(reach),
          sink_(sink),
          shortlist_(board, sink.all),
          off_trace_(sink.workspace.borrow_trace()) {}

    void run() {
        for (const int cell : Each(board_.cells_sized(reach_.dynamic ? 2 : 3, 9))) {
            examine(cell);
        }
        if (!sink_.workspace.stopped()) {
            sink_.moves = shortlist_.take();
        }
        for (Move& move : sink_.moves) {
            if (sink_.all || sink_.explained) {
                prove(move.chain);
            }
        }
        sink_.workspace.give_back(std::move(off_trace_));
        for (std::unique_ptr<Trace>& trace : on_traces_) {
            if (trace) {
                sink_.workspace.give_back(std::move(trace));
            }
        }
    }

private:
    /// Where a branch ends.
    struct End {
        Trace* trace;
        int claim;
    };

    void examine(int cell) {
        for (const int digit : Each(board_.digits(cell))) {
            const int mark = mark_at(cell, digit);
            if (reach_.dynamic) {
                examine_both_ways(mark);
            }
            for (int kind = 1; kind < 4 && reach_.cells; ++kind) {
                const Seat& seat = layout.seats[mark][kind];
                if ((board_.group(seat.group) & (seat.own - 1)) == 0) {
                    examine_group(Form::house, seat.group);
                }
            }
        }
        if (reach_.cells) {
            examine_group(Form::cell, cell);
        }
    }

    void examine_both_ways(int mark) {
        const std::array traces = {&trace_of(on(mark)), &trace_of(off(mark))};
        for (Trace* const trace : traces) {
            if (const int clash = trace->clash(); clash != no_id) {
                const std::array<End, 2> ends = {{{trace, clash}, {trace, opposite(clash)}}};
                const int assumption = trace->assumption();
                offer({Form::contradiction, assumption, opposite(assumption)}, ends,
                      ++scanned_ << 11);
            }
        }
        if (reach_.cells && count(board_.digits(cell_of(mark))) > 2) {
            offer_agreements(Form::both_ways, on(mark), traces);
        }
    }

    void examine_group(Form form, int group) {
        std::array<Trace*, 9> traces{};
        std::size_t size = 0;
        for (const int place : Each(board_.group(group))) {
            traces[size++] = &trace_of(on(layout.members[group][place]));
        }
        offer_agreements(form, group, {traces.data(), size});
    }

    void offer_agreements(Form form, int origin, std::span<Trace* const> traces) {
        ClaimSet agreed = traces[0]->claims();
        for (const Trace* const trace : traces.subspan(1)) {
            agreed &= trace->claims();
        }
        const int order = ++scanned_ << 11;
        agreed.for_each([&](int claim) {
            std::array<End, 9> ends;
            for (std::size_t index = 0; index < traces.size(); ++index) {
                ends[index] = {traces[index], claim};
            }
            offer({form, origin, claim}, {ends.data(), traces.size()},
                  order + traces[0]->order(claim));
        });
    }

    /// Measures the chain ever more closely, for as long as it may still be kept.
    void offer(Chain chain, std::span<const End> ends, int order) {
        const Rank bar = shortlist_.bar(chain.conclusion);
        const auto rank = [&] {
            return rank_of(0, chain.complexity, static_cast<int>(chain.form), order);
        };
        for (const End& end : ends) {
            chain.complexity += end.trace->depth(end.claim);
        }
        for (const End& end : ends) {
            if (rank() >= bar) {
                return;
            }
            chain.complexity += end.trace->size(end.claim) - end.trace->depth(end.claim);
        }
        if (reach_.nesting >= 2 && rank() < bar) {
            chain.complexity += nested_complexity(ends);
        }
        if (const Rank its_rank = rank(); its_rank < bar) {
            const int base = lowest_rating(technique_) + 5 * std::max(0, reach_.nesting - 2);
            shortlist_.add(its_rank, {.technique = technique_,
                                      .rating = base + length_surcharge(chain.complexity),
                                      .chain = std::move(chain)});
        }
    }

    /// Each nested chain counts once, however often it is used.
    static int nested_complexity(std::span<const End> ends) {
        std::vector<Trace::Nested> nested;
        for (const End& end : ends) {
            end.trace->list_nested(end.claim, nested);
        }
        std::ranges::sort(nested);
        nested.erase(std::unique(nested.begin(), nested.end()), nested.end());
        int total = 0;
        for (const Trace::Nested& chain : nested) {
            total += chain.complexity;
        }
        return total;
    }

    void prove(Chain& chain) {
        if (chain.form == Form::contradiction) {
            const Trace& trace = retrace(chain.origin);
            // A stop may have cut the second run short.
            if (trace.clash() != no_id) {
                trace.add_branch(on(mark_of(trace.clash())), chain);
                trace.add_branch(off(mark_of(trace.clash())), chain);
            }
        } else if (chain.form == Form::both_ways) {
            add_case(chain.origin, chain);
            add_case(opposite(chain.origin), chain);
        } else {
            for (const int place : Each(board_.group(chain.origin))) {
                add_case(on(layout.members[chain.origin][place]), chain);
            }
        }
    }

    void add_case(int assumption, Chain& chain) {
        if (const Trace& trace = retrace(assumption); trace.claims().contains(chain.conclusion)) {
            trace.add_branch(chain.conclusion, chain);
        }
    }

    /// The search keeps no inner moves, so a trace that is to be explained is run again.
    const Trace& retrace(int assumption) {
        if (!sink_.explained || reach_.nesting == 0) {
            return trace_of(assumption);
        }
        off_trace_->run(board_, assumption, reach_, sink_.workspace, true);
        return *off_trace_;
    }

    /// The trace of a mark that is off lasts until the next such.
    Trace& trace_of(int assumption) {
        std::unique_ptr<Trace>& trace =
            is_on(assumption) ? on_traces_[mark_of(assumption)] : off_trace_;
        if (!trace) {
            trace = sink_.workspace.borrow_trace();
        } else if (is_on(assumption)) {
            return *trace;
        }
        trace->run(board_, assumption, reach_, sink_.workspace, false);
        return *trace;
    }

    const Board& board_;
    Technique technique_;
    Reach reach_;
    MoveSink& sink_;
    Shortlist shortlist_;
    std::array<std::unique_ptr<Trace>, mark_count> on_traces_;
    std::unique_ptr<Trace> off_trace_;
    int scanned_ = 0;
};

}  // namespace

void find_nishio(const Board& board, MoveSink& sink) {
    ForcingSearch(board, Technique::nishio, {.cells = false}, sink).run();
}

void find_multiple_chains(const Board& board, MoveSink& sink) {
    ForcingSearch(board, Technique::multiple_chains, {.dynamic = false}, sink).run();
}

template <int Nesting>
void find_dynamic_chains(const Board& board, MoveSink& sink) {
    constexpr Technique technique = Nesting == 0   ? Technique::dynamic_chains
                                    : Nesting == 1 ? Technique::dynamic_chains_plus
                                                   : Technique::nested_chains;
    ForcingSearch(board, technique, {.nesting = Nesting}, sink).run();
}

template void find_dynamic_chains<0>(const Board&, MoveSink&);
template void find_dynamic_chains<1>(const Board&, MoveSink&);
template void find_dynamic_chains<2>(const Board&, MoveSink&);
template void find_dynamic_chains<3>(const Board&, MoveSink&);
template void find_dynamic_chains<4>(const Board&, MoveSink&);
template void find_dynamic_chains<5>(const Board&, MoveSink&);

}  // namespace gridwright::sudoku::logic
