#include <algorithm>

#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "gridwright/version.hpp"

namespace gridwright::cli {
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
    return "\\&" + escaped(text, "-");
}

std::string bold(std::string_view text) {
    return core::format("\\fB{}\\fR", roff(text));
}

std::string paragraph_of(const Option& option) {
    std::vector<std::string> names = option.spellings();
    std::ranges::transform(names, names.begin(), bold);
    std::string choices;
    for (const auto& [name, summary] : option.choices) {
        if (!summary.empty()) {
            choices += core::format(".TP 12\n{}\n{}\n", bold(name), roff(summary));
        } else if (option.choices.size() > 8) {
            choices += bold(name) + '\n';
        }
    }
    return core::format(
        ".TP\n{}{}\n{}\n{}", core::joined(names, ", "),
        option.value_name.empty() ? "" : core::format(" \\fI{}\\fR", option.value_name),
        roff(option.help),
        choices.empty() ? "" : core::format(".RS\n.PD 0\n{}.PD\n.RE\n", choices));
}

/// An option that most commands of the group have is described once.
std::string section_of(const std::string& group) {
    const std::vector<ProgramCommand> members = program_commands(group);
    std::map<std::string, std::size_t> users;
    for (const ProgramCommand& command : members) {
        for (const Option& option : command.usage().options) {
            ++users[paragraph_of(option)];
        }
    }
    std::string usual;
    std::string text;
    for (const ProgramCommand& command : members) {
        const Usage usage = command.usage();
        text += core::format(".SS {} {}\n{}.\n", roff(command.info.name()),
                             escaped(usage.operands, "-"), roff(command.info.summary));
        std::vector<std::string> usual_names;
        for (const Option& option : usage.options) {
            if (const std::string paragraph = paragraph_of(option);
                members.size() == 1 || 2 * users[paragraph] <= members.size()) {
                text += paragraph;
            } else {
                usual_names.push_back(bold(option.spellings().back()));
                usual += usual.find(paragraph) == std::string::npos ? paragraph : "";
            }
        }
        if (!usual_names.empty()) {
            text +=
                core::format(".PP\nIt also takes the usual {}.\n", core::joined(usual_names, ", "));
        }
        for (const std::string_view& example : usage.examples) {
            text += core::format("{}\n$ gridwright {}\n",
                                 &example == usage.examples.data() ? ".IP" : ".br", roff(example));
        }
    }
    std::string heading;
    for (const char letter : group) {
        heading += core::capitalised({letter});
    }
    return core::format(".SH {} COMMANDS\n{}{}{}", heading,
                        usual.empty() ? "" : ".SS Usual options\n", usual, text);
}

}  // namespace

std::string manual_page() {
    std::string page = core::format(".TH GRIDWRIGHT 1 \"\" \"Gridwright {}\" \"User Commands\"\n{}",
                                    version(), manual_opening);
    for (const Option& option : program_options()) {
        page += paragraph_of(option);
    }
    for (const std::string& group : command_groups()) {
        page += section_of(group);
    }
    return page.append(".SH EXIT STATUS\n").append(exit_statuses).append(manual_closing);
}

}  // namespace gridwright::cli
