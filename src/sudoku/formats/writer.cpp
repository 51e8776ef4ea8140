#include "gridwright/sudoku/writer.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/formats/clean_lines.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {
namespace {

FormatDescription description_of(const FormatInfo& info) {
    return {info.format,      info.name,          info.summary,
            info.extension,   info.is_read,       info.write != nullptr,
            info.holds.marks, info.holds.details, info.holds.rules};
}

void refuse_for(const std::string& obstacle) {
    if (!obstacle.empty()) {
        throw Error(obstacle);
    }
}

}  // namespace

std::vector<FormatDescription> list_formats() {
    std::vector<FormatDescription> all(formats().size());
    std::ranges::transform(formats(), all.begin(), description_of);
    return all;
}

std::optional<FormatDescription> describe_format(std::string_view name) {
    const FormatInfo* const info = find_format(name);
    return info != nullptr ? std::optional(description_of(*info)) : std::nullopt;
}

Writer::Writer(Format format, std::optional<Alphabet> alphabet)
    : format_(&info_of(format)), alphabet_(alphabet) {
    refuse_for(obstacle(Rules()));  // only a format that is not written has one
}

void Writer::head_with(const Chunk& chunk) {
    // After a bad first puzzle, whether the next is in this chunk depends on timing.
    const Batch& batch = ChunkAccess::batch(chunk);
    if (!batch.extras.empty() && (batch.unreadable.empty() || batch.unreadable[0].position > 0)) {
        first_ = batch.extras[0].record;
    }
}

std::string Writer::opening() const {
    return format_->opening(first_ ? *first_ : no_details);
}

std::string_view Writer::separator() const noexcept {
    return format_->separator;
}

std::string_view Writer::closing() const noexcept {
    return format_->closing;
}

std::string Writer::obstacle(const Rules& rules) const {
    return format_->obstacle(rules);
}

std::string Writer::obstacle(const Puzzle& puzzle) const {
    return format_->obstacle(puzzle);
}

/// Rows of cells need no boxes, but other formats may state them.
std::string Writer::obstacle_to_solution(const Rules& rules) const {
    if (rules.boxes()) {
        return obstacle(*rules.boxes());
    }
    const bool fits = format_->sizes == Sizes::any || rules.side() == 9;
    return format_->layout == Layout::rows && fits ? "" : obstacle(rules);
}

std::vector<std::string> Writer::left_out(Origin origin) const {
    const Style style = style_of(origin);
    return style.details == &no_details ? std::vector<std::string>() : format_->left_out(style);
}

void Writer::append(std::string& text, const Puzzle& puzzle, Origin origin) const {
    refuse_for(obstacle(puzzle));
    format_->write(text, puzzle, style_of(origin));
}

void Writer::append(std::string& text, const Grid& grid, Origin origin) const {
    if (format_->format != Format::line) {
        format_->write(text, Puzzle(grid), style_of(origin));
        return;
    }
    const std::size_t start = text.size();
    text.append(cell_count + 1, '\n');
    print_cells(grid, text.data() + start);
}

void Writer::append_solution(std::string& text, const Puzzle& solution, Origin origin) const {
    if (format_->format == Format::line) {
        text.append(spell(solution, style_of(origin).alphabet)) += '\n';
        return;
    }
    refuse_for(obstacle_to_solution(solution.rules()));
    const bool drops_rules = solution.rules().boxes() && !obstacle(solution.rules()).empty();
    format_->write(text, drops_rules ? solution.with_rules(solution.shape()) : solution,
                   style_of(origin));
}

std::string Writer::placeholder(Status status) const {
    return format_->layout == Layout::xml ? core::format("  <!-- {} -->\n", to_string(status))
                                          : core::format("{}\n", to_string(status));
}

Style Writer::style_of(Origin origin) const noexcept {
    Style style =
        origin.chunk != nullptr ? ChunkAccess::batch(*origin.chunk).style(origin.index) : Style();
    style.alphabet = alphabet_.value_or(style.alphabet);
    style.first = first_ ? first_.get() : style.first;
    return style;
}

void append_lines(std::string& text, std::span<const Result> results) {
    constexpr std::string_view multiple = " multiple";
    const std::size_t start = text.size();
    text.resize(start + results.size() * (cell_count + multiple.size() + 1));
    char* end = text.data() + start;
    for (const Result& result : results) {
        if (result.solution) {
            print_cells(*result.solution, end);
            end += cell_count;
        } else {
            end = std::ranges::copy(to_string(result.status), end).out;
        }
        if (result.status == Status::multiple) {
            end = std::ranges::copy(multiple, end).out;
        }
        *end++ = '\n';
    }
    text.resize(end - text.data());
}

}  // namespace gridwright::sudoku
