#include <sys/resource.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "books/cairo/writer.hpp"
#include "core/format.hpp"
#include "gridwright/book.hpp"
#include "io/byte_source.hpp"
#include "io/output_file.hpp"

namespace gridwright::books {
namespace {

namespace fs = std::filesystem;

/// The chunk that ends every PNG.
constexpr std::size_t png_end_bytes = 12;

/// It goes at the end of an SVG, and before the end of a PNG. For one page number it always has the
/// same length.
std::string mark_of(std::string_view content, std::uint64_t page, bool is_png) {
    const uLong sum = ::crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    const std::string words = core::format("Gridwright page {}, checksum {:010}", page, sum);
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

/// An open page has no name, and so vanishes however the process ends. Pages may take up to half of
/// the process's descriptors.
std::size_t room_for_open_pages() {
    rlimit limit = {};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur / 2;
}

Format format_of(const fs::path& path) {
    const std::string extension = path.extension().string();
    if (const auto format = format_named(extension.empty() ? "" : extension.substr(1))) {
        return *format;
    }
    throw Error(path.string(), 0, "the name must end in .pdf, .svg or .png, or a format be given");
}

}  // namespace

struct BookFiles::State {
    fs::path path;
    Format format;
    SaveOptions options;
    io::OutputFile first{path};
    bool is_started = false;
    std::vector<io::OutputFile> later = {};
    /// For each file that is named like a later page, whether it may be replaced.
    std::map<std::uint64_t, bool> existing = {};

    [[nodiscard]] fs::path path_of(std::uint64_t page) const {
        return page == 1 ? path
                         : fs::path(path).replace_extension() +=
                           core::format("-{}{}", page, path.extension().string());
    }

    void survey() {
        existing.clear();
        if (format == Format::pdf) {
            return;
        }
        const std::string prefix = path.stem().string() + '-';
        std::error_code error;
        for (const auto& file : fs::directory_iterator(fs::absolute(path).parent_path(), error)) {
            const std::string name = file.path().filename().string();
            const std::uint64_t page =
                name.starts_with(prefix) ? std::strtoull(name.c_str() + prefix.size(), nullptr, 10)
                                         : 0;
            const auto is_this = [&](const fs::path& input) {
                std::error_code absent;
                return fs::equivalent(file.path(), input, absent);
            };
            if (page > 1 && path_of(page).filename() == name) {
                existing[page] = is_marked(file.path(), page, format == Format::png) &&
                                 std::ranges::none_of(options.inputs, is_this);
            }
        }
        if (error) {
            throw Error(path.string(), 0, "cannot list its folder: " + error.message());
        }
    }

    void warn_of_named_files() const {
        if (options.on_files_pending) {
            options.on_files_pending();
        }
    }
};

BookFiles::BookFiles(const fs::path& path, const SaveOptions& options)
    : state_(new State{path, options.format ? *options.format : format_of(path), options}) {
    state_->survey();
}

BookFiles::~BookFiles() = default;

Format BookFiles::format() const noexcept {
    return state_->format;
}

void BookFiles::require_room(std::uint64_t page_count) const {
    for (const auto& [page, is_ours] : state_->existing) {
        if (page <= page_count && !is_ours) {
            throw Error(state_->path_of(page).string(), 0,
                        core::format("page {} would replace this file, which is an input, or not "
                                     "that page as Gridwright wrote it; move it, or choose another "
                                     "name",
                                     page));
        }
    }
}

void BookFiles::write(std::string_view bytes, std::uint64_t page_count) {
    State& state = *state_;
    if (!std::exchange(state.is_started, true) || state.format == Format::pdf) {
        require_room(page_count);
        state.first.write(bytes);
        return;
    }
    const bool is_png = state.format == Format::png;
    const std::uint64_t page = state.later.size() + 2;
    const std::string_view content = bytes.substr(0, bytes.size() - (is_png ? png_end_bytes : 0));
    io::OutputFile& file = state.later.emplace_back(state.path_of(page));
    file.write(content);
    file.write(mark_of(content, page, is_png).append(bytes.substr(content.size())));
    if (state.later.size() > room_for_open_pages()) {
        state.warn_of_named_files();
        file.close();
    }
}

std::vector<fs::path> BookFiles::commit() {
    State& state = *state_;
    if (!std::exchange(state.is_started, false)) {
        throw Error(state.path.string(), 0, "there is nothing to draw");
    }
    state.warn_of_named_files();
    std::vector<io::OutputFile> files = std::move(state.later);
    files.push_back(std::move(state.first));
    state.survey();  // again, since the work may have taken long
    require_room(files.size());
    io::OutputFile::commit_all(files);
    for (const auto& [page, is_ours] : state.existing) {
        if (std::error_code error;
            is_ours && page > files.size() && !fs::remove(state.path_of(page), error) && error) {
            throw Error(state.path_of(page).string(), 0, "cannot remove it: " + error.message());
        }
    }
    std::vector<fs::path> paths(files.size());
    std::ranges::generate(paths, [&, page = 0]() mutable { return state.path_of(++page); });
    return paths;
}

}  // namespace gridwright::books
