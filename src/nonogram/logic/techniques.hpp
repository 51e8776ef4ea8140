#pragma once

#include <functional>
#include <optional>
#include <string>

#include "nonogram/logic/sheet.hpp"

namespace gridwright::nonogram {

/// The hardest of the patterns that have a name.
inline constexpr auto last_pattern =
    static_cast<Technique>(static_cast<int>(Technique::line_argument) - 1);

/// Shows `wants` the findings of a line, easiest first, and returns the first that it accepts. The
/// line must have an arrangement.
std::optional<Finding> find_in(const LineState& line, Technique hardest,
                               const std::function<bool(const Finding&)>& wants);

/// The same, without the techniques before `easiest`.
std::optional<Finding> find_among(const LineState& line, Technique easiest, Technique hardest,
                                  const std::function<bool(const Finding&)>& wants);

/// A finding in words that need nothing but themselves: the line, the reason and the conclusion.
/// The sheet must not have its cuts yet. `supposed` says that it rests on an assumption.
[[nodiscard]] std::string words_for_finding(const Sheet& sheet, int line, const Finding& finding,
                                            bool supposed);
/// The cells of its line that a finding's reason draws on.
[[nodiscard]] Stretch scope_of(const LineState& line, const Finding& finding);

[[nodiscard]] Technique hardest_of(Level level) noexcept;
[[nodiscard]] Level level_of(Technique technique) noexcept;
/// Whether the finding leaves some cell a single value.
[[nodiscard]] bool decides_a_cell(const Finding& finding) noexcept;

}  // namespace gridwright::nonogram
