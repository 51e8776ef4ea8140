// The Olsaks' `.g`: free text, perhaps a table of colours after `#d`, then the row clues and the
// column clues between three lines that start with `:`.

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// Such as `r:%  red`. A spreadsheet or a typist may leave the display character out.
void declare(Draft& draft, const SourceLine& line) {
    draft.start_at(line.number);
    std::string_view rest = std::string_view(line.text).substr(2);
    const bool is_space_shown = rest.starts_with(' ');
    std::string_view shade = take_word(rest);
    if (!is_space_shown && !rest.empty() && (shade.size() == 1 || !rgb_of(shade))) {
        shade = take_word(rest);
    }
    if (shade.find_first_of("/\\") != std::string_view::npos) {
        draft.fail(line.number, "triangles, such as " + in_quotes(shade) + ", are not supported");
    } else if (line.text[0] == '0') {
        draft.background = rgb_of(shade).value_or(draft.background);
    } else {
        const Ink ink = line.text[0] == '1' ? default_ink : draft.inks.add(line.text.substr(0, 1));
        draft.inks[ink].name = shade.starts_with('#') ? "" : core::clean_text(shade);
        draft.inks[ink].rgb = rgb_of(shade);
    }
}

/// Returns whether it found the line that opens the rows.
bool read_preamble(Draft& draft) {
    Source& source = *draft.source;
    for (bool in_table = false;
         source.peek() != nullptr && (in_table || !source.is_at_other_format());) {
        const SourceLine line = *source.take();
        const std::string start = lower_case(line.text.substr(0, 5));
        if (in_table && line.text.size() > 2 && line.text[1] == ':') {
            declare(draft, line);
        } else if (line.text.starts_with(':')) {
            draft.start_at(line.number);
            return true;
        } else if (start == "#t" || start == "#trid" || start.starts_with("#t ")) {
            draft.fail(line.number, "triddlers are not supported");
        }
        source.count_skipped(false);
        in_table = in_table || start.starts_with("#d");
    }
    return false;
}

/// Returns whether a line `:` ended them.
bool read_clues(Draft& draft, std::vector<ClueLine>& clues) {
    const InkReader read_ink = [&](std::string_view text, bool is_attached) {
        std::optional<Ink> ink = draft.inks.find(text.substr(0, 1));
        ink = ink ? ink : draft.inks.find(lower_case(text.substr(0, 1)));
        return ink && is_attached ? std::optional(InkName{*ink, 1, true}) : std::nullopt;
    };
    while (const std::optional<SourceLine> line = draft.source->take()) {
        if (line->text.starts_with(':')) {
            return true;
        }
        if (clues.size() == max_side && !draft.error) {
            draft.fail(line->number, side_refusal());
        } else if (!line->is_comment() && !draft.error) {
            clues.push_back(read_clue_line(line->text, line->number, read_ink));
        }
    }
    return false;
}

bool is_olsak_mark(std::string_view line) {
    return line.starts_with(':') &&
           (line.size() == 1 || line[1] == ',' || is_space(line[1]) || is_letter(line[1]));
}

std::optional<Entry> read_olsak(Source& source) {
    Draft draft = {&source};
    if (!read_preamble(draft)) {
        if (draft.line == 0) {
            return std::nullopt;
        }
        draft.fail(draft.line, "the puzzle has colours, but no line ':' before its rows");
    } else if (!read_clues(draft, draft.rows)) {
        draft.fail(draft.line, "the puzzle has no line ':' before its columns");
    } else if (!read_clues(draft, draft.columns) && !draft.columns.empty() &&
               draft.columns.back().is_blank()) {
        draft.notices.emplace_back(
            "no line ':' ends the puzzle; took its last blank lines as empty columns");
    }
    return draft.finish();
}

std::string write_olsak(const Nonogram& puzzle) {
    const Shades& shades = puzzle.shades();
    std::string text;
    if (!puzzle.palette().empty() || shades != Shades()) {
        const bool is_white = shades.background == Shades().background;
        text = "#d\n  0:.  " + (is_white ? "white" : hex_of(shades.background)) + '\n';
        text += puzzle.palette().empty() ? "  1:*  " + hex_of(shades.ink) + '\n' : "";
    }
    for (const Colour& colour : puzzle.palette()) {
        text += core::format("  {0}:{0}  {1}\n", colour.letter, hex_of(colour.rgb));
    }
    for (const Axis axis : {Axis::row, Axis::column}) {
        text += ": " + name_of(axis) + "s\n" + clue_lines(puzzle, axis, ' ', "");
    }
    return text + ": end\n";
}

}  // namespace

bool starts_olsak_colours(Source& source) {
    return lower_case(source.peek()->text) == "#d" && source.peek(1) != nullptr &&
           source.peek(1)->text.find(':') == 1;
}

FormatInfo olsak_format() {
    return {.format = Format::g,
            .name = "g",
            .extensions = ".g",
            .summary = "Olsak's colours, rows and columns",
            .holds = {.colours = true},
            .is_mark = is_olsak_mark,
            .read = read_olsak,
            .write = write_olsak,
            .separator = "\n"};
}

}  // namespace gridwright::nonogram
