#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "call.hpp"
#include "io/line_reader.hpp"

namespace gridwright::python {

/// A text, or the path of a file.
using Source = std::variant<nb::bytes, std::filesystem::path>;

/// What a reader had to assume, each with its line.
using Assumptions = std::vector<std::pair<std::uint64_t, std::string>>;

/// Returns `read(lines)`. Ctrl-C stops the reading of a file, which may be huge or a silent pipe.
template <class Read>
auto read_source(const Source& source, const Read& read, const std::string& encoding = {}) {
    if (const auto* text = std::get_if<nb::bytes>(&source)) {
        io::LineReader lines(io::open_text({text->c_str(), text->size()}), "", encoding);
        return read(lines);
    }
    const auto& path = std::get<std::filesystem::path>(source);
    struct Options {
        Limits limits;
    };
    return Call().run(Options(), [&](const Options& options) {
        io::LineReader lines(io::open_file(path, options.limits.stop), path.string(), encoding);
        return read(lines);
    });
}

}  // namespace gridwright::python
