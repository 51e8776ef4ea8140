#include "sudoku/formats/csv.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/notations.hpp"

namespace gridwright::sudoku {
namespace {

/// Bounds memory. Later fields are not looked at.
constexpr std::size_t most_columns = 1024;

struct CsvFields {
    std::vector<std::string> texts = {""};
    bool ends_in_quotes = false;
    bool has_more = false;
};

CsvFields split_csv(std::string_view text, char separator) {
    CsvFields fields;
    bool& quoted = fields.ends_in_quotes;
    bool just_closed = false;
    bool is_blank = true;
    for (const char byte : text) {
        const bool reopens = std::exchange(just_closed, false);
        if (byte == '"' && (quoted || reopens || is_blank)) {
            fields.texts.back() += reopens ? "\"" : "";
            just_closed = std::exchange(quoted, !quoted);
        } else if (byte != separator || quoted) {
            fields.texts.back() += byte;
            is_blank = is_blank && byte == ' ';
        } else if (fields.texts.size() < most_columns) {
            fields.texts.emplace_back();
            is_blank = true;
        } else {
            fields.has_more = true;
            break;
        }
    }
    return fields;
}

/// Whether a spreadsheet would take the text for a formula, or `'` and such a text for that text.
bool needs_guard(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

std::string as_field(std::string_view detail) {
    std::string text = as_detail(detail);
    text.insert(0, needs_guard(text) ? "'" : "");
    if (text.find_first_of(",;\"") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
}

/// qqwing and others count the givens under these names.
bool may_be_a_count(std::string_view name) {
    return name == "givens" || name == "clues" || name == "cells" || name == "value";
}

std::string csv_opening(const Record& first) {
    std::string text = "puzzle";
    for (const DetailField& field : detail_fields) {
        (text += ',') += field.csv_name;
    }
    for (const Column& column : first.columns) {
        (text += ',') += as_field(column.name);
    }
    return text + '\n';
}

void write_csv(std::string& text, const Puzzle& puzzle, Style style) {
    text += line_with_tags(puzzle, style.alphabet);
    for (const DetailField& field : detail_fields) {
        (text += ',') += as_field(style.details->*field.member);
    }
    std::vector<Column> columns = style.details->columns;
    for (const Column& heading : style.first->columns) {
        text += ',';
        if (const auto own = std::ranges::find(columns, heading.name, &Column::name);
            own != columns.end()) {
            text += as_field(own->text);
            columns.erase(own);
        }
    }
    text += '\n';
}

}  // namespace

std::optional<CsvTable> CsvTable::read_header(std::string_view line) {
    const std::size_t first_separator = line.find_first_of(",;\t");
    if (first_separator == std::string_view::npos || line.starts_with('#')) {
        return std::nullopt;
    }
    CsvTable table;
    table.separator_ = line[first_separator];
    table.names_ = split_csv(line, table.separator_).texts;
    std::size_t best_rank = std::string::npos;
    bool is_header = false;
    for (std::string& name : table.names_) {
        name = std::string(trimmed(name));
        const std::string& key = table.keys_.emplace_back(core::lower_case(name));
        const std::size_t rank = may_be_a_count(key) ? 0 : rank_as_puzzle(key);
        if (rank > 0 && rank < best_rank) {
            best_rank = rank;
            table.puzzle_column_ = table.keys_.size() - 1;
        }
        is_header = is_header || rank > 0 || names_a_detail(key) || names_a_solution(key);
    }
    const bool has_two_names = std::ssize(table.keys_) - std::ranges::count(table.keys_, "") > 1;
    return is_header && (has_two_names || names_a_solution(table.keys_[0])) ? std::optional(table)
                                                                            : std::nullopt;
}

std::optional<Clean> CsvTable::clean_rows() const {
    if (!has_puzzles_ || puzzle_column_ > 1U || std::ranges::any_of(keys_, may_name_a_rule)) {
        return std::nullopt;
    }
    return puzzle_column_ == 0U ? Clean::in_first_column : Clean::in_second_column;
}

bool CsvTable::is_open(std::string_view text) const {
    return contains(text, '"') && split_csv(text, separator_).ends_in_quotes;
}

/// Where no name says so, or only a word of a title, the first row shows which column has the
/// puzzles.
std::optional<Parsed> CsvTable::find_puzzle(const std::vector<std::string>& fields,
                                            const Hints& hints) {
    if (puzzle_column_) {
        auto parsed = *puzzle_column_ < fields.size() ? read_field(fields[*puzzle_column_], hints)
                                                      : std::nullopt;
        if (parsed || has_puzzles_) {
            return parsed;
        }
    }
    for (const bool solutions : {false, true}) {
        if (solutions && puzzle_column_) {
            break;
        }
        for (std::size_t column = 0; column < std::min(fields.size(), keys_.size()); ++column) {
            if (names_a_solution(keys_[column]) != solutions || names_a_detail(keys_[column])) {
                continue;
            }
            auto parsed = read_field(fields[column], hints);
            if (parsed && (parsed->puzzle || fields[column].size() > 64) &&
                !(puzzle_column_ && parsed->puzzle && parsed->puzzle->is_solved())) {
                puzzle_column_ = column;
                parsed->assumptions.insert(parsed->assumptions.end(), solutions ? 1 : 0,
                                           std::string(only_solutions));
                return parsed;
            }
        }
    }
    return std::nullopt;
}

std::optional<Parsed> CsvTable::read_row(std::string_view text, Hints hints) {
    const CsvFields row = split_csv(text, separator_);
    const std::vector<std::string>& fields = row.texts;
    const std::size_t count = std::min(fields.size(), keys_.size());
    for (std::size_t column = 0; column < count; ++column) {
        if (keys_[column] == "box" || keys_[column] == "alphabet") {
            hints.read_tags(keys_[column] + '=' + fields[column]);
        }
    }
    std::optional<Parsed> parsed = find_puzzle(fields, hints);
    if (!parsed) {
        // Before the first puzzle, the header may be a title above a grid.
        const bool fits_the_header =
            puzzle_column_ &&
            ((fields.size() == keys_.size() && std::ranges::count(keys_, "") == 0) ||
             (fields.size() > *puzzle_column_ && fields[*puzzle_column_].size() > 2));
        const bool is_row = fields.size() > 1 && (has_puzzles_ || fits_the_header) &&
                            !has_only(text, ",; \t\"") && !read_header(text);
        return is_row ? std::optional(Parsed::bad("the row has no puzzle in its column"))
                      : std::nullopt;
    }
    has_puzzles_ = true;
    for (std::size_t column = 0; column < count; ++column) {
        if (std::string refusal = refusal_for(keys_[column], fields[column]); !refusal.empty()) {
            return Parsed::bad(std::move(refusal));
        }
        parsed->has_prose = parsed->has_prose || is_prose(keys_[column], fields[column]);
    }
    keep_others(text, fields, parsed->own_record());
    parsed->record->lacks_columns = row.has_more;
    return parsed;
}

void CsvTable::keep_others(std::string_view row, const std::vector<std::string>& fields,
                           Record& record) const {
    const std::size_t own = *puzzle_column_;
    record.line = own == 0 ? std::string(row) : fields[own];
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const std::string_view field = trimmed(fields[column]);
        const bool is_named = column < keys_.size() && !keys_[column].empty();
        if (column != own && (is_named || !field.empty())) {
            record.add(is_named ? names_[column] : core::format("column {}", column + 1),
                       field.substr(field.starts_with('\'') && needs_guard(field) ? 1 : 0));
            record.line += own == 0 ? "" : separator_ + as_field(field);
        }
    }
}

FormatInfo csv_format() {
    return {.format = Format::csv,
            .name = "csv",
            .summary = "a table with one puzzle in each row",
            .extension = ".csv",
            .sizes = Sizes::any,
            .holds = {.marks = true, .details = true},
            .write = write_csv,
            .opening = csv_opening};
}

}  // namespace gridwright::sudoku
