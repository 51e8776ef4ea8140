// The JSON of f-puzzles. A key or a drawing that might be a rule is refused, never passed over.

#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "sudoku/formats/fpuzzles_keys.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

using io::Json;

/// A row and a column, from 1. Outside clues have 0, or one more than the side.
using Spot = std::pair<int, int>;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool is_a_drawing(std::string_view key) {
    return is_among(key, {"line", "circle", "rectangle", "text", "cage"});
}

/// The members that say what a clue is, and those that only give it a look.
bool is_known_member(const FpuzzlesKey& key, const Json& member) {
    const std::string_view name = member.key;
    if (name == "value") {
        return member.items.empty() && key.kind != "quadruple" && key.kind != "arrow";
    }
    const bool is_outside = key.carrier == Carrier::outside;
    const bool is_on_a_cell = key.carrier == Carrier::cell;
    return (name == "cell" && (is_outside || is_on_a_cell)) ||
           (name == "cells" && !is_on_a_cell && key.carrier != Carrier::lines) ||
           (name == "lines" && (key.carrier == Carrier::lines || key.carrier == Carrier::arrow)) ||
           (name == "values" && key.kind == "quadruple" && member.kind == Json::Kind::list) ||
           (name == "cloneCells" && key.carrier == Carrier::clone) ||
           (name == "direction" && is_outside) ||
           is_among(name, {"outlineC", "baseC", "fontC", "width", "height", "size"});
}

class FpuzzlesReader {
public:
    explicit FpuzzlesReader(const Json& object) : draft_(clue_number(object.text_of("size"))) {
        under(*object.find("grid"), [&](const Json& grid) { read_grid(grid.items); });
        for (const Json& member : object.items) {
            under(member, [&](const Json& rule) { read_member(rule); });
        }
        for (const Json& member : object.items) {
            under(member, [&](const Json& drawings) { check_drawings(drawings); });
        }
        check_negatives();
        for (const auto& [place, line] : shaded_) {
            if (!in_areas_.contains(place)) {
                throw Error("", line, unexplained("colour", cell_name(place, draft_.side)));
            }
        }
    }

    Draft take() && { return std::move(draft_); }

private:
    /// What a stated rule may have drawn for it.
    struct Mark {
        std::string_view key;
        /// The number that a text there may repeat, if any.
        std::string value;

        friend auto operator<=>(const Mark&, const Mark&) = default;
    };

    /// Gives an error the member's key, and the line that was reached.
    void under(const Json& member, const std::function<void(const Json&)>& read) {
        try {
            draft_.line = member.line;
            read(member);
        } catch (const Error& error) {
            throw Error("", draft_.line,
                        core::format("under {}, {}", quoted_briefly(member.key), error.cause()));
        }
    }

    static std::string unexplained(std::string_view drawing, std::string_view place) {
        return core::format("the {} drawn at {} stands for no rule that the file states", drawing,
                            place);
    }

    void read_grid(std::span<const Json> rows) {
        const int side = draft_.side;
        if (std::ssize(rows) != side) {
            throw Error(wrong_count("grid", rows.size(), "row", side));
        }
        const std::span<const int> boxes =
            Shape::has_side(side) ? Rules::of_side(side).regions() : std::span<const int>();
        std::vector<int> labels;
        for (const Json& row : rows) {
            draft_.line = row.line;
            if (std::ssize(row.items) != side) {
                throw Error(wrong_count("row", row.items.size(), "cell", side));
            }
            for (const Json& cell : row.items) {
                const int place = static_cast<int>(labels.size());
                // At a prime side, the usual regions are the rows.
                labels.push_back(boxes.empty() ? place / side : boxes[place]);
                draft_.line = cell.line;
                try {
                    read_cell(cell, place, labels.back());
                } catch (const Error& error) {
                    throw Error(core::format("at {}: {}", cell_name(place, side), error.cause()));
                }
            }
        }
        const auto is_in_its_row = [&, place = 0](int label) mutable {
            return label == place++ / side;
        };
        const bool are_rows =
            std::find_if_not(labels.begin(), labels.end(), is_in_its_row) == labels.end();
        draft_.set_regions(are_rows ? std::vector(labels.size(), -1) : labels);
    }

