#include "commands/inputs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "commands/job_hook.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view argument_name = "<argument>";

class CountingSource final : public ByteSource {
public:
    CountingSource(std::unique_ptr<ByteSource> source, std::uint64_t& count)
        : source_(std::move(source)), count_(count) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t bytes = source_->read(buffer);
        count_ += bytes;
        return bytes;
    }
    bool ready() override { return source_->ready(); }

private:
    std::unique_ptr<ByteSource> source_;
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

bool stands_for_itself(const std::string& argument, const Settings& settings, IsPuzzle is_puzzle) {
    std::error_code unusable_name;
    const bool names_a_file =
        settings.job != nullptr
            ? settings.job->has_file(argument)
            : argument == "-" || settings.request->files.contains(argument) ||
                  (settings.request->uses_disk && std::filesystem::exists(argument, unusable_name));
    return !names_a_file && is_puzzle != nullptr && is_puzzle(argument);
}

}  // namespace

Input open_input(const std::string& argument, const Settings& settings, const std::stop_token& stop,
                 IsPuzzle is_puzzle) {
    if (stands_for_itself(argument, settings, is_puzzle)) {
        return Input::text(argument, std::string(argument_name));
    }
    const std::string name = argument == "-" ? "<stdin>" : argument;
    if (settings.job != nullptr) {
        return {settings.job->open(argument), name};
    }
    const Request& request = *settings.request;
    if (const auto file = request.files.find(argument); file != request.files.end()) {
        return Input::text(file->second, name);
    }
    if (!request.uses_disk) {
        throw Error(name, 0, "the request has no such file");
    }
    return argument == "-" ? Input::standard_input(stop) : Input::file(argument, stop);
}

std::string encoding_of(const Input& input, const Settings& settings) {
    return input.name == argument_name ? "" : settings.encoding;
}

Inputs::Inputs(std::vector<std::string> arguments, const Settings& settings, std::stop_token stop,
               IsPuzzle is_puzzle)
    : arguments_(std::move(arguments)),
      settings_(settings),
      stop_(std::move(stop)),
      is_puzzle_(is_puzzle) {
    for (const std::string& argument : arguments_) {
        const auto size = sizes_.emplace_back(stands_for_itself(argument, settings, is_puzzle)
                                                  ? argument.size()
                                                  : size_of_input(argument, settings));
        total_bytes_ = total_bytes_ && size ? std::optional(*total_bytes_ + *size) : std::nullopt;
    }
}

Input Inputs::open_next() {
    Input input = open_input(arguments_[next_++], settings_, stop_, is_puzzle_);
    return {std::make_unique<CountingSource>(std::move(input.bytes), bytes_read_), input.name};
}

std::optional<double> Inputs::share_read(std::size_t bytes_ahead) const {
    if (total_bytes_.value_or(0) == 0) {
        return std::nullopt;
    }
    return (static_cast<double>(bytes_read_) - static_cast<double>(bytes_ahead)) /
           static_cast<double>(*total_bytes_);
}

}  // namespace gridwright::commands
