// The files of the TAAI, TCGA and ICGA tournaments. After a line `$N`, a question has the column
// clues and as many row clues, and an answer has rows of zeros and ones. No size is stated, so only
// the next `$N` or the end of the input ends a puzzle.

#include <algorithm>
#include <vector>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/picture.hpp"

namespace gridwright::nonogram {
namespace {

std::optional<int> serial_of(std::string_view mark) {
    return whole_number(mark.substr(1, mark.find_first_not_of("0123456789", 1) - 1));
}

/// What stays from one puzzle to the next.
struct Tournament {
    std::size_t side = 25;
    std::deque<Entry> ready;
};

/// The lines from one `$N` to the next.
class TournamentEntry {
public:
    explicit TournamentEntry(Source& source)
        : source_(&source), first_line_(source.peek()->number) {
        const bool is_marked = source.peek()->text.starts_with('$');
        serial_ = is_marked ? serial_of(source.take()->text) : std::nullopt;
        const SourceLine* line = nullptr;
        for (; (line = source.peek()) != nullptr && !line->text.starts_with('$'); source.drop()) {
            if (lines_.size() > std::size_t{2} * max_side) {
                extent_ = line->text.empty() ? extent_ : lines_.size();
            } else if (!line->is_comment()) {
                add(*line);
            }
        }
        // Only the end of the file can hide an empty last clue.
        room_ = lines_.size() + (line == nullptr ? 1 : 0);
        step_ =
            line != nullptr && serial_ ? serial_of(line->text).value_or(*serial_) - *serial_ : 0;
        // No question has a zero among other numbers, or more numbers in a clue than half its
        // lines.
        const auto is_no_clue = [&](const std::string& row) {
            return (row.size() > 1 && contains(row, ".")) || 2 * row.size() - 1 > lines_.size() / 2;
        };
        is_answer_ = is_answer_ && std::ranges::any_of(rows_, is_no_clue) &&
                     (rows_.size() == lines_.size() || rows_[0].size() > 1 || rows_.size() == 1);
    }

    /// `last_side` is that of the puzzle before. There are none if it is only a title's number.
    std::deque<Entry> entries(std::size_t last_side) {
        if (!serial_ && extent_ == 1) {
            return {};
        }
        std::deque<Entry> all = step_ == 1 ? std::deque<Entry>() : split(last_side);
        if (all.empty()) {
            all.push_back(is_answer_ ? puzzle(0, rows_.size()) : question(last_side));
        }
        for (int index = 0; Entry & entry : all) {
            if (index > 0 || !serial_) {
                entry.notices.emplace_back("a line such as $1 is missing before this puzzle");
            }
            if (entry.puzzle && serial_) {
                entry.puzzle->set_details({.catalogue = '$' + std::to_string(*serial_ + index)});
            }
            ++index;
        }
        return all;
    }

private:
    void add(const SourceLine& line) {
        const ClueLine& clue = lines_.emplace_back(read_clue_line(line.text, line.number));
        extent_ = clue.is_blank() ? extent_ : lines_.size();
        if (is_answer_ && !clue.is_blank()) {
            rows_.push_back(row_of_marks(line.text));
            is_answer_ = std::ssize(rows_.back()) == clue.count && clue.fault.empty();
        }
    }

    /// Where `$N` lines are missing, a block holds several puzzles, and their clues may well add up
    /// as one larger puzzle. The jump in `N` tells, or else the size of the puzzle before.
    std::deque<Entry> split(std::size_t last_side) {
        const std::size_t length = is_answer_ ? rows_.size() : room_;
        const std::size_t per_side = is_answer_ ? 1 : 2;
        const std::size_t side = step_ > 1 ? length / step_ / per_side : last_side;
        const std::size_t each = side * per_side;
        if (side < 2 || length / each < 2 || (is_answer_ && rows_[0].size() != side) ||
            (is_answer_ ? length : extent_) > length / each * each) {
            return {};
        }
        std::deque<Entry> parts;
        for (std::size_t start = 0; start + each <= length; start += each) {
            if (!parts.emplace_back(puzzle(start, side)).puzzle) {
                return {};
            }
        }
        return parts;
    }

