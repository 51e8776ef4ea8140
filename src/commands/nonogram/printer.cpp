#include "commands/nonogram/printer.hpp"

#include "commands/caption.hpp"
#include "commands/json.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/pages.hpp"
#include "core/text.hpp"
#include "gridwright/nonogram/file.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::commands {
namespace {

using nonogram::FormatInfo;
using nonogram::Nonogram;

/// JSON is apart, since each command adds keys of its own.
bool is_file_format(const FormatInfo& format) {
    return format.write != nullptr && format.format != nonogram::Format::json;
}

const FormatInfo* written_format(std::string_view name) {
    const FormatInfo* format = nonogram::find_format(name);
    return format != nullptr && is_file_format(*format) ? format : nullptr;
}

std::string_view separator_in(std::string_view name) {
    if (const FormatInfo* format = written_format(name)) {
        return format->separator;
    }
    return name == "drawn" ? "\n" : "";
}

std::string titled(const std::string& source, const Nonogram& puzzle) {
    const std::string& title = puzzle.details().title;
    return title.empty() ? source : source + " \"" + title + '"';
}

}  // namespace

std::vector<FormatName> nonogram_output_formats(std::string_view line_summary) {
    std::vector<FormatName> names;
    if (!line_summary.empty()) {
        names.push_back({"line", line_summary});
    }
    for (const FormatInfo& format : nonogram::formats()) {
        if (is_file_format(format)) {
            names.push_back({format.name, format.summary});
        }
    }
    names.push_back({"json", "one JSON object a line"});
    names.push_back({"drawn", "pictures, with their clues"});
    return names;
}

NonogramSession::NonogramSession(const Settings& settings, bool converts)
    : Session(settings, separator_in(settings.to)),
      file_format_(written_format(settings.to)),
      converts_(converts) {
    if (file_format_ != nullptr) {
        enclose(std::string(file_format_->opening), file_format_->closing);
    }
}

bool NonogramSession::print_puzzle(const std::string& source, const Nonogram& puzzle,
                                   std::uint64_t number, Report& report) const {
    if (prints("json")) {
        JsonLine(report.text).add("source", source).merge(to_json(puzzle)).close();
    } else if (prints("drawn")) {
        print_caption(source, puzzle, "", report);
        report.text += draw_nonogram(terminal(), puzzle);
        // A drawing shows givens as it shows solved cells, and one in a file may be read again.
        if (!puzzle.givens().empty() && !terminal().present) {
            report.text += "givens " + nonogram::showing_givens(puzzle).to_string() + '\n';
        }
    } else if (prints_pictures()) {
        add_to_book(source, puzzle, settings().pages, {.limits = limits()}, report);
    } else {
        try {
            const std::string text = nonogram::write_puzzle(*file_format_, puzzle, number);
            report.text.append(file_format_->separator) += text;
        } catch (const Error& error) {
            print_invalid(source, error.cause(), report);
            return false;
        }
        if (const auto lost = nonogram::left_out(puzzle, file_format_->format); !lost.empty()) {
            report.say_once("note: the format " + std::string(file_format_->name) +
                            " leaves out the " + core::listed(lost) + "; non keeps all");
        }
    }
    return true;
}

bool NonogramSession::print_solution(const std::string& source, const Nonogram& puzzle,
                                     Nonogram solution, std::uint64_t number,
                                     Report& report) const {
    const bool is_picture_alone = file_format_ != nullptr && !file_format_->holds.clues;
    solution.set_givens(is_picture_alone ? std::span<const nonogram::Cell>() : puzzle.givens());
    return print_puzzle(source, solution, number, report);
}

void NonogramSession::print_caption(const std::string& source, const Nonogram& puzzle,
                                    const std::string& verdict, Report& report) const {
    report.text += '\n' + caption(terminal(),
                                  titled(source, puzzle) + (verdict.empty() ? "" : ": ") + verdict);
}

void NonogramSession::print_caption(const std::string& source, const Nonogram& puzzle,
                                    Status status, Report& report) const {
    report.text += '\n' + caption(terminal(), titled(source, puzzle), status);
}

void NonogramSession::print_invalid(const std::string& source, const std::string& cause,
                                    Report& report) const {
    if (prints("json")) {
        JsonLine json(report.text);
        json.add("source", source)
            .add("status", to_string(Status::invalid))
            .add("error", cause)
            .close();
    } else if (prints("drawn")) {
        report.text += '\n' + caption(terminal(), source, Status::invalid);
    } else if (prints("line")) {
        report.text += "invalid\n";
    }
    report.say(source + ": " + cause);
    report.tally.count(Status::invalid);
}

}  // namespace gridwright::commands
