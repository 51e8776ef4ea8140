#include "commands/inputs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "commands/job_hook.hpp"

namespace gridwright::commands {
namespace {

class CountingSource final : public io::ByteSource {
public:
    CountingSource(std::unique_ptr<io::ByteSource> source, std::uint64_t& count)
        : source_(std::move(source)), count_(count) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t bytes = source_->read(buffer);
        count_ += bytes;
        return bytes;
    }
    bool ready() override { return source_->ready(); }

private:
    std::unique_ptr<io::ByteSource> source_;
    std::uint64_t& count_;
};

/// Nothing for a pipe or a terminal, and 0 if it is not known.
std::optional<std::uint64_t> size_of_input(const std::string& argument, const Settings& settings) {
    const Request& request = *settings.request;
    if (const auto file = request.files.find(argument); file != request.files.end()) {
        return file->second.size();
    }
    struct stat status = {};
    if (settings.job != nullptr || !request.uses_disk ||
        (argument == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(argument.c_str(), &status)) !=
            0) {
        return 0;
    }
    return S_ISREG(status.st_mode) ? std::optional(status.st_size) : std::nullopt;
}

}  // namespace

bool names_input(const std::string& argument, const Settings& settings) {
    if (settings.job != nullptr) {
        return settings.job->has_file(argument);
    }
    std::error_code unusable_name;
    return argument == "-" || settings.request->files.contains(argument) ||
           (settings.request->uses_disk && std::filesystem::exists(argument, unusable_name));
}

std::unique_ptr<io::ByteSource> open_input(const std::string& argument, const Settings& settings,
                                           std::stop_token stop) {
    const Request& request = *settings.request;
    if (settings.job != nullptr) {
        return settings.job->open(argument);
    }
    if (const auto file = request.files.find(argument); file != request.files.end()) {
        return io::open_text(file->second);
    }
    if (!request.uses_disk) {
        throw Error(argument == "-" ? "<stdin>" : argument, 0, "the request has no such file");
    }
    return argument == "-" ? io::open_standard_input(std::move(stop))
                           : io::open_file(argument, std::move(stop));
}

Inputs::Inputs(const std::vector<std::string>& arguments, const Settings& settings,
               std::stop_token stop, IsPuzzle is_puzzle)
    : settings_(settings), stop_(std::move(stop)) {
    for (const std::string& argument : arguments) {
        Input& input = inputs_.emplace_back(Input{argument});
        input.is_puzzle =
            is_puzzle != nullptr && !names_input(argument, settings) && is_puzzle(argument);
        input.bytes = input.is_puzzle ? argument.size() : size_of_input(argument, settings);
        total_bytes_ = total_bytes_ && input.bytes ? std::optional(*total_bytes_ + *input.bytes)
                                                   : std::nullopt;
    }
}

io::LineReader& Inputs::open_next() {
    lines_.reset();
    const Input& input = inputs_[next_++];
    const auto open = [&](std::unique_ptr<io::ByteSource> source, std::string name) -> auto& {
        return lines_.emplace(std::make_unique<CountingSource>(std::move(source), bytes_read_),
                              std::move(name), input.is_puzzle ? "" : settings_.encoding);
    };
    if (input.is_puzzle) {
        return open(io::open_text(input.argument), "<argument>");
    }
    return open(open_input(input.argument, settings_, stop_),
                input.argument == "-" ? "<stdin>" : input.argument);
}

std::optional<double> Inputs::share_read() {
    if (total_bytes_.value_or(0) == 0) {
        return std::nullopt;
    }
    const auto unread = static_cast<double>(lines_ ? lines_->buffered().size() : 0);
    return (static_cast<double>(bytes_read_) - unread) / static_cast<double>(*total_bytes_);
}

}  // namespace gridwright::commands
