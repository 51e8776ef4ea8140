#include <algorithm>
#include <cmath>
#include <map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "io/json_line.hpp"
#include "sudoku/formats/fpuzzles_keys.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

using io::JsonLine;
using io::JsonText;

bool fpuzzles_holds(const Constraint& constraint, const Rules& rules) {
    const auto& [kind, cells, values] = constraint;
    if ((kind == "modular" && !values.empty() && values[0] != 3) ||
        (kind == "arrow" && !values.empty() &&
         !is_readable_bulb(Cells(cells).first(values[0]), rules.side())) ||
        is_doubtful_ratio(constraint, rules.constraints())) {
        return false;
    }
    return find_key(&FpuzzlesKey::kind, kind) != nullptr || kind == "diagonal" ||
           kind == "windoku" || kind == "anti-ratio" || kind == "anti-xv";
}

class FpuzzlesWriter {
public:
    explicit FpuzzlesWriter(const Rules& rules) : rules_(rules), side_(rules.side()) {
        for (const Constraint& constraint : rules.constraints()) {
            add(constraint);
        }
    }

    void write_rules(JsonLine& json) const {
        for (const std::string_view flag : flags_) {
            json.add(flag, true);
        }
        for (const auto& [key, clues] : lists_) {
            json.add(key, clues);
        }
    }

    [[nodiscard]] JsonText cell_object(int cell, Digits digits) const {
        const std::span<const int> regions = rules_.regions();
        std::string text;
        JsonLine json(text);
        if (digits.size() == 1) {
            json.add("value", *digits.begin()).add("given", true);
        } else if (digits.empty()) {
            // An empty list of marks would allow every digit.
            json.add("value", 1).add("given", true).add("givenPencilMarks", std::vector{2});
        } else if (digits != rules_.digits()) {
            json.add("givenPencilMarks", std::vector(digits.begin(), digits.end()));
        }
        if (!rules_.boxes() || rules_.boxes() != Shape::of_side(side_)) {
            json.add("region", JsonText{regions.empty() ? "null" : std::to_string(regions[cell])});
        }
        return {text.empty() ? "{}" : text + '}'};
    }

private:
    [[nodiscard]] std::vector<std::string> names(Cells cells) const {
        std::vector<std::string> all;
        for (const int cell : cells) {
            all.push_back(core::format("R{}C{}", cell / side_ + 1, cell % side_ + 1));
        }
        return all;
    }

    void add(const Constraint& constraint) {
        if (constraint.kind == "diagonal") {
            add({"rising-diagonal"});
            add({"falling-diagonal"});
        } else if (constraint.kind == "windoku") {
            for (const Constraint& window : as_extra_regions(rules_.with_only({}), "windoku")) {
                add(window);
            }
        } else if (const FpuzzlesKey* const key = find_key(&FpuzzlesKey::kind, constraint.kind);
                   key == nullptr) {
            lists_["negative"].push_back({core::format("\"{}\"", constraint.kind.substr(5))});
        } else if (key->carrier == Carrier::flag) {
            if (std::ranges::count(flags_, key->key) == 0) {
                flags_.push_back(key->key);
            }
        } else {
            lists_[key->key].push_back(
                JsonLine::object([&](JsonLine& json) { add_clue(json, *key, constraint); }));
            if (!key->tag.empty()) {
                add_drawings(*key, constraint);
            }
        }
    }

    void add_clue(JsonLine& json, const FpuzzlesKey& key, const Constraint& constraint) const {
        const Cells cells = constraint.cells;
        if (key.carrier == Carrier::arrow) {
            add_arrow(json, cells, constraint.values.empty() ? 1 : constraint.values[0]);
            return;
        }
        if (key.carrier == Carrier::cell) {
            json.add("cell", names(cells)[0]);
        } else if (key.carrier == Carrier::lines) {
            json.add("lines", std::vector(1, names(cells)));
        } else if (key.carrier == Carrier::clone) {
            json.add("cells", names(cells.first(cells.size() / 2)))
                .add("cloneCells", names(cells.last(cells.size() / 2)));
        } else if (key.carrier == Carrier::outside) {
            const auto [down, across] = Geometry::of(rules_).clue(constraint).direction();
            json.add("cell", outside_name(constraint));
            if (key.kind == "little-killer") {
                json.add("cells", names(cells))
                    .add("direction", std::string{down > 0 ? 'D' : 'U', across > 0 ? 'R' : 'L'});
            }
        } else {
            json.add("cells", names(cells));
        }
        if (key.kind == "quadruple") {
            json.add("values", constraint.values);
        } else if (key.kind == "xv") {
            json.add("value", constraint.values[0] == 10 ? "X" : "V");
        } else if (!constraint.values.empty()) {
            json.add("value", std::to_string(constraint.values[0]));
        }
    }

    void add_arrow(JsonLine& json, Cells cells, int bulb_size) const {
        const Cells bulb = cells.first(bulb_size);
        const int first = cells[bulb_size];
        std::vector<int> line = {std::ranges::min(
            bulb, {}, [&](int cell) { return Clue{{}, {}, side_}.distance(cell, first); })};
        line.insert(line.end(), cells.begin() + bulb_size, cells.end());
        json.add("lines", std::vector(1, names(line))).add("cells", names(bulb));
    }

