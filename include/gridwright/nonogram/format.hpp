#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
    gno,
    cnf,
};

/// Whatever is left open is detected.
struct ReadOptions {
    std::optional<Format> format = {};
    /// That of text with no byte-order mark, by a name that iconv knows. Empty for UTF-8.
    std::string encoding = {};
};

}  // namespace gridwright::nonogram
