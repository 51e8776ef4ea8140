#pragma once

#include <cstdint>
#include <optional>

namespace gridwright::nonogram {

/// The file formats, which docs/nonogram-formats.md describes under the same names.
enum class Format : std::uint8_t {
    non,
    xml,
    g,
    meier,
    nin,
    mk,
    cwd,
    tournament,
    answer,
    pattern,
    puzzlink,
    pbm,
    json,
    picture,
};

/// Whatever is left open is detected.
struct ReadOptions {
    std::optional<Format> format = {};
};

}  // namespace gridwright::nonogram
