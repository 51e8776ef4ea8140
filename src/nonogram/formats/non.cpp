#include "nonogram/formats/non.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "nonogram/clues.hpp"
#include "nonogram/formats/markup.hpp"
#include "nonogram/formats/non_draft.hpp"
#include "nonogram/formats/non_key.hpp"

namespace gridwright::nonogram {
namespace {

/// A typed clue may start with its own number, as in `3: 2 1` or `Row 3: 2 1`.
std::string_view without_ordinal(std::string_view text, std::size_t ordinal) {
    const std::size_t colon = text.substr(0, 12).find(':');
    if (colon == std::string_view::npos) {
        return text;
    }
    const std::string_view label(std::ranges::find_if(text.substr(0, colon), is_digit),
                                 text.begin() + colon);
    const std::string_view clue = trimmed(text.substr(colon + 1));
    return label != std::to_string(ordinal) ? text : clue.empty() ? "0" : clue;
}

class NonParser final : public Parser {
public:
    explicit NonParser(Source& source) : source_(&source) {}

    std::optional<Entry> next() override {
        const bool after_early_answer = std::exchange(answered_early_, false);
        do {
            draft_ = {};
            section_ = Section::none;
            read_draft(after_early_answer);
        } while (!draft_.is_begun() && !at_end_);
        return draft_.is_begun() ? std::optional(finish(std::move(draft_), *source_))
                                 : std::nullopt;
    }

private:
    /// What a line with no key belongs to.
    enum class Section : std::uint8_t { none, rows, columns, picture };

    void read_draft(bool after_early_answer) {
        for (;;) {
            answered_early_ =
                draft_.rows.is_full() && draft_.columns.is_full() && source_->is_paused();
            std::optional<SourceLine> line = answered_early_ ? std::nullopt : source_->take();
            at_end_ = !line;
            if (!line || line->text.starts_with("====")) {
                return accept_held_lines();
            }
            const std::optional<NonKeyLine> key = as_non_key(line->text);
            if (!key) {
                read_plain(*line, after_early_answer);
            } else if (starts_next_puzzle(*key->key)) {
                held_.push_back(std::move(*line));
                return source_->put_back(std::exchange(held_, {}));
            } else if (may_belong_to_next_puzzle(*key->key)) {
                section_ = Section::none;
                held_.push_back(std::move(*line));
            } else {
                accept_held_lines();
                read_key(*key, line->number);
            }
        }
    }

    /// Files joined with no `====` between them show the seam by repeating a key, or by a size
    /// after the clues when sizes come first.
    bool starts_next_puzzle(const NonKey& key) {
        const NonBlock& block = draft_.block(key.axis);
        const bool has_clues = draft_.rows.written > 0 || draft_.columns.written > 0;
        const bool is_late =
            draft_.size_leads && draft_.rows.written > 0 && draft_.columns.written > 0;
        return (key.kind == NonKind::size && ((block.size && has_clues) || is_late)) ||
               (key.kind == NonKind::block && block.written > 0);
    }

    [[nodiscard]] bool may_belong_to_next_puzzle(const NonKey& key) const noexcept {
        constexpr std::size_t max_held_lines = 40;
        return (key.kind == NonKind::credit || key.kind == NonKind::colour) &&
               draft_.rows.written > 0 && draft_.columns.written > 0 &&
               held_.size() < max_held_lines;
    }

    void accept_held_lines() {
        for (const SourceLine& line : held_) {
            read_key(*as_non_key(line.text), line.number);
        }
        held_.clear();
    }

    void read_key(const NonKeyLine& line, std::uint64_t number) {
        draft_.first_line = draft_.first_line == 0 ? number : draft_.first_line;
        section_ = Section::none;
        switch (line.key->kind) {
            case NonKind::size:
                return read_size(line.key->axis, line.value, number);
            case NonKind::block:
                return open_block(line.key->axis, line.value, number);
            case NonKind::credit:
                draft_.details.*line.key->credit = read_non_string(line.value);
                return;
            case NonKind::colour:
                return read_colour(line.value, number);
            case NonKind::picture:
                section_ = Section::picture;
                // One before any size is the late end of a puzzle that was answered early.
                picture_ = draft_.is_begun() ? line.key->picture : &NonDraft::ignored;
                (draft_.*picture_).clear();
                return read_cells(line.value);
        }
    }

    void read_size(Axis axis, std::string_view value, std::uint64_t number) {
        const std::string side = axis == Axis::row ? "the height" : "the width";
        const ClueLine size = read_clue_line(read_non_string(value), number);
        std::optional<std::size_t>& stated = draft_.block(axis).size;
        if (!size.fault.empty() || size.count != 1 || size.total < 1 || size.total > max_side) {
            fail(number,
                 side + " must be one number from 1 to the limit of " + std::to_string(max_side));
        } else if (stated && std::cmp_not_equal(*stated, size.total)) {
            fail(number, side + " was already given as " + std::to_string(*stated));
        }
        draft_.size_leads = draft_.size_leads || draft_.rows.written + draft_.columns.written == 0;
        // Any size will do for a failed puzzle, but one must be set to find where the next starts.
        stated = std::clamp(size.total, 1, max_side);
    }

