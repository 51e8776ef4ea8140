#include "commands/nonogram/session.hpp"
#include "io/json_line.hpp"

namespace gridwright::commands {

using nonogram::Nonogram;

NonogramSession::NonogramSession(const Settings& settings) : Session(settings) {
    if (form() == Form::file) {
        format = nonogram::describe_format(settings.to);
        framing() = {format->separator, std::string(format->opening), format->closing};
    }
}

void NonogramSession::require_format_holds(const Nonogram& sample) const {
    try {
        static_cast<void>(format ? format->write(sample) : "");
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
}

NonogramItem NonogramItem::made(NonogramSession& session, Report& report, const std::string& source,
                                const Nonogram& puzzle, std::uint64_t number) {
    return {{session, report, source},
            session.format ? &*session.format : nullptr,
            puzzle,
            puzzle,
            number};
}

bool NonogramItem::write(const Nonogram& shown) const {
    if (in(Form::json)) {
        io::JsonLine(start()).add("source", source()).merge(to_json(shown)).close();
    } else if (in(Form::drawn)) {
        draw("", draw_nonogram(terminal(), shown));
        // A drawing shows givens as it shows solved cells, and one in a file may be read again.
        if (!shown.givens().empty() && !terminal().present) {
            report.text += core::format("givens {}\n", showing_givens(shown).to_string());
        }
    } else if (in(Form::pages)) {
        add_to_book(*this, shown, {.limits = session.limits()});
    } else {
        try {
            const std::string text = format->write(shown, number);
            start() += text;
        } catch (const Error& error) {
            reject(error);
            return false;
        }
        if (const auto lost = left_out(shown, format->format); !lost.empty()) {
            report.say_once(core::format("note: the format {} leaves out the {}; non keeps all",
                                         format->name, core::listed(lost)));
        }
    }
    return true;
}

bool NonogramItem::write_solution(Nonogram solution) const {
    const bool is_picture_alone = format != nullptr && !format->holds_clues;
    solution.set_givens(is_picture_alone ? std::span<const nonogram::Cell>() : original.givens());
    return write(solution);
}

void NonogramItem::write_status(Status status) const {
    if (in(Form::line)) {
        write_line(to_string(status));
    } else if (in(Form::json)) {
        write_line(json(status));
    } else if (in(Form::drawn)) {
        draw(status);
    }
}

}  // namespace gridwright::commands
