#include "nonogram/formats/lists.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "nonogram/clues.hpp"
#include "nonogram/formats/list_draft.hpp"
#include "nonogram/formats/list_tokens.hpp"

namespace gridwright::nonogram {
namespace {

constexpr std::size_t deepest_list = 64;

std::string_view without_fraction(std::string_view number) {
    const std::size_t point = std::min(number.find('.'), number.size());
    return point + zero_fraction(number.substr(point)) == number.size() ? number.substr(0, point)
                                                                        : number;
}

/// An open bracket, and what has come since.
struct Bracket {
    Role role;
    std::uint64_t line;
    /// Its latest key, which makes it an object, and that key's role.
    std::optional<std::string> key = {};
    Role key_role = Role::ignored;
    NumberList numbers = {};
    std::vector<NumberList> lists = {};
    std::vector<std::string> strings = {};
    bool has_brackets = false;
    bool is_record = false;
    /// Whether it opened amid a puzzle's lists.
    bool is_amid = false;

    void add_number(const std::string& text) {
        const std::optional<int> value = whole_number(without_fraction(text));
        if (!numbers.clue.fault.empty()) {
            return;
        }
        if (value) {
            numbers.clue.add(*value);
            numbers.digits += *value < 2 ? static_cast<char>('0' + *value) : '+';
        } else {
            numbers.clue.fault = "expected a whole number, not " + in_quotes(text);
        }
    }
};

class ListsParser final : public Parser {
public:
    explicit ListsParser(Source& source) : source_(&source), tokens_(source) {}

    std::optional<Entry> next() override {
        while (!done_) {
            std::optional<Token> token = tokens_.next();
            if (token) {
                read(*token);
            } else if (!brackets_.empty() && !lost_) {
                fail(brackets_.back().line, "a bracket is not closed");
            } else if (draft_.is_begun()) {
                finish();
            } else {
                break;
            }
        }
        return std::exchange(done_, std::nullopt);
    }

private:
    void read(Token& token) {
        // In JSON Lines, a line that is cut short spoils no other.
        if (token.starts_record && !brackets_.empty() && brackets_.front().is_record &&
            brackets_.front().line < token.line) {
            fail(brackets_.back().line, "a bracket is not closed");
        }
        lost_ = lost_ && !token.starts_record;
        if (lost_) {
            return;
        }
        if (token.kind == Token::Kind::opening) {
            open(token);
        } else if (brackets_.empty()) {
            read_outside(token);
        } else if (token.kind == Token::Kind::closing) {
            close();
        } else if (token.kind == Token::Kind::broken) {
            fail(token.line, "a string is not closed");
        } else {
            read_inside(token, brackets_.back());
        }
    }

    /// In code, the last name that has a meaning is that of the next value.
    void read_outside(const Token& token) {
        const bool is_name = token.kind == Token::Kind::word || token.kind == Token::Kind::key;
        if (is_name && role_of(token.text) != Role::ignored) {
            role_ = role_of(token.text);
        } else if (token.kind == Token::Kind::number || token.kind == Token::Kind::string) {
            draft_.add_value(std::exchange(role_, Role::unnamed), token.text, token.line);
        }
    }

    void read_inside(Token& token, Bracket& bracket) {
        constexpr std::size_t longest_row = std::size_t{8} * max_side;
        if (token.kind == Token::Kind::key) {
            bracket.key_role = bracket.role == Role::palette ? Role::ignored : role_of(token.text);
            bracket.key = std::move(token.text);
            draft_.start_at(bracket.line);
        } else if (bracket.key && bracket.role == Role::palette) {
            draft_.add_colour(*bracket.key, token.text);
        } else if (bracket.key) {
            draft_.add_value(bracket.key_role, token.text, token.line);
        } else if (token.kind != Token::Kind::string ||
                   (is_in_list() && whole_number(token.text))) {
            bracket.add_number(token.text);
        } else if (bracket.strings.size() <= max_side) {
            bracket.strings.push_back(token.text.substr(0, longest_row));
        }
    }

    /// Whether the innermost bracket is itself an item of a list.
    [[nodiscard]] bool is_in_list() const {
        return brackets_.size() > 1 && !brackets_[brackets_.size() - 2].key;
    }

