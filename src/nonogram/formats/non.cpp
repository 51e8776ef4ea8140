// Steve Simpson's `.non`: lines of a key and its value, and two lists of clues under headings.
// Lists that people type under headings of their own are read here too.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// nonogram-db puts this between puzzles. We end each with it, so that a reader need not wait.
constexpr std::string_view non_end = "====";
/// Bounds the look-ahead over the details and colours above a puzzle's clues.
constexpr std::size_t most_key_lines = 80;

struct NonKey {
    enum class Kind : std::uint8_t { detail, size, heading, colour, background, picture };

    std::string_view name;
    Kind kind;
    Axis axis = Axis::row;
    std::string Details::* detail = nullptr;
    InkPicture Draft::* picture = nullptr;
};
using Kind = NonKey::Kind;

/// The details that are written come first, in their order.
constexpr std::size_t written_details = 6;
constexpr auto non_keys = std::to_array<NonKey>({
    {"catalogue", Kind::detail, {}, &Details::catalogue},
    {"title", Kind::detail, {}, &Details::title},
    {"by", Kind::detail, {}, &Details::author},
    {"copyright", Kind::detail, {}, &Details::copyright},
    {"license", Kind::detail, {}, &Details::licence},
    {"description", Kind::detail, {}, &Details::description},
    {"author", Kind::detail, {}, &Details::author},
    {"licence", Kind::detail, {}, &Details::licence},
    {"width", Kind::size, Axis::column},
    {"height", Kind::size, Axis::row},
    {"rows", Kind::heading, Axis::row},
    {"columns", Kind::heading, Axis::column},
    {"row", Kind::heading, Axis::row},
    {"column", Kind::heading, Axis::column},
    {"col", Kind::heading, Axis::column},
    {"cols", Kind::heading, Axis::column},
    {"color", Kind::colour},
    {"colour", Kind::colour},
    {"background", Kind::background},
    {"goal", Kind::picture, {}, nullptr, &Draft::goal},
    {"saved", Kind::picture, {}, nullptr, &Draft::saved},
    {"givens", Kind::picture, {}, nullptr, &Draft::givens},
});

struct KeyLine {
    const NonKey* key;
    std::string_view value;
};

/// Whether the text after a key's name makes it that key, and not a title such as "Rows of corn".
bool suits(Kind kind, std::string_view value) {
    switch (kind) {
        case Kind::heading:
            return value.empty() || value.front() == '#' ||
                   (!contains("[(", value.substr(0, 1)) && !read_clue_line(value, 0).is_text);
        case Kind::size:
            return value.empty() || !is_letter(value.front());
        case Kind::colour:
            return !take_word(value).empty() &&
                   (value.starts_with('#') || rgb_of(take_word(value)));
        case Kind::background:
            return rgb_of(take_word(value)).has_value();
        default:
            return true;
    }
}

/// Keys are in either letter case, and `:` or `=` may follow. A heading may stand in brackets, and
/// a spreadsheet adds its quotes and separators.
std::optional<KeyLine> as_key_line(std::string_view text) {
    const bool is_wrapped = text.starts_with('[') || text.starts_with('"');
    text.remove_prefix(is_wrapped ? 1 : 0);
    const std::size_t length = std::ranges::find_if_not(text, is_letter) - text.begin();
    const auto key = length == 0 ? non_keys.end()
                                 : std::ranges::find(non_keys, lower_case(text.substr(0, length)),
                                                     &NonKey::name);
    if (key == non_keys.end() || (is_wrapped && key->kind != Kind::heading)) {
        return std::nullopt;
    }
    std::string_view value = text.substr(length);
    const std::string noun = key->kind == Kind::heading ? lower_case(value.substr(0, 6)) : "";
    if (noun.ends_with("clues") || noun.ends_with("hints")) {
        value.remove_prefix(noun.size());
    } else if (value.starts_with('_') || value.starts_with('-') ||
               (key->kind == Kind::heading && !key->name.ends_with('s'))) {
        return std::nullopt;
    }
    value = trimmed(value.substr(is_wrapped && !value.empty() && !is_space(value.front()) ? 1 : 0));
    value = trimmed(value.substr(!value.empty() && contains(":=,;", value.substr(0, 1)) ? 1 : 0));
    value = value.substr(0, value.find_last_not_of(key->kind == Kind::detail ? "," : ",;") + 1);
    return suits(key->kind, value) ? std::optional(KeyLine{&*key, value}) : std::nullopt;
}

