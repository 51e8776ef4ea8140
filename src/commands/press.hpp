#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "books/cairo/writer.hpp"
#include "commands/page_files.hpp"
#include "commands/settings.hpp"

namespace gridwright::commands {

/// The last stage of a run that writes PDF, SVG or PNG: it collects the results, and then turns
/// them into pages.
class Press {
public:
    /// Takes the PDF, or else the first page.
    using Write = std::function<void(std::string_view bytes)>;

    /// `is_file`: the output has a name, beside which more pages may go. So that no work is done in
    /// vain, this and the next two throw Error as soon as a library or a font is missing, or a
    /// file is in the way of a page.
    Press(const Settings& settings, bool is_file);
    void expect(std::uint64_t result_count) const;
    void collect(std::string_view results);

    /// Returns false if there was nothing to draw, or a stop came first. Warnings go to standard
    /// error. Throws Error, or OutOfTime.
    bool run(const Write& write, const std::stop_token& stop);
    /// After `run`: puts `first`, which has what went to `write`, and all other pages in place.
    void commit(io::OutputFile first);

private:
    void write_pages(const draw::Document& document, const Write& write);

    const Settings& settings_;
    std::string results_;
    std::uint64_t result_count_ = 0;
    std::uint64_t page_count_ = 0;
    std::unique_ptr<draw::cairo::Writer> cairo_;
    std::optional<PageFiles> later_pages_;
};

}  // namespace gridwright::commands
