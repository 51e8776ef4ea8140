#include "commands/reply.hpp"

#include "core/format.hpp"
#include "io/json_line.hpp"

namespace gridwright::commands {
namespace {

std::string_view style_of(Status status) {
    if (status == Status::unique || status == Status::solved) {
        return style::green;
    }
    return status == Status::none || status == Status::invalid ? style::red : style::yellow;
}

std::string_view remark_on(Status status) {
    switch (status) {
        case Status::multiple:
            return " (two of its solutions follow)";
        case Status::none:
            return " (it has no solution)";
        case Status::solved:
            return " (there may be other solutions)";
        case Status::partial:
            return " (line logic goes no further)";
        case Status::unknown:
            return " (time ran out)";
        default:
            return "";
    }
}

std::string subject_of(const Reply& reply) {
    return reply.title.empty() ? reply.source()
                               : core::format("{} \"{}\"", reply.source(), reply.title);
}

}  // namespace

std::string source_name(std::string_view file, std::uint64_t line) {
    return line == 0 ? std::string(file)
                     : std::string(file).append(":").append(std::to_string(line));
}

void Reply::draw(std::string_view verdict, std::string_view drawing) const {
    write_line(
        terminal().safe(subject_of(*this).append(verdict.empty() ? "" : ": ").append(verdict)));
    report.text += drawing;
}

void Reply::draw(Status status, std::string_view drawing) const {
    start() += core::format("{}: {}{}\n{}", terminal().safe(subject_of(*this)),
                            terminal().styled(style_of(status), to_string(status)),
                            remark_on(status), drawing);
}

void Reply::say(std::string_view message) const {
    report.say(core::format("{}: {}", source(), message));
}

bool Reply::stops_at(Status status) const noexcept {
    report.cut_short = report.cut_short || (status == Status::unknown && session.stopping());
    return report.cut_short;
}

void Reply::reject(const Error& error, std::string_view puzzle) const {
    if (report.cut_short) {
        return;
    }
    const bool has_place = !error.file().empty();
    const Reply bad = {session, report, has_place ? std::string_view(error.file()) : file,
                       has_place ? error.line() : line};
    if (in(Form::json)) {
        io::JsonLine(start())
            .begin_result(bad.source(), Status::invalid, puzzle)
            .add("error", error.cause())
            .close();
    } else if (in(Form::drawn)) {
        bad.draw(Status::invalid);
    } else if (const std::string& placeholder = session.framing().invalid; !placeholder.empty()) {
        start() += placeholder;
    }
    bad.say(error.cause());
    count(Status::invalid);
}

std::string why_unanswered(Status status) {
    return status == Status::multiple  ? "it has several solutions"
           : status == Status::none    ? "it has no solution"
           : status == Status::partial ? "no technique applies"
                                       : "time ran out";
}

void add_steps_to_book(const Reply& reply, const std::function<void(books::Book&)>& add) {
    const PageSettings& pages = reply.session.settings().pages;
    books::Book part;
    add(part);
    const std::scoped_lock lock(pages.steps->mutex);
    reply.report.text += core::format("{}\n", pages.steps->parts.size());
    pages.steps->parts.push_back(std::move(part));
}

}  // namespace gridwright::commands
