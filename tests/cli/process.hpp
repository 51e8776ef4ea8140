#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace gridwright::testing {

using Words = std::vector<std::string>;

struct Launch {
    /// `NAME=VALUE`, on top of a plain UTF-8 colour terminal's.
    Words environment = {};
    /// Unless 0, standard output is a pseudo-terminal this wide.
    int terminal_columns = 0;
    bool errors_to_terminal = false;
    /// Unless empty, standard output is this file.
    std::string output_path = {};
    std::string program = GRIDWRIGHT_COMMAND;
};

struct Outcome {
    /// The exit status, or minus the signal that killed it.
    int status = 0;
    std::string out;
    std::string err;
};

/// The running command, with pipes to its input and from its output. A wait of more than a minute
/// throws, so that a hang fails its test.
class Process {
public:
    explicit Process(const Words& arguments, const Launch& launch = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const noexcept { return id_; }
    /// At most a pipe's capacity, unless the output is a file.
    void send(std::string_view text) const;
    /// Reads until the output holds `text`, and returns all of it so far.
    const std::string& await_output(std::string_view text);
    void signal(int number) const;
    void close_input();
    void close_output();
    /// Waits for its exit, and leaves its output unread.
    void await_exit();
    /// Reads the rest of the output and waits for its exit.
    Outcome finish();

private:
    bool read_more();

    Scratch scratch_;
    pid_t id_ = 0;  // 0 once it has ended
    int input_ = -1;
    int output_ = -1;
    Outcome outcome_;
};

Outcome run(const Words& arguments, std::string_view input = {}, const Launch& launch = {});

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string repeated(std::string_view text, std::size_t count);

/// Waits for something that another process will bring about.
void await(const std::function<bool()>& condition);

}  // namespace gridwright::testing
