#include "commands/page_files.hpp"

#include <sys/resource.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "books/cairo/writer.hpp"
#include "cli/interrupt.hpp"
#include "gridwright/error.hpp"
#include "io/byte_source.hpp"

namespace gridwright::commands {
namespace {

namespace fs = std::filesystem;

/// The chunk that ends every PNG.
constexpr std::size_t png_end_bytes = 12;

/// It goes at the end of an SVG, and before the end of a PNG. For one page number it always has the
/// same length.
std::string mark_of(std::string_view content, std::uint64_t page, bool is_png) {
    const uLong sum = ::crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    const std::string words = "Gridwright page " + std::to_string(page) + ", checksum " +
                              std::to_string(10'000'000'000ULL + sum).substr(1);
    return is_png ? draw::cairo::png_chunk("tEXt", std::string("Comment\0", 8) + words)
                  : "<!-- " + words + " -->\n";
}

bool is_marked(const fs::path& path, std::uint64_t page, bool is_png) {
    constexpr std::uintmax_t largest_page = 1 << 30;
    std::error_code unreadable;
    if (!fs::is_regular_file(fs::symlink_status(path, unreadable)) ||
        fs::file_size(path, unreadable) > largest_page) {
        return false;
    }
    try {
        const std::string bytes = io::read_all(*io::open_file(path));
        const std::size_t tail = mark_of("", page, is_png).size() + (is_png ? png_end_bytes : 0);
        const std::size_t start = bytes.size() - std::min(tail, bytes.size());
        const std::string_view file = bytes;
        return file.substr(start).starts_with(mark_of(file.substr(0, start), page, is_png));
    } catch (const Error&) {
        return false;
    }
}

bool is_input(const fs::path& path, const Settings& settings) {
    return std::ranges::any_of(settings.inputs, [&](const std::string& input) {
        std::error_code absent;
        return fs::equivalent(path, input == "-" ? "/dev/stdin" : input, absent);
    });
}

/// Raises the limit on open files as far as it goes, and returns how many of them pages may take.
std::size_t room_for_open_pages() {
    constexpr rlim_t for_others = 64;
    rlimit limit = {};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    if (const rlimit highest = {limit.rlim_max, limit.rlim_max};
        ::setrlimit(RLIMIT_NOFILE, &highest) == 0) {
        limit = highest;
    }
    return limit.rlim_cur - std::min(limit.rlim_cur, for_others);
}

}  // namespace

PageFiles::PageFiles(const Settings& settings)
    : settings_(settings), is_png_(settings.to == "png"), most_open_(room_for_open_pages()) {
    survey();
}

void PageFiles::survey() {
    existing_.clear();
    const fs::path first = fs::absolute(settings_.output);
    const std::string prefix = first.stem().string() + '-';
    for (const fs::directory_entry& file : fs::directory_iterator(first.parent_path())) {
        const std::string name = file.path().filename().string();
        const std::uint64_t page =
            name.starts_with(prefix) ? std::strtoull(name.c_str() + prefix.size(), nullptr, 10) : 0;
        if (page > 1 && fs::path(path_of(page)).filename() == name) {
            existing_[page] =
                is_marked(file.path(), page, is_png_) && !is_input(file.path(), settings_);
        }
    }
}

void PageFiles::require_room(std::uint64_t page_count) const {
    for (auto file = existing_.begin(); file != existing_.upper_bound(page_count); ++file) {
        if (const auto [page, is_ours] = *file; !is_ours) {
            throw Error(path_of(page), 0,
                        "page " + std::to_string(page) +
                            " would replace this file, which is an input, or not that page as "
                            "Gridwright wrote it; move it, or choose another name");
        }
    }
}

void PageFiles::add(std::string bytes) {
    const std::uint64_t page = files_.size() + 2;
    const std::size_t end = bytes.size() - (is_png_ ? png_end_bytes : 0);
    bytes.insert(end, mark_of(std::string_view(bytes).substr(0, end), page, is_png_));
    files_.emplace_back(path_of(page)).write(bytes);
    if (files_.size() > most_open_) {
        Interrupt::allow_time_to_save();  // a closed page has a name, which must be removed
        files_.back().close();
    }
}

void PageFiles::commit(io::OutputFile first) {
    Interrupt::allow_time_to_save();
    files_.push_back(std::move(first));
    survey();  // again, since the work may have taken long
    require_room(files_.size());
    io::OutputFile::commit_all(files_);
    for (const auto& [page, is_ours] : existing_) {
        if (is_ours && page > files_.size()) {
            fs::remove(path_of(page));
        }
    }
}

std::string PageFiles::path_of(std::uint64_t page) const {
    fs::path path = settings_.output;
    const std::string extension = path.extension().string();
    return path.replace_extension().string() + '-' + std::to_string(page) + extension;
}

}  // namespace gridwright::commands
