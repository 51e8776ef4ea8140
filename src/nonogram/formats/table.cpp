// The table of formats, and the ways to look one up.

#include <algorithm>
#include <array>

#include "nonogram/formats/format.hpp"
#include "nonogram/formats/text.hpp"

namespace gridwright::nonogram {

FormatInfo non_format();
FormatInfo webpbn_format();
FormatInfo olsak_format();
FormatInfo meier_format();
FormatInfo nin_format();
FormatInfo mk_format();
FormatInfo cwd_format();
FormatInfo tournament_format();
FormatInfo answer_format();
FormatInfo pattern_format();
FormatInfo puzzlink_format();
FormatInfo pbm_format();
FormatInfo json_format();
FormatInfo picture_format();
FormatInfo gnonograms_format();
FormatInfo cnf_format();

std::span<const FormatInfo> formats() noexcept {
    static const std::array table = {
        non_format(),    webpbn_format(),  olsak_format(),      meier_format(),
        nin_format(),    mk_format(),      cwd_format(),        tournament_format(),
        answer_format(), pattern_format(), puzzlink_format(),   pbm_format(),
        json_format(),   picture_format(), gnonograms_format(), cnf_format(),
    };
    return table;
}

const FormatInfo& info(Format format) noexcept {
    return formats()[static_cast<std::size_t>(format)];
}

const FormatInfo* find_format(std::string_view name) noexcept {
    const auto found = std::ranges::find(formats(), name, &FormatInfo::name);
    return found == formats().end() ? nullptr : &*found;
}

const FormatInfo* format_of_file(std::string_view file_name) {
    std::string name = lower_case(file_name);
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    for (const FormatInfo& format : formats()) {
        for (std::string_view rest = format.extensions; !rest.empty();) {
            if (name.ends_with(take_word(rest))) {
                return &format;
            }
        }
    }
    return nullptr;
}

}  // namespace gridwright::nonogram
