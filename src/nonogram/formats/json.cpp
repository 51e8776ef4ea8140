// The JSON form of a puzzle, and other programs' JSON and lists, which are read by the same keys.

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "gridwright/nonogram/json.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/literals.hpp"
#include "nonogram/formats/picture.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

using io::Json;
/// The values that make one puzzle.
using Members = std::vector<const Json*>;

/// The key of our own form that a name stands for; empty if it has no meaning.
std::string_view meaning_of(std::string_view name) {
    constexpr std::string_view own =
        " title author copyright licence catalogue description width height rows columns palette "
        "ink background row_colours column_colours givens saved solution ";
    std::string word = lower_case(name);
    if (const std::size_t place = own.find(' ' + word + ' ');
        place != std::string_view::npos && !contains(word, " ")) {
        return own.substr(place + 1, word.size());
    }
    if (word == "goal" || word == "grid" || word == "picture" || word == "license") {
        return word == "license" ? "licence" : "solution";
    }
    const std::size_t colour = word.find("colo");
    word.erase(std::min(colour, word.size()), 4);
    const bool is_rows = contains(word, "row") || word == "left";
    if (is_rows == (contains(word, "col") || word == "top")) {
        return "";
    }
    if (colour != std::string::npos) {
        return is_rows ? "row_colours" : "column_colours";
    }
    return is_rows ? "rows" : "columns";
}

bool is_list_of(const Json& value, Json::Kind kind) {
    return value.kind == Json::Kind::list && !value.items.empty() &&
           value.items.front().kind == kind;
}

/// Such as `[[2, 1], [], [3]]`.
bool is_table(const Json& value) {
    return is_list_of(value, Json::Kind::list) &&
           std::ranges::none_of(value.items, [](const Json& row) {
               return is_list_of(row, Json::Kind::list) || is_list_of(row, Json::Kind::object);
           });
}

/// Whether it is rows of `1` and `0`, with a `0` among them.
bool is_table_of_cells(const Json& table) {
    bool has_zero = false;
    const auto is_cell = [&](const Json& cell) {
        has_zero = has_zero || cell.text == "0";
        return cell.text == "0" || cell.text == "1";
    };
    const auto is_row = [&](const Json& row) {
        return row.items.size() == table.items.front().items.size() &&
               std::ranges::all_of(row.items, is_cell);
    };
    return std::ranges::all_of(table.items, is_row) && has_zero;
}

/// Whether it cannot be clues padded with zeros, which have room for their runs.
bool is_sure_picture(const Json& table) {
    const std::size_t width = table.items.front().items.size();
    return width > 1 && 2 * width - 1 > table.items.size() && is_table_of_cells(table);
}

/// Reads one puzzle.
class JsonPuzzle {
public:
    JsonPuzzle(Source& source, const Members& members, std::uint64_t line) : draft_{&source, line} {
        for (const Json* member : members) {
            add(*member);
        }
    }