std::string unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
    return without_entities(is_quoted ? text.substr(1, text.size() - 2) : text);
}

/// A typed clue may start with its own number, as in `3: 2 1` or `Row 3: 2 1`.
std::string_view without_ordinal(std::string_view text, std::size_t ordinal) {
    const std::size_t colon = text.substr(0, 12).find(':');
    if (colon == std::string_view::npos) {
        return text;
    }
    const std::string_view label(std::ranges::find_if(text.substr(0, colon), is_digit),
                                 text.begin() + colon);
    const std::string_view clue = trimmed(text.substr(colon + 1));
    return label != std::to_string(ordinal) ? text : clue.empty() ? "0" : clue;
}

/// Reads one puzzle.
class NonPuzzle {
public:
    explicit NonPuzzle(Source& source) : source_(&source), draft_{&source} {}

    /// Nothing if there is only text before the next line `====`, or before the end.
    std::optional<Entry> read() {
        for (const SourceLine* line = nullptr; (line = source_->peek()) != nullptr;) {
            if (line->text.starts_with(non_end) && !is_under_heading()) {
                source_->take();
                break;
            }
            const std::optional<KeyLine> key = as_key_line(line->text);
            if (key && starts_next_puzzle(*key->key)) {
                break;
            }
            if (key) {
                read_key(*key, line->number);
            } else if (!read_plain(*line)) {
                if (source_->is_at_other_format()) {
                    break;
                }
                skip(*line);
                continue;
            }
            source_->drop();
        }
        return is_begun() ? std::optional(finish()) : std::nullopt;
    }

private:
    ClueList& list(Axis axis) { return axis == Axis::row ? rows_ : columns_; }
    [[nodiscard]] bool has_both_lists() const { return rows_.written > 0 && columns_.written > 0; }
    [[nodiscard]] bool is_under_heading() const { return list_ != nullptr && list_->lines.empty(); }
    [[nodiscard]] bool is_begun() const {
        return draft_.error || rows_.size || columns_.size ||
               rows_.opened_at + columns_.opened_at > 0;
    }

    /// Files joined with no `====` between them show the seam by repeating a key, or by a size
    /// after the clues when sizes come first. Details and colours just before it are the next's.
    bool starts_next_puzzle(const NonKey& key) {
        const ClueList& its = list(key.axis);
        if (key.kind == Kind::size) {
            return (its.size && rows_.written + columns_.written > 0) ||
                   (size_leads_ && has_both_lists());
        }
        if (key.kind == Kind::heading || key.kind == Kind::picture || !has_both_lists()) {
            return key.kind == Kind::heading && its.written > 0;
        }
        for (std::size_t index = 1; index < most_key_lines && source_->peek(index) != nullptr;
             ++index) {
            const std::string& text = source_->peek(index)->text;
            const std::optional<KeyLine> next = as_key_line(text);
            if (text.starts_with(non_end) || (next && next->key->kind == Kind::picture)) {
                break;
            }
            if (next && (next->key->kind == Kind::size || next->key->kind == Kind::heading)) {
                return starts_next_puzzle(*next->key);
            }
        }
        return false;
    }

    void read_key(const KeyLine& line, std::uint64_t number) {
        draft_.start_at(number);
        list_ = nullptr;
        picture_ = nullptr;
        std::string_view value = line.value;
        switch (line.key->kind) {
            case Kind::detail:
                draft_.details.*line.key->detail = unquoted(value);
                return;
            case Kind::size:
                return read_size(line.key->axis, value, number);
            case Kind::heading:
                return open_list(line.key->axis, value, number);
            case Kind::colour:
                return read_colour(value, number);
            case Kind::background:
                draft_.background = *rgb_of(take_word(value));
                return;
            case Kind::picture:
                picture_ = &(draft_.*line.key->picture = {{}}).front();
                return read_cells(value);
        }
    }

