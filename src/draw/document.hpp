#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace gridwright::draw {

/// Pages that are laid out. Each is drawn only when it is wanted, so that one at a time is held.
struct Document {
    std::string title;
    std::vector<std::function<Scene()>> pages = {};
    /// Sentences for whoever asked for it, on what could not be laid out as asked.
    std::vector<std::string> warnings = {};
};

}  // namespace gridwright::draw
