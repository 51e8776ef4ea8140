// The text of Interactive Sudoku Solver: items such as `.Cage~12~R1C1~R1C2`.

#include <algorithm>
#include <array>
#include <memory>

#include "core/format.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/variants/clue.hpp"

namespace gridwright::sudoku {
namespace {

/// What an item has before its cells.
enum class Lead : std::uint8_t { nothing, number, optional_number };

struct IssType {
    std::string_view name;
    std::string_view kind;
    Lead lead = Lead::nothing;
};

constexpr auto iss_types = std::to_array<IssType>({
    {"AllDifferent", "killer"},
    {"AntiKing", "anti-king"},
    {"AntiKnight", "anti-knight"},
    {"Arrow", "arrow"},
    {"Between", "between"},
    {"Cage", "killer", Lead::number},
    {"DisjointSets", "disjoint"},
    {"DoubleArrow", "double-arrow"},
    {"Entropic", "entropic"},
    {"Lockout", "lockout", Lead::number},
    {"Modular", "modular", Lead::number},
    {"Palindrome", "palindrome"},
    {"PillArrow", "arrow", Lead::number},
    {"RegionSumLine", "region-sum"},
    {"Renban", "renban"},
    {"SameValues", "same-values", Lead::number},
    {"StrictXV", "anti-xv"},
    {"Sum", "sum", Lead::number},
    {"Thermo", "thermo"},
    {"Whisper", "whisper", Lead::optional_number},
    {"Windoku", "windoku"},
    {"Zipper", "zipper"},
});

/// These bind each two cells of their list that share an edge.
constexpr auto iss_edge_types = std::to_array<IssType>({
    {"WhiteDot", "white-dot"},
    {"BlackDot", "black-dot"},
    {"X", "xv"},
    {"V", "xv"},
    {"GreaterThan", "greater-than"},
});

using Words = std::span<const std::string_view>;

std::vector<std::string_view> split_at(std::string_view text, std::string_view end) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(take_until(text, end));
    }
    return parts;
}

class IssReader {
public:
    static Draft read(std::string text) {
        std::erase_if(text, core::is_space);
        const std::vector<std::string_view> items = split_at(text, ".");
        const auto shape = std::ranges::find_if(
            items, [](std::string_view item) { return item.starts_with("Shape~"); });
        IssReader reader(shape == items.end() ? 9 : side_in(shape->substr(6)));
        for (const std::string_view item : items) {
            try {
                if (const std::vector<std::string_view> words = split_at(item, "~");
                    !words.empty()) {
                    reader.read_item(words[0], Words(words).subspan(1));
                }
            } catch (const Error& error) {
                throw Error(core::format("in {}, {}", quoted_briefly(item), error.cause()));
            }
        }
        reader.settle_regions();
        reader.settle_dots();
        return std::move(reader.draft_);
    }

private:
    explicit IssReader(int side) : draft_(side) {}

    static int side_in(std::string_view shape) {
        const int side = number_in(shape.substr(0, shape.find('x'))).value_or(0);
        if (shape != size_text(side)) {
            throw Error(
                core::format("the shape {} is not a square such as 6x6", quoted_briefly(shape)));
        }
        return side;
    }

    /// Rows and columns are one character in base 17.
    static int coordinate(char symbol) { return digit_of(symbol, Alphabet::digits); }

    [[nodiscard]] int cell(std::string_view name) const {
        if (name.size() != 4 || core::to_lower(name[0]) != 'r' || core::to_lower(name[2]) != 'c') {
            throw Error(quoted_briefly(name) + " is not a cell such as R1C2");
        }
        return draft_.cell_at(coordinate(name[1]), coordinate(name[3]));
    }

    [[nodiscard]] std::vector<int> cells(Words names) const {
        std::vector<int> all(names.size());
        std::ranges::transform(names, all.begin(),
                               [&](std::string_view name) { return cell(name); });
        return all;
    }

    static std::vector<int> numbers(Words words) {
        std::vector<int> all(words.size());
        std::ranges::transform(words, all.begin(), clue_number);
        return all;
    }

    static std::string_view word(Words words, std::size_t index) {
        if (index >= words.size()) {
            throw Error("a part is missing");
        }
        return words[index];
    }

    void read_item(std::string_view name, Words words) {
        if (const auto* type = std::ranges::find(iss_types, name, &IssType::name);
            type != iss_types.end()) {
            read_plain(*type, words);
        } else if (type = std::ranges::find(iss_edge_types, name, &IssType::name);
                   type != iss_edge_types.end()) {
            read_edges(*type, cells(words));
        } else if (name.empty() || name == "Given") {
            read_givens(words);
        } else if (!read_flag(name) && !read_outside(name, words)) {
            read_other(name, words);
        }
    }

