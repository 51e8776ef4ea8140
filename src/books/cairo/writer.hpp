#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "books/layout.hpp"

namespace gridwright::draw::cairo {

class Typesetter;

/// With its length and checksum, as it stands in a file.
std::string png_chunk(std::string_view type, std::string_view data);

/// The PDF and PNG back ends. With the same libraries and fonts, the bytes are always the same.
class Writer {
public:
    /// Throws Error, which names the package to install, if the libraries or fonts are missing.
    explicit Writer(const Typefaces& faces = {});
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer();

    /// Hands the file to `write` in pieces. What that throws, or a page, ends the call.
    void write_pdf(const Document& document, const std::function<void(std::string_view)>& write);
    /// The resolution is lowered if the image would be too large for most programs.
    [[nodiscard]] std::string to_png(const Scene& scene, int dots_per_inch);

    /// Sentences on what could not be drawn as asked so far.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    std::unique_ptr<Typesetter> typesetter_;
    int lowered_to_ = 0;
};

}  // namespace gridwright::draw::cairo
