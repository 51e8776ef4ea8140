#include "commands/output.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "commands/terminal.hpp"
#include "core/text.hpp"
#include "gridwright/nonogram/file.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::commands {
namespace {

/// The picture formats, and then those that people may expect and no command writes.
constexpr auto named_by_extension = std::to_array<std::string_view>(
    {"pdf",  "svg",  "png",  "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps", "ps",
     "html", "docx", "xlsx", "ods", "sdx",  "gno", "gz",   "bz2", "xz",  "zst",  "zip"});

std::string extension_of(const std::string& path) {
    return core::lower_case(std::filesystem::path(path).extension().string());
}

/// Empty for an extension that any text may have, such as `.txt`.
std::string format_named_by(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension.empty()) {
        return {};
    }
    if (std::ranges::count(named_by_extension, extension.substr(1)) > 0) {
        return extension.substr(1);
    }
    for (const sudoku::FormatDescription& format : sudoku::list_formats()) {
        if (format.extension == extension) {
            return std::string(format.name);
        }
    }
    const auto format = nonogram::describe_format_of_file(path);
    return std::string(format ? format->name : "");
}

/// Whether the only input is a table or JSON Lines, and the output is not named as anything else.
bool can_keep_records(const Settings& settings) {
    const std::string own = extension_of(settings.inputs.front());
    return settings.inputs.size() == 1 && (own == ".csv" || own == ".jsonl") &&
           (extension_of(settings.output) == own || format_named_by(settings.output).empty());
}

/// `--append` keeps the format of its inputs, so the output's name cannot ask for another.
void check_name_to_append(const Settings& settings, const std::string& named) {
    const auto fits = [&](const std::string& input) {
        const std::string own = format_named_by(input);
        return (named == "csv" || named == "json") && (own == named || own.empty() || own == "gz");
    };
    if (!named.empty() && !std::ranges::all_of(settings.inputs, fits)) {
        throw UsageError("the name '" + settings.output + "' asks for " + named +
                         ", but --append writes each line as it came; choose another");
    }
}

}  // namespace

void choose_output_format(Settings& settings, const Command& command) {
    const std::string named = format_named_by(settings.output);
    if (!settings.to.empty()) {
        // These differ only in their order, so a reader goes by the name.
        if ((named == "nin" || named == "mk") && named != settings.to &&
            (settings.to == "meier" || settings.to == "nin" || settings.to == "mk")) {
            throw UsageError("a file named so is read back as " + named + ", not " + settings.to +
                             "; choose another name");
        }
        return;
    }
    if (settings.appends) {
        check_name_to_append(settings, named);
        settings.to = "line";
        return;
    }
    std::vector<std::string> written;
    written.reserve(command.output_formats.size());
    for (const Choice& format : command.output_formats) {
        written.emplace_back(format.name);
    }
    const bool only_draws = is_picture_format(written.front());
    if (command.keeps_format && written.front() == "line" && can_keep_records(settings)) {
        settings.to = "line";
    } else if (std::ranges::count(written, named) > 0) {
        settings.to = named;
    } else if (only_draws && std::filesystem::path(settings.output).has_extension()) {
        throw UsageError(
            "the output's name must end in .pdf, .svg or .png, or --to must name one of these "
            "formats");
    } else if (is_picture_format(named)) {
        throw UsageError("this command writes only text; 'print' turns puzzles into ." + named +
                         " files");
    } else if (!named.empty()) {
        throw UsageError("the name '" + settings.output + "' asks for " + named +
                         ", which this command cannot write; choose another, or give --to " +
                         core::listed(written, "or"));
    } else if (const std::string own =
                   command.keeps_format ? format_named_by(settings.inputs[0]) : "";
               own != "csv" && std::ranges::count(written, own) > 0) {  // a line keeps a row better
        settings.to = own;
    } else {
        const bool to_terminal = settings.output.empty() && settings.job == nullptr &&
                                 settings.listener->results_terminal.present;
        settings.to =
            to_terminal && !only_draws && !command.keeps_format ? "drawn" : written.front();
    }
}

void check_output_name(const Settings& settings) {
    const std::string named = format_named_by(settings.output);
    const bool is_text_for_picture = named.empty() && is_picture_format(settings.to) &&
                                     std::filesystem::path(settings.output).has_extension();
    if (is_text_for_picture || (!named.empty() && named != settings.to)) {
        throw Error(settings.output, 0,
                    "the job was planned to write " + settings.to + ", not " +
                        (named.empty() ? "text" : named));
    }
}

}  // namespace gridwright::commands