    void read_plain(const IssType& type, Words words) {
        const bool has_number = type.lead == Lead::number ||
                                (type.lead == Lead::optional_number &&
                                 core::is_digit(word(words, 0).empty() ? ' ' : words[0][0]));
        std::vector<int> values =
            has_number ? std::vector{clue_number(word(words, 0))} : std::vector<int>();
        std::vector<int> line = cells(words.subspan(values.size()));
        if (type.name == "PillArrow") {
            std::sort(line.begin(),
                      line.begin() + std::min<std::ptrdiff_t>(values[0], std::ssize(line)));
        } else if (type.name == "Whisper" && values.empty()) {
            values = {5};
        } else if (type.name == "Cage" && values[0] == 0) {
            values.clear();
        }
        draft_.add(type.kind, std::move(line), std::move(values));
    }

    void read_edges(const IssType& type, const std::vector<int>& list) {
        const std::size_t before = draft_.constraints.size();
        for (std::size_t second = 1; second < list.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                if (Clue{{}, {}, draft_.side}.distance(list[first], list[second]) == 1) {
                    draft_.add(type.kind, {list[first], list[second]},
                               std::vector(type.kind == "xv" ? 1 : 0, type.name == "X" ? 10 : 5));
                }
            }
        }
        if (draft_.constraints.size() == before) {
            throw Error("no two cells share an edge");
        }
    }

    void read_givens(Words words) {
        for (std::string_view given : words) {
            const int place = cell(take_until(given, "_"));
            draft_.allow(place, numbers(split_at(given, "_")));
        }
    }

    bool read_flag(std::string_view name) {
        if (name == "AntiConsecutive" || name == "StrictKropki") {
            draft_.add("non-consecutive");
        }
        if (name == "StrictKropki") {
            draft_.add("anti-ratio");
        }
        dots_free_nothing_ = dots_free_nothing_ || name == "AntiConsecutive";
        has_boxes_ = has_boxes_ && name != "NoBoxes";
        return name == "AntiConsecutive" || name == "StrictKropki" || name == "NoBoxes" ||
               name == "Shape";
    }

    /// A row such as `R3` from its left, or a column from its top.
    [[nodiscard]] std::vector<int> line_named(std::string_view name) const {
        const bool is_row = name.size() == 2 && core::to_lower(name[0]) == 'r';
        if (!is_row && (name.size() != 2 || core::to_lower(name[0]) != 'c')) {
            throw Error(quoted_briefly(name) + " is not a row or column such as R1");
        }
        const int number = coordinate(name[1]);
        return is_row ? draft_.line_from(draft_.cell_at(number, 1), 0, 1)
                      : draft_.line_from(draft_.cell_at(1, number), 1, 0);
    }

    /// Diagonals start at the edge and run clockwise; the top corners start the long ones.
    [[nodiscard]] std::vector<int> diagonal_from(int start) const {
        const int row = start / draft_.side;
        const int column = start % draft_.side;
        const int last = draft_.side - 1;
        if (column != 0 && row != 0 && column != last && row != last) {
            throw Error("the cell is not at the edge");
        }
        return column == 0      ? draft_.line_from(start, 1, 1)
               : row == 0       ? draft_.line_from(start, 1, -1)
               : column == last ? draft_.line_from(start, -1, -1)
                                : draft_.line_from(start, -1, 1);
    }

    bool read_outside(std::string_view name, Words words) {
        if (name == "Sandwich") {
            draft_.add("sandwich", line_named(word(words, 1)), {clue_number(words[0])});
        } else if (name == "LittleKiller") {
            draft_.add("little-killer", diagonal_from(cell(word(words, 1))),
                       {clue_number(words[0])});
        } else if (name == "XSum" || name == "Skyscraper") {
            std::vector<int> line = line_named(word(words, 0));
            for (const std::string_view number :
                 words.subspan(1, std::min<std::size_t>(2, words.size() - 1))) {
                if (!number.empty()) {
                    draft_.add(name == "XSum" ? "x-sum" : "skyscraper", line,
                               {clue_number(number)});
                }
                std::ranges::reverse(line);
            }
        } else {
            return false;
        }
        if (words.size() > (name == "XSum" || name == "Skyscraper" ? 3U : 2U)) {
            throw Error("there are too many parts");
        }
        return true;
    }

    void read_other(std::string_view name, Words words) {
        const std::string_view first = words.empty() ? "" : words[0];
        if (name == "Diagonal" && (first == "1" || first == "-1")) {
            draft_.add(first == "1" ? "rising-diagonal" : "falling-diagonal");
        } else if (name == "Quad") {
            const int corner = cell(first);
            const int opposite = draft_.cell_at(corner / draft_.side + 2, corner % draft_.side + 2);
            draft_.add("quadruple", {corner, corner + 1, opposite - 1, opposite},
                       numbers(words.subspan(1)));
        } else if (name == "Indexing" && (first == "C" || first == "R")) {
            draft_.add(first == "C" ? "column-indexer" : "row-indexer", cells(words.subspan(1)));
        } else if (name == "Jigsaw" && words.size() == 1 && jigsaw_.empty()) {
            if (first.size() != draft_.candidates.size()) {
                throw Error(wrong_count("jigsaw", first.size(), "cell", draft_.candidates.size()));
            }
            std::ranges::transform(first, std::back_inserter(jigsaw_),
                                   [](unsigned char label) { return label; });
        } else {
            throw Error(core::format("the rule {} is not supported", quoted_briefly(name)));
        }
    }

    /// Beside boxes, a jigsaw's pieces are extra regions. A label with too many cells is a
    /// background.
    void settle_regions() {
        std::vector<int> labels = jigsaw_;
        for (int& label : labels) {
            label = std::ranges::count(jigsaw_, label) == draft_.side ? label : -1;
        }
        if (!has_boxes_ || !Shape::has_side(draft_.side)) {
            draft_.set_regions(labels.empty() ? std::vector(draft_.candidates.size(), -1) : labels);
        } else if (!labels.empty()) {
            draft_.add_extra_regions(labels);
        }
        if (std::ranges::any_of(jigsaw_, [&](int label) {
                return std::ranges::count(jigsaw_, label) < draft_.side;
            })) {
            throw Error(core::format("a piece of the jigsaw has fewer than {} cells", draft_.side));
        }
    }

    /// Its rule against consecutive digits holds at dots too, where ours does not.
    void settle_dots() {
        for (std::size_t index = draft_.constraints.size(); dots_free_nothing_ && index-- > 0;) {
            if (draft_.constraints[index].kind.ends_with("-dot")) {
                draft_.add("nabner", draft_.constraints[index].cells);
            }
        }
    }

    Draft draft_;
    std::vector<int> jigsaw_;
    bool has_boxes_ = true;
    bool dots_free_nothing_ = false;
};

