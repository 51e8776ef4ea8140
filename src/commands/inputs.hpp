#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "gridwright/input.hpp"

namespace gridwright::commands {

/// Whether an argument that names no file is a puzzle itself.
using IsPuzzle = bool (*)(const std::string& argument);

/// Opens what an argument names, in the job if there is one, or else in the request or on the
/// disk; or the argument itself. Throws Error if it cannot be opened.
Input open_input(const std::string& argument, const Settings& settings, const std::stop_token& stop,
                 IsPuzzle is_puzzle = nullptr);
/// That of the settings, unless the input is an argument itself.
std::string encoding_of(const Input& input, const Settings& settings);

/// The inputs of a run, opened one after another.
class Inputs {
public:
    /// `settings` must outlive it, and it must outlive what it opens.
    Inputs(std::vector<std::string> arguments, const Settings& settings, std::stop_token stop,
           IsPuzzle is_puzzle);
    Inputs(const Inputs&) = delete;
    Inputs& operator=(const Inputs&) = delete;

    [[nodiscard]] bool has_next() const noexcept { return next_ < arguments_.size(); }
    /// Throws Error, and moves on all the same, if it cannot be opened.
    Input open_next();

    /// Whether the open input is a pipe or terminal, whose writer may be waiting for an answer.
    [[nodiscard]] bool is_live() const noexcept { return !sizes_[next_ - 1]; }
    /// How much of all inputs was consumed, from 0 to 1, unless one of them has no size. The reader
    /// has yet to look at `bytes_ahead`.
    [[nodiscard]] std::optional<double> share_read(std::size_t bytes_ahead) const;

private:
    std::vector<std::string> arguments_;
    const Settings& settings_;
    std::stop_token stop_;
    IsPuzzle is_puzzle_;
    std::vector<std::optional<std::uint64_t>> sizes_;
    std::size_t next_ = 0;
    std::optional<std::uint64_t> total_bytes_ = 0;
    std::uint64_t bytes_read_ = 0;
};

}  // namespace gridwright::commands
