#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <new>

#include "core/format.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "gridwright/command.hpp"
#include "gridwright/gridwright.h"
#include "gridwright/sudoku/solve.hpp"
#include "gridwright/version.hpp"
#include "io/json.hpp"

struct gridwright_stop {  // NOLINT(readability-identifier-naming): a name of the C API
    std::stop_source source;
};

namespace gridwright::capi {
namespace {

static_assert(GRIDWRIGHT_UNSOLVED == commands::exit_unsolved &&
              GRIDWRIGHT_FAILED == commands::exit_failure &&
              GRIDWRIGHT_STOPPED == commands::exit_interrupted);
static_assert(Status{GRIDWRIGHT_UNIQUE} == Status::unique &&
              Status{GRIDWRIGHT_MULTIPLE} == Status::multiple &&
              Status{GRIDWRIGHT_NONE} == Status::none &&
              Status{GRIDWRIGHT_UNKNOWN} == Status::unknown &&
              Status{GRIDWRIGHT_INVALID} == Status::invalid);

/// Owns what its base points to.
struct Reply : gridwright_reply {
    std::string output_text;
    std::string message_text;
};

constexpr gridwright_reply out_of_memory = {GRIDWRIGHT_FAILED, "", 0, "out of memory\n"};

/// The reply that `fill` makes, which returns its code. No exception gets past this.
const gridwright_reply* reply_from(const auto& fill) noexcept {
    try {
        auto reply = std::make_unique<Reply>();
        const auto fail = [&](int code, const char* cause) {
            reply->code = code;
            reply->message_text += core::clean_text(cause) + '\n';
        };
        try {
            reply->code = fill(*reply);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const commands::OutOfTime& error) {
            fail(GRIDWRIGHT_UNSOLVED, error.what());
        } catch (const std::exception& error) {
            fail(GRIDWRIGHT_FAILED, error.what());
        } catch (...) {
            fail(GRIDWRIGHT_FAILED, "a function of the listener threw an exception");
        }
        reply->output = reply->output_text.c_str();
        reply->output_size = reply->output_text.size();
        reply->messages = reply->message_text.c_str();
        return reply.release();
    } catch (...) {
        return &out_of_memory;
    }
}

std::stop_token token_of(const gridwright_listener& listener) {
    return listener.stop != nullptr ? listener.stop->source.get_token() : std::stop_token();
}

std::vector<io::Json> members_of(std::string_view options) {
    if (!core::is_utf8(options)) {
        throw Error("the options are not UTF-8");
    }
    std::string_view rest = options;
    const auto next_line = [&]() -> std::optional<std::string_view> {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        const bool is_at_end = rest.empty();
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        return is_at_end ? std::nullopt : std::optional(line);
    };
    constexpr std::string_view spaces = " \t\r\n";
    rest.remove_prefix(std::min(rest.find_first_not_of(spaces), rest.size()));
    if (rest.empty()) {
        return {};
    }
    if (!rest.starts_with('{')) {
        throw Error("the options must be a JSON object");
    }
    io::JsonReading reading = io::read_json(*next_line(), 1, next_line);
    if (!reading.value) {
        throw Error("the options", reading.line, reading.error);
    }
    if (std::string(reading.rest).append(rest).find_first_not_of(spaces) != std::string::npos) {
        throw Error("the options go on after their JSON object");
    }
    return std::move(reading.value->items);
}

/// As the command line spells it, where a list has commas.
std::string value_of(const io::Json& option) {
    std::string value = option.text;
    for (const io::Json& item : option.items) {
        value.append(value.empty() ? "" : ",").append(item.text);
    }
    if (option.kind == io::Json::Kind::object ||
        std::ranges::count(option.items, "", &io::Json::text) > 0) {
        throw Error(core::format(
            "the option '{}' must be a string, a number, true, false or a list of these",
            option.key));
    }
    return value;
}

commands::Request request_of(const char* command, const char* options, std::string_view input) {
    const commands::CommandInfo* const info = commands::find_command(command);
    if (info == nullptr) {
        throw Error(core::format("there is no command '{}'; 'sudoku solve' is one", command));
    }
    const commands::Usage usage = usage_of(*info);
    commands::Request request = {.command = command, .uses_disk = false};
    if (!usage.operands.empty()) {
        request.files["-"] = input;
    } else if (!input.empty()) {
        throw Error(core::format("'{}' takes no input", command));
    }
    for (const io::Json& member : members_of(options != nullptr ? options : "")) {
        if (member.kind == io::Json::Kind::null) {
            continue;
        }
        std::string& value = request.options[member.key] = value_of(member);
        const auto takes_file = [&](const commands::Option& option) {
            return option.kind() == commands::Option::Kind::file && option.key() == member.key;
        };
        // In place of a file's name, the caller gives its text.
        if (std::ranges::any_of(usage.options, takes_file)) {
            request.files[member.key] = std::exchange(value, member.key);
        }
    }
    if (std::ranges::count(usage.output_formats, "json", &commands::Choice::name) > 0) {
        request.options.try_emplace("to", "json");
    }
    return request;
}

int run_command(const commands::Request& request, const gridwright_listener& caller, Reply& reply) {
    commands::Listener listener;
    listener.on_results = [&](std::string_view text) {
        if (caller.on_output != nullptr) {
            caller.on_output(caller.context, text.data(), text.size());
        } else {
            reply.output_text += text;
        }
    };
    listener.on_messages = [&](std::string_view lines) { reply.message_text += lines; };
    if (caller.on_progress != nullptr) {
        listener.on_progress = [&](const commands::RunProgress& progress) {
            caller.on_progress(caller.context, progress.done, progress.share.value_or(-1));
        };
    }
    return commands::run(request, listener, token_of(caller)).exit_status;
}

/// A character that is no cell gives a grid whose givens clash, so that it is `invalid` too.
sudoku::Grid grid_at(const char* cells) {
    std::array<std::uint8_t, sudoku::cell_count> digits;
    std::uint8_t highest = 0;
    for (std::size_t index = 0; index < digits.size(); ++index) {  // no branch, so it is vectorised
        digits[index] = static_cast<std::uint8_t>(cells[index] == '.' ? 0 : cells[index] - '0');
        highest = std::max(highest, digits[index]);
    }
    return std::bit_cast<sudoku::Grid>(highest <= 9 ? digits : decltype(digits){1, 1});
}

int solve_batch(const char* puzzles, std::span<std::uint8_t> statuses, char* solutions,
                unsigned threads, const gridwright_listener& caller, Reply& reply) {
    // It bounds the memory, and is enough to keep all threads busy.
    constexpr std::size_t slice = 1 << 16;
    const sudoku::SolveOptions options = {.threads = threads, .limits = {.stop = token_of(caller)}};
    commands::Tally tally;
    std::vector<sudoku::Grid> grids;
    for (std::size_t done = 0; done < statuses.size();) {
        grids.resize(std::min(slice, statuses.size() - done));
        for (std::size_t index = done; sudoku::Grid & grid : grids) {
            grid = grid_at(puzzles + sudoku::cell_count * index++);
        }
        for (const sudoku::Result& result : sudoku::solve(grids, options)) {
            if (result.status == Status::invalid && tally.of(Status::invalid) == 0) {
                reply.message_text = core::format(
                    "the puzzle at index {} has a character that is no cell, or givens that "
                    "clash\n",
                    done);
            }
            tally.count(result.status);
            const sudoku::Grid solution = result.solution.value_or(sudoku::Grid());
            std::ranges::transform(
                solution.digits(), solutions + sudoku::cell_count * done,
                [](int digit) { return digit != 0 ? static_cast<char>('0' + digit) : '.'; });
            statuses[done++] = static_cast<std::uint8_t>(result.status);
        }
        if (caller.on_progress != nullptr) {
            caller.on_progress(caller.context, done,
                               static_cast<double>(done) / static_cast<double>(statuses.size()));
        }
    }
    return tally.of(Status::unknown) > 0 ? int{GRIDWRIGHT_STOPPED} : tally.exit_status();
}

gridwright_listener or_empty(const gridwright_listener* listener) {
    return listener != nullptr ? *listener : gridwright_listener();
}

}  // namespace
}  // namespace gridwright::capi

