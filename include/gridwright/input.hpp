#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "gridwright/error.hpp"

namespace gridwright {

/// Where a reader's bytes come from. Derive from it to read anything else.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, not for a full buffer. Returns 0 at the end, which a stop
    /// request brings forward. Throws Error if the read fails.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// Whether `read` would return without waiting for another process.
    [[nodiscard]] virtual bool ready() = 0;
};

/// Bytes to read, which may be gzipped, and what errors call them. A stop request ends a wait for
/// more, as if the input were over.
struct Input {
    std::unique_ptr<ByteSource> bytes;
    std::string name = {};

    /// Throws Error if the file cannot be opened or is a folder.
    [[nodiscard]] static Input file(const std::filesystem::path& path, std::stop_token stop = {});
    [[nodiscard]] static Input standard_input(std::stop_token stop = {});
    [[nodiscard]] static Input text(std::string text, std::string name = {});
};

struct StreamOptions {
    /// The most to use; 0 means one for each core.
    unsigned threads = 1;
    /// Ends the reading. What was read is still answered.
    std::stop_token stop = {};
};

/// What is left to do with a piece of a stream when its turn comes. These calls are made in the
/// order of the input and never overlap, but they may come from any of the stream's threads.
using Delivery = std::function<void()>;

/// What came of one puzzle of a stream: a result, or an error.
template <class Result>
struct Answer {
    /// Where the puzzle starts, or where its fault is.
    std::uint64_t line = 0;
    std::optional<Result> result = {};
    std::optional<Error> error = {};

    /// What `work()` returns, or the Error that it throws.
    [[nodiscard]] static Answer of(const std::string& name, std::uint64_t line, const auto& work) {
        try {
            return {line, work()};
        } catch (const Error& thrown) {
            return {line, {}, Error(name, line, thrown.cause())};
        }
    }
};

}  // namespace gridwright
