#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "gridwright/sudoku/file.hpp"

namespace gridwright::sudoku {

/// One of the details, and what each format calls it.
struct DetailField {
    std::string Details::* member;
    std::string_view csv_name;
    std::string_view xml_name;
    /// The first field with a letter is the one that a header with it fills.
    char sdk_letter;
};

inline constexpr auto detail_fields = std::to_array<DetailField>({
    {&Details::title, "title", "name", 'D'},
    {&Details::author, "author", "author", 'A'},
    {&Details::comment, "comment", "comment", 'C'},
    {&Details::description, "description", "description", 'C'},
    {&Details::date, "date", "created", 'B'},
    {&Details::origin, "source", "source", 'S'},
    {&Details::level, "level", "level", 'L'},
    {&Details::url, "url", "sourceURL", 'U'},
});

inline const Details no_details;

/// A detail is cut off at this length, since a writer may repeat it for every puzzle.
inline constexpr std::size_t longest_detail = 4096;

/// `text` as UTF-8 with no white space at its ends, and a space for each run of control characters.
std::string as_detail(std::string_view text);

/// Adds `text` to a detail, after a space if that is not empty.
void extend_detail(std::string& detail, std::string_view text);

/// Notes what a line above a grid says: a header of `.sdk`, a copyright line, or else a title.
void note_heading(std::string_view line, Details& details);

}  // namespace gridwright::sudoku
