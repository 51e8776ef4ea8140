#include <algorithm>
#include <optional>
#include <span>

#include "sudoku/logic/shortcuts.hpp"
#include "sudoku/logic/shortlist.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/trace.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Follows each mark both ways, and looks for a contradiction or for what all cases agree on.
template <int Side>
class ForcingSearch {
public:
    ForcingSearch(const BoardOf<Side>& board, Technique technique, Reach reach, SinkOf<Side>& sink)
        : board_(board),
          layout_(board.layout()),
          technique_(technique),
          reach_(reach),
          sink_(sink),
          shortlist_(board, sink.all),
          on_traces_(layout_.mark_count()),
          off_trace_(borrow_trace()) {}

    void run() {
        if constexpr (Side != any_side) {
            take_shortcuts();
        }
        for (const int cell : board_.cells_sized(reach_.dynamic ? 2 : 3)) {
            if (Side == any_side && sink_.workspace.must_stop()) {
                break;
            }
            examine(cell);
        }
        if (!sink_.workspace.stopped()) {
            sink_.moves = shortlist_.take();
        }
        for (MoveOf<Side>& move : sink_.moves) {
            if (sink_.all || sink_.explained) {
                prove(move.chain);
            }
        }
        sink_.workspace.template spare_traces<Side>().push_back(std::move(off_trace_));
        for (std::unique_ptr<Trace<Side>>& trace : on_traces_) {
            if (trace) {
                sink_.workspace.template spare_traces<Side>().push_back(std::move(trace));
            }
        }
    }

private:
    /// Where a branch ends.
    struct End {
        Trace<Side>* trace;
        int claim;
    };

    void take_shortcuts() {
        if (!reach_.cells) {
            marks_.emplace();
            for (const int digit : Each(layout_.all_digits() & sink_.changes.digits())) {
                *marks_ |= board_.marks(decided_by_templates(board_, digit), bit(digit));
            }
        } else if (!reach_.dynamic && !sink_.all) {
            groups_ = groups_that_agree_soonest(board_);
        }
    }

    void examine(int cell) {
        for (const int digit : Each(board_.digits(cell))) {
            const int mark = layout_.mark_at(cell, digit);
            if (reach_.dynamic && (!marks_ || marks_->contains(mark))) {
                examine_both_ways(mark);
            }
            for (const auto& seat : layout_.seats(mark).subspan(1)) {
                if (reach_.cells && (board_.group(seat.group) & (seat.own - 1)) == 0) {
                    examine_group(ChainForm::house, seat.group);
                }
            }
        }
        if (reach_.cells) {
            examine_group(ChainForm::cell, cell);
        }
    }

    void examine_both_ways(int mark) {
        const std::array traces = {&trace_of(on(mark)), &trace_of(off(mark))};
        for (Trace<Side>* const trace : traces) {
            if (const int clash = trace->clash(); clash != no_id) {
                const std::array<End, 2> ends = {{{trace, clash}, {trace, opposite(clash)}}};
                const int assumption = trace->assumption();
                offer({ChainForm::contradiction, assumption, opposite(assumption)}, ends,
                      ++scanned_ << 11);
            }
        }
        if (reach_.cells && count<Side>(board_.digits(layout_.cell_of(mark))) > 2) {
            offer_agreements(ChainForm::both_ways, on(mark), traces);
        }
    }

    void examine_group(ChainForm form, int group) {
        if (groups_ && !groups_->contains(group)) {
            return;
        }
        std::array<Trace<Side>*, largest_side<Side>> traces{};
        std::size_t size = 0;
        for (const int place : Each(board_.group(group))) {
            traces[size++] = &trace_of(on(layout_.member(group, place)));
        }
        offer_agreements(form, group, {traces.data(), size});
    }

    void offer_agreements(ChainForm form, int origin, std::span<Trace<Side>* const> traces) {
        ClaimsOf<Side> agreed = traces[0]->claims();
        for (const Trace<Side>* const trace : traces.subspan(1)) {
            agreed &= trace->claims();
        }
        const int order = ++scanned_ << 11;
        for (const int claim : agreed) {
            std::array<End, largest_side<Side>> ends;
            for (std::size_t index = 0; index < traces.size(); ++index) {
                ends[index] = {traces[index], claim};
            }
            offer({form, origin, claim}, {ends.data(), traces.size()},
                  order + traces[0]->order(claim));
        }
    }

