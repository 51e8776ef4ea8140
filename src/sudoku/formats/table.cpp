// The table of formats, and the ways to look one up.

#include <algorithm>
#include <array>

#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {

FormatInfo line_format();
FormatInfo sdm_format();
FormatInfo csv_format();
FormatInfo marks_format();
FormatInfo hodoku_format();
FormatInfo solo_format();
FormatInfo grid_format();
FormatInfo sdk_format();
FormatInfo ss_format();
FormatInfo sheet_format();
FormatInfo candidates_format();
FormatInfo ada_format();
FormatInfo acs_format();
FormatInfo opensudoku_format();
FormatInfo json_format();
FormatInfo fpuzzles_format();
FormatInfo sudokupad_format();
FormatInfo iss_format();
FormatInfo cnf_format();

std::span<const FormatInfo> formats() noexcept {
    static const std::array table = {
        line_format(),       sdm_format(),       csv_format(), marks_format(),      hodoku_format(),
        solo_format(),       grid_format(),      sdk_format(), ss_format(),         sheet_format(),
        candidates_format(), ada_format(),       acs_format(), opensudoku_format(), json_format(),
        fpuzzles_format(),   sudokupad_format(), iss_format(), cnf_format(),
    };
    return table;
}

const FormatInfo& info_of(Format format) noexcept {
    return formats()[static_cast<std::size_t>(format)];
}

const FormatInfo* find_format(std::string_view name) noexcept {
    const auto found = std::ranges::find(formats(), name, &FormatInfo::name);
    return found == formats().end() ? nullptr : &*found;
}

bool allows(const ReadOptions& options, Layout layout) noexcept {
    return !options.format || info_of(*options.format).layout == layout;
}

}  // namespace gridwright::sudoku
