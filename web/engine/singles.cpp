#include <algorithm>

#include "core/format.hpp"
#include "engine.hpp"

namespace gridwright::web {
namespace {

struct Single {
    /// None if the digit is taken from the solution.
    std::optional<sudoku::Technique> technique;
    int cell;
    /// Where to look, as cells and in words.
    std::vector<int> focus;
    std::string place;
    std::string reason;
    std::vector<Placed> premises = {};
    /// Whether the focus is a region of a jigsaw, which is no rectangle.
    bool is_region = false;
};

class SingleFinder {
public:
    SingleFinder(const sudoku::Puzzle& filled, const sudoku::Puzzle& solution)
        : filled_(filled), solution_(solution), marks_(candidates(filled)), side_(filled.side()) {
        for (int cell = 0; cell < side_ * side_; ++cell) {
            if (digit_at(filled, cell) == 0) {
                blanks_.push_back(cell);
            }
        }
    }

    [[nodiscard]] Single find() const {
        // A player looks in boxes first. In `Rules::houses` they follow the rows and the columns.
        for (const int kind : {2, 0, 1}) {
            for (const int cell : blanks_) {
                if (const std::optional<Single> single = hidden(cell, kind)) {
                    return *single;
                }
            }
        }
        const int cell =
            std::ranges::min(blanks_, {}, [&](int blank) { return marks_.cells()[blank].size(); });
        if (marks_.cells()[cell].size() > 1) {
            return {{},
                    cell,
                    {cell},
                    name(cell),
                    "No single is left, and harder steps are explained only for plain 9x9 puzzles. "
                    "This digit comes from the solution."};
        }
        Single single = {sudoku::Technique::naked_single,
                         cell,
                         {cell},
                         name(cell),
                         core::format("Every other digit is ruled out of {}.", name(cell))};
        for (const int digit : filled_.rules().digits()) {
            cite(cell, digit, single.premises);
        }
        return single;
    }

    void write(JsonLine& json, const Single& single) const {
        if (single.technique) {
            json.add("technique", to_string(*single.technique))
                .add("title", title_of(*single.technique));
            json.add("description", describe(*single.technique));
        } else {
            json.add("technique", "solution").add("title", "From the solution");
            json.add("description", "No single is left, so the next hint gives a digit away.");
        }
        json.add("nudge", core::format("Look at {}.", single.place));
        json.add("text", core::format("{} Put {} in {}.", single.reason, symbol(single.cell),
                                      name(single.cell)));
        add_digits(json, "placements", side_, {{single.cell, digit_at(solution_, single.cell)}});
        add_digits(json, "eliminations", side_, {});
        add_digits(json, "premises", side_, single.premises);
        const bool is_one_area = !single.is_region;
        json.add_objects("focus", std::span(single.focus).first(is_one_area ? 1 : side_),
                         [&](JsonLine& area, int first) {
                             const int last = is_one_area ? single.focus.back() : first;
                             area.add("row", first / side_ + 1).add("column", first % side_ + 1);
                             area.add("height", last / side_ - first / side_ + 1)
                                 .add("width", last % side_ - first % side_ + 1);
                         });
    }

private:
    [[nodiscard]] std::string name(int cell) const {
        return core::format("r{}c{}", cell / side_ + 1, cell % side_ + 1);
    }
    [[nodiscard]] char symbol(int cell) const { return solution_.to_string()[cell]; }

    /// Adds a filled cell that keeps `digit` out of `cell`, unless a premise does so already.
    void cite(int cell, int digit, std::vector<Placed>& premises) const {
        std::vector<int> holders = filled_.rules().peers(cell);
        std::erase_if(holders, [&](int peer) { return digit_at(filled_, peer) != digit; });
        const auto is_holder = [&](Placed cited) {
            return std::ranges::count(holders, cited.cell) > 0;
        };
        if (!holders.empty() && std::ranges::none_of(premises, is_holder)) {
            premises.push_back({holders[0], digit});
        }
    }

    [[nodiscard]] std::optional<Single> hidden(int cell, int kind) const {
        const sudoku::Rules& rules = filled_.rules();
        if (kind == 2 && rules.regions().empty()) {
            return std::nullopt;
        }
        const int index = kind == 2   ? rules.regions()[cell]
                          : kind == 0 ? cell / side_
                                      : cell % side_;
        const std::vector<int>& house = rules.houses()[kind * side_ + index];
        const int digit = digit_at(solution_, cell);
        std::vector<int> others = house;
        std::erase_if(others,
                      [&](int other) { return other == cell || digit_at(filled_, other) != 0; });
        if (std::ranges::any_of(others,
                                [&](int other) { return marks_.cells()[other].contains(digit); })) {
            return std::nullopt;
        }
        const std::array kinds = {"row", "column", rules.boxes() ? "box" : "region"};
        const std::string place = core::format("{} {}", kinds[kind], index + 1);
        Single single = {
            sudoku::Technique::hidden_single, cell, house, place,
            core::format("In {}, only {} can take {}.", place, name(cell), symbol(cell))};
        single.is_region = kind == 2 && !rules.boxes();
        for (const int other : others) {
            cite(other, digit, single.premises);
        }
        return single;
    }

    const sudoku::Puzzle& filled_;
    const sudoku::Puzzle& solution_;
    sudoku::Puzzle marks_;
    int side_;
    std::vector<int> blanks_;
};

}  // namespace

JsonText next_single(const sudoku::Puzzle& filled, const sudoku::Puzzle& solution) {
    const SingleFinder finder(filled, solution);
    return JsonLine::object([&](JsonLine& json) { finder.write(json, finder.find()); });
}

}  // namespace gridwright::web
