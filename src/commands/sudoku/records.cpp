// Printing a Sudoku's line as it came, perhaps with a result after it.

#include "commands/records.hpp"
#include "commands/sudoku/session.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {

std::string printable_line(std::string_view line) {
    std::string text;
    for (std::size_t kept = 0; (kept = line.find_first_of("\t\n")) != std::string_view::npos;
         line.remove_prefix(kept + 1)) {
        text += core::clean_text(line.substr(0, kept)) + line[kept];
    }
    return text + core::clean_text(line);
}

Option append_option(bool& target, Settings& settings) {
    Option option = flag("--append", "Add the result to each line or row as it came", target);
    option.set = [&settings, set = option.set](const std::string& text) {
        set(text);
        settings.to = settings.to.empty() ? "line" : settings.to;
    };
    return option;
}

std::unique_ptr<RecordStage> stage_to_append(Session& session, bool appends) {
    refuse_if(appends && session.form() != Form::line,
              "--append writes lines, so it takes no --to");
    refuse_if(appends && session.settings().job != nullptr, "--append cannot be part of a job");
    return appends ? std::make_unique<RecordStage>(session) : nullptr;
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
        text += core::format(R"(,"{}":"{}"}})", name, result);
    } else {
        const std::string_view model =
            header.empty() ? std::string_view(text).substr(first) : header;
        const std::size_t parting = model.find_first_of(header.empty() ? "\t" : ",;\t");
        const bool has_commas =
            header.empty() && !chunk.source(index).empty() && model.find(',') < model.find(' ');
        const char separator = parting != std::string_view::npos ? model[parting]
                               : has_commas                      ? ','
                                                                 : ' ';
        (text += separator) += result;
        header += header.empty() ? "" : separator + std::string(name);
    }
    text += '\n';
    report.records.push_back({first, text.size(), std::move(header), {.passes = true}});
}

}  // namespace gridwright::commands