    void read_size(Axis axis, std::string_view value, std::uint64_t number) {
        const std::string side = axis == Axis::row ? "the height" : "the width";
        const ClueLine size = read_clue_line(unquoted(value), number);
        std::optional<std::size_t>& stated = list(axis).size;
        if (!size.fault.empty() || size.count != 1 || size.total < 1 || size.total > max_side) {
            draft_.fail(number, core::format("{} must be one number from 1 to the limit of {}",
                                             side, max_side));
        } else if (stated && std::cmp_not_equal(*stated, size.total)) {
            draft_.fail(number, core::format("{} was already given as {}", side, *stated));
        }
        size_leads_ = size_leads_ || rows_.written + columns_.written == 0;
        // Any size will do for a failed puzzle, but one must be set to find where the next starts.
        stated = std::clamp(size.total, 1, max_side);
    }

    /// One number after a heading is the size, and several are the first clues.
    void open_list(Axis axis, std::string_view value, std::uint64_t number) {
        list_ = &list(axis);
        list_->opened_at = number;
        list_->lines.clear();
        if (ClueLine clues = read_clue_line(value, number); clues.count == 1) {
            read_size(axis, value, number);
        } else if (clues.count > 1) {
            list_->add(std::move(clues), value);
        }
    }

    /// `a #ff0000` declares a letter, and Nonny's `green 00B000 #` a name and a symbol.
    void read_colour(std::string_view value, std::uint64_t number) {
        const std::string key = lower_case(take_word(value));
        const std::string_view shade = take_word(value);
        if (!rgb_of(shade)) {
            draft_.fail(number, "expected a colour such as #ff0000, not " + in_quotes(shade));
        }
        draft_.inks[draft_.inks.add(key)] = {.key = key,
                                             .name = key.size() > 1 ? core::clean_text(key) : "",
                                             .rgb = rgb_of(shade),
                                             .symbol = value.size() == 1 ? value.front() : '\0'};
    }

    /// A picture is one row of characters until the width and all colours are known.
    void read_cells(std::string_view text) {
        constexpr std::size_t max_cells = std::size_t{max_side} * max_side;
        const auto added = picture_->insert(picture_->end(), text.begin(), text.end());
        const auto is_no_cell = [](char byte) {
            return byte == '"' || byte == ',' || is_space(byte);
        };
        picture_->erase(std::remove_if(added, picture_->end(), is_no_cell), picture_->end());
        picture_->resize(std::min(picture_->size(), max_cells + 1));
    }

    /// Returns false if the line is no part of the list or picture above it.
    bool read_plain(const SourceLine& line) {
        if (line.is_comment() || (list_ == nullptr && line.text.empty())) {
            return !line.is_comment();
        }
        if (list_ != nullptr) {
            return read_clue(line);
        }
        // A line that starts with a letter may as well be an unknown key.
        const std::size_t area = rows_.size.value_or(max_side) * columns_.size.value_or(max_side);
        if (picture_ != nullptr && picture_->size() < area &&
            (!is_letter(line.text.front()) ||
             draft_.inks.find(lower_case(line.text.substr(0, 1))))) {
            read_cells(line.text);
            return true;
        }
        if (const ClueLine clue = read_clue_line(line.text, 0);
            !is_begun() || clue.is_text || clue.is_blank()) {
            return false;
        }
        draft_.fail(line.number, "a clue outside the 'rows' and 'columns' sections");
        return true;
    }

