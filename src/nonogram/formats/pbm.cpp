#include "nonogram/formats/pbm.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/netpbm.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

constexpr std::string_view no_pbm_size = "expected the image's width and height";

std::string cut_short(std::size_t found, std::size_t area) {
    return "the image ends after " + std::to_string(found) + " of its " + std::to_string(area) +
           " pixels";
}

class PbmParser final : public Parser {
public:
    explicit PbmParser(Source& source) : source_(&source) {}

    std::optional<Entry> next() override {
        if (core::LineReader* bytes = source_->bytes(); bytes != nullptr && after_packed_) {
            while (!bytes->peek(1).empty() && is_space(bytes->buffered().front())) {
                bytes->take(1);
            }
        }
        after_packed_ = starts_packed_pbm(*source_);
        if (after_packed_) {
            return read_packed(*source_->bytes());
        }
        while (const std::optional<SourceLine> line = source_->take_content()) {
            if (is_pbm_mark(line->text)) {
                Entry entry = read_plain(*line);
                after_failure_ = entry.error.has_value();
                return entry;
            }
            if (!after_failure_ && !line->text.empty() && is_made_of(line->text, "01 \t")) {
                after_failure_ = true;
                return source_->failure(line->number, line->number,
                                        "expected P1, but found more pixels");
            }
            source_->skip(*line);
        }
        return std::nullopt;
    }

private:
    /// Throws its faults, since nothing after one can be trusted.
    Entry read_packed(core::LineReader& bytes) const {
        bytes.skip(2, 1);
        const std::uint64_t line = bytes.line_number();
        core::NetpbmWords header([&] { return bytes.take(1); });
        const std::optional<int> width = header.take_number();
        const std::optional<int> height = header.take_number();
        if (const auto fault =
                width && height ? size_fault(*width, *height) : std::string(no_pbm_size)) {
            throw Error(source_->name(), line, *fault);
        }
        const std::size_t row_bytes = (*width + 7) / 8;
        const std::string_view raster = bytes.take(row_bytes * *height);
        const std::size_t area = static_cast<std::size_t>(*width) * *height;
        if (raster.size() < row_bytes * *height) {
            throw Error(
                source_->name(), line,
                cut_short(raster.size() / row_bytes * *width + raster.size() % row_bytes * 8,
                          area));
        }
        std::vector<Cell> cells(area);
        for (std::size_t index = 0; index < area; ++index) {
            const std::string_view row = raster.substr(index / *width * row_bytes);
            cells[index] = core::is_black_bit(row, index % *width) ? Cell::filled : Cell::empty;
        }
        return {.line = line,
                .puzzle = NonogramAccess::from_cells(*width, *height, std::move(cells))};
    }

    Entry read_plain(const SourceLine& first) {
        if (first.text[1] != '1') {
            return source_->failure(first.number, first.number,
                                    "of the Netpbm formats, only the bitmaps P1 and P4 are read");
        }
        move_to(first);
        rest_.remove_prefix(2);
        std::array<int, 2> size = {};
        for (int& side : size) {
            const std::optional<int> number =
                has_more() ? whole_number(take_word(rest_)) : std::nullopt;
            if (!number) {
                return source_->failure(first.number, line_.number, std::string(no_pbm_size));
            }
            side = *number;
        }
        if (const auto fault = size_fault(size[0], size[1])) {
            return source_->failure(first.number, line_.number, *fault);
        }
        return read_pixels(first.number, size[0], size[1]);
    }

    Entry read_pixels(std::uint64_t first_line, int width, int height) {
        const std::size_t area = static_cast<std::size_t>(width) * height;
        std::vector<Cell> cells;
        for (; cells.size() < area; rest_.remove_prefix(1)) {
            if (!has_more()) {
                return source_->failure(first_line, line_.number, cut_short(cells.size(), area));
            }
            if (rest_.front() != '0' && rest_.front() != '1') {
                return source_->failure(first_line, line_.number,
                                        unexpected(rest_) + " among the pixels");
            }
            cells.push_back(rest_.front() == '1' ? Cell::filled : Cell::empty);
        }
        if (rest_.find_first_of("01") != std::string_view::npos) {
            return source_->failure(
                first_line, line_.number,
                "the image has more than its " + std::to_string(area) + " pixels");
        }
        return {.line = first_line,
                .puzzle = NonogramAccess::from_cells(width, height, std::move(cells))};
    }

    /// Moves `rest_` to the image's next word, if it has one.
    bool has_more() {
        for (rest_ = trimmed(rest_); rest_.empty();) {
            std::optional<SourceLine> line = source_->take();
            if (!line || is_pbm_mark(line->text)) {
                if (line) {
                    source_->put_back(std::move(*line));
                }
                return false;
            }
            move_to(std::move(*line));
        }
        return true;
    }

    void move_to(SourceLine line) {
        line_ = std::move(line);
        rest_ = std::string_view(line_.text).substr(0, line_.text.find('#'));
    }

    Source* source_;
    SourceLine line_;
    std::string_view rest_;  // of `line_`, without its comment
    bool after_packed_ = false;
    bool after_failure_ = false;
};

}  // namespace

bool is_pbm_mark(std::string_view line) {
    if (line.size() < 2 || to_lower(line[0]) != 'p' || !contains("123", line.substr(1, 1))) {
        return false;
    }
    const std::string_view rest = trimmed(line.substr(2));
    return rest.empty() || rest.front() == '#' || (is_space(line[2]) && is_digit(rest.front()));
}

bool starts_packed_pbm(Source& source) {
    core::LineReader* bytes = source.bytes();
    if (bytes == nullptr || !bytes->peek(1).starts_with('P') || !bytes->peek(2).starts_with("P4")) {
        return false;
    }
    const std::string_view rest = bytes->peek(8).substr(2, 6);
    return trimmed(rest).empty() || trimmed(rest).front() == '#' ||
           (is_space(rest.front()) && is_digit(trimmed(rest).front()));
}

std::unique_ptr<Parser> pbm_parser(Source& source) {
    return std::make_unique<PbmParser>(source);
}

std::string write_pbm(const Nonogram& puzzle) {
    constexpr std::size_t longest_line = 70;  // as the format advises
    std::string text =
        "P1\n" + std::to_string(puzzle.width()) + ' ' + std::to_string(puzzle.height()) + '\n';
    for (std::string& row : puzzle.rows()) {
        std::ranges::replace(row, '#', '1');
        std::ranges::replace(row, '.', '0');
        for (std::size_t start = 0; start < row.size(); start += longest_line) {
            text.append(row, start, longest_line) += '\n';
        }
    }
    return text;
}

}  // namespace gridwright::nonogram
