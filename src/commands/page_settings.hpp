#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/book.hpp"

namespace gridwright::commands {

/// What a command can draw.
enum class Pictures : std::uint8_t { none, steps, book, book_with_candidates };

/// Hints and explanations that wait for their turn, so that no step is worked out twice.
struct WaitingSteps {
    std::mutex mutex;
    std::vector<books::Book> parts;
};

/// The arguments for PDF, SVG and PNG.
struct PageSettings : books::PageOptions {
    /// The names of those of the options that were given.
    std::vector<std::string> options_given = {};
    books::Format format = books::Format::pdf;
    /// What the results are turned into at the end. With `none`, they stay lines of text.
    Pictures drawn = Pictures::none;
    std::shared_ptr<WaitingSteps> steps = {};
};

constexpr bool is_picture_format(std::string_view name) noexcept {
    return name == "pdf" || name == "svg" || name == "png";
}

}  // namespace gridwright::commands