    void read_cell(const Json& cell, int place, int& region) {
        if (cell.kind != Json::Kind::object) {
            throw Error("expected an object");
        }
        for (const Json& member : cell.items) {
            if (member.key == "region") {
                region = member.kind == Json::Kind::null ? -1 : clue_number(member.text);
            } else if (!is_in_use(member) || (member.key == "value" && member.text == "0")) {
                continue;
            } else if (member.key == "value" && cell.text_of("given") == "true") {
                draft_.allow(place, {clue_number(member.text)});
            } else if (member.key == "value") {
                draft_.assumptions = {"left out the digits that are not marked as given"};
            } else if (member.key == "givenPencilMarks" && member.kind == Json::Kind::list) {
                draft_.allow(place, numbers(member.items));
            } else if (member.key == "c" || member.key == "cArray") {
                shaded_.emplace(place, member.line);
            } else if (!is_among(member.key, {"given", "centerPencilMarks", "cornerPencilMarks",
                                              "candidates", "highlight"})) {
                throw Error(quoted_briefly(member.key) + " may be a rule, and is not supported");
            }
        }
    }

    static std::vector<int> numbers(std::span<const Json> items) {
        std::vector<int> all(items.size());
        std::ranges::transform(items, all.begin(),
                               [](const Json& item) { return clue_number(item.text); });
        return all;
    }

    [[nodiscard]] int cell(std::string_view name) const {
        const auto [row, column] = place_named(name);
        return draft_.cell_at(row, column);
    }

    [[nodiscard]] std::vector<int> cells(std::span<const Json> names) const {
        std::vector<int> all(names.size());
        std::ranges::transform(names, all.begin(),
                               [&](const Json& name) { return cell(name.text); });
        return all;
    }

    void read_member(const Json& member) {
        const FpuzzlesKey* const key = find_key(&FpuzzlesKey::key, member.key);
        const bool is_flag = key != nullptr && key->carrier == Carrier::flag;
        if (!is_in_use(member) || is_among(member.key, {"size", "grid", "solution", "disabledlogic",
                                                        "truecandidatesoptions", "successMessage",
                                                        "highlightConflicts"})) {
            return;
        }
        if (is_among(member.key, {"title", "author", "ruleset"})) {
            read_note(member.key == "ruleset" ? "rules" : member.key, member, draft_);
        } else if (key == nullptr && member.key != "negative" && !is_a_drawing(member.key)) {
            throw Error("the rule is not supported");
        } else if (member.kind != (is_flag ? Json::Kind::boolean : Json::Kind::list)) {
            throw Error(is_flag ? "expected true or false" : "expected a list");
        } else if (is_flag) {
            draft_.add(key->kind);
        } else if (member.key == "negative") {
            std::ranges::for_each(member.items, [&](const Json& name) { read_negative(name); });
        } else if (key != nullptr) {
            std::ranges::for_each(member.items, [&](const Json& clue) { read_clue(*key, clue); });
        }
    }

    void read_negative(const Json& name) {
        if (name.text != "ratio" && name.text != "xv") {
            throw Error(core::format("the rule {} is not supported", quoted_briefly(name.text)));
        }
        draft_.add("anti-" + name.text);
        has_anti_ratio_ = has_anti_ratio_ || name.text == "ratio";
    }

    [[nodiscard]] std::vector<int> values_of(std::string_view kind, const Json& clue) const {
        const std::string value = core::lower_case(trimmed(clue.text_of("value")));
        if (kind == "quadruple" || value.empty()) {
            return numbers(clue.items_of("values"));
        }
        const int number = kind == "xv" && (value == "x" || value == "v")
                               ? (value == "x" ? 10 : 5)
                               : clue_number(clue.text_of("value"));
        const bool is_usual = (kind == "white-dot" && number == 1) ||
                              (kind == "black-dot" && number == 2) ||
                              (kind == "whisper" && number == (draft_.side + 1) / 2);
        return std::vector(is_usual ? 0 : 1, number);
    }

    void read_clue(const FpuzzlesKey& key, const Json& clue) {
        draft_.line = clue.line;
        stated_keys_.insert(key.key);
        if (clue.kind != Json::Kind::object) {
            throw Error("a clue must be an object");
        }
        for (const Json& member : clue.items) {
            if (member.kind != Json::Kind::null && !is_known_member(key, member)) {
                throw Error(core::format("a clue has {} in a form that is not supported",
                                         quoted_briefly(member.key)));
            }
        }
        const std::vector<int> values = values_of(key.kind, clue);
        const Mark mark = {key.key, values.size() == 1 ? std::to_string(values[0]) : ""};
        if (key.carrier == Carrier::lines || key.carrier == Carrier::arrow) {
            read_lines(key, clue, values, mark);
            return;
        }
        const std::vector<int> own = cells_of_clue(key, clue);
        // A clue that is not yet filled in says nothing.
        if (values.empty() &&
            (key.carrier == Carrier::outside || is_among(key.kind, {"quadruple", "xv"}))) {
            has_blank_xv_ = has_blank_xv_ || key.kind == "xv";
            return;
        }
        draft_.add(key.kind, own, values);
        if (key.carrier == Carrier::outside) {
            marks_[place_named(clue.text_of("cell"))].insert(mark);
        } else if (key.carrier == Carrier::cell || key.kind.ends_with("-indexer")) {
            std::ranges::for_each(own, [&](int place) { marks_[spot_of(place)].insert(mark); });
        }
        if (key.kind.ends_with("-indexer") || is_among(key.kind, {"extra-region", "clone"})) {
            in_areas_.insert(own.begin(), own.end());
        }
    }