/// A line of cells may start with a dot and a letter too, but has no `~` and no word.
bool starts_iss(std::string_view line) {
    const std::size_t start = line.find_first_not_of('.');
    if (start == 0 || start == std::string_view::npos) {
        return false;
    }
    const std::string_view name = line.substr(start, line.find_first_of("~. \t", start) - start);
    const std::string_view rest = line.substr(start + name.size());
    if (name.empty()) {
        return rest.size() > 5 && core::to_lower(rest[1]) == 'r' && core::to_lower(rest[3]) == 'c';
    }
    const auto is_letter = [](char byte) {
        return core::to_lower(byte) >= 'a' && core::to_lower(byte) <= 'z';
    };
    const bool is_flag = name == "Windoku" || name == "NoBoxes" || name == "DisjointSets" ||
                         name.starts_with("Anti") || name.starts_with("Strict");
    return std::ranges::all_of(name, is_letter) &&
           (is_flag || (rest.starts_with('~') && name[0] < 'a'));
}

/// All of the input is one puzzle, except that a line with a second `.Shape` in front starts the
/// next.
Document open_iss(std::string_view first_line, io::LineReader& lines) {
    constexpr std::size_t longest = std::size_t{1} << 20;
    return [&lines, text = std::string(first_line),
            start = lines.line_number()](std::deque<Parsed>& puzzles) mutable {
        if (text.empty()) {
            return false;
        }
        std::optional<std::string_view> line;
        while ((line = lines.next()) &&
               !(line->starts_with(".Shape~") && contains(text, ".Shape~"))) {
            text += trimmed(*line).starts_with('#') ? "" : *line;
            if (text.size() > longest) {
                throw Error(lines.name(), start, "the puzzle is longer than the limit of 1 MiB");
            }
        }
        puzzles.push_back(finish([&] { return IssReader::read(text); }).at(start));
        text = line.value_or("");
        start = lines.line_number();
        return true;
    };
}

}  // namespace

std::optional<Parsed> read_iss_line(std::string_view line) {
    return starts_iss(line)
               ? std::optional(finish([&] { return IssReader::read(std::string(line)); }))
               : std::nullopt;
}

FormatInfo iss_format() {
    return {.format = Format::iss,
            .name = "iss",
            .summary = "the text of Interactive Sudoku Solver",
            .extension = ".iss",
            .layout = Layout::rows,
            .sizes = Sizes::any,
            .read_line = read_iss_line,
            .starts_document = starts_iss,
            .open_document = open_iss};
}

}  // namespace gridwright::sudoku
