#include "nonogram/formats/format.hpp"

#include <algorithm>
#include <array>

#include "gridwright/nonogram/file.hpp"
#include "nonogram/formats/bare_list.hpp"
#include "nonogram/formats/cwd.hpp"
#include "nonogram/formats/lists.hpp"
#include "nonogram/formats/non.hpp"
#include "nonogram/formats/olsak.hpp"
#include "nonogram/formats/pattern.hpp"
#include "nonogram/formats/pbm.hpp"
#include "nonogram/formats/picture_text.hpp"
#include "nonogram/formats/puzzlink.hpp"
#include "nonogram/formats/tournament.hpp"
#include "nonogram/formats/webpbn.hpp"

namespace gridwright::nonogram {
namespace {

template <Format Order>
std::unique_ptr<Parser> list_in_order(Source& source) {
    return bare_list_parser(source, {Order});
}

constexpr Holds everything = {.picture = true, .colours = true, .givens = true, .details = true};
constexpr Holds picture_alone = {.clues = false, .picture = true};

// clang-format off
constexpr auto format_table = std::to_array<FormatInfo>({
    {Format::non, "non", ".non .nonpack", "Simpson's keys and clues", everything,
     is_non_mark, non_parser, write_non, "====\n"},
    {Format::xml, "xml", ".xml .pbn", "webpbn's XML", everything,
     is_webpbn_mark, webpbn_parser, write_webpbn, "", webpbn_opening, webpbn_closing},
    {Format::g, "g", ".g", "Olsak's colours, rows and columns", {.colours = true},
     is_olsak_mark, olsak_parser, write_olsak, "\n"},
    {Format::meier, "meier", "", "Meier-Hayward: width, height, columns, rows", {},
     nullptr, list_in_order<Format::meier>, write_meier},
    {Format::nin, "nin", ".nin", "Wilk's: width, height, rows, columns", {},
     nullptr, list_in_order<Format::nin>, write_nin},
    {Format::mk, "mk", ".mk", "Olsak's: height, width, rows, #, columns", {},
     nullptr, list_in_order<Format::mk>, write_mk},
    {Format::cwd, "cwd", ".cwd", "height, width, rows, a blank line, columns", {},
     nullptr, cwd_parser, write_cwd, "\n"},
    {Format::tournament, "tournament", "", "TAAI, TCGA and ICGA question files", {},
     is_tournament_mark, tournament_parser, write_question, "", "", "", true},
    {Format::answer, "answer", "", "the same tournaments' answer files", picture_alone,
     nullptr, tournament_parser, write_answer, "", "", "", true},
    {Format::pattern, "pattern", "", "game IDs of Simon Tatham's Pattern", {.givens = true},
     is_pattern_mark, pattern_parser, write_pattern},
    {Format::puzzlink, "puzzlink", "", "puzz.link addresses", {},
     is_puzzlink_mark, puzzlink_parser, write_puzzlink},
    {Format::pbm, "pbm", ".pbm", "Netpbm bitmaps", picture_alone,
     is_pbm_mark, pbm_parser, write_pbm},
    {Format::json, "json", ".json .jsonl", "JSON, or nested lists from code", everything,
     is_lists_mark, lists_parser},
    {Format::picture, "picture", "", "a picture in characters, typed or printed",
     {.clues = false, .picture = true, .colours = true},
     is_picture_mark, picture_parser},
});
// clang-format on

/// What the puzzle has that the format has no place for, or the other way round.
std::string misfit(const FormatInfo& format, const Nonogram& puzzle) {
    if (format.write == nullptr) {
        return "can be read but not written";
    }
    if (!format.holds.colours && !puzzle.palette().empty()) {
        return "holds no colours; non, xml and g do";
    }
    if (!format.holds.givens && !puzzle.givens().empty()) {
        return "holds no given cells; non, xml and pattern do";
    }
    if (format.is_numbered && puzzle.width() != puzzle.height()) {
        return "holds only square puzzles";
    }
    if (!format.holds.clues && !puzzle.is_solved()) {
        return "holds only a picture, so the puzzle must be solved first";
    }
    return {};
}

}  // namespace

std::span<const FormatInfo> formats() noexcept {
    return format_table;
}

const FormatInfo& info(Format format) noexcept {
    return format_table[static_cast<std::size_t>(format)];
}

const FormatInfo* find_format(std::string_view name) noexcept {
    const auto found = std::ranges::find(format_table, name, &FormatInfo::name);
    return found == format_table.end() ? nullptr : &*found;
}

const FormatInfo* format_of_file(std::string_view file_name) {
    for (const FormatInfo& format : format_table) {
        for (std::string_view rest = format.extensions; !rest.empty();) {
            if (has_extension(file_name, take_word(rest))) {
                return &format;
            }
        }
    }
    return nullptr;
}

std::string write_puzzle(const FormatInfo& format, const Nonogram& puzzle, std::uint64_t number) {
    if (const std::string cause = misfit(format, puzzle); !cause.empty()) {
        throw Error("the format " + std::string(format.name) + ' ' + cause);
    }
    return (format.is_numbered ? '$' + std::to_string(number) + '\n' : "") + format.write(puzzle);
}

std::string to_text(std::span<const Nonogram> puzzles, Format format) {
    const FormatInfo& chosen = info(format);
    std::string text(chosen.opening);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        text += index == 0 ? "" : chosen.separator;
        text += write_puzzle(chosen, puzzles[index], index + 1);
    }
    return text += chosen.closing;
}

}  // namespace gridwright::nonogram
