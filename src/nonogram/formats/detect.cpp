// Which format a stream has, from its next lines and its name.

#include <algorithm>
#include <utility>

#include "nonogram/formats/picture.hpp"

namespace gridwright::nonogram {
namespace {

/// How far detection looks for a sure mark before weaker signs decide.
constexpr std::size_t window_lines = std::size_t{4} * max_side;
constexpr std::size_t window_bytes = std::size_t{16} << 20;
/// A title may be a number or two, but so many lines of numbers are a list of clues.
constexpr std::size_t convincing_numbers = 4;
/// So many lines after a doubtful mark may still show another format.
constexpr std::size_t lines_of_doubt = 40;

const FormatInfo* marked_format(const SourceLine& line) {
    // Rows joined by `/` and the fragment of a link may both start as a comment does.
    if (line.text.empty() ||
        (line.is_comment() && !has_only(line.text, "#.?/") && !line.text.starts_with("#v="))) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(formats(), [&](const FormatInfo& format) {
        return format.is_mark != nullptr && format.is_mark(line.text);
    });
    return found == formats().end() ? nullptr : &*found;
}

bool is_sure(const FormatInfo& format, std::string_view line) {
    return format.is_sure_mark == nullptr || format.is_sure_mark(line);
}

class Detector {
public:
    /// The file's name breaks a tie between the marks of two formats.
    Detector(Source& source, const FormatInfo* by_name) : source_(&source), by_name_(by_name) {}

    std::optional<Format> run() {
        for (const SourceLine* line = nullptr;
             seen_ < window_lines && bytes_ < window_bytes && !is_convinced() &&
             (line = source_->peek(seen_)) != nullptr;
             ++seen_) {
            bytes_ += line->raw().size();
            look_at(*line);
        }
        return best_guess();
    }

    [[nodiscard]] std::size_t lines_seen() const noexcept { return seen_; }

private:
    void look_at(const SourceLine& line) {
        if (line.raw().empty()) {
            return last_row_.clear();
        }
        std::string row = row_of_marks(line.raw());
        if (awaits_mark() && !line.is_comment() && by_name_->is_mark(line.text)) {
            marked_ = by_name_;
            is_sure_ = true;
        } else if (const FormatInfo* format = marked_format(line)) {
            if (!is_sure_ && (marked_ == nullptr || is_sure(*format, line.text))) {
                marked_ = format;
                marked_at_ = seen_;
                is_sure_ = is_sure(*format, line.text);
            }
        } else if (!line.is_comment()) {
            has_non_size_ = has_non_size_ || is_non_size(line.text);
            note_numbers(line, row);
        }
        const auto has = [&](std::string_view marks) {
            return row.find_first_of(marks) != std::string::npos ||
                   last_row_.find_first_of(marks) != std::string::npos;
        };
        has_picture_ = has_picture_ || (row.size() == last_row_.size() && has("#x") && has("._? "));
        last_row_ = std::move(row);
    }

    void note_numbers(const SourceLine& line, const std::string& row) {
        const ClueLine numbers = read_size_or_clue(line.text, line.number);
        if (numbers.is_text || numbers.is_blank() || line.text == "-") {
            return;
        }
        const bool is_cells =
            row.size() > 2 &&
            (numbers.count <= 1 || numbers.count + std::ranges::count(row, ' ') == std::ssize(row));
        only_cells_ = only_cells_ && is_cells;
        if (!std::exchange(has_numbers_, true)) {
            // A tournament file that lacks its first `$1` shows itself only by `$2`.
            constexpr std::size_t question_lines = 50;
            const bool is_tabbed = contains(line.text, "\t") && numbers.count != 2;
            least_lines_ = is_tabbed ? seen_ + question_lines + 1 : 0;
        }
        // The column clues above a drawing are indented.
        flush_numbers_ += line.raw().starts_with("  ") || is_cells ? 0 : 1;
        if (flush_numbers_ >= convincing_numbers && !is_sure_) {
            marked_ = nullptr;
        }
    }

    [[nodiscard]] bool awaits_mark() const {
        return by_name_ != nullptr && by_name_->is_mark != nullptr && marked_ != by_name_;
    }

    [[nodiscard]] bool is_convinced() const {
        return !awaits_mark() &&
               (marked_ != nullptr ? is_sure_ || seen_ >= marked_at_ + lines_of_doubt
                                   : flush_numbers_ >= convincing_numbers && seen_ >= least_lines_);
    }

    /// `meier` stands for lists of numbers in any order.
    [[nodiscard]] std::optional<Format> best_guess() const {
        if (marked_ != nullptr || has_non_size_) {
            return marked_ != nullptr ? marked_->format : Format::non;
        }
        const bool is_named_list = by_name_ != nullptr && by_name_->is_mark == nullptr;
        if (has_picture_ && (!has_numbers_ || (only_cells_ && !is_named_list))) {
            return Format::picture;
        }
        if (!has_numbers_) {
            return std::nullopt;
        }
        return is_named_list ? by_name_->format : Format::meier;
    }

    Source* source_;
    const FormatInfo* by_name_;
    std::size_t seen_ = 0;
    std::size_t bytes_ = 0;
    const FormatInfo* marked_ = nullptr;
    std::size_t marked_at_ = 0;
    bool is_sure_ = false;
    bool has_non_size_ = false;
    bool has_numbers_ = false;
    std::size_t flush_numbers_ = 0;
    std::size_t least_lines_ = 0;
    bool only_cells_ = true;  // every line of numbers is a row of zeros and ones
    std::string last_row_;
    bool has_picture_ = false;
};

}  // namespace

std::optional<Format> Source::detect() {
    state_.reset();
    if (starts_packed_pbm(*this)) {
        return detected_ = Format::pbm;
    }
    const FormatInfo* const by_name = detected_ ? nullptr : format_of_file(name());
    while (peek() != nullptr) {
        if (peek()->text.empty()) {
            skip();
            continue;
        }
        Detector detector(*this, by_name);
        if (const std::optional<Format> format = detector.run()) {
            detected_until_ = peek(detector.lines_seen() - 1)->number;
            chosen_ = by_name != nullptr && by_name->format == format ? format : std::nullopt;
            return detected_ = format;
        }
        for (std::size_t left = detector.lines_seen(); left > 0; --left) {
            skip();
        }
    }
    return std::nullopt;
}

bool Source::is_at_other_format() {
    const SourceLine& line = *peek();
    if (!detected_ || line.text.empty() || line.text == "#" || line.number <= detected_until_) {
        return false;
    }
    // What these two have above their marks is part of the puzzle.
    if ((detected_ != Format::non && starts_non(*this)) ||
        (detected_ != Format::g && starts_olsak_colours(*this))) {
        return true;
    }
    const FormatInfo* const marked = marked_format(line);
    if (marked != nullptr ? !is_sure(*marked, line.text) : read_clue_line(line.text, 0).is_text) {
        return false;
    }
    Detector detector(*this, nullptr);
    if (const std::optional<Format> format = detector.run(); format && format != detected_) {
        return true;
    }
    detected_until_ = peek(detector.lines_seen() - 1)->number;
    return false;
}

}  // namespace gridwright::nonogram
