// The JSON of f-puzzles. A key or a drawing that might be a rule is refused, never passed over.

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "sudoku/formats/fpuzzles_keys.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

using io::Json;

constexpr auto drawing_keys =
    std::to_array<std::string_view>({"line", "circle", "rectangle", "text", "cage"});
constexpr auto harmless_keys = std::to_array<std::string_view>(
    {"size", "grid", "solution", "disabledlogic", "truecandidatesoptions", "successMessage",
     "highlightConflicts"});

class FpuzzlesReader {
public:
    explicit FpuzzlesReader(const Json& object) : draft_(clue_number(object.text_of("size"))) {
        read_grid(object.items_of("grid"));
        for (const Json& member : object.items) {
            try {
                read_member(member);
            } catch (const Error& error) {
                throw Error(
                    core::format("under {}, {}", quoted_briefly(member.key), error.cause()));
            }
        }
        check_negatives();
        for (const std::string_view key : drawing_keys) {
            for (const Json& drawing : object.items_of(key)) {
                // The site draws these anew from the key that they name.
                std::string source = core::lower_case(drawing.text_of("fromConstraint"));
                std::erase(source, ' ');
                if (object.items_of(source).empty() ||
                    std::ranges::count(fpuzzles_keys, source, &FpuzzlesKey::key) == 0) {
                    check_drawing(key, drawing);
                }
            }
        }
    }

