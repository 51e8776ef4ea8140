#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "io/line_reader.hpp"
#include "io/xml.hpp"
#include "sudoku/formats/cells.hpp"

namespace gridwright::sudoku {

/// Whether the line starts XML or HTML, whose other lines must not be taken for puzzles.
bool starts_markup(std::string_view line);

/// The games of OpenSudoku's XML, be it a collection or an export. A long file is parsed in pieces
/// that end after a game, so that it may have any number.
class OpenSudoku {
public:
    /// Takes over `lines`, of which `first_line` was the last taken.
    OpenSudoku(std::string_view first_line, io::LineReader& lines);

    /// Adds the games of the next piece, or returns false if there is none. Throws Error if it is
    /// not such XML.
    bool read_more(std::deque<Parsed>& games);

private:
    void read_games(const io::XmlElement& parent, std::deque<Parsed>& games);

    io::LineReader& lines_;
    std::string start_;  // what precedes the next piece's lines; empty at the end
    std::shared_ptr<Record> set_ = std::make_shared<Record>();
};

std::string opensudoku_opening(const Record& first);
void write_opensudoku(std::string& text, const Puzzle& puzzle, Style style);

}  // namespace gridwright::sudoku
