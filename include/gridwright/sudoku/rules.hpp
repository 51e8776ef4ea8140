#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/sudoku/digits.hpp"

namespace gridwright::sudoku {

/// The size of a grid and of its boxes, from 4x4 to 25x25.
class Shape {
public:
    /// 9x9.
    constexpr Shape() = default;
    /// Throws Error unless both are at least 2 and their product, the side, is at most 25.
    Shape(int box_height, int box_width);

    /// The usual boxes for a side: the nearest to square that are no higher than wide, such as 2x3
    /// for 6 and 3x4 for 12. Throws Error unless `has_side(side)`.
    [[nodiscard]] static Shape of_side(int side);
    /// Whether `side` is from 4 to 25 and not a prime.
    [[nodiscard]] static bool has_side(int side) noexcept;

    [[nodiscard]] constexpr int box_height() const noexcept { return box_height_; }
    [[nodiscard]] constexpr int box_width() const noexcept { return box_width_; }
    /// The number of rows, of columns, of boxes and of digits.
    [[nodiscard]] constexpr int side() const noexcept { return box_height_ * box_width_; }
    [[nodiscard]] constexpr int cell_count() const noexcept { return side() * side(); }
    /// The box that holds a cell. All three count from 0, from the top left.
    [[nodiscard]] constexpr int box(int row, int column) const noexcept {
        return row / box_height_ * box_height_ + column / box_width_;
    }
    /// 1 to `side()`.
    [[nodiscard]] constexpr Digits digits() const noexcept {
        return Digits::from_bits((1U << side()) - 1);
    }

    friend constexpr bool operator==(Shape, Shape) = default;

private:
    int box_height_ = 3;
    int box_width_ = 3;
};

/// One rule or clue beyond the rows, columns and regions. docs/sudoku-variants.md says what each
/// kind takes.
struct Constraint {
    /// The name of a variant, such as `diagonal`.
    std::string kind;
    /// Each is `row * side + column`, counted from 0.
    std::vector<int> cells = {};
    std::vector<int> values = {};

    friend auto operator<=>(const Constraint&, const Constraint&) = default;
};

/// A variant's rule, in words for a player.
struct RuleSentence {
    std::string name;
    std::string text;

    friend bool operator==(const RuleSentence&, const RuleSentence&) = default;
};

class Geometry;

/// What a solution must obey: each row, column and region holds each digit once, and every
/// constraint holds. It never changes, and its copies share their data.
class Rules {
public:
    /// Classic 9x9.
    Rules() = default;
    /// The classic rules of a shape.
    Rules(Shape shape) noexcept : side_(shape.side()), boxes_(shape) {}
    Rules(int box_height, int box_width) : Rules(Shape(box_height, box_width)) {}

    /// The usual boxes for a side from 4 to 25, or for a prime no regions. Throws Error on another.
    [[nodiscard]] static Rules of_side(int side);
    /// The inverse of `to_string`. Throws Error on any other text.
    [[nodiscard]] static Rules from_string(std::string_view text);

    /// With these regions in place of its own: a label for each cell, in row order, or none at all
    /// for a Latin square. Throws Error unless each label has `side()` cells.
    [[nodiscard]] Rules with_regions(std::span<const int> labels) const;
    /// With more constraints. Throws Error if one is of no known kind, or is malformed.
    [[nodiscard]] Rules with(std::span<const Constraint> constraints) const;
    [[nodiscard]] Rules with(const Constraint& constraint) const;
    /// With these constraints in place of its own.
    [[nodiscard]] Rules with_only(std::span<const Constraint> constraints) const;
    /// With a rule that needs no clues, such as `diagonal`.
    [[nodiscard]] Rules with(std::string_view name) const;

    /// The number of rows, of columns and of digits.
    [[nodiscard]] int side() const noexcept { return side_; }
    [[nodiscard]] int cell_count() const noexcept { return side_ * side_; }
    /// 1 to `side()`.
    [[nodiscard]] Digits digits() const noexcept { return Digits::from_bits((1U << side_) - 1); }
    /// Present if the regions are boxes.
    [[nodiscard]] std::optional<Shape> boxes() const noexcept { return boxes_; }
    /// Each cell's region, numbered from 0 as they first occur. Empty for a Latin square.
    [[nodiscard]] std::span<const int> regions() const;
    /// Each once, in an order that does not depend on how they were added.
    [[nodiscard]] std::span<const Constraint> constraints() const noexcept;
    /// The variants that it has, such as `jigsaw` and `diagonal`; `latin` if it has no regions.
    [[nodiscard]] std::vector<std::string> names() const;
    /// One for each variant, or several if its clues differ in their rule.
    [[nodiscard]] std::vector<RuleSentence> sentences() const;

    /// Whether it has rows, columns and boxes, and nothing else.
    [[nodiscard]] bool is_classic() const noexcept { return !variant_; }
    /// The rules of a Grid, and the only ones that the 9x9 engines know.
    [[nodiscard]] bool is_classic_9x9() const noexcept { return is_classic() && side_ == 9; }

    /// The sets of cells that hold each digit once: the rows, the columns, the regions, then any
    /// that the constraints add.
    [[nodiscard]] std::span<const std::vector<int>> houses() const;
    /// The cells that must differ from `cell`, in row order. Throws Error if there is no such cell.
    [[nodiscard]] std::vector<int> peers(int cell) const;

    /// One line: the boxes of classic rules, such as `2x3`, and otherwise JSON.
    [[nodiscard]] std::string to_string() const;

    friend bool operator==(const Rules& a, const Rules& b) noexcept;

private:
    friend Geometry;
    Rules(int side, std::vector<int> regions, std::vector<Constraint> constraints);

    int side_ = 9;
    std::optional<Shape> boxes_ = Shape();
    /// Null for classic rules, so that copying those touches no shared memory.
    std::shared_ptr<const Geometry> variant_;
};

struct VariantInfo {
    std::string_view name;
    /// The rule, in a sentence.
    std::string_view rule;
    /// If so, its name alone cannot be added to a puzzle.
    bool needs_clues = false;
    /// Whether `GenerateOptions::rules` may name it.
    bool is_generated = true;
};

/// Every variant that the library knows, in the order of docs/sudoku-variants.md.
[[nodiscard]] std::vector<VariantInfo> variants();

}  // namespace gridwright::sudoku