    Draft take() && { return std::move(draft_); }

private:
    void read_grid(std::span<const Json> rows) {
        const int side = draft_.side;
        if (std::ssize(rows) != side) {
            throw Error(wrong_count("grid", rows.size(), "row", side));
        }
        const std::span<const int> boxes =
            Shape::has_side(side) ? Rules::of_side(side).regions() : std::span<const int>();
        std::vector<int> labels;
        for (const Json& row : rows) {
            if (std::ssize(row.items) != side) {
                throw Error(wrong_count("row", row.items.size(), "cell", side));
            }
            for (const Json& cell : row.items) {
                const int place = static_cast<int>(labels.size());
                // At a prime side, the usual regions are the rows.
                labels.push_back(boxes.empty() ? place / side : boxes[place]);
                read_cell(cell, place, labels.back());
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
        if (cell.text_of("given") == "true" && cell.find("value") != nullptr) {
            draft_.allow(place, {clue_number(cell.text_of("value"))});
        }
        if (!cell.items_of("givenPencilMarks").empty()) {
            draft_.allow(place, numbers(cell.items_of("givenPencilMarks")));
        }
        if (std::ranges::count(cell.items, "region", &Json::key) > 0) {
            region = cell.find("region") == nullptr ? -1 : clue_number(cell.text_of("region"));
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
        const auto* const key = std::ranges::find(fpuzzles_keys, member.key, &FpuzzlesKey::key);
        const bool is_unused =
            member.items.empty() && (member.text.empty() || member.text == "false");
        if (is_unused || std::ranges::count(harmless_keys, member.key) +
                                 std::ranges::count(drawing_keys, member.key) >
                             0) {
            return;
        }
        if (member.key == "title" || member.key == "author") {
            draft_.record.add(member.key, member.text);
        } else if (member.key == "ruleset") {
            draft_.prose = member.text;
        } else if (member.key == "negative" && member.kind == Json::Kind::list) {
            for (const Json& name : member.items) {
                draft_.add("anti-" + name.text.substr(0, 30));
            }
        } else if (key == fpuzzles_keys.end()) {
            throw Error("the rule is not supported");
        } else if (member.kind !=
                   (key->carrier == Carrier::flag ? Json::Kind::boolean : Json::Kind::list)) {
            throw Error(key->carrier == Carrier::flag ? "expected true or false"
                                                      : "expected a list");
        } else if (key->carrier == Carrier::flag) {
            draft_.add(key->kind);
        } else {
            for (const Json& clue : member.items) {
                read_clue(*key, clue);
            }
        }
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
        const std::vector<int> values = values_of(key.kind, clue);
        std::vector<int> own = key.carrier == Carrier::outside ? line_seen_by(key, clue)
                                                               : cells(clue.items_of("cells"));
        if (key.carrier == Carrier::cell) {
            own = {cell(clue.text_of("cell"))};
        } else if (key.carrier == Carrier::clone) {
            const std::vector<int> copy = cells(clue.items_of("cloneCells"));
            if (copy.size() != own.size()) {
                throw Error("a clone has more cells than its copy, or fewer");
            }
            own.insert(own.end(), copy.begin(), copy.end());
        }
        if (key.carrier != Carrier::lines && key.carrier != Carrier::arrow) {
            // A clue whose number is not yet filled in says nothing.
            if (!values.empty() || (key.carrier != Carrier::outside && key.kind != "quadruple")) {
                draft_.add(key.kind, own, values);
            }
            return;
        }
        if (clue.find("lines") == nullptr) {
            throw Error("a clue has no lines");
        }
        for (const Json& line : clue.items_of("lines")) {
            if (key.carrier == Carrier::arrow) {
                add_arrow(distinct_cells(own), cells(line.items));
            } else if (line.items.size() != 1) {
                draft_.add(key.kind, cells(line.items), values);
            }
        }
    }

    /// The line starts on the bulb.
    void add_arrow(std::vector<int> bulb, const std::vector<int>& line) {
        if (line.empty() || std::ranges::count(bulb, line[0]) == 0) {
            throw Error("an arrow does not start on its bulb");
        }
        const int size = static_cast<int>(bulb.size());
        bulb.insert(bulb.end(), line.begin() + 1, line.end());
        draft_.add("arrow", std::move(bulb), std::vector(size > 1 ? 1 : 0, size));
    }

    std::vector<int> line_seen_by(const FpuzzlesKey& key, const Json& clue) {
        const auto [row, column] = *outside_.insert(place_named(clue.text_of("cell"))).first;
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

    /// Solvers differ on whether the negative form also covers the other values.
    void check_negatives() const {
        for (const Constraint& dot : draft_.constraints) {
            const std::string_view negative =
                dot.kind == "white-dot" ? "non-consecutive" : "anti-ratio";
            if (dot.kind.ends_with("-dot") && !dot.values.empty() &&
                std::ranges::count(draft_.constraints, negative, &Constraint::kind) > 0) {
                throw Error("dots with numbers beside their negative form are not supported");
            }
        }
    }

    [[nodiscard]] bool has_constraint(const std::function<bool(const Constraint&)>& fits) const {
        return std::ranges::any_of(draft_.constraints, fits);
    }

    /// Whether a mark here belongs to a real clue: an outside one, a marked cell or the end of a
    /// line.
    [[nodiscard]] bool explains_mark(std::string_view name, bool has_text) const {
        if (outside_.contains(place_named(name))) {
            return true;
        }
        const auto [row, column] = place_named(name);
        const int place = (row - 1) * draft_.side + column - 1;
        return !has_text && has_constraint([&](const Constraint& clue) {
            const bool marks_ends =
                clue.kind == "lockout" || clue.kind == "double-arrow" || clue.kind == "slow-thermo";
            return marks_ends ? !clue.cells.empty() &&
                                    (clue.cells.front() == place || clue.cells.back() == place)
                              : (variant_named(clue.kind).form.is_for_each_cell ||
                                 clue.kind == "zipper") &&
                                    std::ranges::count(clue.cells, place) > 0;
        });
    }

    void check_drawing(std::string_view key, const Json& drawing) const {
        const auto refuse = [&](const Json& name) {
            throw Error(core::format("the {} drawn at {} stands for no rule that the file states",
                                     key, quoted_briefly(name.text)));
        };
        for (const Json& line : drawing.items_of("lines")) {
            const std::vector<int> own = distinct_cells(cells(line.items));
            const auto is_its_line = [&](const Constraint& clue) {
                return variant_named(clue.kind).form.is_ordered &&
                       distinct_cells(clue.cells) == own;
            };
            if (!own.empty() && !has_constraint(is_its_line)) {
                refuse(line.items[0]);
            }
        }
        const std::string_view text = drawing.text_of("value");
        if (key == "cage" &&
            (text.starts_with("msgcorrect:") || text.starts_with("msgincorrect:"))) {
            return;
        }
        for (const Json& name : drawing.items_of("cells")) {
            if (!explains_mark(name.text, !text.empty())) {
                refuse(name);
            }
        }
    }

    Draft draft_;
    std::set<std::pair<int, int>> outside_;
};

}  // namespace

Draft read_fpuzzles(const Json& object) {
    return FpuzzlesReader(object).take();
}

}  // namespace gridwright::sudoku