    /// Text amid a list's clues is a fault. Before the first or after the last, it is an underline
    /// or an unknown key.
    bool read_clue(const SourceLine& line) {
        const std::string_view text = without_ordinal(line.text, list_->written + 1);
        ClueLine clue = read_clue_line(text, line.number);
        if (clue.is_text && (clue.count > 0 || list_->size != list_->written) &&
            std::ranges::any_of(text, is_digit)) {
            clue = read_coloured_line(text, line.number, draft_.inks);
        }
        if (clue.is_text && clue.count == 0) {
            if (is_under_heading() && text.size() > 2 && has_only(text, "-=_")) {
                return true;
            }
            const bool is_amid = list_->written > 0 && list_->lines.size() < list_->size;
            if (!is_amid && (list_->written > 0 || (text.size() > 1 && is_letter(text[1])))) {
                return false;
            }
        }
        // TOML's `"""` around a list is no line of it.
        if (text != R"(""")") {
            list_->add(std::move(clue), text);
        }
        return true;
    }

    void skip(const SourceLine& line) {
        if (!line.is_comment()) {
            list_ = nullptr;
            picture_ = nullptr;
        }
        std::string_view value = line.text;
        const std::string_view key = take_word(value);
        if (!value.empty() && std::ranges::all_of(key, is_letter)) {
            draft_.leave_out(key);
        }
        source_->skip();
    }

    Ink ink_of(char symbol) {
        if (symbol == '0' || symbol == '?') {
            return symbol == '0' ? no_ink : any_ink;
        }
        const std::string key = {to_lower(symbol)};
        std::optional<Ink> ink = draft_.inks.with_symbol(symbol);
        if (!ink) {
            ink = is_letter(symbol) && rows_.written == 0 ? std::optional(draft_.inks.add(key))
                                                          : draft_.inks.find(key);
        }
        return ink.value_or(symbol == '.' ? no_ink : default_ink);
    }

    void cut_into_rows(InkPicture& picture, std::size_t width) {
        const std::vector<Ink> symbols =
            picture.empty() ? std::vector<Ink>() : std::move(picture[0]);
        std::array<std::optional<Ink>, 256> known;
        picture.clear();
        for (std::size_t start = 0; start < symbols.size() && width > 0; start += width) {
            const auto row =
                std::span(symbols).subspan(start, std::min(width, symbols.size() - start));
            for (Ink& cell : picture.emplace_back(row.begin(), row.end())) {
                cell = known[cell] ? *known[cell]
                                   : known[cell].emplace(ink_of(static_cast<char>(cell)));
            }
        }
    }

    Entry finish() {
        const bool has_clues = rows_.written + columns_.written > 0;
        const InkPicture& picture = draft_.goal.empty() ? draft_.saved : draft_.goal;
        const bool is_picture_alone = !has_clues && !picture.empty() && rows_.size &&
                                      columns_.size &&
                                      picture[0].size() == *rows_.size * *columns_.size;
        for (const Axis axis : {Axis::row, Axis::column}) {
            const std::string size = axis == Axis::row ? "'height' line" : "'width' line";
            if (!list(axis).size && list(axis).written == 0) {
                draft_.fail(draft_.line,
                            "the puzzle has no " + (has_clues ? name_of(axis) + " clues" : size));
            }
        }
        if (!is_picture_alone && (rows_.opened_at == 0 || columns_.opened_at == 0)) {
            draft_.fail(draft_.line, core::format("the puzzle has no '{}' section",
                                                  rows_.opened_at == 0 ? "rows" : "columns"));
        }
        if (!is_picture_alone) {
            take_lists(draft_, std::move(rows_), std::move(columns_));
        }
        for (InkPicture* cells : {&draft_.goal, &draft_.saved, &draft_.givens}) {
            cut_into_rows(*cells, is_picture_alone ? *columns_.size : draft_.columns.size());
        }
        return draft_.finish();
    }

    Source* source_;
    Draft draft_;
    ClueList rows_;
    ClueList columns_;
    ClueList* list_ = nullptr;  // what a line with no key belongs to
    std::vector<Ink>* picture_ = nullptr;
    bool size_leads_ = false;  // a size was given before any clue
};

std::string non_string(std::string_view value) {
    std::string text = "\"";
    for (const char byte : core::clean_text(value)) {
        text += byte == '"' ? "&quot;" : byte == '&' ? "&amp;" : std::string{byte};
    }
    return text + '"';
}