    /// Blank lines at the end may or may not be empty rows.
    Entry question(std::size_t last_side) {
        const std::size_t smallest = std::max<std::size_t>((extent_ + 1) / 2, 1);
        if (extent_ > std::size_t{2} * max_side || (extent_ == 0 && lines_.size() < 2)) {
            return source_->failure(first_line_, first_line_,
                                    extent_ == 0 ? "the puzzle has no clues" : side_refusal());
        }
        const std::size_t usual =
            last_side == Tournament().side && room_ / 2 <= last_side + 2 ? last_side : 0;
        for (const std::size_t side :
             {usual, lines_.size() / 2, last_side, smallest, smallest + 1}) {
            if (side < smallest || side > room_ / 2) {
                continue;
            }
            if (Entry entry = puzzle(0, side);
                entry.puzzle || 2 * side == extent_ || side == usual) {
                return entry;
            }
        }
        const auto bad = std::ranges::find_if(lines_, &ClueLine::is_text);
        return bad != lines_.end()
                   ? source_->failure(first_line_, bad->number, bad->fault)
                   : source_->failure(first_line_,
                                      lines_[std::max<std::size_t>(extent_, 1) - 1].number,
                                      core::format("the puzzle ends after {} clues, which make no "
                                                   "square puzzle (25x25 has 50)",
                                                   extent_));
    }

    Entry puzzle(std::size_t start, std::size_t side) {
        Draft draft = {source_, start == 0 ? first_line_ : lines_[start].number};
        if (!is_answer_ && start + 2 * side > lines_.size()) {
            draft.notices.emplace_back(took_missing_as_empty);
        }
        if (is_answer_) {
            draft.goal = draft.inks.picture_of(std::span(rows_).subspan(start, side));
        }
        for (std::size_t index = start; !is_answer_ && index < start + 2 * side; ++index) {
            (index < start + side ? draft.columns : draft.rows)
                .push_back(index < lines_.size() ? lines_[index] : ClueLine());
        }
        return draft.finish();
    }

    Source* source_;
    std::uint64_t first_line_;
    std::optional<int> serial_;
    int step_ = 0;  // the next `N` less this one; 0 if either is missing
    std::vector<ClueLine> lines_;
    std::size_t extent_ = 0;  // the lines up to the last that is not blank
    std::size_t room_ = 0;
    std::vector<std::string> rows_;  // those that are not blank, as rows of a picture
    bool is_answer_ = true;
};

bool is_tournament_mark(std::string_view line) {
    return line.starts_with('$') && serial_of(line);
}

/// Reads both questions and answers.
std::optional<Entry> read_tournament(Source& source) {
    auto& [side, ready] = source.state<Tournament>();
    const auto is_start = [](std::string_view line) {
        return line.starts_with('$') || (is_digit(line[0]) && !read_clue_line(line, 0).is_text);
    };
    while (ready.empty() && source.skip_to(is_start) != nullptr) {
        ready = TournamentEntry(source).entries(side);
    }
    std::optional<Entry> entry = take_front(ready);
    side = entry && entry->puzzle ? entry->puzzle->height() : side;
    return entry;
}

std::string write_question(const Nonogram& puzzle) {
    return clue_lines(puzzle, Axis::column, '\t', "") + clue_lines(puzzle, Axis::row, '\t', "");
}

std::string write_answer(const Nonogram& puzzle) {
    std::string text;
    for (const std::string& row : puzzle.rows()) {
        for (const char symbol : row) {
            text += symbol == '#' ? "1\t" : "0\t";
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace

FormatInfo tournament_format() {
    return {.format = Format::tournament,
            .name = "tournament",
            .summary = "TAAI, TCGA and ICGA question files",
            .is_mark = is_tournament_mark,
            .read = read_tournament,
            .write = write_question,
            .is_numbered = true};
}

FormatInfo answer_format() {
    return {.format = Format::answer,
            .name = "answer",
            .summary = "the same tournaments' answer files",
            .holds = {.clues = false, .picture = true},
            .read = read_tournament,
            .write = write_answer,
            .is_numbered = true};
}

}  // namespace gridwright::nonogram