    void open(const Token& token) {
        if (brackets_.size() == deepest_list) {
            return fail(token.line, "the lists are nested deeper than the limit of " +
                                        std::to_string(deepest_list));
        }
        Role role = role_;
        if (!brackets_.empty()) {
            role = brackets_.back().key ? brackets_.back().key_role : brackets_.back().role;
            brackets_.back().has_brackets = true;
        }
        brackets_.push_back({role, token.line});
        brackets_.back().numbers.clue.number = token.line;
        brackets_.back().is_record = token.starts_record;
        brackets_.back().is_amid = draft_.is_begun();
    }

    void close() {
        Bracket bracket = std::move(brackets_.back());
        brackets_.pop_back();
        if (bracket.key) {
            return close_object(bracket);
        }
        if (!bracket.lists.empty()) {
            close_lists(bracket);
        } else if (!bracket.strings.empty()) {
            draft_.add_strings(bracket.role, std::move(bracket.strings), bracket.line);
            role_ = Role::unnamed;
        } else if (!bracket.has_brackets && !brackets_.empty() &&
                   brackets_.back().lists.size() <= max_side) {
            brackets_.back().lists.push_back(std::move(bracket.numbers));
        }
        const bool in_object = std::ranges::any_of(
            brackets_, [](const Bracket& outer) { return outer.key.has_value(); });
        if (draft_.has_clues() && !in_object && !done_) {
            finish();
        }
    }

    void close_lists(Bracket& bracket) {
        role_ = Role::unnamed;
        if (bracket.role == Role::ignored) {
            return;
        }
        if (bracket.lists.size() > max_side) {
            return fail(bracket.line, side_refusal());
        }
        if (!bracket.numbers.clue.is_blank() || !bracket.strings.empty()) {
            return fail(bracket.line, "expected each clue in brackets of its own");
        }
        if (draft_.has_clues() && (bracket.role == Role::rows || bracket.role == Role::columns)) {
            finish();
        }
        draft_.add_lists(bracket.role, std::move(bracket.lists), bracket.line);
    }

    /// An object is a puzzle, unless it is a part of one or only holds others.
    void close_object(const Bracket& bracket) {
        const bool is_part = !brackets_.empty() && (bracket.is_amid || brackets_.back().key);
        if (!is_part && (draft_.is_begun() || (brackets_.empty() && !has_given_))) {
            finish();
        }
        has_given_ = has_given_ && !brackets_.empty();
    }

    void finish() {
        done_ = draft_.finish(*source_);
        draft_ = {};
        has_given_ = !brackets_.empty();
    }

    /// Nothing can be trusted until the next line of JSON Lines.
    void fail(std::uint64_t line, const std::string& cause) {
        draft_.start_at(line);
        done_ = source_->failure(draft_.first_line(), line, cause);
        draft_ = {};
        brackets_.clear();
        lost_ = true;
    }

    Source* source_;
    Tokens tokens_;
    std::vector<Bracket> brackets_;
    Role role_ = Role::unnamed;  // of the next value outside all brackets
    ListDraft draft_;
    std::optional<Entry> done_;
    bool has_given_ = false;  // the outermost bracket has held a puzzle
    bool lost_ = false;
};

}  // namespace

bool is_lists_mark(std::string_view line) {
    if (line.find_first_of("[({") == std::string_view::npos) {
        return false;
    }
    std::string text(line.substr(0, 200));
    std::erase_if(text, is_space);
    if (text == "[" || text == "{" || text.starts_with("{\"") || text.starts_with("{'") ||
        text.starts_with("[{") || text.starts_with("[\"") || text.starts_with("['") ||
        text.ends_with("=[") || text.ends_with("={")) {
        return true;
    }
    for (const std::string_view twice : {"[[", "{{", "((", "[("}) {
        const std::size_t place = text.find(twice);
        if (place != std::string::npos &&
            text.find_first_not_of("0123456789[]{}()", place) >= std::min(place + 3, text.size())) {
            return !text.starts_with("title");
        }
    }
    return false;
}

std::unique_ptr<Parser> lists_parser(Source& source) {
    return std::make_unique<ListsParser>(source);
}

}  // namespace gridwright::nonogram
