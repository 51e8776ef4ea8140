#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/file.hpp"

namespace gridwright::sudoku {

/// One of the details, and what each format calls it.
struct DetailField {
    std::string Details::* member;
    std::string_view name;
    std::string_view csv_name;
    std::string_view xml_name;
    /// The first field with a letter is the one that a header with it fills.
    char sdk_letter;
};

inline constexpr auto detail_fields = std::to_array<DetailField>({
    {&Details::title, "title", "title", "name", 'D'},
    {&Details::author, "author", "author", "author", 'A'},
    {&Details::comment, "comment", "comment", "comment", 'C'},
    {&Details::description, "description", "description", "description", 'C'},
    {&Details::date, "date", "date", "created", 'B'},
    {&Details::origin, "origin", "source", "source", 'S'},
    {&Details::level, "level", "level", "level", 'L'},
    {&Details::url, "url", "url", "sourceURL", 'U'},
});

struct Column {
    std::string name;
    std::string text;
};

/// All that a file has beside a puzzle's cells.
struct Record : Details {
    /// Each further column or key, or the `id` and `tail` of a line.
    std::vector<Column> columns = {};
    /// If the puzzle came on a line with more, that line, or its row with the puzzle moved to the
    /// front. It is not safe to print.
    std::string line = {};
    /// Whether the file had bytes there that are not UTF-8.
    bool is_garbled = false;
    /// Whether a detail, or a column, was longer than `as_detail` allows.
    bool has_cut_detail = false;
    bool has_cut_column = false;
    /// Whether the file had more columns or keys than a reader keeps.
    bool lacks_columns = false;
    /// As `Chunk::source` and `Chunk::header`.
    std::string source = {};
    std::string header = {};

    /// `text` as a detail, noting if it is garbled or cut off.
    [[nodiscard]] std::string cleaned(std::string_view text);
    /// Adds `text` to a detail, after a space if that is not empty.
    void extend(std::string Details::* member, std::string_view text);
    /// Keeps a column or key: as the detail that it names, if that is still empty.
    void add(std::string_view name, std::string_view text);
    /// Keeps what stands before and after `cells`, which are part of `text`.
    void add_line(std::string_view text, std::string_view cells);
    /// Fills the details that are empty from those of the file, list or heading around it.
    void inherit(const Record& outer);
    /// Adds the columns of the object around it.
    void inherit_columns(const Record& outer);
    /// Notes what a line above a grid says: a header of `.sdk`, a copyright line, or else a title.
    void add_heading(std::string_view heading);
};

inline const Record no_details;

/// What a writer needs beside the puzzle. Neither pointer is ever null.
struct Style {
    Alphabet alphabet = Alphabet::digits;
    const Record* details = &no_details;
    /// The record that the format's opening was written for.
    const Record* first = &no_details;
};

/// `text` as UTF-8 with no white space at its ends, and a space for each run of control characters.
/// It is cut off at 4096 bytes, since a writer may repeat it for every puzzle.
std::string as_detail(std::string_view text);

// What the name of a column, key or parameter means. Each takes it in lower case.

/// From 1 for the surest name of a puzzle; 0 for any other name.
std::size_t rank_as_puzzle(std::string_view name);
bool names_a_detail(std::string_view name);
bool names_a_solution(std::string_view name);
/// The refusal for a variant that `text` mentions; empty if it mentions none.
std::string unsupported_rule(std::string_view text);
bool may_name_a_rule(std::string_view name);
/// Whether its value, also in lower case, is our name for a rule.
bool names_a_variant(std::string_view name, std::string_view value);
/// Why a column or key with this text, or with a list, makes its puzzle a variant; else empty.
std::string refusal_for(std::string_view name, std::string_view text, bool is_list = false);
/// Whether it states rules in a sentence, which no reader applies.
bool is_prose(std::string_view name, std::string_view text);

inline constexpr std::string_view only_solutions =
    "assumed that the solutions are meant, since nothing else holds a puzzle";

}  // namespace gridwright::sudoku