std::string picture_line(std::string_view key, std::span<const Cell> cells,
                         const Symbols& symbol_of) {
    std::string text(cells.size(), ' ');
    std::ranges::transform(cells, text.begin(), symbol_of);
    std::ranges::replace(text, '.', '0');
    std::ranges::replace(text, '#', '1');
    return cells.empty() ? "" : '\n' + std::string(key) + " \"" + text + "\"\n";
}

/// The format knows a colour only by a letter after each run, so an ink is the colour `a`.
std::string clue_lines_in_ink(const std::vector<Clue>& clues) {
    std::string text;
    for (const Clue& clue : clues) {
        for (const int run : clue) {
            text += std::to_string(run) + "a,";
        }
        text += clue.empty() ? "0," : "";
        text.back() = '\n';
    }
    return text;
}

bool is_non_mark(std::string_view line) {
    // `rows = 7` may be a line of code, and `"rows":` one of JSON.
    const std::optional<KeyLine> key = as_key_line(line);
    return key && key->key->kind == Kind::heading && !is_non_size(line);
}

std::optional<Entry> read_non(Source& source) {
    const auto is_key = [](std::string_view line) { return as_key_line(line).has_value(); };
    std::optional<Entry> entry;
    while (!entry && source.skip_to(is_key) != nullptr) {
        entry = NonPuzzle(source).read();
    }
    return entry;
}

std::string write_non(const Nonogram& puzzle) {
    std::string text;
    for (const NonKey& key : std::span(non_keys).first(written_details)) {
        if (const std::string& value = puzzle.details().*key.detail; !value.empty()) {
            text.append(key.name).append(" ").append(non_string(value)) += '\n';
        }
    }
    const bool has_ink = puzzle.shades().ink != Shades().ink;
    const std::vector palette =
        has_ink ? std::vector<Colour>{{'a', puzzle.shades().ink}} : puzzle.palette();
    for (const Colour& colour : palette) {
        text += std::string("color ") + colour.letter + ' ' + hex_of(colour.rgb) + '\n';
    }
    if (puzzle.shades().background != Shades().background) {
        text += "background " + hex_of(puzzle.shades().background) + '\n';
    }
    text += core::format("width {}\nheight {}\n", puzzle.width(), puzzle.height());
    const Symbols symbols(palette);
    text += picture_line("givens", puzzle.givens(), symbols);
    for (const Axis axis : {Axis::row, Axis::column}) {
        text += '\n' + name_of(axis) + "s\n";
        text += has_ink ? clue_lines_in_ink(puzzle.clues(axis)) : clue_lines(puzzle, axis, ',');
    }
    text += puzzle.is_solved() ? picture_line("goal", puzzle.cells(), symbols) : "";
    text += picture_line("saved", progress_of(puzzle), symbols);
    return text.append(non_end) += '\n';
}

}  // namespace

bool is_non_size(std::string_view line) {
    const std::optional<KeyLine> key = as_key_line(line);
    if (!key || (key->key->kind != Kind::size && key->key->kind != Kind::heading)) {
        return false;
    }
    const ClueLine size = read_clue_line(key->value, 0);
    return !size.is_text && !size.is_blank() && size.count <= 1;
}

bool starts_non(Source& source) {
    for (std::size_t index = 0; index < most_key_lines && source.peek(index) != nullptr; ++index) {
        const SourceLine& line = *source.peek(index);
        const bool is_spacing = index > 0 && (line.text.empty() || line.is_comment());
        if (!is_spacing && !as_key_line(line.text)) {
            return false;
        }
        if (is_non_mark(line.text)) {
            return true;
        }
    }
    return false;
}

FormatInfo non_format() {
    return {.format = Format::non,
            .name = "non",
            .extensions = ".non .nonpack",
            .summary = "Simpson's keys and clues",
            .holds = everything,
            .is_mark = is_non_mark,
            .read = read_non,
            .write = write_non};
}

}  // namespace gridwright::nonogram
