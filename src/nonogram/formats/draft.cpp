#include "nonogram/formats/draft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// Stands for an ink of a picture that is no colour of the puzzle.
constexpr Cell lacking{no_ink};

InkSet inks_in(std::span<const ClueLine> lines) {
    InkSet used;
    for (const ClueLine& line : lines) {
        for (const Ink ink : line.inks) {
            used[ink] = true;
        }
        if (line.inks.size() < line.clue.size()) {
            used.set(default_ink);
        }
    }
    return used;
}

/// Turns a draft's inks into the colours of a puzzle, and so its clues and pictures too.
class PuzzleMaker {
public:
    PuzzleMaker(Draft& draft, InkSet used) : draft_(draft) {
        if (used.reset(no_ink).reset(any_ink).count() > max_colours) {
            draft.fail(draft.line, core::format("the puzzle has {} colours, over the limit of {}",
                                                used.count(), max_colours));
            return;
        }
        // Most puzzles are black, and need no look at the other inks.
        const bool is_black = used == InkSet(1) && !draft.inks[default_ink].rgb &&
                              draft.inks[default_ink].name == "black";
        palette_ = is_black ? std::vector<Colour>() : draft.inks.palette_of(used);
        for (std::size_t ink = 0, index = 0; index < used.count(); ++ink) {
            cells_[ink] = used[ink] ? std::optional(colour_cell(index++)) : std::nullopt;
        }
        cells_[no_ink] = Cell::empty;
        cells_[any_ink] = Cell::unknown;
    }

    std::optional<Nonogram> from_clues() {
        if (const auto fault = size_fault(std::ssize(draft_.columns), std::ssize(draft_.rows))) {
            draft_.fail(draft_.line, *fault);
            return std::nullopt;
        }
        Colouring colouring = {palette_};
        std::vector<Clue> rows;
        std::vector<Clue> columns;
        const std::array inks = {inks_in(draft_.columns), inks_in(draft_.rows)};
        const bool rows_first = draft_.rows.front().number <= draft_.columns.front().number;
        for (const bool is_row : {rows_first, !rows_first}) {
            take_clues(is_row ? Axis::row : Axis::column, inks[is_row ? 0 : 1],
                       is_row ? rows : columns, is_row ? colouring.rows : colouring.columns);
        }
        if (const auto fault = draft_.error          ? std::nullopt
                               : palette_.size() > 1 ? totals_fault(rows, columns, colouring)
                                                     : totals_fault(rows, columns)) {
            draft_.fail(draft_.line, *fault);
        }
        if (draft_.error) {
            return std::nullopt;
        }
        return palette_.empty()
                   ? Nonogram(std::move(rows), std::move(columns))
                   : Nonogram(std::move(rows), std::move(columns), std::move(colouring));
    }

    std::optional<Nonogram> from_picture(const InkPicture& picture) {
        const auto width = static_cast<int>(picture.front().size());
        const auto height = static_cast<int>(picture.size());
        std::vector<Cell> cells = cells_of(picture, width, height);
        if (const auto fault = size_fault(width, height); fault || cells.empty()) {
            draft_.fail(draft_.line,
                        fault.value_or("the picture's rows are not all of one length"));
        } else if (draft_.goal.empty() || std::ranges::count(cells, Cell::unknown) > 0) {
            draft_.fail(draft_.line, "a partly filled board with no clues is no puzzle");
        } else {
            return NonogramAccess::from_cells(width, height, std::move(cells), palette_);
        }
        return std::nullopt;
    }

    /// None if the picture has another size, or a colour that the puzzle lacks.
    [[nodiscard]] std::vector<Cell> cells_of(const InkPicture& picture, std::size_t width,
                                             std::size_t height) const {
        const auto is_whole = [&](const std::vector<Ink>& row) { return row.size() == width; };
        if (picture.size() != height || !std::ranges::all_of(picture, is_whole)) {
            return {};
        }
        std::vector<Cell> cells(width * height);
        for (Cell* cell = cells.data(); const std::vector<Ink>& row : picture) {
            cell = std::ranges::transform(row, cell, [&](Ink ink) {
                       return cells_[ink].value_or(lacking);
                   }).out;
        }
        return std::ranges::count(cells, lacking) == 0 ? cells : std::vector<Cell>();
    }

    /// In the form of `Nonogram::rows`.
    [[nodiscard]] std::vector<std::string> rows_of(const InkPicture& picture) const {
        const Symbols symbol_of(palette_.size() > 1 ? palette_ : std::span<const Colour>());
        std::vector<std::string> rows;
        for (const std::vector<Ink>& row : picture) {
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()), [&](Ink ink) {
                return cells_[ink] ? symbol_of(*cells_[ink]) : '*';
            });
        }
        return rows;
    }

