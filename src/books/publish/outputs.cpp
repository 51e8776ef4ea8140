#include "books/publish/outputs.hpp"

#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::books {
namespace {

std::filesystem::path resolved(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unreadable),
                                             unreadable);
}

}  // namespace

Outputs::Outputs(const std::vector<std::filesystem::path>& inputs,
                 std::function<void()> on_files_pending)
    : on_files_pending_(on_files_pending ? std::move(on_files_pending) : [] {}) {
    for (const std::filesystem::path& input : inputs) {
        inputs_.insert(resolved(input));
    }
}

void Outputs::claim(const std::filesystem::path& path) {
    if (inputs_.contains(resolved(path))) {
        throw Error(path.string(), 0, "the book would replace this input; choose another name");
    }
    if (!claimed_.insert(resolved(path)).second) {
        throw Error(path.string(), 0,
                    "two files would have this name; put {number} or {date} in the pattern");
    }
}

/// An open file has no name, and so vanishes however the process ends. Descriptors are few, so the
/// later files are closed, and wait under hidden names.
io::OutputFile& Outputs::open(const std::filesystem::path& path) {
    constexpr std::size_t most_open = 100;
    if (files_.size() > most_open) {
        on_files_pending_();
        files_.back().close();
    }
    std::error_code opening_says_why;
    std::filesystem::create_directories(path.parent_path(), opening_says_why);
    paths_.push_back(path);
    return files_.emplace_back(path);
}

std::vector<std::filesystem::path> Outputs::commit() {
    on_files_pending_();
    io::OutputFile::commit_all(files_);
    return paths_;
}

}  // namespace gridwright::books
