// The links of SudokuPad and f-puzzles, and SudokuPad's own form, SCL.

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "io/lz_string.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

using io::Json;

/// Bounds the memory for one link.
constexpr std::size_t longest_unpacked = std::size_t{1} << 20;

/// Removes a string in either kind of quotes from the front of `text`, and returns it as JSON.
std::string take_short_string(std::string_view& text) {
    std::string json = "\"";
    std::size_t end = 1;
    for (; end < text.size() && text[end] != text[0]; ++end) {
        const bool is_escape = text[end] == '\\' && end + 1 < text.size();
        end += is_escape ? 1 : 0;
        json += text[end] == '"' || (is_escape && text[end] != '\'') ? "\\" : "";
        json += text[end];
    }
    text.remove_prefix(std::min(end + 1, text.size()));
    return json + '"';
}

std::string json_of_bare_word(std::string_view word, bool is_key) {
    if (!is_key && (word == "t" || word == "true")) {
        return "true";
    }
    if (!is_key && (word == "f" || word == "false")) {
        return "false";
    }
    return word == "null" ? "null" : core::format("\"{}\"", word);
}

/// The short form has bare keys and words, single quotes, `t` and `f`, and nothing for `{}`.
std::string json_of_short_form(std::string_view text) {
    std::string json;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of("{}[],:'\" \t\r\n"));
        if (!word.empty()) {
            text.remove_prefix(word.size());
            json += json_of_bare_word(word, text.starts_with(':'));
        } else if (is_one_of(text[0], "'\"")) {
            json += take_short_string(text);
        } else {
            const bool is_gap = (text[0] == ',' && json.ends_with('[')) ||
                                (is_one_of(text[0], ",]") && json.ends_with(','));
            json += is_gap ? "{}" : "";
            json += core::is_space(text[0]) ? "" : text.substr(0, 1);
            text.remove_prefix(1);
        }
    }
    return json;
}

/// A member by its long key or its short one.
std::span<const Json> items_under(const Json& object, std::string_view key,
                                  std::string_view short_key) {
    return object.items_of(object.find(key) != nullptr ? key : short_key);
}

std::string_view value_of(const Json& object) {
    return object.text_of(object.find("value") != nullptr ? "value" : "v");
}

/// SudokuPad's own form describes a picture. Only givens, regions, cages and a few flags are rules.
class SclReader {
public:
    explicit SclReader(const Json& object)
        : draft_(static_cast<int>(items_under(object, "cells", "ce").size())) {
        try {
            read_cells(items_under(object, "cells", "ce"));
            read_regions(items_under(object, "regions", "re"));
            for (const Json& member : object.items) {
                draft_.line = member.line;
                read_member(member);
            }
        } catch (const Error& error) {
            throw Error("", draft_.line, error.cause());
        }
    }

    Draft take() && { return std::move(draft_); }

private:
    void read_cells(std::span<const Json> rows) {
        for (int place = 0; const Json& row : rows) {
            draft_.line = row.line;
            if (std::ssize(row.items) != draft_.side) {
                throw Error(wrong_count("row", row.items.size(), "cell", draft_.side));
            }
            for (const Json& cell : row.items) {
                read_cell(cell, place++);
            }
        }
    }

    void read_cell(const Json& cell, int place) {
        draft_.line = cell.line;
        const auto fail = [&](std::string_view cause) {
            throw Error(core::format("at {}: {}", cell_name(place, draft_.side), cause));
        };
        if (cell.kind != Json::Kind::object) {
            fail("expected an object");
        }
        for (const Json& member : cell.items) {
            if (!is_in_use(member) || member.key == "given") {
                continue;
            }
            if (member.key != "value" && member.key != "v") {
                fail(quoted_briefly(member.key) + " may be a rule, and is not supported");
            }
            if (!number_in(member.text)) {
                fail(quoted_briefly(member.text) + " is not a digit");
            }
            draft_.allow(place, {*number_in(member.text)});
        }
    }

    void read_regions(std::span<const Json> regions) {
        std::vector<int> labels(draft_.candidates.size(), -1);
        for (int label = 0; const Json& region : regions) {
            draft_.line = region.line;
            for (const int cell : cells(region.items)) {
                if (std::exchange(labels[cell], label) >= 0) {
                    throw Error(cell_name(cell, draft_.side) + " is in two regions");
                }
            }
            ++label;
        }
        draft_.set_regions(labels);
    }

    [[nodiscard]] std::vector<int> cells(std::span<const Json> places) const {
        std::vector<int> all;
        for (const Json& place : places) {
            if (place.items.size() != 2) {
                throw Error("a cell is not a row and a column");
            }
            const auto from_one = [&](int index) {
                return std::min(clue_number(place.items[index].text), 1000) + 1;
            };
            all.push_back(draft_.cell_at(from_one(0), from_one(1)));
        }
        return all;
    }

