#include "sudoku/formats/clean_lines.hpp"

#include <string_view>

#include "sudoku/formats/setters.hpp"
#include "sudoku/puzzle_access.hpp"

namespace gridwright::sudoku {
namespace {

bool is_field_separator(char byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
}

/// The length of a leading serial number or hash with the separators after it, or 0.
std::size_t id_length(std::string_view text) {
    constexpr std::size_t longest_id = 36;
    const auto in_id = [](char byte) {
        return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    };
    std::size_t id = 0;
    while (id < longest_id && in_id(text[id])) {
        ++id;
    }
    std::size_t length = id;
    while (length < longest_id + 4 && is_field_separator(text[length])) {
        ++length;
    }
    return length > id ? length : 0;
}

[[gnu::always_inline]] inline bool is_of_kind(Clean kind, std::string_view line,
                                              std::size_t start) {
    if (kind == Clean::any || kind == Clean::bare) {
        return kind == Clean::any || (start == 0 && !is_field_separator(line[cell_count]));
    }
    const bool is_second = start > 1 && !is_field_separator(line[start - 2]);
    return (kind == Clean::in_first_column ? start == 0 : is_second) &&
           line.find('"', cell_count) == std::string_view::npos;
}

/// The length of the first line with its end, or 0 unless it is whole and clean.
[[gnu::always_inline]] inline std::size_t parse_clean_line(std::string_view text, Grid& grid,
                                                           std::size_t& start) {
    if (text.size() <= cell_count) {
        return 0;
    }
    const char* const line = text.data();
    std::size_t end = cell_count;
    if (!parse_cells(line, grid)) {
        start = id_length(text);
        end += start;
        if (start == 0 || text.size() <= end || !parse_cells(line + start, grid)) {
            return 0;
        }
    }
    if (text[end] == '\n') {
        return end + 1;
    }
    if (is_field_separator(text[end])) {
        end += io::line_length(text.substr(end));
        if (end > std::size_t{3} * cell_count &&
            starts_sudokuwiki_killer(text.substr(start, end - start))) {
            return 0;
        }
    }
    if (end == text.size() || (text[end] != '\n' && text[end] != '\r')) {
        return 0;
    }
    return end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

}  // namespace

bool take_clean_lines(io::LineReader& lines, Batch& batch, std::size_t limit, Clean kind) {
    const std::string_view text = lines.buffered();
    std::string_view rest = text;
    std::uint64_t line = lines.line_number();
    Grid grid;
    for (std::size_t size = batch.weight(); size < limit; ++size) {
        std::size_t start = 0;
        const std::size_t length = parse_clean_line(rest, grid, start);
        if (length == 0 ||
            (kind != Clean::any && !is_of_kind(kind, rest.substr(0, length), start))) {
            break;
        }
        batch.grids.push_back(grid);
        batch.places.emplace_back().line = ++line;
        rest.remove_prefix(length);
    }
    lines.skip(text.size() - rest.size(), line - lines.line_number());
    return rest.size() < text.size();
}

std::optional<std::size_t> read_clean_line(std::string_view line, Clean kind, Grid& grid) {
    std::size_t start = 0;
    const std::string text = std::string(line) + '\n';
    const bool is_clean = parse_clean_line(text, grid, start) > 0 && is_of_kind(kind, text, start);
    return is_clean ? std::optional(start) : std::nullopt;
}

std::optional<Puzzle> read_clean_marks(std::string_view line) {
    if (line.size() != std::size_t{9} * cell_count || line.starts_with(".........")) {
        return std::nullopt;
    }
    Puzzle puzzle;
    unsigned strays = 0;
    for (const char* mark = line.data(); Digits & digits : PuzzleAccess::cells(puzzle)) {
        unsigned bits = 0;
        for (int place = 0; place < 9; ++place, ++mark) {
            const auto is_digit = static_cast<unsigned>(*mark == '1' + place);
            bits |= is_digit << place;
            strays |= (is_digit | static_cast<unsigned>(*mark == '.')) ^ 1;
        }
        digits = Digits::from_bits(bits);
    }
    return strays == 0 ? std::optional(std::move(puzzle)) : std::nullopt;
}

}  // namespace gridwright::sudoku
