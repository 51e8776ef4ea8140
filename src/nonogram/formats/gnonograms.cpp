// The `.gno` files of the game Gnonograms: sections, each under a heading in brackets.

#include <map>
#include <vector>

#include "core/format.hpp"
#include "nonogram/formats/draft.hpp"

namespace gridwright::nonogram {
namespace {

/// In lower case; empty if the line is no heading.
std::string heading_of(std::string_view line) {
    const bool is_heading = line.starts_with('[') && contains(line, "]") && is_letter(line[1]);
    return is_heading ? lower_case(line.substr(1, line.find(']') - 1)) : "";
}

/// A cell is 0 if undecided, 1 if empty and 2 if filled.
InkPicture grid_in(const std::vector<SourceLine>& section) {
    InkPicture grid;
    bool is_begun = false;
    for (const SourceLine& line : section) {
        std::vector<Ink> row;
        for (std::string_view rest = line.text; !rest.empty();) {
            const std::string_view cell = take_word(rest);
            row.push_back(cell == "2" ? default_ink : cell == "1" ? no_ink : any_ink);
            is_begun = is_begun || row.back() != any_ink;
        }
        grid.insert(grid.end(), row.empty() ? 0 : 1, row);
    }
    return is_begun ? grid : InkPicture();
}

ClueList list_in(const std::vector<SourceLine>& section, std::optional<std::size_t> size = {}) {
    ClueList list = {size, section.empty() ? 0 : section.front().number};
    for (const SourceLine& line : section) {
        list.add(read_clue_line(line.text, line.number));
    }
    return list;
}

bool is_gnonograms_mark(std::string_view line) {
    return heading_of(line) == "description" || heading_of(line) == "dimensions";
}

std::optional<Entry> read_gnonograms(Source& source) {
    if (source.skip_to(is_gnonograms_mark) == nullptr) {
        return std::nullopt;
    }
    Draft draft = {&source, source.peek()->number};
    std::map<std::string, std::vector<SourceLine>> sections;
    std::string open;
    // The next puzzle starts at a heading that comes again, or where another format does.
    const auto starts_next = [&](std::string_view line) {
        const std::string heading = heading_of(line);
        if (!heading.empty() || !sections.contains("column clues")) {
            return sections.contains(heading);
        }
        const bool takes_numbers = open.ends_with("clues") || open.ends_with("grid") ||
                                   open == "dimensions" || open == "description" ||
                                   sections[open].empty();
        return (!takes_numbers || read_clue_line(line, 0).is_text) && source.is_at_other_format();
    };
    while (source.peek() != nullptr && !starts_next(source.peek()->text)) {
        const SourceLine line = *source.take();
        if (const std::string heading = heading_of(line.text); !heading.empty()) {
            sections.try_emplace(open = heading);
        } else if (sections[open].size() < std::size_t{3} * max_side) {
            sections[open].push_back(line);
        }
    }
    std::vector<ClueLine> size = list_in(sections["dimensions"]).lines;
    std::erase_if(size,
                  [](const ClueLine& line) { return line.count != 1 || line.total > max_side; });
    if (size.size() != 2) {
        return source.failure(
            draft.line, draft.line,
            core::format("expected the height and the width, each at most {}, under [Dimensions]",
                         max_side));
    }
    draft.goal = grid_in(sections["solution grid"]);
    draft.saved = grid_in(sections["working grid"]);
    sections["description"].resize(2);
    sections["license"].resize(1);
    draft.details = {.title = sections["description"][0].text,
                     .author = sections["description"][1].text,
                     .licence = sections["license"][0].text};
    take_lists(draft, list_in(sections["row clues"], size[0].total),
               list_in(sections["column clues"], size[1].total));
    return draft.finish();
}

}  // namespace

FormatInfo gnonograms_format() {
    return {.format = Format::gno,
            .name = "gno",
            .extensions = ".gno",
            .summary = "Gnonograms' sections",
            .holds = {.picture = true, .details = true},
            .is_mark = is_gnonograms_mark,
            .read = read_gnonograms};
}

}  // namespace gridwright::nonogram