    Entry read() {
        const bool is_order_assumed = take_unnamed_tables();
        read_details();
        draft_.rows = clues_of("rows", "row_colours");
        draft_.columns = clues_of("columns", "column_colours");
        if (draft_.rows.empty() ? !draft_.columns.empty() || !lists_.contains("solution")
                                : draft_.columns.empty()) {
            draft_.fail(draft_.line, core::format("found no list of {} clues",
                                                  draft_.rows.empty() ? "row" : "column"));
        }
        draft_.goal = picture_of("solution");
        draft_.saved = picture_of("saved");
        draft_.givens = picture_of("givens");
        if (std::ranges::any_of(draft_.goal,
                                [](auto& row) { return std::ranges::count(row, any_ink); })) {
            draft_.saved = std::exchange(draft_.goal, {});
        }
        Entry entry = draft_.finish();
        if (entry.puzzle && !(is_stated_as({"width", "columns"}, entry.puzzle->width()) &&
                              is_stated_as({"height", "rows"}, entry.puzzle->height()))) {
            return draft_
                .fail(draft_.line, "the lists make the size " + size_of(*entry.puzzle) +
                                       ", which is not the stated one")
                .finish();
        }
        if (entry.puzzle && is_order_assumed) {
            draft_.source->note_once(
                entry, "took the first list as the rows; name them 'rows' and 'columns' to choose");
        }
        return entry;
    }

private:
    void add(const Json& member) {
        const std::string_view meaning = meaning_of(member.key);
        const bool is_scalar =
            member.kind == Json::Kind::string || member.kind == Json::Kind::number;
        if (meaning == "givens" && member.kind != Json::Kind::list &&
            member.kind != Json::Kind::null) {
            draft_.fail(member.line, "expected the givens as a list of rows");
        } else if (is_scalar && (meaning.empty() || meaning == "solution" || meaning == "saved")) {
            if (!contains(" source status kind ", ' ' + member.key + ' ')) {
                draft_.leave_out(member.key);
            }
        } else if (is_scalar) {
            // A number under a name such as `row_length` is no size.
            if ((meaning != "rows" && meaning != "columns") || member.key == meaning ||
                member.key == "cols") {
                scalars_.emplace(meaning, &member);
            }
        } else if (member.items.empty() ||
                   (member.kind == Json::Kind::object) != (meaning == "palette")) {
            return;
        } else if (!meaning.empty()) {
            add_list(meaning, member);
        } else if (is_table(member)) {
            unnamed_.push_back(&member);
        } else if (member.key.empty() && is_list_of(member, Json::Kind::string)) {
            add_list("solution", member);
        }
    }

    /// Of two names with one meaning, ours holds, and so does a table over a list of numbers.
    /// Between others, nothing decides.
    void add_list(std::string_view meaning, const Json& list) {
        const Json*& held = lists_[meaning];
        if (held != nullptr && is_list_of(list, Json::Kind::number) && is_table(*held)) {
            return;
        }
        if (held == nullptr || (list.key == meaning && held->key != meaning) ||
            (is_list_of(*held, Json::Kind::number) && is_table(list))) {
            held = &list;
        } else if ((held->key != meaning || list.key == meaning) &&
                   (meaning == "rows" || meaning == "columns")) {
            draft_.fail(list.line,
                        core::format("{} and {} may both be the {}", in_quotes(held->key),
                                     in_quotes(list.key), meaning));
        }
    }

    /// Returns whether they were taken as clues.
    bool take_unnamed_tables() {
        if (unnamed_.empty() || lists_.contains("rows") || lists_.contains("columns")) {
            return false;
        }
        if (unnamed_.size() == 1 && is_table_of_cells(*unnamed_[0])) {
            lists_.emplace("solution", unnamed_[0]);
            return false;
        }
        if (unnamed_.size() > 2) {
            draft_.fail(unnamed_[2]->line, "of these lists, name the clues 'rows' and 'columns'");
        }
        lists_["rows"] = unnamed_[0];
        if (unnamed_.size() == 2) {
            lists_["columns"] = unnamed_[1];
        }
        return true;
    }

    std::optional<std::uint32_t> shade_of(const Json& value) {
        if (!rgb_of(value.text)) {
            draft_.notices.push_back("ignored " + in_quotes(value.text) + ", which is no colour");
        }
        return rgb_of(value.text);
    }

    void read_details() {
        for (const auto& [name, field] : detail_fields) {
            draft_.details.*field = scalars_.contains(name) ? scalars_[name]->text : "";
        }
        if (scalars_.contains("ink")) {
            draft_.inks[default_ink].rgb = shade_of(*scalars_["ink"]);
        }
        if (scalars_.contains("background")) {
            draft_.background = shade_of(*scalars_["background"]).value_or(draft_.background);
        }
        for (const Json& colour : items_of("palette")) {
            if (colour.key.size() == 1) {
                draft_.inks[draft_.inks.add(lower_case(colour.key))].rgb = shade_of(colour);
            }
        }
    }

    std::span<const Json> items_of(std::string_view meaning) {
        return lists_.contains(meaning) ? lists_[meaning]->items : std::span<const Json>();
    }

