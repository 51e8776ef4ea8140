#include "nonogram/formats/reader.hpp"

#include <algorithm>

#include "nonogram/formats/detect.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {

struct Reader::State {
    const core::LineReader* lines;
    Source source;
    std::optional<Format> format;
    std::unique_ptr<Parser> parser = {};
    bool is_over = false;

    /// Throws Error for what ends the whole stream.
    std::optional<Entry> next() {
        if (parser) {
            return parser->next();
        }
        parser = format ? info(*format).parser(source) : detect(source).parser;
        if (std::optional<Entry> first = parser ? parser->next() : std::nullopt) {
            return first;
        }
        const std::string kind = format ? " in the format " + std::string(info(*format).name) : "";
        throw Error(source.name(), 1,
                    lines->line_number() == 0 ? "the input is empty" : "found no nonogram" + kind);
    }
};

Reader::Reader(core::LineReader& lines, const ReaderOptions& options)
    : state_(std::make_unique<State>(State{&lines, {lines, options.prompt}, options.format})) {}

Reader::~Reader() = default;

std::optional<Entry> Reader::next() {
    if (state_->is_over) {
        return std::nullopt;
    }
    try {
        return state_->next();
    } catch (const Error& error) {
        state_->is_over = true;
        return Entry{.line = std::max<std::uint64_t>(error.line(), 1), .error = error};
    }
}

std::uint64_t Reader::skipped_lines() const noexcept {
    return state_->source.skipped();
}

}  // namespace gridwright::nonogram
