#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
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

struct FormatDescription {
    Format format;
    std::string_view name;
    /// A few words for help texts.
    std::string_view summary;
    /// With their dots, and a space between two; empty if the format has none of its own.
    std::string_view extensions;
    /// If not, the library only reads it.
    bool is_written;
    /// If not, it holds only a picture.
    bool holds_clues;
    /// Whether a trimmed line shows that its file has this format. Null if no one line does.
    bool (*is_mark)(std::string_view line);
    /// A file is the opening, its puzzles with the separator between them, and the closing.
    std::string_view opening;
    std::string_view separator;
    std::string_view closing;
    /// If not, it states one puzzle as a problem for another program.
    bool is_read;

    /// One puzzle of such a file, which may give it `number`. Throws Error as `to_text` does.
    [[nodiscard]] std::string write(const Nonogram& puzzle, std::uint64_t number = 1) const;
};

/// Every format, in the order of the enumeration.
[[nodiscard]] std::vector<FormatDescription> list_formats();
[[nodiscard]] std::optional<FormatDescription> describe_format(std::string_view name);
/// The format that owns the file name's extension, in either letter case.
[[nodiscard]] std::optional<FormatDescription> describe_format_of_file(std::string_view file_name);

}  // namespace gridwright::nonogram