    [[nodiscard]] std::vector<int> cells_of_clue(const FpuzzlesKey& key, const Json& clue) const {
        if (key.carrier == Carrier::outside) {
            return line_seen_by(key, clue);
        }
        if (key.carrier == Carrier::cell) {
            return {cell(clue.text_of("cell"))};
        }
        std::vector<int> own = cells(clue.items_of("cells"));
        const std::vector<int> copy = cells(clue.items_of("cloneCells"));
        if (key.carrier == Carrier::clone && copy.size() != own.size()) {
            throw Error("a clone has more cells than its copy, or fewer");
        }
        own.insert(own.end(), copy.begin(), copy.end());
        return own;
    }

    /// A click beside a real line leaves one of a single cell. With no other, it is only a drawing.
    void read_lines(const FpuzzlesKey& key, const Json& clue, const std::vector<int>& values,
                    const Mark& mark) {
        const std::vector<int> bulb = distinct_cells(cells(clue.items_of("cells")));
        const std::size_t before = draft_.constraints.size();
        for (const Json& names : clue.items_of("lines")) {
            const std::vector<int> line = cells(names.items);
            if (line.empty()) {
                throw Error("a line must be a list of cells");
            }
            stated_lines_.insert(distinct_cells(line));
            if (line.size() > 1 && key.carrier == Carrier::arrow) {
                add_arrow(bulb, line);
            } else if (line.size() > 1) {
                draft_.add(key.kind, line, values);
            }
            if (is_among(key.kind, {"lockout", "double-arrow", "slow-thermo"})) {
                marks_[spot_of(line.front())].insert(mark);
                marks_[spot_of(line.back())].insert(mark);
            } else if (key.kind == "zipper") {
                marks_[spot_of(line[line.size() / 2])].insert(mark);
            }
        }
        if (draft_.constraints.size() == before) {
            throw Error("a clue has no line of two cells or more");
        }
    }

    /// The line starts on the bulb.
    void add_arrow(std::vector<int> bulb, const std::vector<int>& line) {
        const std::string start = cell_name(line[0], draft_.side);
        if (std::ranges::count(bulb, line[0]) == 0) {
            throw Error(core::format("the arrow from {} does not start on its bulb", start));
        }
        if (!is_readable_bulb(bulb, draft_.side)) {
            throw Error(core::format("the bulb at {} does not run rightwards or down", start));
        }
        const int size = static_cast<int>(bulb.size());
        bulb.insert(bulb.end(), line.begin() + 1, line.end());
        draft_.add("arrow", std::move(bulb), std::vector(size > 1 ? 1 : 0, size));
    }

    [[nodiscard]] std::vector<int> line_seen_by(const FpuzzlesKey& key, const Json& clue) const {
        const auto [row, column] = place_named(clue.text_of("cell"));
        const auto inwards = [&](int place) {
            return place == 0 ? 1 : place > draft_.side ? -1 : 0;
        };
        int down = inwards(row);
        int across = inwards(column);
        if (down == 0 && across == 0) {
            throw Error(core::format("r{}c{} is not outside the grid", row, column));
        }
        if (key.kind == "little-killer") {
            const std::string_view direction = clue.text_of("direction");
            if (direction.size() != 2 || !is_one_of(direction[0], "UD") ||
                !is_one_of(direction[1], "LR")) {
                throw Error(quoted_briefly(direction) + " is not a direction such as DR");
            }
            down = direction[0] == 'D' ? 1 : -1;
            across = direction[1] == 'R' ? 1 : -1;
        }
        return draft_.line_from(draft_.cell_at(row + down, column + across), down, across);
    }

