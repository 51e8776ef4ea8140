#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/nonogram/format.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// Every puzzle in `text`, each as from `Nonogram::parse`. Throws Error if there is none, or at the
/// first that is malformed.
[[nodiscard]] std::vector<Nonogram> parse_all(std::string_view text,
                                              const ReadOptions& options = {});
/// As `parse_all`, from a file.
[[nodiscard]] std::vector<Nonogram> load_all(const std::filesystem::path& path,
                                             const ReadOptions& options = {});

/// What the puzzle has, beside its clues, for which the format has no place: any of `title`,
/// `author`, `copyright`, `licence`, `catalogue`, `description`, `picture`, `saved board`, `ink`
/// and `background`.
[[nodiscard]] std::vector<std::string> left_out(const Nonogram& puzzle, Format format);

/// Throws Error if a puzzle would read back as another; what is only `left_out` is no error. A
/// partly filled board is written as the saved one.
[[nodiscard]] std::string to_text(std::span<const Nonogram> puzzles, Format format);
/// As `to_text`, to a file, which is replaced atomically.
void save_all(const std::filesystem::path& path, std::span<const Nonogram> puzzles, Format format);

}  // namespace gridwright::nonogram
