// The XML of the app OpenSudoku, be it a collection or an export.

#include <algorithm>
#include <array>
#include <deque>
#include <iterator>
#include <memory>
#include <utility>

#include "core/format.hpp"
#include "io/xml.hpp"
#include "sudoku/formats/cells.hpp"
#include "sudoku/formats/clean_lines.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 20;

/// The app makes a folder only for a `<name>` with text, and fails without one.
constexpr std::string_view stand_in_name = "Untitled Sudoku";

Parsed read_digits(std::string_view data) {
    if (data.size() != cell_count) {
        return Parsed::bad(wrong_count("game", data.size(), "cell", cell_count));
    }
    Grid grid;
    const char* const cells = data.data();
    return parse_cells(cells, grid) ? Parsed{Puzzle(grid)}
                                    : read_symbols({.text = data, .column = 1}, {});
}

/// For each cell `value|notes|editable|`, with that many fields of notes, and a bar perhaps
/// doubled. An editable value is a player's.
Parsed read_saved_cells(std::string_view data, int fields_of_notes) {
    const auto next_field = [&] {
        data.remove_prefix(std::min(data.find_first_not_of("| \r\n"), data.size()));
        return take_until(data, "|");
    };
    std::string digits;
    bool had_progress = false;
    for (std::string_view value = next_field(); !value.empty(); value = next_field()) {
        for (int field = 0; field < fields_of_notes; ++field) {
            had_progress = !has_only(next_field(), "0-") || had_progress;
        }
        const std::string_view editable = next_field();
        if (value.size() != 1 || (editable != "0" && editable != "1")) {
            return Parsed::bad(
                core::format("cell {} of the game is not value|notes|editable", digits.size() + 1));
        }
        digits += editable == "0" ? value[0] : '0';
        had_progress = had_progress || digits.back() != value[0];
    }
    Parsed parsed = read_digits(digits);
    parsed.had_progress = had_progress;
    return parsed;
}

Parsed read_game(const io::XmlElement& game) {
    std::string_view data =
        trimmed(game.attribute("data").value_or(game.attribute("cells_data").value_or("")));
    constexpr std::string_view versioned = "version:";
    if (!data.starts_with(versioned)) {
        return read_digits(data);
    }
    data = trimmed(data.substr(versioned.size()));
    const int version = take_number(data).value_or(0);
    return version >= 1 && version <= 5 ? read_saved_cells(data, std::max(version - 2, 1))
                                        : Parsed::bad("the game's data is not of version 1 to 5");
}

/// A game's attributes override the details of its set.
std::shared_ptr<Record> record_of(const io::XmlElement& game, std::shared_ptr<Record> record) {
    for (const DetailField& field : detail_fields) {
        auto text = game.attribute(field.name.data());  // NOLINT: the names are literals
        text = !text && field.member == &Details::comment ? game.attribute("note") : text;
        if (text) {
            record = std::make_shared<Record>(*record);
            (*record).*field.member = record->cleaned(*text);
        }
    }
    return record;
}

/// Whether `text` has a `start` with no `end` after it.
bool is_within(std::string_view text, std::string_view start, std::string_view end) {
    return text.rfind(start) + 1 > text.rfind(end) + 1;
}

/// Whether the line starts XML or HTML, whose other lines must not be taken for puzzles.
bool starts_markup(std::string_view line) {
    const std::string start = line.starts_with('<') ? core::lower_case(line.substr(0, 11)) : "";
    return !start.empty() &&
           std::ranges::any_of(std::array{"<?xml", "<opensudoku", "<!doctype", "<html"},
                               [&](const char* tag) { return start.starts_with(tag); });
}

/// A long file is parsed in pieces that end after a game, so that it may have any number.
class OpenSudoku {
public:
    OpenSudoku(std::string_view first_line, io::LineReader& lines)
        : lines_(lines), start_(first_line) {}

