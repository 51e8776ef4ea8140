#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridwright::jobs {

/// What a process and its child say to each other, over pipes and never over a network: the line
/// `KIND NUMBER LENGTH`, and then that many bytes. dask_runner.py speaks it too.
///
///     to a worker     brief   what all of the job's workers need
///                     work    a ticket and an Assignment
///     from a worker   ready   it has understood the briefing
///                     done    a ticket and an Outcome
///                     failed  a ticket and the cause
///     from Dask also  slots   the number of the cluster's threads
///                     fatal   why the run cannot go on
struct Message {
    std::string kind;
    std::uint64_t number = 0;
    std::string body = {};
};

std::string pack_message(std::string_view kind, std::uint64_t number, std::string_view body);

/// Cuts a stream into messages.
class Inbox {
public:
    void add(std::string_view bytes) { bytes_ += bytes; }
    /// Nothing until one is whole. Throws Error if the stream holds something else.
    [[nodiscard]] std::optional<Message> next();

private:
    std::string bytes_;
};

}  // namespace gridwright::jobs
