#include "jobs/message.hpp"

#include <cstddef>
#include <sstream>

#include "gridwright/error.hpp"

namespace gridwright::jobs {

std::string pack_message(std::string_view kind, std::uint64_t number, std::string_view body) {
    std::string bytes(kind);
    bytes.append(" ").append(std::to_string(number));
    bytes.append(" ").append(std::to_string(body.size()));
    return bytes.append("\n").append(body);
}

std::optional<Message> Inbox::next() {
    constexpr std::size_t longest_heading = 64;
    const std::string_view start = std::string_view(bytes_).substr(0, longest_heading);
    const std::size_t end = start.find('\n');
    if (end == std::string_view::npos && start.size() < longest_heading) {
        return std::nullopt;
    }
    Message message;
    std::size_t length = 0;
    std::istringstream heading{std::string(start.substr(0, end))};
    if (end == std::string_view::npos || !(heading >> message.kind >> message.number >> length)) {
        throw Error("expected a message of a job, not '" + heading.str() + "'");
    }
    if (bytes_.size() - (end + 1) < length) {
        return std::nullopt;
    }
    message.body = bytes_.substr(end + 1, length);
    bytes_.erase(0, end + 1 + length);
    return message;
}

}  // namespace gridwright::jobs