    ClueLine clue_of(const Json& item) {
        if (item.kind == Json::Kind::string) {
            return read_coloured_line(item.text, item.line, draft_.inks);
        }
        if (item.kind != Json::Kind::list) {
            draft_.fail(item.line, "expected each clue in brackets of its own");
        }
        ClueLine clue = {.number = item.line};
        clue.clue.reserve(item.items.size());
        for (const Json& run : item.items) {
            std::string_view text = run.text;
            const int length = text.empty() || !is_digit(text.front()) ? -1 : take_number(text);
            if (length < 0 || !text.empty()) {
                draft_.fail(run.line, "expected a whole number" +
                                          (run.text.empty() ? "" : ", not " + in_quotes(run.text)));
            }
            clue.add(std::max(length, 0));
        }
        return clue;
    }

    std::vector<ClueLine> clues_of(std::string_view lengths, std::string_view colours) {
        std::vector<ClueLine> clues;
        if (items_of(lengths).size() > max_side) {
            draft_.fail(lists_[lengths]->line, side_refusal());
        }
        for (const Json& item : draft_.error ? std::span<const Json>() : items_of(lengths)) {
            clues.push_back(clue_of(item));
        }
        if (clues.empty() ||
            !(lists_.contains("row_colours") || lists_.contains("column_colours"))) {
            return clues;
        }
        const auto paint = [&](ClueLine& clue, const Json& letters) {
            clue.inks.clear();
            for (const char key : lower_case(letters.text)) {
                clue.inks.push_back(draft_.inks.add({&key, 1}));
            }
            return clue.inks.size() == clue.clue.size() &&
                   std::ranges::all_of(letters.text, is_letter);
        };
        for (std::size_t index = 0; index < clues.size(); ++index) {
            if (items_of(colours).size() != clues.size() ||
                !paint(clues[index], items_of(colours)[index])) {
                draft_.fail(draft_.line,
                            "'row_colours' and 'column_colours' need a letter for each run");
            }
        }
        return clues;
    }

    InkPicture picture_of(std::string_view meaning) {
        if (!lists_.contains(meaning)) {
            return {};
        }
        BoardText board = {{draft_.source}};
        bool has_letters = draft_.inks.find("x").has_value();
        for (const Json& row : items_of(meaning)) {
            std::string& text = board.marks.emplace_back(row.text);
            for (const Json& cell : row.items) {
                text += lower_case(cell.text) == "true"    ? "1"
                        : lower_case(cell.text) == "false" ? "0"
                        : cell.text.size() == 1            ? cell.text
                                                           : "?";
            }
            has_letters = has_letters || text.find_first_of(letters_but_x) != std::string::npos;
            std::ranges::replace(text, ' ', '.');
        }
        for (std::string& row : board.marks) {
            row = row_of_marks(row, has_letters ? all_letters : "");
        }
        board.settle(has_letters ? all_letters : "");
        std::ranges::move(board.notices, std::back_inserter(draft_.notices));
        return draft_.inks.picture_of(board.marks);
    }

    bool is_stated_as(std::initializer_list<std::string_view> meanings, int side) {
        return std::ranges::all_of(meanings, [&](std::string_view meaning) {
            return !scalars_.contains(meaning) ||
                   whole_number(scalars_[meaning]->text).value_or(side) == side;
        });
    }

    Draft draft_;
    std::map<std::string_view, const Json*> scalars_;  // by meaning
    std::map<std::string_view, const Json*> lists_;
    Members unnamed_;
};

struct Found {
    std::uint64_t line;
    Members members;
};

Members members_of(const Json& value) {
    Members members;
    std::ranges::transform(value.items, std::back_inserter(members),
                           [](auto& item) { return &item; });
    return members;
}

bool has_list(const Json& value, std::string_view meaning) {
    return std::ranges::any_of(value.items, [&](const Json& item) {
        return item.kind == Json::Kind::list && !item.key.empty() &&
               meaning_of(item.key) == meaning && !is_list_of(item, Json::Kind::object);
    });
}