    void read_member(const Json& member) {
        constexpr auto known = std::to_array<std::string_view>(
            {"cells", "ce", "regions", "re", "cellSize", "cs", "id"});
        if (member.key == "cages" || member.key == "ca") {
            for (const Json& cage : member.items) {
                read_cage(cage);
            }
        } else if (core::lower_case(member.key) == "metadata") {
            for (const Json& note : member.items) {
                draft_.line = note.line;
                read_note(note.key == "t" ? "title" : note.key, note, draft_);
            }
        } else if (is_in_use(member) && std::ranges::count(known, member.key) == 0) {
            throw Error(
                core::format("the puzzle has drawings under {} that may be rules, which are not "
                             "supported; its link to f-puzzles states them",
                             quoted_briefly(member.key)));
        }
    }

    /// A cage that does not say whether its digits differ is a killer's, unless it has a look of
    /// its own.
    void read_cage(const Json& cage) {
        draft_.line = cage.line;
        std::vector<int> own = cells(items_under(cage, "cells", "ce"));
        std::string_view value = value_of(cage).empty() ? cage.text_of("sum") : value_of(cage);
        if (own.empty()) {
            const std::string_view key = take_until(value, ":");
            read_note(key, {.text = std::string(trimmed(value))}, draft_);
            return;
        }
        const std::string_view unique = cage.text_of("unique");
        const auto is_plain = [](const Json& member) {
            return !is_in_use(member) || member.text == "killer" ||
                   contains(" cells ce value v sum hidden ", ' ' + member.key + ' ');
        };
        const bool is_known = !unique.empty() || std::ranges::all_of(cage.items, is_plain);
        const bool is_one_sum = cage.find("sum") == nullptr || cage.text_of("sum") == value;
        if (is_known && is_one_sum && !value.empty()) {
            draft_.add(unique == "false" ? "sum" : "killer", std::move(own), {clue_number(value)});
        } else if (value.empty() && unique == "true") {
            draft_.add("killer", std::move(own));
        } else if (!value.empty() || cage.text_of("hidden") != "true") {
            throw Error(core::format("the cage at {} states no clear rule, which is not supported",
                                     cell_name(own[0], draft_.side)));
        }
    }

    Draft draft_;
};

/// Whether the rows of a list hold objects, as only these two forms' do.
bool has_cell_objects(std::span<const Json> rows) {
    return !rows.empty() && !rows[0].items.empty() && rows[0].items[0].kind == Json::Kind::object;
}

Draft unpack_code(std::string_view code, bool is_fpuzzles) {
    std::string plain = core::percent_decoded(code);
    std::ranges::replace(plain, ' ', '+');
    const std::string text = io::lz_unpack(plain, longest_unpacked);
    const io::JsonReading json = io::read_json(is_fpuzzles ? text : json_of_short_form(text), 1);
    if (!json.value) {
        throw Error("in the link, " + json.error);
    }
    return is_fpuzzles ? read_fpuzzles(*json.value) : SclReader(*json.value).take();
}

}  // namespace

std::optional<Parsed> read_setters_json(const Json& object) {
    const bool is_fpuzzles =
        object.find("size") != nullptr && has_cell_objects(object.items_of("grid"));
    if (!is_fpuzzles &&
        (!has_cell_objects(object.items_of("cells")) || object.find("regions") == nullptr)) {
        return std::nullopt;
    }
    Parsed parsed =
        finish([&] { return is_fpuzzles ? read_fpuzzles(object) : SclReader(object).take(); });
    const std::uint64_t line = std::max(parsed.place.line, object.line);
    return std::move(parsed).at(line);
}

std::optional<Parsed> read_setters_code(std::string_view code) {
    if (code.size() <= 16 || code.find('N') == std::string_view::npos) {
        return std::nullopt;
    }
    for (const std::string_view prefix : {"fpuzzles", "fpuz", "scl", "ctc", ""}) {
        // The packed form of a text that starts with `{` starts with `N4`, `N5`, `N6` or `N7`.
        if (code.starts_with(prefix) && code[prefix.size()] == 'N' &&
            is_one_of(code[prefix.size() + 1], "4567") &&
            (!prefix.empty() || code.starts_with("N4Ig"))) {
            return finish(
                [&] { return unpack_code(code.substr(prefix.size()), prefix.size() != 3); });
        }
    }
    return std::nullopt;
}

bool has_setters_code(std::string_view word) {
    const std::size_t start = word.find("N4");
    const std::string_view before = word.substr(0, start);
    return start != std::string_view::npos &&
           (word.starts_with("N4Ig") || before.ends_with("load=") || before.ends_with("fpuz") ||
            before.ends_with("fpuzzles") || before.ends_with("scl") || before.ends_with("ctc"));
}

FormatInfo sudokupad_format() {
    return like_fpuzzles(
        {.format = Format::sudokupad,
         .name = "sudokupad",
         .summary = "links that open in SudokuPad",
         .write = [](std::string& text, const Puzzle& puzzle, Style style) {
             text += "https://sudokupad.app/fpuzzles";
             for (const char symbol : io::lz_pack(fpuzzles_json(puzzle, *style.details))) {
                 text += symbol == '/' ? "%2F" : symbol == '+' ? "%2B" : std::string(1, symbol);
             }
             text += '\n';
         }});
}

}  // namespace gridwright::sudoku