    [[nodiscard]] std::string outside_name(const Constraint& constraint) const {
        const auto [down, across] = Geometry::of(rules_).clue(constraint).direction();
        return core::format("R{}C{}", constraint.cells[0] / side_ + 1 - down,
                            constraint.cells[0] % side_ + 1 - across);
    }

    void draw(std::string_view shape, const FpuzzlesKey& key,
              const std::function<void(JsonLine&)>& fill) {
        lists_[shape].push_back(JsonLine::object([&](JsonLine& json) {
            fill(json);
            json.add("fromConstraint", key.tag);
        }));
    }

    void draw_text(const FpuzzlesKey& key, const std::string& cell, const std::string& text) {
        draw("text", key, [&](JsonLine& json) {
            json.add("cells", std::vector{cell})
                .add("value", text)
                .add("fontC", "#000000")
                .add("size", JsonText{key.carrier == Carrier::outside ? "0.7" : "0.4"});
        });
    }

    /// A ring, or else a lockout's diamond or a skyscraper's square.
    void draw_frame(const FpuzzlesKey& key, const std::string& cell) {
        const bool is_diamond = key.kind == "lockout";
        const bool is_square = key.kind == "skyscraper";
        const JsonText size = {is_diamond ? "0.55" : "0.8"};
        draw(is_diamond || is_square ? "rectangle" : "circle", key, [&](JsonLine& json) {
            json.add("cells", std::vector{cell})
                .add("baseC", is_square ? "#DEDEDE" : "#FFFFFF")
                .add("outlineC", "#888888")
                .add("width", size)
                .add("height", size)
                .add("angle", is_diamond ? 45 : 0);
        });
    }

    void add_drawings(const FpuzzlesKey& key, const Constraint& constraint) {
        const std::vector<std::string> cells = names(constraint.cells);
        if (key.carrier == Carrier::outside) {
            draw_frame(key, outside_name(constraint));
            draw_text(key, outside_name(constraint), std::to_string(constraint.values[0]));
            return;
        }
        if (key.carrier == Carrier::cells) {
            draw("cage", key,
                 [&](JsonLine& json) { json.add("cells", cells).add("outlineC", "#C77C7C"); });
            return;
        }
        const Stroke own = variant_named(key.kind).look.stroke;
        const Stroke stroke = own.width > 0 ? own : Stroke{0.1, 0xAAAAAA};
        // The site measures a line in halves of a cell.
        draw("line", key, [&](JsonLine& json) {
            json.add("lines", std::vector(1, cells))
                .add("outlineC", core::hex_of(stroke.colour))
                .add("width", JsonText{core::format("0.{:02}", std::lround(200 * stroke.width))});
        });
        if (key.kind == "lockout" || key.kind == "double-arrow" || key.kind == "slow-thermo") {
            draw_frame(key, cells.front());
        }
        if (key.kind == "lockout" || key.kind == "double-arrow") {
            draw_frame(key, cells.back());
        }
        if (key.kind == "whisper" && !constraint.values.empty() &&
            constraint.values[0] != (side_ + 1) / 2) {
            draw_text(key, cells.front(), core::format("±{}", constraint.values[0]));
        }
    }

    const Rules& rules_;
    int side_;
    std::vector<std::string_view> flags_;
    std::map<std::string_view, std::vector<JsonText>> lists_;
};

}  // namespace

std::string fpuzzles_json(const Puzzle& puzzle, const Details& details) {
    const FpuzzlesWriter writer(puzzle.rules());
    std::vector<std::vector<JsonText>> rows(puzzle.side());
    for (int cell = 0; const Digits digits : puzzle.cells()) {
        rows[cell / puzzle.side()].push_back(writer.cell_object(cell, digits));
        ++cell;
    }
    return JsonLine::object([&](JsonLine& json) {
               json.add("size", puzzle.side());
               for (const auto& [key, text] :
                    {std::pair("title", &details.title), {"author", &details.author}}) {
                   if (!text->empty()) {
                       json.add(key, as_detail(*text));
                   }
               }
               const std::string prose = as_detail(details.description);
               json.add("ruleset",
                        prose + (prose.empty() ? "" : "\n\n") + rules_in_words(puzzle.rules()));
               writer.write_rules(json.add("grid", rows));
           })
        .text;
}

FormatInfo like_fpuzzles(FormatInfo info) {
    info.sizes = Sizes::any;
    info.holds = {.marks = true,
                  .rules = true,
                  .constraint = fpuzzles_holds,
                  .some_details = {"title", "author", "description"}};
    return info;
}

FormatInfo fpuzzles_format() {
    return like_fpuzzles({.format = Format::fpuzzles,
                          .name = "fpuzzles",
                          .summary = "the JSON of f-puzzles",
                          .layout = Layout::json,
                          .write = [](std::string& text, const Puzzle& puzzle, Style style) {
                              text.append(fpuzzles_json(puzzle, *style.details)) += '\n';
                          }});
}

}  // namespace gridwright::sudoku
