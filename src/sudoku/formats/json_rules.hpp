#pragma once

// A puzzle's rules in the JSON form: the keys `box`, `side`, `rules`, `regions` and `constraints`.

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "io/json.hpp"
#include "io/json_line.hpp"

namespace gridwright::sudoku {

/// The rules that the members of one object state, before the size of its puzzles is known. The
/// object must outlive them.
class StatedRules {
public:
    /// Returns whether the member, whose key is in lower case, is one of the form's. Throws Error
    /// if it is, and cannot be applied.
    bool read(std::string_view key, const io::Json& member);

    [[nodiscard]] bool empty() const noexcept {
        return names_.empty() && regions_.empty() && constraints_.empty();
    }
    /// Known if there are regions, or if it is said that there are none.
    [[nodiscard]] std::optional<int> side() const;
    /// Throws Error if they do not fit its size, or name a variant without its clues.
    [[nodiscard]] Rules added_to(Rules rules) const;

private:
    bool read_regions(const io::Json& member);
    [[nodiscard]] bool is_latin() const;

    std::set<std::string> names_;
    std::vector<int> regions_;
    std::optional<int> side_;
    std::vector<const io::Json*> constraints_;
};

/// Adds nothing for classic 9x9 rules.
void add_rules(io::JsonLine& json, const Rules& rules);

}  // namespace gridwright::sudoku
