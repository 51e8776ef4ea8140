#include "gridwright/nonogram/stream.hpp"

#include <algorithm>
#include <utility>

#include "core/stream.hpp"
#include "gridwright/nonogram/file.hpp"
#include "io/output_file.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/formats/reader.hpp"

namespace gridwright::nonogram {
namespace {

FormatDescription description_of(const FormatInfo& format) {
    return {format.format,           format.name,        format.summary, format.extensions,
            format.write != nullptr, format.holds.clues, format.is_mark, format.opening,
            format.separator,        format.closing,     format.is_read};
}

}  // namespace

struct StreamReader::State {
    State(Input input, const ReadOptions& options)
        : lines(std::move(input.bytes), std::move(input.name), options.encoding),
          reader(lines, options.format) {}

    io::LineReader lines;
    Reader reader;
};

StreamReader::StreamReader(Input input, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(input), options)) {}
StreamReader::StreamReader(StreamReader&& other) noexcept = default;
StreamReader& StreamReader::operator=(StreamReader&& other) noexcept = default;
StreamReader::~StreamReader() = default;

std::optional<Entry> StreamReader::next() {
    std::optional<Entry> entry = state_->reader.next();
    if (entry && entry->error && state_->lines.line_number() == 0) {
        throw Error(name(), 0, entry->error->cause());
    }
    return entry;
}

const std::string& StreamReader::name() const noexcept {
    return state_->lines.name();
}

std::uint64_t StreamReader::skipped_lines() const noexcept {
    return state_->reader.skipped_lines();
}

std::size_t StreamReader::bytes_ahead() const noexcept {
    return state_->lines.buffered().size();
}

void for_each_entry(StreamReader& reader, const std::function<Delivery(const Entry&)>& work,
                    const StreamOptions& options) {
    // One puzzle can take as long as a great many of those behind it.
    constexpr std::size_t entries_per_thread = 128;
    using Next = std::optional<Entry>;
    core::run_stream<Next>([&](Next& entry) { return (entry = reader.next()).has_value(); },
                           [&](const Next& entry) { return work(*entry); }, options,
                           entries_per_thread);
}

std::string FormatDescription::write(const Nonogram& puzzle, std::uint64_t number) const {
    return write_puzzle(info(format), puzzle, number);
}

std::vector<FormatDescription> list_formats() {
    std::vector<FormatDescription> all(formats().size());
    std::ranges::transform(formats(), all.begin(), description_of);
    return all;
}

std::optional<FormatDescription> describe_format(std::string_view name) {
    const FormatInfo* const format = find_format(name);
    return format != nullptr ? std::optional(description_of(*format)) : std::nullopt;
}

std::optional<FormatDescription> describe_format_of_file(std::string_view file_name) {
    const FormatInfo* const format = format_of_file(file_name);
    return format != nullptr ? describe_format(format->name) : std::nullopt;
}

// Whole files at once.

namespace {

std::vector<Nonogram> read_puzzles(std::unique_ptr<io::ByteSource> bytes, const std::string& name,
                                   const ReadOptions& options, bool is_single) {
    io::LineReader lines(std::move(bytes), name, options.encoding);
    Reader reader(lines, options.format);
    std::vector<Nonogram> puzzles;
    while (std::optional<Entry> entry = reader.next()) {
        if (entry->error || (is_single && !puzzles.empty())) {
            throw entry->error.value_or(
                Error(name, entry->line, "expected one puzzle, but a second starts here"));
        }
        puzzles.push_back(std::move(*entry->puzzle));
    }
    return puzzles;
}

}  // namespace

std::vector<Nonogram> parse_all(std::string_view text, const ReadOptions& options) {
    return read_puzzles(io::open_text(std::string(text)), "", options, false);
}

std::vector<Nonogram> load_all(const std::filesystem::path& path, const ReadOptions& options) {
    return read_puzzles(io::open_file(path), path.string(), options, false);
}

void save_all(const std::filesystem::path& path, std::span<const Nonogram> puzzles, Format format) {
    io::write_file(path, to_text(puzzles, format));
}

Nonogram Nonogram::parse(std::string_view text, const ReadOptions& options) {
    return read_puzzles(io::open_text(std::string(text)), "", options, true).front();
}

Nonogram Nonogram::load(const std::filesystem::path& path, const ReadOptions& options) {
    return read_puzzles(io::open_file(path), path.string(), options, true).front();
}

void Nonogram::save(const std::filesystem::path& path, std::optional<Format> format) const {
    const FormatInfo* const named = format_of_file(path.string());
    const bool is_bare = palette().empty() && givens().empty() && progress_of(*this).empty() &&
                         shades() == Shades() && details() == Details();
    const Format usual = is_bare ? Format::meier : Format::non;
    save_all(path, {this, 1}, format.value_or(named != nullptr ? named->format : usual));
}

}  // namespace gridwright::nonogram
