#include <algorithm>

#include "cli/help.hpp"
#include "cli/reference/reference.hpp"
#include "gridwright/version.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view manual_opening = R"(.nh
.ad l
.SH NAME
gridwright \- solve, count, rate, explain, make and print Sudoku and nonograms
.SH SYNOPSIS
\fBgridwright\fR \fICOMMAND\fR [\fIOPTIONS\fR] [\fIFILE\fR...]
.SH DESCRIPTION
A command reads the files that it is given, or standard input for \fB\-\fR or no file.
A Sudoku may stand in place of a file.
There is one result for each puzzle, in input order, on standard output.
Messages and a closing summary go to standard error.
.PP
A terminal gets drawn grids, and a pipe or a file the first format that the command lists.
.SH OPTIONS
)";

constexpr std::string_view manual_closing = R"(.SH ENVIRONMENT
.TP
.B GRIDWRIGHT_SIMD
If \fBportable\fR, use the kernel that runs on any CPU.
.TP
.B GRIDWRIGHT_PYTHON
The Python, with Dask, that \fBjob run \-\-dask\fR uses.
.TP
.B GRIDWRIGHT_COMMAND
The \fBgridwright\fR that a Dask worker runs.
.TP
.B NO_COLOR
Unless empty, turns colour off.
.SH SEE ALSO
The full manual is in \fIshare/doc/gridwright\fR, under the same prefix as this page.
)";

/// The empty glyph keeps a line that starts with a dot or a quote from being a request.
std::string roff(std::string_view text) {
    return std::string("\\&") + escaped(text, "-");
}

std::string bold(std::string_view text) {
    return std::string("\\fB") + roff(text) + "\\fR";
}

std::string term_of(const OptionFacts& option) {
    const std::string names = joined(option.names, ", ", bold);
    return option.value_name.empty() ? names : names + " \\fI" + option.value_name + "\\fR";
}

std::string paragraph_of(const OptionFacts& option) {
    std::string text = std::string(".TP\n") + term_of(option) + '\n' + roff(option.help) + '\n';
    if (!option.formats.empty()) {
        text += ".RS\n.PD 0\n";
        for (const FormatName& format : option.formats) {
            text.append(".TP 12\n").append(bold(format.name)) += '\n';
            text.append(roff(format.summary)) += '\n';
        }
        text += ".PD\n.RE\n";
    }
    return text;
}

/// Whether most commands of the group have just this option, so that it is described once.
bool is_usual(const OptionFacts& option, const GroupFacts& group) {
    const std::string paragraph = paragraph_of(option);
    std::size_t users = 0;
    for (const CommandFacts& command : group.commands) {
        users += std::ranges::count(command.options, paragraph, paragraph_of);
    }
    return 2 * users > group.commands.size();
}

std::string section_of(const GroupFacts& group) {
    std::vector<std::string> usual_paragraphs;
    std::string text;
    for (const CommandFacts& command : group.commands) {
        text.append(".SS ").append(roff(group.name + ' ' + command.name + ' ' + command.operands));
        text.append("\n").append(roff(command.summary)).append(".\n");
        std::vector<std::string> usual_names;
        for (const OptionFacts& option : command.options) {
            const std::string paragraph = paragraph_of(option);
            if (!is_usual(option, group)) {
                text += paragraph;
                continue;
            }
            usual_names.push_back(bold(option.names.back()));
            if (std::ranges::count(usual_paragraphs, paragraph) == 0) {
                usual_paragraphs.push_back(paragraph);
            }
        }
        if (!usual_names.empty()) {
            text.append(".PP\nIt also takes the usual ").append(joined(usual_names, ", ")) += ".\n";
        }
        for (const std::string& example : command.examples) {
            text.append(&example == command.examples.data() ? ".IP\n" : ".br\n");
            text.append("$ gridwright ").append(roff(example)) += '\n';
        }
    }
    std::string heading = group.name + " commands";
    std::ranges::transform(heading, heading.begin(), [](char letter) {
        return letter == ' ' ? letter : static_cast<char>(letter - 'a' + 'A');
    });
    const char* const usual = usual_paragraphs.empty() ? "" : ".SS Usual options\n";
    return std::string(".SH ") + heading + '\n' + usual + joined(usual_paragraphs, "") + text;
}

}  // namespace

std::string manual_page(const Catalogue& catalogue) {
    std::string page = R"(.TH GRIDWRIGHT 1 "" "Gridwright )";
    page.append(version()).append("\" \"User Commands\"\n").append(manual_opening);
    page += joined(catalogue.options, "", paragraph_of);
    page += joined(catalogue.groups, "", section_of);
    page.append(".SH EXIT STATUS\n").append(exit_statuses).append(manual_closing);
    return page;
}

}  // namespace gridwright::commands