    void open_block(Axis axis, std::string_view value, std::uint64_t number) {
        if (!value.empty() && value.front() != '#') {
            read_size(axis, value, number);
        }
        draft_.block(axis).opened_at = number;
        draft_.block(axis).lines.clear();
        section_ = axis == Axis::row ? Section::rows : Section::columns;
    }

    /// `a #ff0000` declares a letter, and Nonny's `green 00B000 #` a name and a symbol.
    void read_colour(std::string_view value, std::uint64_t number) {
        const std::string key = lower_case(take_word(value));
        const std::string_view shade = take_word(value);
        const std::optional<Ink> ink = draft_.inks.add(key);
        if (!ink) {
            return fail(number, std::string(Inks::too_many));
        }
        if (!rgb_of(shade)) {
            return fail(number, "expected a colour such as #ff0000, not " + in_quotes(shade));
        }
        draft_.inks[*ink] = {.key = key,
                             .name = key.size() > 1 ? clean_text(key) : "",
                             .rgb = rgb_of(shade),
                             .symbol = value.size() == 1 ? value.front() : '\0'};
    }

    void read_cells(std::string_view text) {
        constexpr std::size_t max_cells = std::size_t{max_side} * max_side;
        std::string& cells = draft_.*picture_;
        for (const char symbol : text) {
            if (symbol != '"' && symbol != ',' && !is_space(symbol) && cells.size() <= max_cells) {
                cells += symbol;
            }
        }
    }

    /// A line that starts with a letter may as well be an unknown key.
    [[nodiscard]] bool continues_picture(std::string_view text) const {
        const std::size_t area =
            draft_.rows.size.value_or(max_side) * draft_.columns.size.value_or(max_side);
        return section_ == Section::picture && (draft_.*picture_).size() < area &&
               (!is_letter(text.front()) || draft_.inks.find(lower_case(text.substr(0, 1))));
    }

    void read_plain(const SourceLine& line, bool after_early_answer) {
        if (line.is_comment()) {
            return;
        }
        if (section_ == Section::rows || section_ == Section::columns) {
            return read_clue(line, section_ == Section::rows ? draft_.rows : draft_.columns);
        }
        if (line.text.empty()) {
            return;
        }
        if (continues_picture(line.text)) {
            return read_cells(line.text);
        }
        section_ = Section::none;
        const ClueLine numbers = read_clue_line(line.text, 0);
        if (numbers.is_text || !(draft_.is_begun() || after_early_answer)) {
            source_->count_skipped();
        } else if (!numbers.is_blank()) {
            fail(line.number, "a clue outside the 'rows' and 'columns' sections");
        }
    }

    /// Text amid a block's clues is a fault. Before the first or after the last, it is an unknown
    /// key, which ends the block.
    void read_clue(const SourceLine& line, NonBlock& block) {
        const std::string_view text = without_ordinal(line.text, block.written + 1);
        ClueLine clue = read_clue_line(text, line.number);
        const bool may_be_coloured = clue.is_text && (clue.count > 0 || !block.is_full());
        if (may_be_coloured && line.text.find_first_of("0123456789") != std::string::npos) {
            clue = read_coloured_line(text, line.number, draft_.inks);
        }
        const bool is_amid = block.written > 0 && block.size && block.lines.size() < *block.size;
        const bool is_key = block.written > 0 || (line.text.size() > 1 && is_letter(line.text[1]));
        if (clue.is_text && clue.count == 0 && is_key && !is_amid) {
            section_ = Section::none;
            source_->count_skipped();
        } else {
            block.add(std::move(clue));
        }
    }

    void fail(std::uint64_t number, const std::string& cause) {
        draft_.first_line = draft_.first_line == 0 ? number : draft_.first_line;
        if (!draft_.error) {
            draft_.error = Error(source_->name(), number, cause);
        }
    }

    Source* source_;
    NonDraft draft_;
    Section section_ = Section::none;
    std::string NonDraft::* picture_ = nullptr;
    std::vector<SourceLine> held_;  // keys after the clues, until it is clear whose they are
    bool answered_early_ = false;
    bool at_end_ = false;
};

}  // namespace

bool is_non_mark(std::string_view text) {
    const std::optional<NonKeyLine> line = as_non_key(text);
    return line && line->key->kind == NonKind::block;
}

bool is_non_size(std::string_view text) {
    const std::optional<NonKeyLine> line = as_non_key(text);
    return line && line->key->kind == NonKind::size && !line->value.empty() &&
           !read_clue_line(line->value, 0).is_text;
}

std::unique_ptr<Parser> non_parser(Source& source) {
    return std::make_unique<NonParser>(source);
}

}  // namespace gridwright::nonogram
