#include "sudoku/formats/json_rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/format.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/draft.hpp"
#include "sudoku/formats/fpuzzles_keys.hpp"
#include "sudoku/formats/text.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// The label of each cell's region. They come as a string, a list or rows, or as the list of each
/// region's cells.
std::vector<std::string> labels_of(const io::Json& regions) {
    std::vector<std::string> labels;
    for (const char label : regions.text) {
        labels.emplace_back(1, label);
    }
    std::map<std::optional<int>, std::string> by_cell;
    for (std::size_t region = 0; const io::Json& part : regions.items) {
        ++region;
        if (part.kind == io::Json::Kind::string && part.text.size() == regions.items.size()) {
            const std::vector<std::string> row = labels_of(part);
            labels.insert(labels.end(), row.begin(), row.end());
            continue;
        }
        for (const io::Json& item : part.items.empty() ? std::span(&part, 1) : part.items) {
            std::string_view index = labels.emplace_back(item.text);
            by_cell[take_number(index)] = std::to_string(region);
        }
    }
    if (by_cell.size() == labels.size()) {
        labels.clear();
        for (const auto& [cell, label] : by_cell) {
            labels.push_back(label);
        }
    }
    return labels;
}

/// As `"xv": [...]` or `"anti-king": true`, which the form has no place for.
bool is_a_stray_rule(std::string_view key, const io::Json& member) {
    if (member.items.empty() && member.text != "true") {
        return false;
    }
    std::string name(key);
    std::ranges::replace(name, '_', '-');
    const FpuzzlesKey* const foreign = find_key(&FpuzzlesKey::key, name);
    const Variant* const variant = find_variant(foreign != nullptr ? foreign->kind : name);
    return variant != nullptr && (!member.items.empty() || !variant->needs_clues());
}

void read_constraint(const io::Json& object, Draft& draft) {
    const std::string_view kind = object.text_of("kind");
    if (find_variant(kind) == nullptr) {
        throw Error(core::format("the rule {} is not supported", quoted_briefly(kind)));
    }
    std::vector<int> cells;
    std::vector<int> values;
    for (const io::Json& member : object.items) {
        if (member.key != "kind" && (member.kind != io::Json::Kind::list ||
                                     (member.key != "cells" && member.key != "values"))) {
            throw Error(
                core::format("a constraint has a kind, and lists of cells and values, but not {}",
                             quoted_briefly(member.key)));
        }
        for (const io::Json& item : member.items) {
            if (member.key == "values") {
                values.push_back(clue_number(item.text));
            } else {
                const auto [row, column] = place_named(item.text);
                cells.push_back(draft.cell_at(row, column));
            }
        }
    }
    draft.add(kind, std::move(cells), std::move(values));
}

}  // namespace

bool StatedRules::read(std::string_view key, const io::Json& member) {
    if (key == "regions") {
        return read_regions(member);
    }
    const auto has_kind = [](const io::Json& item) { return item.find("kind") != nullptr; };
    if (key == "constraints" && member.kind == io::Json::Kind::list &&
        std::ranges::all_of(member.items, has_kind)) {
        for (const io::Json& object : member.items) {
            constraints_.push_back(&object);
        }
        return true;
    }
    if (key == "side") {
        side_ = number_in(member.text);
        return true;
    }
    if (is_a_stray_rule(key, member)) {
        throw Error(core::format(
            "the key {} is not supported; name the rule under \"rules\" or \"constraints\"",
            quoted_briefly(key)));
    }
    if (key != "rules" && key != "variant" && key != "type") {
        return false;
    }
    if (member.items.empty() && !names_a_variant(key, core::lower_case(member.text))) {
        return false;
    }
    for (const io::Json& name : member.items.empty() ? std::span(&member, 1) : member.items) {
        if (std::string lower = core::lower_case(name.text); names_a_variant(key, lower)) {
            names_.insert(std::move(lower));
        } else if (key != "rules") {
            return false;
        } else {
            throw Error(core::format("the rule {} is not supported", quoted_briefly(name.text)));
        }
    }
    return true;
}

bool StatedRules::read_regions(const io::Json& member) {
    const std::vector<std::string> labels = labels_of(member);
    const auto side = static_cast<std::size_t>(std::sqrt(labels.size()));
    if (side * side != labels.size() || side < 4 || side > max_side) {
        return false;
    }
    if (!regions_.empty()) {
        throw Error("the puzzle has two sets of regions");
    }
    for (const std::string& label : labels) {
        regions_.push_back(static_cast<int>(std::ranges::find(labels, label) - labels.begin()));
    }
    return true;
}

bool StatedRules::is_latin() const {
    return names_.contains("latin");
}

std::optional<int> StatedRules::side() const {
    if (!regions_.empty()) {
        return static_cast<int>(std::sqrt(regions_.size()));
    }
    return is_latin() && side_ >= 4 && side_ <= max_side ? side_ : std::nullopt;
}

Rules StatedRules::added_to(Rules rules) const {
    if (is_latin() && !regions_.empty()) {
        throw Error("a Latin square has no regions");
    }
    if (is_latin() || !regions_.empty()) {
        rules = rules.with_regions(regions_);
    }
    Draft draft(rules.side());
    for (const io::Json* const object : constraints_) {
        draft.line = object->line;
        try {
            read_constraint(*object, draft);
        } catch (const Error& error) {
            throw Error(
                "", draft.line,
                core::format("in constraint {}, {}", draft.constraints.size() + 1, error.cause()));
        }
    }
    draft.line = 0;
    for (const std::string& name : names_) {
        const bool is_stated = name == "latin" || (name == "jigsaw" && !regions_.empty()) ||
                               std::ranges::count(draft.constraints, name, &Constraint::kind) > 0;
        if (!is_stated) {
            draft.add(name);
        }
    }
    return draft.added_to(rules);
}

void add_rules(io::JsonLine& json, const Rules& rules) {
    if (rules.boxes() && rules.boxes() != Shape()) {
        json.add("box", box_text(*rules.boxes()));
    }
    if (rules.is_classic()) {
        return;
    }
    json.add("rules", rules.names());
    if (rules.regions().empty()) {
        json.add("side", rules.side());
    } else if (!rules.boxes()) {
        std::string labels;
        for (const int region : rules.regions()) {
            labels += symbol_of(region + 1, Alphabet::letters);
        }
        json.add("regions", labels);
    }
    std::vector<Constraint> clues(rules.constraints().begin(), rules.constraints().end());
    std::erase_if(clues, [](const Constraint& constraint) { return constraint.cells.empty(); });
    if (clues.empty()) {
        return;
    }
    json.add_objects("constraints", clues, [&](io::JsonLine& object, const Constraint& clue) {
        std::vector<std::string> cells;
        cells.reserve(clue.cells.size());
        for (const int cell : clue.cells) {
            cells.push_back(cell_name(cell, rules.side()));
        }
        object.add("kind", clue.kind).add("cells", cells);
        if (!clue.values.empty()) {
            object.add("values", clue.values);
        }
    });
}

}  // namespace gridwright::sudoku
