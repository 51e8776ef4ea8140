#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonogram/formats/clue_line.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {

struct NumberList {
    ClueLine clue = {};
    /// Each number as `0`, `1` or `+`, since the list may be a row of a picture.
    std::string digits = {};
};

/// What the value after a name is.
enum class Role : std::uint8_t {
    unnamed,
    ignored,
    rows,
    columns,
    row_colours,
    column_colours,
    picture,
    givens,
    palette,
    width,
    height,
    title,
    author,
    copyright,
    licence,
    catalogue,
};

/// `ignored` for a name that says nothing.
[[nodiscard]] Role role_of(std::string_view name);

/// What the lists and values of one puzzle have said so far.
class ListDraft {
public:
    void add_lists(Role role, std::vector<NumberList> lists, std::uint64_t line);
    void add_strings(Role role, std::vector<std::string> strings, std::uint64_t line);
    void add_value(Role role, const std::string& text, std::uint64_t line);
    void add_colour(const std::string& letter, const std::string& shade);

    [[nodiscard]] bool is_begun() const noexcept { return rows_ || columns_ || !picture_.empty(); }
    [[nodiscard]] bool has_clues() const noexcept { return rows_ && columns_; }
    /// 0 until it has any value.
    [[nodiscard]] std::uint64_t first_line() const noexcept { return first_line_; }
    void start_at(std::uint64_t line) noexcept {
        first_line_ = first_line_ == 0 ? line : first_line_;
    }

    [[nodiscard]] Entry finish(const Source& source);

private:
    [[nodiscard]] bool colour(std::vector<ClueLine>& clues,
                              const std::vector<std::string>& letters);
    [[nodiscard]] Entry assemble_all(const Source& source);

    std::uint64_t first_line_ = 0;
    std::optional<std::vector<ClueLine>> rows_;
    std::optional<std::vector<ClueLine>> columns_;
    bool is_order_assumed_ = false;
    std::vector<std::string> row_colours_;
    std::vector<std::string> column_colours_;
    std::vector<std::string> picture_;
    std::vector<std::string> givens_;
    /// The first list without a name, if it may be a picture.
    std::vector<std::string> lone_picture_;
    std::optional<int> width_;
    std::optional<int> height_;
    Inks inks_;
    Details details_;
};

}  // namespace gridwright::nonogram
