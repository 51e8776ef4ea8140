// Printing a Sudoku's line as it came, perhaps with a result after it.

#include "commands/records.hpp"
#include "commands/sudoku/session.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {
namespace {

/// What parts the columns of a line. With no header, a comma after a space may well be prose.
char column_separator(std::string_view line, std::string_view header) {
    if (!header.empty()) {
        const std::size_t place = header.find_first_of(",;\t");
        return place != std::string_view::npos ? header[place] : ' ';
    }
    if (line.find('\t') != std::string_view::npos) {
        return '\t';
    }
    const std::size_t place = line.find_first_of(",; ");
    return place != std::string_view::npos ? line[place] : ' ';
}

/// The place after each field of a line.
std::vector<std::size_t> field_ends(std::string_view line, char separator) {
    std::vector<std::size_t> ends;
    bool is_quoted = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        const bool starts_field = place == (ends.empty() ? 0 : ends.back() + 1);
        if (line[place] == '"' && (is_quoted || starts_field || line[place - 1] == '"')) {
            is_quoted = !is_quoted;
        } else if (line[place] == separator && !is_quoted) {
            ends.push_back(place);
        }
    }
    ends.push_back(line.size());
    return ends;
}

/// The result follows the header's last column, even in a row that has more or fewer.
std::string with_column(std::string row, std::string_view header, char separator,
                        std::string_view result) {
    const std::size_t columns = field_ends(header, separator).size();
    row.append(columns - std::min(columns, field_ends(row, separator).size()), separator);
    return row.insert(field_ends(row, separator).at(columns - 1), separator + std::string(result));
}

/// The name, with a number if the text has it already between two of these marks.
std::string new_name(std::string_view name, const std::string& text, char mark) {
    std::string unused(name);
    for (int number = 2; text.find(mark + unused + mark) != std::string::npos; ++number) {
        unused = core::format("{}_{}", name, number);
    }
    return unused;
}

}  // namespace

std::string printable_line(std::string_view line) {
    std::string text;
    for (std::size_t kept = 0; (kept = line.find_first_of("\t\n")) != std::string_view::npos;
         line.remove_prefix(kept + 1)) {
        text += core::clean_text(line.substr(0, kept)) + line[kept];
    }
    return text + core::clean_text(line);
}

Option append_option(Settings& settings) {
    return flag("--append", "Add the result to each line or row as it came", settings.appends);
}

std::unique_ptr<RecordStage> stage_to_append(Session& session) {
    if (!session.settings().appends) {
        return nullptr;
    }
    refuse_if(session.form() != Form::line, "--append writes lines, so it takes no --to");
    refuse_if(session.settings().job != nullptr, "--append cannot be part of a job");
    return std::make_unique<RecordStage>(session);
}

std::string SudokuItem::write_record() const {
    const std::string_view source = chunk.source(index);
    source.empty() ? write(puzzle()) : write_line(printable_line(source));
    return printable_line(chunk.header(index));
}

void SudokuItem::append_result(std::string_view name, std::string_view result) const {
    const std::size_t first = report.text.size();
    std::string header = write_record();
    std::string& text = report.text;
    text.pop_back();
    if (text[first] == '{' && text.back() == '}') {
        text.pop_back();
        text += core::format(R"(,"{}":"{}"}})", new_name(name, text.substr(first), '"'), result);
    } else if (const char separator = column_separator(chunk.source(index), header);
               header.empty()) {
        (text += separator) += result;
    } else {
        text.replace(first, text.size(),
                     with_column(text.substr(first), header, separator, result));
        header += separator + new_name(name, separator + header + separator, separator);
    }
    text += '\n';
    report.records.push_back({first, text.size(), std::move(header), {.passes = true}});
}

}  // namespace gridwright::commands
