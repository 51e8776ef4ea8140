#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "commands/settings.hpp"
#include "io/output_file.hpp"

namespace gridwright::commands {

/// The files that follow `book.svg` or `book.png`: `book-2.svg`, `book-3.svg` and so on. The user
/// named none of them, so each holds its number and a checksum, and a file is replaced or removed
/// only if it is still such a page, and no input.
class PageFiles {
public:
    /// `settings` must outlive it.
    explicit PageFiles(const Settings& settings);

    /// Throws Error if another file has the name of one of so many pages.
    void require_room(std::uint64_t page_count) const;
    /// Takes the second page, and then each next one.
    void add(std::string bytes);
    /// Puts all pages in place together, and removes those that a longer book left.
    void commit(io::OutputFile first);

    [[nodiscard]] std::string path_of(std::uint64_t page) const;

private:
    void survey();

    const Settings& settings_;
    bool is_png_;
    std::size_t most_open_;
    /// For each file that is named like a page, whether it is one of ours.
    std::map<std::uint64_t, bool> existing_;
    std::vector<io::OutputFile> files_;
};

}  // namespace gridwright::commands
