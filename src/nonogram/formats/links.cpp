// Puzzles that are one word of a line. Nothing is downloaded.
//   Pattern    `4x3:1/1.1/1/1.1/2.1//3`: column clues, row clues, perhaps a comma and given cells
//   puzz.link  `p?nonogram/4/3/1g111g1112h3g`: for each column and then each row, as many slots as
//              the line can have runs, of which the clue takes the first ones, backwards
//   our page   `#v=1&title=Dog&nonogram=TEXT`, where the text is in any format

#include <algorithm>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::nonogram {
namespace {

/// In Pattern's givens, `z` skips so many cells, and each other letter fewer.
constexpr int longest_skip = 25;
/// In puzz.link's slots, `g` leaves one unused, and `z` this many.
constexpr int most_unused = 20;

std::string other_rules(std::string_view name) {
    return "the link is to a puzzle of the kind " + in_quotes(name) + ", which has other rules";
}

struct GameId {
    int width;
    int height;
    /// Whether `#` and a seed stand in place of `:` and the clues.
    bool is_seed;
    std::string body;
    /// The game of the collection that a link names.
    std::string game = "pattern";
};

std::optional<GameId> as_game_id(std::string_view word) {
    const std::size_t end = word.find_first_not_of("0123456789xX");
    if (end == std::string_view::npos || (word[end] != ':' && word[end] != '#')) {
        return std::nullopt;
    }
    const std::size_t cross = word.substr(0, end).find_first_of("xX");
    const bool is_square = cross == std::string_view::npos;
    const std::optional<int> width = whole_number(word.substr(0, std::min(cross, end)));
    const std::optional<int> height =
        is_square ? width : whole_number(word.substr(cross + 1, end - cross - 1));
    const bool is_seed = word[end] == '#';
    const std::string_view body = word.substr(end + 1);
    const bool has_body = is_seed ? !is_square && whole_number(body)
                                  : contains(body, "/") || (!is_square && !body.empty());
    return width && height && has_body
               ? std::optional(GameId{*width, *height, is_seed, std::string(body)})
               : std::nullopt;
}

/// The line's first word that is an ID, or a link with one after its `#`.
std::optional<GameId> game_id_in(std::string_view line) {
    if (!contains(line, ":") && !contains(line, "#")) {
        return std::nullopt;
    }
    while (!line.empty()) {
        std::string_view word = take_word(line);
        const std::string_view page =
            contains(word, "://") && contains(word, "#") ? take_until(word, "#") : "";
        constexpr std::string_view wrapping = "\"'`,;()<>";
        word = word.substr(0, word.find_last_not_of(wrapping) + 1);
        word.remove_prefix(std::min(word.find_first_not_of(wrapping), word.size()));
        if (std::optional<GameId> id = as_game_id(core::percent_decoded(word))) {
            if (const std::size_t folder = page.find("/js/"); folder != std::string_view::npos) {
                id->game = page.substr(folder + 4, page.find('.', folder) - folder - 4);
            }
            return id;
        }
    }
    return std::nullopt;
}

/// Nothing if the letters are not letters, or run past the board.
std::optional<std::vector<Cell>> givens_of(std::string_view letters, std::size_t area) {
    std::vector<Cell> cells(area, Cell::unknown);
    std::size_t next = 0;
    for (const char letter : letters) {
        const int skip = to_lower(letter) - 'a';
        next += skip;
        if (!is_letter(letter) || next > area) {
            return std::nullopt;
        }
        if (skip < longest_skip && next < area) {
            cells[next++] = letter == to_lower(letter) ? Cell::empty : Cell::filled;
        }
    }
    return cells;
}

Entry read_game_id(Source& source, std::uint64_t line, GameId id) {
    const auto failure = [&](const std::string& cause) {
        return source.failure(line, line, cause);
    };
    if (id.game != "pattern") {
        return failure(other_rules(id.game));
    }
    if (id.is_seed) {
        return failure("this is a random seed, not a puzzle; use the game ID, which has a ':'");
    }
    if (const auto fault = size_fault(id.width, id.height)) {
        return failure(*fault);
    }
    std::ranges::replace(id.body, '.', ' ');
    std::string_view letters = id.body;
    std::string_view fields = take_until(letters, ",");
    if (const auto found = std::ranges::count(fields, '/') + 1; found != id.width + id.height) {
        return failure(
            core::format("expected {} clues, but found {}", id.width + id.height, found));
    }
    Draft draft = {&source, line};
    draft.columns.reserve(id.width);
    draft.rows.reserve(id.height);
    for (int index = 0; index < id.width + id.height; ++index) {
        (index < id.width ? draft.columns : draft.rows)
            .push_back(read_clue_line(take_until(fields, "/"), line));
    }
    Entry entry = draft.finish();
    if (entry.puzzle && !letters.empty()) {
        const auto givens = givens_of(letters, entry.puzzle->cells().size());
        if (!givens) {
            return failure("after the ',', expected letters for given cells within the board");
        }
        entry.puzzle->set_givens(*givens);
    }
    return entry;
}

/// A saved game has lines such as `PARAMS  :3:5x5`, where the number is the value's length.
Entry read_saved_game(Source& source, std::uint64_t first_line) {
    std::string size;
    while (const std::optional<SourceLine> line = source.take()) {
        std::string_view value = line->text;
        const std::string_view key = trimmed(take_until(value, ":"));
        take_until(value, ":");
        if (key == "GAME" && value != "Pattern") {
            return source.failure(
                first_line, line->number,
                "this is a saved game of " + in_quotes(value) + ", not of Pattern");
        }
        size = key == "CPARAMS" ? value : size;
        if (auto id = key == "DESC" ? as_game_id((size + ':').append(value)) : std::nullopt) {
            Entry entry = read_game_id(source, line->number, std::move(*id));
            entry.unkept = {"moves"};
            return entry;
        }
    }
    return source.failure(first_line, first_line, "the saved game has no size or no clues");
}

std::string letters_of(std::span<const Cell> givens) {
    std::string letters;
    int skip = 0;
    for (const Cell cell : givens) {
        if (cell != Cell::unknown) {
            letters += static_cast<char>((cell == Cell::filled ? 'A' : 'a') + skip);
            skip = 0;
        } else if (++skip == longest_skip) {
            letters += 'z';
            skip = 0;
        }
    }
    return skip > 0 ? letters + static_cast<char>('a' + skip) : letters;
}

/// What follows the `?` of puzz.link's address, such as `nonogram/4/3/1g1`; empty if there is none.
std::string address_in(std::string_view line) {
    if (!contains(line, "?")) {
        return {};
    }
    const std::string text = lower_case(core::percent_decoded(line));
    for (const std::string_view page : {"?nonogram", "/p?", "/p.html?"}) {
        if (const std::size_t place = text.find(page); place != std::string::npos) {
            const std::size_t start = place + page.find('?') + 1;
            std::string address =
                text.substr(start, text.find_first_of(" \t\"'`)]>,;|&=", start) - start);
            const bool ends_sentence = address.ends_with('.') && text.find(' ') < start;
            address.resize(address.size() - (ends_sentence ? 1 : 0));
            return contains(address, "/") ? address : "";
        }
    }
    return {};
}

std::size_t slots_for(int length) {
    return (length + 1) / 2;
}

/// Adds each number to its clue, the columns' first. Returns the cause if the text is faulty.
std::optional<std::string> read_slots(std::string_view text, Draft& draft) {
    const auto width = static_cast<int>(draft.columns.size());
    const auto height = static_cast<int>(draft.rows.size());
    const std::size_t for_columns = width * slots_for(height);
    for (std::size_t next = 0; !text.empty();) {
        const char code = text.front();
        if (code >= 'g' && code <= 'z') {
            next += code - 'f';
            text.remove_prefix(1);
            continue;
        }
        // puzz.link's editor writes `+` before three digits, though it cannot read them again.
        const std::size_t bytes = code == '-' ? 3 : code == '+' ? 4 : 1;
        const std::optional<int> value =
            whole_number(text.substr(0, bytes).substr(bytes > 1 ? 1 : 0), 16);
        if (!value || text.size() < bytes) {
            return code == '.' ? "the address has a hidden number, which is not supported"
                               : unexpected(text, "numbers");
        }
        if (next >= for_columns + height * slots_for(width)) {
            return "the address has more numbers than its size has room for";
        }
        ClueLine& line = next < for_columns ? draft.columns[next / slots_for(height)]
                                            : draft.rows[(next - for_columns) / slots_for(width)];
        line.clue.insert(line.clue.begin(), *value > 0 ? 1 : 0, *value);
        line.total += *value;
        ++next;
        text.remove_prefix(bytes);
    }
    return std::nullopt;
}

Entry read_address(Source& source, std::uint64_t line, std::string_view rest) {
    const auto failure = [&](const std::string& cause) {
        return source.failure(line, line, cause);
    };
    std::string_view kind = take_until(rest, "/");
    if (kind = take_until(kind, "_"); kind != "nonogram") {  // `_edit` or `_play` may follow
        return failure(other_rules(kind));
    }
    if (rest.starts_with("v:")) {
        return failure("the link is to a variant ('v:'), which has other rules");
    }
    const std::optional<int> width = whole_number(take_until(rest, "/"));
    const std::optional<int> height = whole_number(take_until(rest, "/"));
    if (const auto fault = width && height
                               ? size_fault(*width, *height)
                               : "expected the width and the height after 'nonogram/'") {
        return failure(*fault);
    }
    Draft draft = {&source, line};
    draft.rows.resize(*height, {.number = line});
    draft.columns.resize(*width, {.number = line});
    if (const auto fault = read_slots(take_until(rest, "/"), draft)) {
        return failure(*fault);
    }
    return draft.finish();
}

void append_unused(std::string& text, std::size_t count) {
    text.append(count / most_unused, 'z');
    if (count % most_unused > 0) {
        text += static_cast<char>('f' + count % most_unused);
    }
}

/// The fields after the `#` of a link to our page; empty if the line has none with a nonogram.
std::string_view page_fields_in(std::string_view line) {
    if (!contains(line, "#")) {
        return {};
    }
    take_until(line, "#");
    const std::string_view fields = line.substr(0, line.find_first_of(" \t\"<>)"));
    return fields.starts_with("nonogram=") || contains(fields, "&nonogram=") ? fields : "";
}

std::optional<std::string> page_field(std::string_view fields, std::string_view name) {
    while (!fields.empty()) {
        if (std::string_view value = take_until(fields, "&"); take_until(value, "=") == name) {
            return core::percent_decoded(value, ' ');
        }
    }
    return std::nullopt;
}

Entry read_page_link(const Source& source, std::uint64_t line, std::string_view fields) {
    const std::string text = page_field(fields, "nonogram").value_or("");
    if (page_field(fields, "v") != "1" || contains(text, "&nonogram=") ||
        contains(text, "#nonogram=")) {
        return source.failure(line, line,
                              "the link is not of version 1, the only one that is known");
    }
    io::LineReader lines(io::open_text(text), source.name());
    Reader reader(lines);
    Entry entry = *reader.next();
    if (entry.error || reader.next()) {
        return source.failure(
            line, line,
            "in the link, " + (entry.error ? entry.error->cause() : "expected only one puzzle"));
    }
    Details details = entry.puzzle->details();
    details.title = core::clean_text(page_field(fields, "title").value_or(details.title));
    details.author = core::clean_text(page_field(fields, "author").value_or(details.author));
    entry.puzzle->set_details(std::move(details));
    entry.line = line;
    return entry;
}

/// Also true of a link to our own page.
bool is_pattern_mark(std::string_view line) {
    const std::optional<GameId> id = game_id_in(line);
    return line.starts_with("SAVEFILE:") || !page_fields_in(line).empty() ||
           (id && id->game != "solo" &&
            (id->is_seed || id->game != "pattern" ||
             id->body.find_first_not_of("0123456789./") > id->body.find('/')));
}

bool is_puzzlink_mark(std::string_view line) {
    const std::string address = address_in(line);
    return !address.empty() && !address.starts_with("sudoku");
}

/// Among other words, what looks like a link may be part of a title.
bool is_one_word(std::string_view line) {
    return !contains(line, " ");
}

bool has_link(std::string_view line) {
    return line.starts_with("SAVEFILE:") || !page_fields_in(line).empty() ||
           (!line.starts_with('#') && !line.starts_with("//") &&
            (!address_in(line).empty() || game_id_in(line)));
}

/// The next line, or its first link if it has several. The others then become lines of their own.
SourceLine take_link(Source& source) {
    SourceLine line = *source.take();
    std::vector<std::string_view> links;
    for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\""));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (word.size() < line.text.size() && (is_pattern_mark(word) || is_puzzlink_mark(word))) {
            links.push_back(word);
        }
    }
    if (links.size() < 2) {
        return line;
    }
    std::for_each(links.rbegin(), links.rend(),
                  [&](std::string_view link) { source.put_back(SourceLine(link, line.number)); });
    return *source.take();
}