private:
    void take_clues(Axis axis, const InkSet& across, std::vector<Clue>& clues,
                    std::vector<ClueColours>& colours) {
        const Axis other = axis == Axis::row ? Axis::column : Axis::row;
        const std::size_t length = (axis == Axis::row ? draft_.columns : draft_.rows).size();
        clues.reserve(draft_.rows.size() + draft_.columns.size() - length);
        for (ClueLine& line : axis == Axis::row ? draft_.rows : draft_.columns) {
            if (!line.fault.empty()) {
                draft_.fail(line.number, line.fault);
            }
            line.inks.resize(palette_.empty() ? 0 : line.clue.size(), default_ink);
            ClueColours cells;
            for (const Ink ink : line.inks) {
                cells.push_back(*cells_[ink]);
                // Such a colour is most likely a slip, which the totals would not place.
                if (ink != default_ink && !across[ink]) {
                    draft_.fail(line.number,
                                core::format("the colour {} is in no {} clue",
                                             in_quotes(draft_.inks[ink].key), name_of(other)));
                }
            }
            const bool surely_fits = line.total + line.clue.size() <= length + 1;
            if (const auto fault = surely_fits
                                       ? std::nullopt
                                       : clue_fault(line.clue, axis, clues.size(), length, cells)) {
                draft_.fail(line.number, *fault);
            }
            if (draft_.error) {
                return;
            }
            clues.push_back(std::move(line.clue));
            if (!palette_.empty()) {
                colours.push_back(std::move(cells));
            }
        }
    }

    Draft& draft_;
    std::vector<Colour> palette_;
    std::array<std::optional<Cell>, 256> cells_ = {};  // by ink
};

/// Adds what the draft has beside its clues.
void complete(Draft& draft, const PuzzleMaker& maker, Entry& entry) {
    Nonogram& puzzle = *entry.puzzle;
    const auto board = [&](const InkPicture& picture) {
        return maker.cells_of(picture, puzzle.width(), puzzle.height());
    };
    if (board(draft.givens).empty() && !draft.givens.empty()) {
        draft.fail(draft.line, "the given cells do not fit the puzzle's size and colours");
    }
    puzzle.set_givens(board(draft.givens));
    std::ranges::copy(board(draft.goal), NonogramAccess::cells(puzzle).begin());
    if (!draft.goal.empty() && !puzzle.is_solved()) {
        puzzle = puzzle.emptied();
        entry.notices.emplace_back("ignored the goal, which does not match the clues");
    }
    if (board(draft.saved).empty() && !draft.saved.empty()) {
        entry.notices.emplace_back("ignored the saved board, which does not fit the puzzle");
    }
    puzzle.set_saved(board(draft.saved));
    for (const Colour& colour : puzzle.palette()) {
        if (!colour.name.empty() && !rgb_of(colour.name) &&
            colour.rgb == default_colour(colour.letter).rgb) {
            entry.notices.push_back("took one of our colours for " + in_quotes(colour.name));
        }
    }
    puzzle.set_shades({puzzle.shades().ink, draft.background});
    for (const auto& [name, field] : detail_fields) {
        if (!core::is_utf8(draft.details.*field)) {
            draft.source->note_once(entry, core::not_utf8);
        }
        draft.details.*field = core::clean_text(draft.details.*field);
    }
    puzzle.set_details(std::move(draft.details));
}

}  // namespace

Draft& Draft::fail(std::uint64_t number, const std::string& cause) {
    start_at(number);
    if (!error) {
        error = Error(source->name(), number, cause);
    }
    return *this;
}

void Draft::leave_out(std::string_view name) {
    constexpr std::size_t most = 8;
    if (unkept.size() < most && std::ranges::count(unkept, in_quotes(name)) == 0) {
        unkept.push_back(in_quotes(name));
    }
}

Entry Draft::finish() {
    if (inks.is_over_limit()) {
        fail(line, core::format("the file names over {} colours", Inks::most));
    }
    if (error) {
        return {.line = line, .error = error};
    }
    const InkPicture& picture = goal.empty() ? saved : goal;
    const bool has_clues = !rows.empty() || !columns.empty() || picture.empty();
    InkSet used = inks_in(rows) | inks_in(columns);
    for (const std::vector<Ink>& row : has_clues ? InkPicture() : picture) {
        std::ranges::for_each(row, [&](Ink ink) { used[ink] = true; });
    }
    PuzzleMaker maker(*this, used);
    Entry entry = {.line = line, .notices = std::move(notices), .saved = maker.rows_of(saved)};
    entry.puzzle = error       ? std::nullopt
                   : has_clues ? maker.from_clues()
                               : maker.from_picture(picture);
    if (entry.puzzle) {
        complete(*this, maker, entry);
        entry.unkept = std::move(unkept);
    }
    if (error) {
        entry.puzzle.reset();
        entry.error = error;
        // A partly filled board with no clues still serves as a state.
        entry.saved.resize(has_clues ? 0 : entry.saved.size());
        entry.notices.resize(has_clues ? 0 : entry.notices.size());
    }
    return entry;
}

}  // namespace gridwright::nonogram