    /// Measures the chain ever more closely, for as long as it may still be kept.
    void offer(ChainOf<Side> chain, std::span<const End> ends, int order) {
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
        std::vector<Nested> nested;
        for (const End& end : ends) {
            end.trace->list_nested(end.claim, nested);
        }
        std::ranges::sort(nested);
        nested.erase(std::unique(nested.begin(), nested.end()), nested.end());
        int total = 0;
        for (const Nested& chain : nested) {
            total += chain.complexity;
        }
        return total;
    }

    void prove(ChainOf<Side>& chain) {
        if (chain.form == ChainForm::contradiction) {
            const Trace<Side>& trace = retrace(chain.origin);
            // A stop may have cut the second run short.
            if (trace.clash() != no_id) {
                trace.add_branch(on(mark_of(trace.clash())), chain);
                trace.add_branch(off(mark_of(trace.clash())), chain);
            }
        } else if (chain.form == ChainForm::both_ways) {
            add_case(chain.origin, chain);
            add_case(opposite(chain.origin), chain);
        } else {
            for (const int place : Each(board_.group(chain.origin))) {
                add_case(on(layout_.member(chain.origin, place)), chain);
            }
        }
    }

    void add_case(int assumption, ChainOf<Side>& chain) {
        if (const Trace<Side>& trace = retrace(assumption);
            trace.claims().contains(chain.conclusion)) {
            trace.add_branch(chain.conclusion, chain);
        }
    }

    /// The search keeps no inner moves, so a trace that is to be explained is run again.
    const Trace<Side>& retrace(int assumption) {
        if (!sink_.explained || reach_.nesting == 0) {
            return trace_of(assumption);
        }
        off_trace_->run(board_, assumption, reach_, sink_.workspace, true);
        return *off_trace_;
    }

    /// The trace of a mark that is off lasts until the next such.
    Trace<Side>& trace_of(int assumption) {
        std::unique_ptr<Trace<Side>>& trace =
            is_on(assumption) ? on_traces_[mark_of(assumption)] : off_trace_;
        if (!trace) {
            trace = borrow_trace();
        } else if (is_on(assumption)) {
            return *trace;
        }
        trace->run(board_, assumption, reach_, sink_.workspace, false);
        return *trace;
    }

    std::unique_ptr<Trace<Side>> borrow_trace() {
        auto& spare = sink_.workspace.template spare_traces<Side>();
        if (spare.empty()) {
            return std::make_unique<Trace<Side>>();
        }
        std::unique_ptr<Trace<Side>> trace = std::move(spare.back());
        spare.pop_back();
        return trace;
    }

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_;
    Technique technique_;
    Reach reach_;
    SinkOf<Side>& sink_;
    Shortlist<Side> shortlist_;
    Table<std::unique_ptr<Trace<Side>>, Side * Side * Side> on_traces_;
    std::unique_ptr<Trace<Side>> off_trace_;
    int scanned_ = 0;
    /// If they are known, the only marks and groups that can give the best chain.
    std::optional<MarksOf<Side>> marks_;
    std::optional<BitSet<4 * Side * Side>> groups_;
};

template <Technique Name, Reach Means>
constexpr Finder forcing_finder =
    [](const auto& board, auto& sink) { ForcingSearch(board, Name, Means, sink).run(); };

}  // namespace

constinit const Finder find_nishio = forcing_finder<Technique::nishio, Reach{.cells = false}>;
constinit const Finder find_multiple_chains =
    forcing_finder<Technique::multiple_chains, Reach{.dynamic = false}>;
constinit const std::array<Finder, 6> find_dynamic_chains = {
    forcing_finder<Technique::dynamic_chains, Reach{}>,
    forcing_finder<Technique::dynamic_chains_plus, Reach{.nesting = 1}>,
    forcing_finder<Technique::nested_chains, Reach{.nesting = 2}>,
    forcing_finder<Technique::nested_chains, Reach{.nesting = 3}>,
    forcing_finder<Technique::nested_chains, Reach{.nesting = 4}>,
    forcing_finder<Technique::nested_chains, Reach{.nesting = 5}>,
};

}  // namespace gridwright::sudoku::logic