bool has_table(const Json& value, std::string_view meaning) {
    return std::ranges::any_of(value.items, [&](const Json& item) {
        return is_table(item) && meaning_of(item.key) == meaning;
    });
}

/// An object with clues is a puzzle, and so is a pair of tables. Others are searched, and lend
/// their members to a puzzle if they hold just one.
std::vector<Found> find_puzzles(const Json& value) {
    const auto tables = std::ranges::count_if(value.items, is_table);
    const bool is_list = value.kind == Json::Kind::list;
    if (has_list(value, "rows") || has_list(value, "columns") ||
        (is_list && tables == 2 && is_table(value.items[0]) && !is_sure_picture(value.items[0]))) {
        std::vector<Found> found = {{value.line, members_of(value)}};
        for (const Json& item : value.items) {
            if (is_list_of(item, Json::Kind::object) && has_list(item.items[0], "rows")) {
                std::ranges::move(find_puzzles(item), std::back_inserter(found));
            }
        }
        return found;
    }
    std::vector<Found> found;
    for (const Json& item : value.items) {
        std::vector<Found> inner = is_list && is_table(item)
                                       ? std::vector<Found>{{item.line, {&item}}}
                                       : find_puzzles(item);
        // Among puzzles, an object that is none is a bad one.
        if (inner.empty() && is_list && item.kind == Json::Kind::object) {
            inner.push_back({item.line, {}});
        }
        std::ranges::move(inner, std::back_inserter(found));
    }
    if (std::ranges::all_of(found, [](const Found& one) { return one.members.empty(); })) {
        found.assign(tables > 1 || has_list(value, "solution") ? 1 : 0,
                     {value.line, members_of(value)});
    } else if (!is_list && found.size() == 1) {
        std::ranges::copy(members_of(value), std::back_inserter(found[0].members));
    }
    return found;
}

class JsonReader {
public:
    explicit JsonReader(Source& source)
        : source_(&source),
          values_(source, [](std::string_view name) { return !meaning_of(name).empty(); }) {}

    std::optional<Entry> next() {
        for (bool is_over = false; ready_.empty() && !is_over;) {
            std::optional<io::JsonReading> reading = values_.next();
            is_over = !reading;
            if (reading && reading->value) {
                add(std::move(*reading->value), reading->is_utf8);
                continue;
            }
            read_variables();
            if (reading) {
                // The variables before it may have failed for lack of this one.
                std::erase_if(ready_, [](const Entry& entry) { return entry.error.has_value(); });
                ready_.push_back(source_->failure(reading->line, reading->line, reading->error));
            }
        }
        return take_front(ready_);
    }

private:
    /// Variables make one puzzle until one of them is set again, or more clues follow. So do two
    /// tables with no names.
    void add(Json value, bool is_utf8) {
        const bool is_unnamed = value.key.empty();
        const bool is_whole =
            value.kind == Json::Kind::object
                ? meaning_of(value.key) != "palette"
                : is_unnamed && (is_table(value) ? is_sure_picture(value)
                                                 : !value.items.empty() &&
                                                       !is_list_of(value, Json::Kind::number) &&
                                                       !is_list_of(value, Json::Kind::null));
        const auto is_same = [&](const Json& other) {
            return other.key == value.key && other.items.empty() == value.items.empty();
        };
        const std::string_view meaning = meaning_of(value.key);
        const bool starts_another =
            is_table(value) && (meaning == "rows" || meaning == "columns") &&
            has_table(variables_, "rows") && has_table(variables_, "columns");
        if (is_whole || starts_another ||
            std::ranges::count_if(variables_.items, is_same) >= (is_unnamed ? 2 : 1)) {
            read_variables();
        }
        if (is_whole) {
            read(value, is_utf8);
        } else if (!is_unnamed || is_table(value)) {
            variables_.line = variables_.items.empty() ? value.line : variables_.line;
            variables_.items.push_back(std::move(value));
        }
    }

