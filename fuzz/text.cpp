// The layers below every reader: gzip, the text decoder and the line reader.

#include "gridwright/error.hpp"
#include "io/gzip.hpp"
#include "io/line_reader.hpp"
#include "support/gzip.hpp"
#include "support/scripted_source.hpp"
#include "targets.hpp"

namespace gridwright::fuzz {
namespace {

/// The lines joined by LF, and then the cause of any error.
std::string decoded(std::string_view input, std::size_t bytes_per_read) {
    io::LineReader lines(testing::in_pieces(std::string(input), bytes_per_read), "");
    std::string text;
    try {
        while (const std::optional<std::string_view> line = lines.next()) {
            require(line->find_first_of("\r\n") == std::string_view::npos, "a line to have no end");
            text.append(*line) += '\n';
        }
    } catch (const Error& error) {
        text += error.cause();
    }
    return text;
}

void decode(std::string_view input) {
    const std::string whole = decoded(input, input.size() + 1);
    require(decoded(input, 1 + input.size() % 7) == whole, "the size of reads to change nothing");
    if (!input.starts_with(io::gzip_signature) && input.size() < 256) {
        require(decoded(testing::gzipped(std::string(input)), 4096) == whole,
                "packing to change nothing");
    }
}

std::vector<std::string> encoded_texts() {
    using namespace std::string_literals;
    std::vector<std::string> seeds = {
        "\xEF\xBB\xBFone\r\ntwo\rthree\n\xE2\x94\x82",
        "\xFF\xFEo\0\r\0\n\0\x3D\xD8\0\xDE"s,
        "<?xml encoding='cp1252'?>\n\x92",
        "\xFF\xFE\0\0o\0\0\0\n\0\0\0"s,
        "P4\n8 2\n\0\r"s,
    };
    for (const std::string& seed : std::vector(seeds)) {
        seeds.push_back(testing::gzipped(seed) + testing::gzipped(seed));
    }
    return seeds;
}

}  // namespace

std::vector<Target> text_targets() {
    return {{"text", decode, encoded_texts}};
}

}  // namespace gridwright::fuzz
