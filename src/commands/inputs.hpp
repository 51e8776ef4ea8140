#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "commands/settings.hpp"
#include "io/line_reader.hpp"

namespace gridwright::commands {

/// Whether an argument is `-` or names something that exists: in the job if there is one, or else
/// in the request or on the disk.
bool names_input(const std::string& argument, const Settings& settings);
/// Throws Error if it cannot be opened.
std::unique_ptr<io::ByteSource> open_input(const std::string& argument, const Settings& settings,
                                           std::stop_token stop);

/// The inputs of a run, opened one after another.
class Inputs {
public:
    /// Whether an argument that names no file is a puzzle itself.
    using IsPuzzle = bool (*)(const std::string& argument);

    /// `settings` must outlive it.
    Inputs(const std::vector<std::string>& arguments, const Settings& settings,
           std::stop_token stop, IsPuzzle is_puzzle = nullptr);
    Inputs(const Inputs&) = delete;
    Inputs& operator=(const Inputs&) = delete;

    [[nodiscard]] bool has_next() const noexcept { return next_ < inputs_.size(); }
    /// Closes the input before. Throws Error, and moves on all the same, if it cannot be opened.
    io::LineReader& open_next();

    /// Whether the open input is a pipe or terminal, whose writer may be waiting for an answer.
    [[nodiscard]] bool is_live() const noexcept { return !inputs_[next_ - 1].bytes; }
    /// How much of all inputs was consumed, from 0 to 1, unless one of them has no size.
    [[nodiscard]] std::optional<double> share_read();

private:
    struct Input {
        std::string argument;
        bool is_puzzle = false;
        std::optional<std::uint64_t> bytes = {};
    };

    std::vector<Input> inputs_;
    const Settings& settings_;
    std::stop_token stop_;
    std::size_t next_ = 0;
    std::optional<io::LineReader> lines_;
    std::optional<std::uint64_t> total_bytes_ = 0;
    std::uint64_t bytes_read_ = 0;
};

}  // namespace gridwright::commands
