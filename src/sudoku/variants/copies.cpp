// Cells that repeat the digits of others.

#include <algorithm>
#include <functional>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// The cells, cut into `count` equal parts. Throws Error if they cannot be.
std::vector<Cells> equal_parts_of(const Clue& clue, int count) {
    if (count < 2 || clue.size() % count != 0) {
        throw Error("its cells must make two or more parts of one size");
    }
    std::vector<Cells> parts;
    for (int size = clue.size() / count, start = 0; start < clue.size(); start += size) {
        parts.push_back(clue.cells.subspan(start, size));
    }
    return parts;
}

/// Letters tell the parts of one clue from those of another of its kind.
void draw_parts(const Clue& clue, const Brush& brush, int count, std::string_view kind,
                Stroke border) {
    char letter = 'a';
    for (int earlier = 0; const Constraint& other : clue.all) {
        if (other.cells.data() == clue.cells.data()) {
            letter = static_cast<char>(letter + earlier % 26);
        }
        earlier += other.kind == kind ? 1 : 0;
    }
    for (const Cells part : equal_parts_of(clue, count)) {
        brush.shade(part, 0xE4ECDC);
        brush.outline(part, 0.06, border);
        for (const int cell : part) {
            brush.text({brush.centre(cell).x + 0.3, brush.centre(cell).y + 0.3}, {letter}, 0.22,
                       draw::grey);
        }
    }
}

std::vector<int> sorted_digits(Cells cells, Filling digits) {
    std::vector<int> sorted;
    for (const int cell : cells) {
        sorted.push_back(digits[cell]);
    }
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

}  // namespace

Family copies() {
    const Variant palindrome = {
        .name = "palindrome",
        .rule = "A plain grey line reads the same from both ends.",
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                return std::equal(clue.cells.begin(), clue.cells.end(), clue.cells.rbegin(),
                                  [&](int a, int b) { return digits[a] == digits[b]; });
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const int same = primitives.relation(std::equal_to());
                for (int near = 0, far = clue.size() - 1; near < far; ++near, --far) {
                    primitives.add_pair(clue.cells[near], clue.cells[far], same);
                }
            },
        .look = {Layer::wide_lines, {0.21, 0xB4B4B4}},
    };
    const Variant clone = {
        .name = "clone",
        .rule =
            "Two shapes with a solid outline and the same letter hold the same digits in the same "
            "places.",
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                return all_pairs(clue.cells, digits, std::equal_to(), clue.size() / 2);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_pairs(clue.cells, primitives.relation(std::equal_to()),
                                     equal_parts_of(clue, 2)[0].size());
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         draw_parts(clue, brush, 2, "clone", {0.03, 0x86A06C});
                     }},
    };
    const Variant same_values = {
        .name = "same-values",
        .rule =
            "Areas with a dashed outline and the same letter hold the same digits, in any order.",
        .form = Form::line(0, 1),
        .holds =
            [](const Clue& clue, Filling digits) {
                const std::vector<Cells> parts = equal_parts_of(clue, clue.value_or(2));
                return std::ranges::all_of(parts, [&](Cells part) {
                    return sorted_digits(part, digits) == sorted_digits(parts[0], digits);
                });
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const std::vector<Cells> parts = equal_parts_of(clue, clue.value_or(2));
                for (std::size_t part = 1; part < parts.size(); ++part) {
                    // The sum with no counted digit is that of the digits themselves.
                    for (int digit = 0; digit <= clue.side; ++digit) {
                        primitives.sums.emplace_back()
                            .add(parts[0])
                            .add(parts[part], -1)
                            .counted_digit = digit;
                    }
                }
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         draw_parts(clue, brush, clue.value_or(2), "same-values",
                                    {0.03, 0x86A06C, Stroke::Pattern::dashed});
                     }},
    };
    return {palindrome, clone, same_values};
}

}  // namespace gridwright::sudoku::variant
