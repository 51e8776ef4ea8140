#include "sudoku/logic/techniques.hpp"
#include "core/format.hpp"

#include <array>

namespace gridwright::sudoku {
namespace {

struct LevelRow {
    std::string_view name;
    Band band;
};

constexpr std::array<LevelRow, 5> level_rows = {{
    {"easy", {1.0, 1.5}},
    {"medium", {1.6, 2.8}},
    {"hard", {2.9, 4.4}},
    {"expert", {4.5, 7.5}},
    {"extreme", {7.6, 20}},
}};

}  // namespace

std::string_view to_string(Technique technique) noexcept {
    return logic::row_of(technique).name;
}

std::string_view to_string(Level level) noexcept {
    return level_rows[static_cast<std::size_t>(level)].name;
}

std::string describe(Technique technique) {
    return core::format("{}: {}.", logic::title(technique), logic::row_of(technique).idea);
}

Band band_of(Level level) noexcept {
    return level_rows[static_cast<std::size_t>(level)].band;
}

Level level_of(double rating) noexcept {
    std::size_t level = 0;
    while (level + 1 < level_rows.size() && rating > level_rows[level].band.high) {
        ++level;
    }
    return static_cast<Level>(level);
}

}  // namespace gridwright::sudoku
