#include "nonogram/formats/source.hpp"

#include "core/format.hpp"
#include "core/utf8.hpp"

namespace gridwright::nonogram {
namespace {

/// No format tells longer runs of blank lines apart.
constexpr std::size_t most_blanks = std::size_t{3} * max_side;
/// Past so many in a row, the input is refused as a whole.
constexpr std::uint64_t most_skipped_lines = 200'000;

}  // namespace

const SourceLine* Source::peek(std::size_t index) {
    while (index >= ahead_.size()) {
        const std::optional<std::string_view> raw = lines_->next();
        if (!raw) {
            return nullptr;
        }
        const std::string_view text = trimmed(*raw);
        blanks_in_a_row_ = text.empty() ? blanks_in_a_row_ + 1 : 0;
        if (blanks_in_a_row_ <= most_blanks) {
            ahead_.emplace_back(text, lines_->line_number(), text.size() < raw->size() ? *raw : "");
        }
    }
    return &ahead_[index];
}

std::optional<SourceLine> Source::take() {
    return peek() != nullptr ? take_front(ahead_) : std::nullopt;
}

void Source::skip() {
    const SourceLine& line = *peek();
    skipped_only_utf8_ = skipped_only_utf8_ && core::is_utf8(line.text);
    count_skipped(!line.text.empty() && !line.is_comment());
    drop();
}

void Source::count_skipped(bool is_text) {
    skipped_ += is_text ? 1 : 0;
    if (++skipped_in_a_row_ > most_skipped_lines) {
        throw Error(name(), lines_->line_number(),
                    core::format("gave up after {} lines with no nonogram", most_skipped_lines));
    }
}

const SourceLine* Source::skip_to(bool (*is_start)(std::string_view line)) {
    for (; peek() != nullptr && (peek()->text.empty() || !is_start(peek()->text)); skip()) {
        if (is_at_other_format()) {
            return nullptr;
        }
    }
    return peek();
}

void Source::note_once(Entry& entry, std::string_view notice) {
    if (!noted_.contains(notice)) {
        entry.notices.push_back(*noted_.emplace(notice).first);
    }
}

}  // namespace gridwright::nonogram