    bool operator()(std::deque<Parsed>& games) {
        if (start_.empty()) {
            return false;
        }
        const std::uint64_t first_line = lines_.line_number();
        std::string text = std::exchange(start_, {});
        for (std::size_t enough = piece_bytes; start_.empty() &&
                                               text.size() <= io::XmlDocument::max_bytes &&
                                               !is_followed_by_other_text(text);) {
            const std::optional<std::string_view> line = lines_.next();
            if (!line) {
                break;
            }
            (text += '\n') += *line;
            const std::string_view content = trimmed(*line);
            if (text.size() > enough && content.starts_with("<game ") && content.ends_with("/>")) {
                enough += piece_bytes;
                if (!is_within(text, "<!--", "-->")) {
                    const bool in_folder = is_within(text, "<folder", "</folder");
                    text += in_folder ? "</folder></opensudoku>" : "</opensudoku>";
                    start_ = in_folder ? "<opensudoku continued=''><folder continued=''>"
                                       : "<opensudoku continued=''>";
                }
            }
        }
        const io::XmlDocument document(std::move(text), lines_.name(), first_line);
        for (const io::XmlElement& root : document.roots()) {
            if (root.name() != "opensudoku") {
                throw Error(lines_.name(), root.line(),
                            "the only XML of Sudoku that is read is OpenSudoku's");
            }
            read_games(root, games);
        }
        return true;
    }

private:
    /// Whether `text` ends the XML, and the next line with anything on it is no markup. The parser
    /// would pass over the puzzles there.
    bool is_followed_by_other_text(std::string_view text) {
        if (!trimmed(text).ends_with("</opensudoku>")) {
            return false;
        }
        constexpr std::size_t most_white_space = 4096;
        for (std::size_t at = 0; at < most_white_space && at < lines_.peek(at + 1).size(); ++at) {
            if (const char byte = lines_.buffered()[at]; !core::is_space(byte)) {
                return byte != '<' && !is_within(text, "<!--", "-->");
            }
        }
        return false;
    }

    /// As in the app, a folder or a further `<name>` starts a new set.
    void read_games(const io::XmlElement& parent, std::deque<Parsed>& games) {
        // A copy, since the games of earlier pieces may be in use.
        set_ = std::make_shared<Record>(parent.attribute("continued") ? *set_ : no_details);
        set_->extend(&Details::title, parent.attribute("name").value_or(""));
        bool has_name = !set_->title.empty();
        for (const io::XmlElement& child : parent.children()) {
            const auto field =
                std::ranges::find(detail_fields, child.name(), &DetailField::xml_name);
            if (child.name() == "folder") {
                read_games(child, games);
            } else if (child.name() == "game") {
                games.push_back(read_game(child).at(child.line()));
                games.back().record = record_of(child, set_);
            } else if (field != detail_fields.end()) {
                const bool is_name = field->member == &Details::title;
                set_ = is_name && std::exchange(has_name, true) ? std::make_shared<Record>() : set_;
                set_->extend(field->member,
                             is_name && child.text() == stand_in_name ? "" : child.text());
            }
        }
    }

    io::LineReader& lines_;
    std::string start_;  // what precedes the next piece's lines; empty at the end
    std::shared_ptr<Record> set_ = std::make_shared<Record>();
};

Document open_opensudoku(std::string_view first_line, io::LineReader& lines) {
    return OpenSudoku(first_line, lines);
}

std::string opensudoku_opening(const Record& first) {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
    for (const DetailField& field : detail_fields) {
        std::string value = io::xml_escaped(as_detail(first.*field.member));
        value =
            value.empty() && field.member == &Details::title ? std::string(stand_in_name) : value;
        if (!value.empty()) {
            text.append("  <").append(field.xml_name).append(">").append(value);
            text.append("</").append(field.xml_name).append(">\n");
        }
    }
    return text;
}

/// The app ignores the attributes that say how a game's details differ from those of the set.
void write_opensudoku(std::string& text, const Puzzle& puzzle, Style style) {
    text += "  <game data=\"";
    std::ranges::replace_copy(puzzle.to_string(), std::back_inserter(text), '.', '0');
    for (const DetailField& field : detail_fields) {
        const std::string& value = style.details->*field.member;
        if (value != style.first->*field.member || value == stand_in_name) {
            text.append("\" ").append(field.name).append("=\"");
            for (const char& byte : io::xml_escaped(as_detail(value))) {
                text += byte == '"' ? "&quot;" : std::string_view(&byte, 1);
            }
        }
    }
    text += "\"/>\n";
}

}  // namespace

FormatInfo opensudoku_format() {
    return {.format = Format::opensudoku,
            .name = "opensudoku",
            .summary = "the XML of OpenSudoku",
            .extension = ".opensudoku",
            .layout = Layout::xml,
            .holds = {.details = true},
            .starts_document = starts_markup,
            .open_document = open_opensudoku,
            .write = write_opensudoku,
            .opening = opensudoku_opening,
            .closing = "</opensudoku>\n"};
}

}  // namespace gridwright::sudoku
