#include "sudoku/formats/opensudoku.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/xml_escape.hpp"
#include "sudoku/formats/words.hpp"
#include "sudoku/formats/writers.hpp"

namespace gridwright::sudoku {
namespace {

core::XmlDocument read_document(std::string_view first_line, core::LineReader& lines) {
    const std::uint64_t number = lines.line_number();
    std::string text(first_line);
    for (auto line = lines.next(); line && text.size() <= core::XmlDocument::max_bytes;
         line = lines.next()) {
        (text += '\n') += *line;
    }
    return {std::move(text), lines.name(), number};
}

Details details_of_set(const core::XmlElement& root) {
    Details details;
    for (const core::XmlElement& child : root.children()) {
        const auto field = std::ranges::find(detail_fields, child.name(), &DetailField::xml_name);
        if (field != detail_fields.end()) {
            extend_detail(details.*field->member, child.text());
        }
    }
    return details;
}

Found read_digits(std::string_view data) {
    if (const std::size_t stray = data.find_first_not_of("0123456789.");
        stray != std::string_view::npos) {
        return Found::bad("the game has a stray character after cell " + std::to_string(stray));
    }
    return data.size() == cell_count
               ? Found{Puzzle::from_string({}, data)}
               : Found::bad(wrong_count("game", data.size(), "cell", cell_count));
}

/// Triples `value|notes|editable|`, in which a bar may be doubled. An editable value is a player's.
Found read_saved_cells(std::string_view data) {
    const auto next_field = [&] {
        data.remove_prefix(std::min(data.find_first_not_of("| \r\n"), data.size()));
        return take_until(data, "|");
    };
    std::string digits;
    for (std::string_view value = next_field(); !value.empty(); value = next_field()) {
        next_field();
        const std::string_view editable = next_field();
        if (value.size() != 1 || (editable != "0" && editable != "1")) {
            return Found::bad("cell " + std::to_string(digits.size() + 1) +
                              " of the game is not value|notes|editable");
        }
        digits += editable == "0" ? value[0] : '0';
    }
    return read_digits(digits);
}

Found read_game(const core::XmlElement& game) {
    std::string_view data = trimmed(game.attribute("data").value_or(""));
    constexpr std::string_view versioned = "version:";
    if (!data.starts_with(versioned)) {
        return read_digits(data);
    }
    data = trimmed(data.substr(versioned.size()));
    const int version = take_number(data).value_or(0);
    return version >= 1 && version <= 3 ? read_saved_cells(data)
                                        : Found::bad("the game's data is not of version 1, 2 or 3");
}

}  // namespace

bool starts_markup(std::string_view line) {
    const std::string start = line.starts_with('<') ? lower_case(line.substr(0, 11)) : "";
    return std::ranges::any_of(std::array{"<?xml", "<opensudoku", "<!doctype", "<html"},
                               [&](const char* tag) { return start.starts_with(tag); });
}

OpenSudokuGames::OpenSudokuGames(std::string_view first_line, core::LineReader& lines)
    : document_(read_document(first_line, lines)) {
    for (const core::XmlElement& root : document_.roots()) {
        if (root.name() != "opensudoku") {
            throw Error(lines.name(), root.line(),
                        "the only XML of Sudoku that is read is OpenSudoku's");
        }
        list_games(root, std::make_shared<Details>(details_of_set(root)));
    }
}

void OpenSudokuGames::list_games(const core::XmlElement& parent,
                                 const std::shared_ptr<const Details>& of_set) {
    std::shared_ptr<const Details> details;
    for (const core::XmlElement& child : parent.children()) {
        if (child.name() == "folder") {
            list_games(child, of_set);
        } else if (child.name() == "game") {
            if (!details) {
                const std::optional<std::string_view> folder = parent.attribute("name");
                details = folder ? std::make_shared<Details>(Details{as_detail(*folder)}) : of_set;
            }
            games_.push_back({child, details});
        }
    }
}

bool OpenSudokuGames::take_next(Collector& collector) {
    if (next_ == games_.size()) {
        return false;
    }
    const Game& game = games_[next_++];
    collector.describe_next(game.details);
    collector.add(read_game(game.element), game.element.line());
    return true;
}

std::string opensudoku_opening(const Details& details) {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
    for (const DetailField& field : detail_fields) {
        const std::string value = core::xml_escaped(as_detail(details.*field.member));
        // The app needs a name for the folder that it makes.
        if (!value.empty() || field.member == &Details::title) {
            text.append("  <").append(field.xml_name).append(">").append(value);
            text.append("</").append(field.xml_name).append(">\n");
        }
    }
    return text;
}

void write_opensudoku(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    text += "  <game data=\"" + with_zeros(puzzle) + "\"/>\n";
}

}  // namespace gridwright::sudoku
