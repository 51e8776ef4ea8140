// A board as text: reading a picture, and writing one with and without its clues.

#include <algorithm>
#include <ostream>
#include <utility>

#include "core/format.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// The default colours of the letters in a picture.
std::vector<Colour> palette_of(const std::vector<std::string>& rows) {
    std::vector<Colour> palette;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (std::ranges::any_of(rows, [&](auto& row) { return row.find(letter) != row.npos; })) {
            palette.push_back(default_colour(letter));
        }
    }
    if (palette.size() == 1) {
        palette.front().rgb = Shades().ink;
    }
    return palette;
}

std::string right_aligned(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

/// The room that `print_with_clues` needs.
struct Margins {
    std::size_t left = 0;  // characters of the longest row clue
    std::size_t top = 1;   // runs of the longest column clue
    std::size_t cell = 2;  // characters of the widest column run, and a space
};

Margins margins_of(const Nonogram& nonogram) {
    Margins margins;
    for (int y = 0; y < nonogram.height(); ++y) {
        margins.left = std::max(margins.left, join(nonogram, Axis::row, y, ' ').size());
    }
    const std::size_t extra = nonogram.palette().empty() ? 1 : 2;
    for (const Clue& clue : nonogram.clues(Axis::column)) {
        margins.top = std::max(margins.top, clue.size());
        for (const int run : clue) {
            margins.cell = std::max(margins.cell, std::to_string(run).size() + extra);
        }
    }
    return margins;
}

/// What a column's clue shows `height` lines above the board.
std::string number_above(const Nonogram& nonogram, int x, std::size_t height) {
    const Clue& clue = nonogram.clues(Axis::column)[x];
    if (height > clue.size()) {
        return height == 1 ? "0" : "";
    }
    const std::size_t run = clue.size() - height;
    std::string text = std::to_string(clue[run]);
    if (!nonogram.palette().empty()) {
        text += nonogram.palette()[colour_index(nonogram.colours(Axis::column)[x][run])].letter;
    }
    return text;
}

}  // namespace

Nonogram Nonogram::from_picture(const std::vector<std::string>& rows, std::vector<Colour> palette) {
    const auto width = rows.empty() ? 0 : std::ssize(rows.front());
    if (const auto fault = size_fault(width, std::ssize(rows))) {
        throw Error(*fault);
    }
    if (palette.empty()) {
        palette = palette_of(rows);
    } else if (const auto fault = palette_fault(palette)) {
        throw Error(*fault);
    }
    const Symbols symbols(palette);
    std::vector<Cell> cells;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (const char symbol : rows[y]) {
            cells.push_back(symbols.cell_of(symbol).value_or(Cell::unknown));
        }
        if (std::ssize(rows[y]) != width ||
            std::find(cells.end() - width, cells.end(), Cell::unknown) != cells.end()) {
            throw Error(core::format("row {} of the picture must be {} characters, each {} or '.'",
                                     y + 1, width, palette.empty() ? "'#'" : "a colour's letter"));
        }
    }
    return NonogramAccess::from_cells(static_cast<int>(width), static_cast<int>(rows.size()),
                                      std::move(cells), std::move(palette));
}

std::vector<std::string> Nonogram::rows() const {
    const Symbols symbol_of(palette());
    std::vector<std::string> rows(height_, std::string(width_, ' '));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::ranges::transform(cells().subspan(y * width_, width_), rows[y].begin(), symbol_of);
    }
    return rows;
}

std::string Nonogram::to_string() const {
    const Symbols symbol_of(palette());
    std::string text(cells_.size() + height_ - 1, '/');
    for (std::size_t y = 0; std::cmp_less(y, height_); ++y) {
        std::ranges::transform(cells().subspan(y * width_, width_), &text[y * (width_ + 1)],
                               symbol_of);
    }
    return text;
}

void Nonogram::print(std::ostream& out) const {
    for (const std::string& row : rows()) {
        out << row << '\n';
    }
}

void Nonogram::print_with_clues(std::ostream& out) const {
    const Symbols symbol_of(palette());
    const Margins margins = margins_of(*this);
    for (std::size_t height = margins.top; height > 0; --height) {
        std::string text(margins.left, ' ');
        for (int x = 0; x < width_; ++x) {
            text += right_aligned(number_above(*this, x, height), margins.cell);
        }
        out << text.substr(0, text.find_last_not_of(' ') + 1) << '\n';
    }
    for (int y = 0; y < height_; ++y) {
        std::string text = right_aligned(join(*this, Axis::row, y, ' '), margins.left);
        for (const Cell cell : line(Axis::row, y)) {
            text += right_aligned({symbol_of(cell)}, margins.cell);
        }
        out << text << '\n';
    }
}

std::ostream& operator<<(std::ostream& out, const Nonogram& nonogram) {
    return out << nonogram.to_string();
}

}  // namespace gridwright::nonogram
