// Netpbm's bitmaps, in which 1 is black: `P1` has a character for each pixel, and `P4` a bit. Each
// `P4` image counts as one line.

#include <algorithm>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "io/netpbm.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

bool is_pbm_mark(std::string_view line) {
    if (line.size() < 2 || to_lower(line[0]) != 'p' || !contains("123", line.substr(1, 1))) {
        return false;
    }
    const std::string_view rest = trimmed(line.substr(2));
    return rest.empty() || rest.front() == '#' || (is_space(line[2]) && is_digit(rest.front()));
}

/// Reads the size from `words`, and has `pixel(x, width)` give each cell until it gives none.
/// Returns the cause if the image is faulty.
template <class Words, class Pixel>
std::optional<std::string> read_image(Words& words, const Pixel& pixel, Entry& entry) {
    const std::optional<int> width = words.take_number();
    const std::optional<int> height = words.take_number();
    if (auto fault = width && height ? size_fault(*width, *height)
                                     : "expected the image's width and height") {
        return fault;
    }
    std::vector<Cell> cells;
    for (int index = 0; index < *width * *height; ++index) {
        const char mark = pixel(index % *width, *width);
        if (mark != '0' && mark != '1') {
            return mark != '\0' ? unexpected({&mark, 1}, "pixels")
                                : core::format("the image ends after {} of its {} pixels", index,
                                               *width * *height);
        }
        cells.push_back(mark == '1' ? Cell::filled : Cell::empty);
    }
    entry.puzzle = NonogramAccess::from_cells(*width, *height, std::move(cells));
    return std::nullopt;
}

/// Throws its faults, since nothing after one can be trusted.
Entry read_packed(io::LineReader& bytes) {
    bytes.skip(2, 1);
    Entry entry = {.line = bytes.line_number()};
    io::NetpbmWords words([&] { return bytes.take(1); });
    std::string_view row;
    const auto pixel = [&](std::size_t x, std::size_t width) {
        row = x == 0 ? bytes.take((width + 7) / 8) : row;
        return x / 8 >= row.size() ? '\0' : io::is_black_bit(row, x) ? '1' : '0';
    };
    if (const auto fault = read_image(words, pixel, entry)) {
        throw Error(bytes.name(), entry.line, *fault);
    }
    return entry;
}

Entry read_plain(Source& source) {
    SourceLine line = *source.take();
    Entry entry = {.line = line.number};
    const bool is_bitmap = line.text.starts_with("P1") || line.text.starts_with("p1");
    std::string_view rest = std::string_view(line.text += '\n').substr(2);
    io::NetpbmWords words([&] {
        if (rest.empty() && source.peek() != nullptr && !is_pbm_mark(source.peek()->text)) {
            line = *source.take();
            rest = line.text += '\n';
        }
        return std::exchange(rest, rest.substr(rest.empty() ? 0 : 1)).substr(0, 1);
    });
    const auto pixel = [&](int /*x*/, int /*width*/) {
        const bool is_at_hand = !rest.empty() && is_digit(rest.front());
        return is_at_hand ? std::exchange(rest, rest.substr(1)).front() : words.take_mark();
    };
    std::optional<std::string> fault =
        is_bitmap ? read_image(words, pixel, entry)
        : is_pbm_mark(trimmed(line.text))
            ? "of the Netpbm formats, only the bitmaps P1 and P4 are read"
            : "expected P1, but found more pixels";
    if (!fault && rest.substr(0, rest.find('#')).find_first_of("01") != std::string_view::npos) {
        fault = core::format("the image has more than its {} pixels", entry.puzzle->cells().size());
    }
    while (fault && source.peek() != nullptr && !is_pbm_mark(source.peek()->text)) {
        source.take();
    }
    return fault ? source.failure(entry.line, line.number, *fault) : std::move(entry);
}

std::optional<Entry> read_pbm(Source& source) {
    bool& is_after_packed = source.state<bool>();
    for (io::LineReader* bytes = source.bytes();
         is_after_packed && !bytes->peek(1).empty() && is_space(bytes->buffered().front());) {
        bytes->take(1);
    }
    is_after_packed = starts_packed_pbm(source);
    if (is_after_packed) {
        return read_packed(*source.bytes());
    }
    const auto is_start = [](std::string_view line) {
        return is_pbm_mark(line) || has_only(line, "01 \t");
    };
    return source.skip_to(is_start) != nullptr ? std::optional(read_plain(source)) : std::nullopt;
}

std::string write_pbm(const Nonogram& puzzle) {
    constexpr std::size_t longest_line = 70;  // as the format advises
    std::string text = core::format("P1\n{} {}\n", puzzle.width(), puzzle.height());
    for (std::string& row : puzzle.rows()) {
        std::ranges::replace(row, '#', '1');
        std::ranges::replace(row, '.', '0');
        for (std::size_t start = 0; start < row.size(); start += longest_line) {
            text.append(row, start, longest_line) += '\n';
        }
    }
    return text;
}

}  // namespace

bool starts_packed_pbm(Source& source) {
    io::LineReader* bytes = source.bytes();
    if (bytes == nullptr || !bytes->peek(1).starts_with('P') || !bytes->peek(2).starts_with("P4")) {
        return false;
    }
    return is_pbm_mark("P1" + std::string(bytes->peek(8).substr(2, 6)));
}

FormatInfo pbm_format() {
    return {.format = Format::pbm,
            .name = "pbm",
            .extensions = ".pbm",
            .summary = "Netpbm bitmaps",
            .holds = {.clues = false, .picture = true},
            .is_mark = is_pbm_mark,
            .read = read_pbm,
            .write = write_pbm};
}

}  // namespace gridwright::nonogram
