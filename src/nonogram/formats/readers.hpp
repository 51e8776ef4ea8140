#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nonogram/formats/draft.hpp"

// What each format's file gives the table in format.cpp: a test for a line that only this format
// has; a reader of the next puzzle, which gives nothing at the end of the input or of its format;
// and a writer. docs/nonogram-formats.md describes the formats.

namespace gridwright::nonogram {

bool is_non_mark(std::string_view line);
/// Whether the line gives the width or the height, as a line of code may too.
bool is_non_size(std::string_view line);
std::optional<Entry> read_non(Source& source);
std::string write_non(const Nonogram& puzzle);

bool is_webpbn_mark(std::string_view line);
std::optional<Entry> read_webpbn(Source& source);
std::string write_webpbn(const Nonogram& puzzle);

bool is_olsak_mark(std::string_view line);
std::optional<Entry> read_olsak(Source& source);
std::string write_olsak(const Nonogram& puzzle);

/// Unless the caller or the file's name has chosen an order, each puzzle shows its own.
std::optional<Entry> read_number_list(Source& source);
std::string write_meier(const Nonogram& puzzle);
std::string write_nin(const Nonogram& puzzle);
std::string write_mk(const Nonogram& puzzle);
std::string write_cwd(const Nonogram& puzzle);

bool is_tournament_mark(std::string_view line);
/// Reads both questions and answers. The writers leave out the line `$N`.
std::optional<Entry> read_tournament(Source& source);
std::string write_question(const Nonogram& puzzle);
std::string write_answer(const Nonogram& puzzle);

/// Also true of a link to our own page.
bool is_pattern_mark(std::string_view line);
bool is_puzzlink_mark(std::string_view line);
std::optional<Entry> read_link(Source& source);
std::string write_pattern(const Nonogram& puzzle);
std::string write_puzzlink(const Nonogram& puzzle);

bool is_pbm_mark(std::string_view line);
/// Whether a `P4` image is next, which cannot be read as lines.
bool starts_packed_pbm(Source& source);
std::optional<Entry> read_pbm(Source& source);
std::string write_pbm(const Nonogram& puzzle);

bool is_json_mark(std::string_view line);
std::optional<Entry> read_json_puzzle(Source& source);
std::string write_json(const Nonogram& puzzle);

/// Lines of bare cells are no mark, since they may be another format's comments or numbers.
bool is_picture_mark(std::string_view line);
std::optional<Entry> read_picture(Source& source);

bool is_gnonograms_mark(std::string_view line);
std::optional<Entry> read_gnonograms(Source& source);

}  // namespace gridwright::nonogram
