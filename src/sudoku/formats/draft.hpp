#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/json.hpp"
#include "sudoku/formats/cells.hpp"

namespace gridwright::sudoku {

/// A variant that is being read. Its calls throw Error, with the cause, on what is malformed.
struct Draft {
    explicit Draft(int grid_side = 9);

    /// The cell of a row and column that count from 1.
    [[nodiscard]] int cell_at(int row, int column) const;
    /// The cells from one on, in equal steps, to the edge of the grid.
    [[nodiscard]] std::vector<int> line_from(int cell, int down, int across) const;

    /// Leaves a cell only those of its candidates that are among these digits.
    void allow(int cell, const std::vector<int>& digits);
    void add(std::string_view kind, std::vector<int> cells = {}, std::vector<int> values = {});
    /// A cage for each label, with the one sum that is not 0 among its cells.
    void add_cages(const std::vector<int>& labels, const std::vector<int>& sums);
    /// One for each label that is not negative.
    void add_extra_regions(const std::vector<int>& labels);
    /// Regions in place of boxes; a negative label is no region. Unless all have their full size,
    /// they become extra regions of a Latin square.
    void set_regions(const std::vector<int>& labels);

    /// `plain` with the constraints. Throws Error at the line of the first that it cannot take.
    [[nodiscard]] Rules added_to(const Rules& plain) const;

    int side;
    std::vector<Digits> candidates;
    /// Left out, the usual boxes.
    std::optional<std::vector<int>> regions = {};
    std::vector<Constraint> constraints = {};
    Record record = {};
    /// Rules that the file has only in words.
    std::string prose = {};
    std::vector<std::string> assumptions = {};
    /// The line that is being read, if a puzzle may have several, and that of each constraint.
    std::uint64_t line = 0;
    std::vector<std::uint64_t> lines = {};
};

/// The puzzle of the draft that `read` makes, or else the cause and line of the Error that it
/// throws.
[[nodiscard]] Parsed finish(const std::function<Draft()>& read);

/// The houses that a rule such as `windoku` adds.
[[nodiscard]] std::vector<Constraint> as_extra_regions(const Rules& plain, std::string_view name);
/// As we write them for other programs to show.
[[nodiscard]] std::string rules_in_words(const Rules& rules);

/// The row and column of a name such as `R1C2`, in either case, whose numbers are decimal.
[[nodiscard]] std::pair<int, int> place_named(std::string_view name);
/// Whether a member of JSON says anything: it is not `null`, `false` or empty.
[[nodiscard]] bool is_in_use(const io::Json& member);
/// The value of a clue, which must be a whole number.
[[nodiscard]] int clue_number(std::string_view text);
/// For each cell, the first in row order of those that `joins` connects it with over edges.
[[nodiscard]] std::vector<int> patches(int side,
                                       const std::function<bool(int cell, int next)>& joins);
/// A piece of a file for a message: short, and in quotes.
[[nodiscard]] std::string quoted_briefly(std::string_view text);

}  // namespace gridwright::sudoku
