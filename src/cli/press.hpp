#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "cli/settings.hpp"
#include "draw/cairo/writer.hpp"

namespace gridwright::cli {

/// The last stage of a run that writes PDF, SVG or PNG: it collects the results, and then turns
/// them into pages.
class Press {
public:
    struct Outlet {
        /// Takes the PDF, or else the first page.
        std::function<void(std::string_view bytes)> write;
        /// Takes each later page of an SVG or PNG. Null if the output is not a file with a name.
        std::function<void(const std::string& path, std::string_view bytes)> write_beside = {};
    };

    /// Throws Error if a library or font is missing, so that no work is done in vain.
    explicit Press(const Settings& settings);

    void collect(std::string_view results) { results_ += results; }
    /// Returns false if there was nothing to draw, or a stop came first. Warnings go to standard
    /// error. Throws Error.
    bool run(const Outlet& outlet, const std::stop_token& stop);

private:
    void write_pages(const draw::Document& document, const Outlet& outlet);
    [[nodiscard]] std::string path_of_page(std::size_t number) const;
    void report_files(std::size_t page_count) const;

    const Settings& settings_;
    std::string results_;
    std::unique_ptr<draw::cairo::Writer> cairo_;
};

}  // namespace gridwright::cli