std::optional<Entry> read_link(Source& source) {
    if (source.skip_to(has_link) == nullptr) {
        return std::nullopt;
    }
    const SourceLine line = take_link(source);
    if (const std::string_view fields = page_fields_in(line.text); !fields.empty()) {
        return read_page_link(source, line.number, fields);
    }
    if (const std::string address = address_in(line.text); !address.empty()) {
        return read_address(source, line.number, address);
    }
    std::optional<GameId> id = game_id_in(line.text);
    return id ? read_game_id(source, line.number, std::move(*id))
              : read_saved_game(source, line.number);
}

std::string write_pattern(const Nonogram& puzzle) {
    std::string text = size_of(puzzle) + ':' + clue_lines(puzzle, Axis::column, '.', "") +
                       clue_lines(puzzle, Axis::row, '.', "");
    std::ranges::replace(text, '\n', '/');
    text.pop_back();
    return puzzle.givens().empty() ? text + '\n' : text + ',' + letters_of(puzzle.givens()) + '\n';
}

std::string write_puzzlink(const Nonogram& puzzle) {
    std::string text =
        core::format("https://puzz.link/p?nonogram/{}/{}/", puzzle.width(), puzzle.height());
    std::size_t unused = 0;
    for (const Axis axis : {Axis::column, Axis::row}) {
        for (const Clue& clue : puzzle.clues(axis)) {
            std::for_each(clue.rbegin(), clue.rend(), [&](int run) {
                if (run > 0xFF) {
                    throw Error(
                        "the format puzzlink holds no run of 256 or more, which puzz.link cannot "
                        "read; pattern does");
                }
                append_unused(text, std::exchange(unused, 0));
                text +=
                    run < 16 ? std::string{"0123456789abcdef"[run]} : core::format("-{:x}", run);
            });
            unused += slots_for(axis == Axis::row ? puzzle.width() : puzzle.height()) - clue.size();
        }
    }
    append_unused(text, unused);
    return text + '\n';
}

}  // namespace

FormatInfo pattern_format() {
    return {.format = Format::pattern,
            .name = "pattern",
            .summary = "game IDs of Simon Tatham's Pattern",
            .holds = {.givens = true},
            .is_mark = is_pattern_mark,
            .is_sure_mark = is_one_word,
            .read = read_link,
            .write = write_pattern};
}

FormatInfo puzzlink_format() {
    return {.format = Format::puzzlink,
            .name = "puzzlink",
            .summary = "puzz.link addresses",
            .is_mark = is_puzzlink_mark,
            .is_sure_mark = is_one_word,
            .read = read_link,
            .write = write_puzzlink};
}

}  // namespace gridwright::nonogram
