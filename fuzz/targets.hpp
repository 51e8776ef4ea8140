#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::fuzz {

struct Target {
    std::string name;
    /// Takes one input. Any exception that it lets out is a failure.
    std::function<void(std::string_view input)> run;
    /// Inputs to start from.
    std::function<std::vector<std::string>()> seeds;
};

/// Fails the run, saying what was expected, unless it `holds`.
void require(bool holds, std::string_view expected);

std::vector<Target> image_targets();
std::vector<Target> nonogram_targets();
std::vector<Target> text_targets();
std::vector<Target> sudoku_targets();

/// A new family of targets is a file of its own and a row here.
inline constexpr std::array families = {
    image_targets,
    nonogram_targets,
    text_targets,
    sudoku_targets,
};

}  // namespace gridwright::fuzz