    void read_variables() {
        if (std::ranges::any_of(variables_.items,
                                [](const Json& one) { return !one.items.empty(); })) {
            read(variables_, true);
        }
        variables_.items.clear();
    }

    void read(const Json& value, bool is_utf8) {
        std::vector<Found> found = find_puzzles(value);
        if (found.empty()) {
            found.push_back({value.line, value.kind == Json::Kind::object ? members_of(value)
                                                                          : Members{&value}});
        }
        for (const auto& [line, members] : found) {
            Entry& entry = ready_.emplace_back(JsonPuzzle(*source_, members, line).read());
            const auto is_spoilt = [&](const auto& detail) {
                return contains(entry.puzzle->details().*detail.second, "\uFFFD");
            };
            if (!is_utf8 && entry.puzzle && std::ranges::any_of(detail_fields, is_spoilt)) {
                source_->note_once(entry, core::not_utf8);
            }
        }
    }

    Source* source_;
    LiteralReader values_;
    Json variables_ = {Json::Kind::object};
    std::deque<Entry> ready_;
};

std::vector<std::string> colour_letters(const Nonogram& puzzle, Axis axis) {
    const Symbols symbol_of(puzzle.palette());
    std::vector<std::string> clues;
    for (const ClueColours& colours : puzzle.colours(axis)) {
        std::ranges::transform(colours, std::back_inserter(clues.emplace_back()), symbol_of);
    }
    return clues;
}

bool is_json_mark(std::string_view line) {
    if (line.find_first_of("[({") == std::string_view::npos) {
        return false;
    }
    std::string text(line.substr(0, 200));
    std::erase_if(text, is_space);
    if (text == "[" || text == "{" || text.starts_with("{\"") || text.starts_with("{'") ||
        text.starts_with("[{") || text.starts_with("[\"") || text.starts_with("['") ||
        text.ends_with("=[") || text.ends_with("={") || text.ends_with("([")) {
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

bool is_sure_json_mark(std::string_view line) {
    return line.starts_with('[') || line.starts_with('{') || contains(line, "=");
}

std::optional<Entry> read_json_puzzle(Source& source) {
    return source.state<JsonReader>(source).next();
}

std::string write_json(const Nonogram& puzzle) {
    return to_json(puzzle) + '\n';
}

}  // namespace

io::JsonLine& add_puzzle(io::JsonLine& json, const Nonogram& puzzle) {
    for (const auto& [key, field] : detail_fields) {
        if (!(puzzle.details().*field).empty()) {
            json.add(key, puzzle.details().*field);
        }
    }
    json.add("width", puzzle.width()).add("height", puzzle.height());
    json.add("rows", puzzle.clues(Axis::row)).add("columns", puzzle.clues(Axis::column));
    if (!puzzle.palette().empty()) {
        std::map<std::string, std::string> palette;
        for (const Colour& colour : puzzle.palette()) {
            palette[{colour.letter}] = hex_of(colour.rgb);
        }
        json.add("palette", palette).add("row_colours", colour_letters(puzzle, Axis::row));
        json.add("column_colours", colour_letters(puzzle, Axis::column));
    }
    for (const auto& [key, shade] :
         {std::pair{"ink", &Shades::ink}, {"background", &Shades::background}}) {
        if (puzzle.shades().*shade != Shades().*shade) {
            json.add(key, hex_of(puzzle.shades().*shade));
        }
    }
    for (const auto& [key, cells] :
         {std::pair{"givens", puzzle.givens()}, {"saved", progress_of(puzzle)}}) {
        if (!cells.empty()) {
            json.add(key, showing(puzzle, cells).rows());
        }
    }
    return json;
}

FormatInfo json_format() {
    return {.format = Format::json,
            .name = "json",
            .extensions = ".json .jsonl",
            .summary = "JSON, or nested lists from code",
            .holds = everything,
            .is_mark = is_json_mark,
            .is_sure_mark = is_sure_json_mark,
            .read = read_json_puzzle,
            .write = write_json};
}

}  // namespace gridwright::nonogram
