#include "nonogram/formats/format.hpp"

#include <algorithm>
#include <array>

#include "gridwright/nonogram/file.hpp"
#include "nonogram/formats/readers.hpp"

namespace gridwright::nonogram {
namespace {

constexpr Holds everything = {.picture = true, .colours = true, .givens = true, .details = true};
constexpr Holds picture_alone = {.clues = false, .picture = true};

// clang-format off
constexpr auto format_table = std::to_array<FormatInfo>({
    {Format::non, "non", ".non .nonpack", "Simpson's keys and clues", everything,
     is_non_mark, read_non, write_non},
    {Format::xml, "xml", ".xml .pbn", "webpbn's XML", everything,
     is_webpbn_mark, read_webpbn, write_webpbn, "",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n", "</puzzleset>\n"},
    {Format::g, "g", ".g", "Olsak's colours, rows and columns", {.colours = true},
     is_olsak_mark, read_olsak, write_olsak, "\n"},
    {Format::meier, "meier", "", "Meier-Hayward: width, height, columns, rows", {},
     nullptr, read_number_list, write_meier},
    {Format::nin, "nin", ".nin", "Wilk's: width, height, rows, columns", {},
     nullptr, read_number_list, write_nin},
    {Format::mk, "mk", ".mk", "Olsak's: height, width, rows, #, columns", {},
     nullptr, read_number_list, write_mk},
    {Format::cwd, "cwd", ".cwd", "height, width, rows, a blank line, columns", {},
     nullptr, read_number_list, write_cwd, "\n"},
    {Format::tournament, "tournament", "", "TAAI, TCGA and ICGA question files", {},
     is_tournament_mark, read_tournament, write_question, "", "", "", true},
    {Format::answer, "answer", "", "the same tournaments' answer files", picture_alone,
     nullptr, read_tournament, write_answer, "", "", "", true},
    {Format::pattern, "pattern", "", "game IDs of Simon Tatham's Pattern", {.givens = true},
     is_pattern_mark, read_link, write_pattern},
    {Format::puzzlink, "puzzlink", "", "puzz.link addresses", {},
     is_puzzlink_mark, read_link, write_puzzlink},
    {Format::pbm, "pbm", ".pbm", "Netpbm bitmaps", picture_alone,
     is_pbm_mark, read_pbm, write_pbm},
    {Format::json, "json", ".json .jsonl", "JSON, or nested lists from code", everything,
     is_json_mark, read_json_puzzle, write_json},
    {Format::picture, "picture", "", "a picture in characters, typed or printed",
     {.clues = false, .picture = true, .colours = true},
     is_picture_mark, read_picture},
    {Format::gno, "gno", ".gno", "Gnonograms' sections", {.picture = true, .details = true},
     is_gnonograms_mark, read_gnonograms},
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
    const auto has_long_run = [](const Clue& clue) {
        return std::ranges::any_of(clue, [](int run) { return run > 0xFF; });
    };
    if (format.format == Format::puzzlink &&
        (std::ranges::any_of(puzzle.clues(Axis::row), has_long_run) ||
         std::ranges::any_of(puzzle.clues(Axis::column), has_long_run))) {
        return "holds no run of 256 or more, which puzz.link cannot read; pattern does";
    }
    if (!format.holds.clues && !puzzle.is_solved()) {
        return "holds only a picture, so the puzzle must be solved first";
    }
    return {};
}

bool has_number(const Nonogram& puzzle) {
    const std::string_view catalogue = puzzle.details().catalogue;
    return catalogue.starts_with('$') && whole_number(catalogue.substr(1));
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

const FormatInfo& format_named(std::string_view name) {
    if (const FormatInfo* format = find_format(name)) {
        return *format;
    }
    std::string names;
    for (const FormatInfo& format : format_table) {
        names += (names.empty() ? "" : ", ") + std::string(format.name);
    }
    throw Error("a nonogram format must be one of " + names);
}

const FormatInfo* format_of_file(std::string_view file_name) {
    std::string name = lower_case(file_name);
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    for (const FormatInfo& format : format_table) {
        for (std::string_view rest = format.extensions; !rest.empty();) {
            if (name.ends_with(take_word(rest))) {
                return &format;
            }
        }
    }
    return nullptr;
}

std::span<const Cell> progress_of(const Nonogram& puzzle) {
    const bool is_blank =
        std::ranges::count(puzzle.cells(), Cell::unknown) == std::ssize(puzzle.cells());
    return is_blank || puzzle.is_solved() ? puzzle.saved() : puzzle.cells();
}

std::vector<std::string> left_out(const Nonogram& puzzle, Format format) {
    const FormatInfo& chosen = info(format);
    std::vector<std::string> names;
    const auto add_if = [&](bool is_lost, std::string_view name) {
        if (is_lost) {
            names.emplace_back(name);
        }
    };
    for (const auto& [name, field] : detail_fields) {
        const bool is_kept =
            field == &Details::catalogue && chosen.is_numbered && has_number(puzzle);
        add_if(!chosen.holds.details && !is_kept && !(puzzle.details().*field).empty(), name);
    }
    add_if(!chosen.holds.picture && puzzle.is_solved(), "picture");
    add_if(!chosen.holds.details && !progress_of(puzzle).empty(), "saved board");
    add_if(!chosen.holds.colours && puzzle.shades().ink != Shades().ink, "ink");
    add_if(!chosen.holds.colours && puzzle.shades().background != Shades().background,
           "background");
    return names;
}

std::string write_puzzle(const FormatInfo& format, const Nonogram& puzzle, std::uint64_t number) {
    if (const std::string cause = misfit(format, puzzle); !cause.empty()) {
        throw Error("the format " + std::string(format.name) + ' ' + cause);
    }
    if (!format.is_numbered) {
        return format.write(puzzle);
    }
    return (has_number(puzzle) ? puzzle.details().catalogue : '$' + std::to_string(number)) + '\n' +
           format.write(puzzle);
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