using namespace gridwright;

const char* gridwright_version() {
    return version().data();  // NOLINT(bugprone-suspicious-stringview-data-usage): a literal
}

const gridwright_reply* gridwright_run(const char* command, const char* options, const void* input,
                                       size_t input_size, const gridwright_listener* listener) {
    return capi::reply_from([&](capi::Reply& reply) {
        if (command == nullptr || (input == nullptr && input_size > 0)) {
            throw Error(command == nullptr ? "the command is null"
                                           : "the input is null, but has a size");
        }
        const std::string_view bytes(static_cast<const char*>(input), input_size);
        return capi::run_command(capi::request_of(command, options, bytes),
                                 capi::or_empty(listener), reply);
    });
}

const gridwright_reply* gridwright_solve_9x9(const char* puzzles, size_t count, char* solutions,
                                             uint8_t* statuses, unsigned threads,
                                             const gridwright_listener* listener) {
    return capi::reply_from([&](capi::Reply& reply) {
        if (count > 0 && (puzzles == nullptr || solutions == nullptr || statuses == nullptr)) {
            throw Error("the puzzles, the solutions or the statuses are null");
        }
        return capi::solve_batch(puzzles, {statuses, count}, solutions, threads,
                                 capi::or_empty(listener), reply);
    });
}

gridwright_stop* gridwright_stop_new() {
    try {
        return new gridwright_stop;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void gridwright_stop_request(gridwright_stop* stop) {
    if (stop != nullptr) {
        stop->source.request_stop();
    }
}

void gridwright_stop_free(gridwright_stop* stop) {
    delete stop;
}

void gridwright_reply_free(const gridwright_reply* reply) {
    if (reply != &capi::out_of_memory) {
        delete static_cast<const capi::Reply*>(reply);
    }
}