    void check_negatives() const {
        for (std::size_t index = 0; const Constraint& one : draft_.constraints) {
            if (has_anti_ratio_ && is_doubtful_ratio(one, draft_.constraints)) {
                throw Error("", draft_.lines[index],
                            "a ratio other than 2 beside the negative form is not supported");
            }
            if (one.kind == "anti-xv" && has_blank_xv_) {
                throw Error("", draft_.lines[index],
                            "an xv with no letter beside the negative form is not supported");
            }
            ++index;
        }
    }

    [[nodiscard]] Spot spot_of(int place) const {
        return {place / draft_.side + 1, place % draft_.side + 1};
    }

    void check_drawings(const Json& member) {
        for (const Json& drawing :
             is_a_drawing(member.key) ? std::span(member.items) : std::span<const Json>()) {
            draft_.line = drawing.line;
            const std::string_view text = drawing.text_of("value");
            const std::string_view word = text.substr(0, text.find(": "));
            if (member.key == "cage" && word.size() < text.size() &&
                has_only(word, "abcdefghijklmnopqrstuvwxyz")) {
                read_note(word, {.text = std::string(text.substr(word.size() + 2))}, draft_);
            } else if (member.key != "text" || !text.empty()) {
                check_drawing(member.key, drawing);
            }
        }
    }

    /// Each line and mark must lie on a stated rule. One with a tag is drawn anew from the key that
    /// it names, so that only has to be there.
    void check_drawing(std::string_view shape, const Json& drawing) const {
        std::string tag = core::lower_case(drawing.text_of("fromConstraint"));
        std::erase(tag, ' ');
        if (std::ranges::any_of(stated_keys_,
                                [&](std::string_view key) { return tag.ends_with(key); })) {
            return;
        }
        for (const Json& line : drawing.items_of("lines")) {
            if (!tag.empty() || !stated_lines_.contains(distinct_cells(cells(line.items)))) {
                throw Error(unexplained(
                    shape, quoted_briefly(line.items.empty() ? line.text : line.items[0].text)));
            }
        }
        const std::string_view text = drawing.text_of("value");
        const std::span<const Json> names = drawing.find("cell") != nullptr
                                                ? std::span(drawing.find("cell"), 1)
                                                : drawing.items_of("cells");
        // But for a cage, a mark on several cells lies between them.
        const auto explains = [&](const Mark& mark) {
            return tag.empty() &&
                   (shape == "cage" ? mark.key.ends_with("indexer") : names.size() == 1) &&
                   is_among(text, {"", mark.value, "◯", "▯"});
        };
        for (const Json& name : names) {
            const auto marks = marks_.find(place_named(name.text));
            if (marks == marks_.end() || std::ranges::none_of(marks->second, explains)) {
                throw Error(unexplained(shape, quoted_briefly(name.text)));
            }
        }
        if (names.empty() && drawing.items_of("lines").empty() &&
            (drawing.kind != Json::Kind::object || !text.empty())) {
            throw Error("a drawing has no place");
        }
    }

    Draft draft_;
    bool has_blank_xv_ = false;
    bool has_anti_ratio_ = false;
    /// What the stated rules explain: their keys, lines, marks and shaded cells.
    std::set<std::string_view> stated_keys_;
    std::set<std::vector<int>> stated_lines_;
    std::map<Spot, std::set<Mark>> marks_;
    std::set<int> in_areas_;
    /// The cells that have a colour, with their lines.
    std::map<int, std::uint64_t> shaded_;
};

}  // namespace

void read_note(std::string_view key, const Json& note, Draft& draft) {
    for (const Json& item :
         note.kind == Json::Kind::list ? std::span(note.items) : std::span(&note, 1)) {
        if (!is_in_use(item) || key.starts_with("msg") ||
            is_among(key, {"solution", "source", "customstyle"})) {
            continue;
        }
        if (key == "title" || key == "author") {
            draft.record.add(key, item.text);
        } else if (key == "rules") {
            draft.prose += (draft.prose.empty() ? "" : "\n") + item.text;
        } else if ((key == "antiknight" || key == "antiking") && item.text == "true") {
            draft.add(key == "antiking" ? "anti-king" : "anti-knight");
        } else {
            throw Error(core::format("the rule {} is not supported", quoted_briefly(key)));
        }
    }
}

Draft read_fpuzzles(const Json& object) {
    if (object.find("size") == nullptr || object.find("grid") == nullptr) {
        throw Error("a puzzle of f-puzzles needs a size and a grid");
    }
    return FpuzzlesReader(object).take();
}

}  // namespace gridwright::sudoku
