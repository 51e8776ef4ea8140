#include "nonogram/formats/literals.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"

namespace gridwright::nonogram {
namespace {

using io::Json;

constexpr std::string_view not_closed = "a bracket is not closed";

bool is_word_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0 || is_one_of(byte, "_-+.!");
}

}  // namespace

std::optional<io::JsonReading> LiteralReader::next() {
    name_.clear();
    before_ = ';';
    while (find_statement_part()) {
        if (is_word_byte(rest_.front()) || is_one_of(rest_.front(), "\"'")) {
            if (std::optional<Json> value = read_word()) {
                return io::JsonReading{.value = std::move(value)};
            }
            continue;
        }
        if (opens_list_of_objects()) {
            open_list_ = line_.number;
        } else if (is_one_of(rest_.front(), "[({") && !is_suffix()) {
            return read_brackets();
        }
        before_ = rest_.front();
        open_list_ = before_ == ']' ? 0 : open_list_;
        rest_.remove_prefix(1);
    }
    if (open_list_ == 0) {
        return std::nullopt;
    }
    return io::JsonReading{.error = std::string(not_closed), .line = std::exchange(open_list_, 0)};
}

bool LiteralReader::find_statement_part() {
    while (is_at_line_end()) {
        if (source_->peek() == nullptr || (!is_lost_ && source_->is_at_other_format())) {
            return false;
        }
        take_line();
        is_lost_ = is_lost_ && !line_.text.starts_with("{\"");
        rest_ = is_lost_ ? "" : rest_;
        if (!is_one_of(before_, "=:(")) {
            name_.clear();
            before_ = ';';
        }
    }
    return true;
}

bool LiteralReader::is_at_line_end() {
    rest_ = trimmed(rest_);
    while (rest_.starts_with("/*") && contains(rest_, "*/")) {
        rest_ = trimmed(rest_.substr(rest_.find("*/") + 2));
    }
    rest_ = rest_.starts_with('#') || rest_.starts_with("//") ? "" : rest_;
    return rest_.empty();
}

bool LiteralReader::is_suffix() const {
    const std::size_t place = line_.text.size() - rest_.size();
    const char byte = place == 0 || line_.text.starts_with('[') ? ' ' : line_.text[place - 1];
    return rest_.front() != '{' && ((is_word_byte(byte) && byte != '!') || byte == ']');
}

std::optional<Json> LiteralReader::read_word() {
    Json word = read_scalar();
    error_.clear();
    if (!is_one_of(std::exchange(before_, 'a'), "=:")) {
        name_ = has_meaning_(word.text) ? word.text : name_;
        return std::nullopt;
    }
    word.key = name_;
    return name_.empty() || word.kind == Json::Kind::null ? std::nullopt
                                                          : std::optional(std::move(word));
}

bool LiteralReader::take_line() {
    std::optional<SourceLine> line = source_->take();
    if (line) {
        line_ = std::move(*line);
    }
    rest_ = line ? std::string_view(line_.text) : "";
    return line.has_value();
}

bool LiteralReader::has_more() {
    while (is_at_line_end()) {
        // In JSON Lines, a line that is cut short spoils no other.
        if (source_->peek() == nullptr || source_->peek()->raw().starts_with("{\"")) {
            return false;
        }
        take_line();
    }
    return true;
}

/// C's lists are in braces too, but only an object's are followed by a name.
bool LiteralReader::opens_list_of_objects() {
    if (rest_.front() != '[' || open_list_ != 0 || is_suffix()) {
        return false;
    }
    const std::string_view after = trimmed(rest_.substr(1));
    const SourceLine* below = after.empty() ? source_->peek() : nullptr;
    const std::string_view item = below != nullptr ? std::string_view(below->text) : after;
    return item == "{" || item.starts_with("{\"") || item.starts_with("{ \"");
}

io::JsonReading LiteralReader::read_brackets() {
    std::size_t pulled = 0;
    const auto next_line = [&]() -> std::optional<std::string_view> {
        const SourceLine* line = source_->peek(pulled);
        pulled += line != nullptr ? 1 : 0;
        return line != nullptr ? std::optional<std::string_view>(line->text) : std::nullopt;
    };
    const std::uint64_t first_line = line_.number;
    const bool is_object = rest_.starts_with("{\"") || rest_ == "{";
    io::JsonReading reading = io::read_json(rest_, first_line, next_line);
    if (reading.value) {
        for (; pulled > 0; --pulled) {
            take_line();
        }
        rest_ = std::string_view(line_.text).substr(line_.text.size() - reading.rest.size());
        reading.value->key = name_;
        return reading;
    }
    values_ = 0;
    if (Json value = read_literal(1); error_.empty()) {
        value.key = name_;
        return {.value = std::move(value)};
    }
    reading.error = is_object && error_ != not_closed ? reading.error : error_;
    reading.line = error_ == not_closed ? first_line : line_.number;
    error_.clear();
    rest_ = {};
    open_list_ = 0;
    is_lost_ = true;
    return reading;
}

Json LiteralReader::read_literal(std::size_t depth) {
    Json value = {.kind = Json::Kind::list, .line = line_.number};
    if (depth > Json::max_depth) {
        error_ = core::format("the lists are nested deeper than the limit of {}", Json::max_depth);
    }
    rest_.remove_prefix(1);
    for (std::string key; error_.empty();) {
        if (!has_more() || ++values_ > Json::max_values) {
            error_ = values_ > Json::max_values ? "the lists are over the limit of their size"
                                                : not_closed;
        } else if (is_one_of(rest_.front(), ",;])}")) {
            const bool is_end = is_one_of(rest_.front(), "])}");
            rest_.remove_prefix(1);
            if (is_end) {
                break;
            }
        } else if (Json item =
                       is_one_of(rest_.front(), "[({") ? read_literal(depth + 1) : read_scalar();
                   trimmed(rest_).starts_with(':') || trimmed(rest_).starts_with('=')) {
            rest_ = trimmed(rest_).substr(1);
            key = std::move(item.text);
            value.kind = Json::Kind::object;
        } else if (item.kind != Json::Kind::null || rest_.empty() ||
                   !is_one_of(rest_.front(), "[(")) {
            const bool lacks_name = key.empty() && value.kind == Json::Kind::object;
            error_ = lacks_name && error_.empty() ? "expected a name before each value" : error_;
            item.key = std::exchange(key, {});
            value.items.push_back(std::move(item));
        }
    }
    return value;
}

/// A word that is no number is `null`, with the word as its text.
Json LiteralReader::read_scalar() {
    const char first = rest_.front();
    if (!is_one_of(first, "\"'")) {
        const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_word_byte));
        error_ = word.empty() ? unexpected(rest_, "lists") : "";
        rest_.remove_prefix(word.size());
        const bool is_number = word.find_first_of("0123456789") == (first == '-' ? 1 : 0);
        return {
            is_number ? Json::Kind::number : Json::Kind::null, line_.number, {}, std::string(word)};
    }
    std::size_t end = 1;
    for (; end < rest_.size() && rest_[end] != first; ++end) {
        end += rest_[end] == '\\' ? 1 : 0;
    }
    error_ = end >= rest_.size() ? "a string is not closed" : "";
    std::string text(rest_.substr(1, end - 1));
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    if (contains(text, "\\")) {
        const std::optional<Json> list = io::read_json("[\"" + text + "\"]", 0).value;
        text = list ? list->items.front().text : text;
    }
    return {Json::Kind::string, line_.number, {}, std::move(text)};
}

}  // namespace gridwright::nonogram
