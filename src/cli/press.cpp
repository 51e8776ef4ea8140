#include "cli/press.hpp"

#include <exception>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/standard_streams.hpp"
#include "cli/terminal.hpp"
#include "draw/svg.hpp"

namespace gridwright::cli {
namespace {

class PressStopped : public std::exception {};

void tell(const std::string& message) {
    write_standard_error(printable(message) + '\n');
}

void stop_between_pages(draw::Document& document, const std::stop_token& stop) {
    for (auto& page : document.pages) {
        page = [&stop, draw_page = std::move(page)] {
            return stop.stop_requested() ? throw PressStopped() : draw_page();
        };
    }
}

}  // namespace

Press::Press(const Settings& settings)
    : settings_(settings),
      cairo_(settings.to == "svg" ? nullptr : std::make_unique<draw::cairo::Writer>()) {}

bool Press::run(const Outlet& outlet, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return false;
    }
    draw::Document document = settings_.bind(results_, settings_.pages);
    if (document.pages.empty()) {
        return false;
    }
    stop_between_pages(document, stop);
    try {
        settings_.to == "pdf" ? cairo_->write_pdf(document, outlet.write)
                              : write_pages(document, outlet);
    } catch (const PressStopped&) {
        return false;
    }
    for (const std::string& warning : document.warnings) {
        tell(warning);
    }
    for (const std::string& warning : cairo_ ? cairo_->warnings() : std::vector<std::string>()) {
        tell(warning);
    }
    return true;
}

void Press::write_pages(const draw::Document& document, const Outlet& outlet) {
    const std::size_t count = document.pages.size();
    if (count > 1 && !outlet.write_beside) {
        throw UsageError("there are " + std::to_string(count) + " pages, and " + settings_.to +
                         " holds only one; name a file with -o, or use --to pdf");
    }
    for (std::size_t number = 1; number <= count; ++number) {
        const draw::Scene scene = document.pages[number - 1]();
        const std::string bytes = cairo_ ? cairo_->to_png(scene, settings_.pages.dots_per_inch)
                                         : draw::to_svg(scene, document.title);
        number == 1 ? outlet.write(bytes) : outlet.write_beside(path_of_page(number), bytes);
    }
    if (outlet.write_beside) {
        report_files(count);
    }
}

std::string Press::path_of_page(std::size_t number) const {
    std::filesystem::path path = settings_.output;
    const std::string extension = path.extension().string();
    return path.replace_extension().string() + '-' + std::to_string(number) + extension;
}

void Press::report_files(std::size_t page_count) const {
    if (page_count == 1) {
        return;
    }
    tell("The " + std::to_string(page_count) + " pages are " + settings_.output + " and " +
         (page_count > 2 ? path_of_page(2) + " to " : "") + path_of_page(page_count) + '.');
    if (std::error_code unknown; std::filesystem::exists(path_of_page(page_count + 1), unknown)) {
        tell(path_of_page(page_count + 1) + " was there before, and is not one of them.");
    }
}

}  // namespace gridwright::cli
