// The text of Interactive Sudoku Solver: items such as `.Cage~12~R1C1~R1C2`.

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <utility>

#include "core/format.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/notations.hpp"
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

/// The text of a puzzle, without white space.
struct IssText {
    void add(std::string_view line, std::uint64_t number) {
        if (!line.empty() && line[0] != '#') {
            lines.emplace(text.size(), number);
            std::ranges::remove_copy_if(line, std::back_inserter(text), core::is_space);
        }
    }

    std::string text;
    /// The number of each line, by where it starts.
    std::map<std::size_t, std::uint64_t> lines;
};

class IssReader {
public:
    static Draft read(const IssText& source) {
        const std::vector<std::string_view> items = split_at(source.text, ".");
        IssReader reader;
        // The shape may come anywhere, and the other items need it.
        for (const bool is_for_shape : {true, false}) {
            for (const std::string_view item : items) {
                if (!item.empty() && item.starts_with("Shape~") == is_for_shape) {
                    const auto offset = static_cast<std::size_t>(item.data() - source.text.data());
                    reader.read_item(item, std::prev(source.lines.upper_bound(offset))->second);
                }
            }
        }
        reader.settle_regions();
        reader.settle_dots();
        return std::move(reader.draft_);
    }

private:
    void read_item(std::string_view item, std::uint64_t line) {
        try {
            draft_.line = line;
            const std::vector<std::string_view> words = split_at(item, "~");
            if (!item.starts_with("Shape~")) {
                read_rule(words[0], Words(words).subspan(1));
            } else if (std::exchange(has_shape_, true)) {
                throw Error("the puzzle has a second shape");
            } else {
                draft_ = Draft(side_in(item.substr(6)));
            }
        } catch (const Error& error) {
            throw Error("", line, core::format("in {}, {}", quoted_briefly(item), error.cause()));
        }
    }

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

    void read_rule(std::string_view name, Words words) {
        const auto type = std::ranges::find(iss_types, name, &IssType::name);
        const auto edge_type = std::ranges::find(iss_edge_types, name, &IssType::name);
        if (type != iss_types.end()) {
            read_plain(*type, words);
        } else if (edge_type != iss_edge_types.end()) {
            read_edges(*edge_type, cells(words));
        } else if (name.empty() || name == "Given") {
            read_givens(words);
        } else if (!read_flag(name, words) && !read_outside(name, words)) {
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

    /// Only the first mention of a cell counts.
    void read_edges(const IssType& type, const std::vector<int>& named) {
        std::vector<int> list;
        std::ranges::copy_if(named, std::back_inserter(list),
                             [&](int place) { return std::ranges::count(list, place) == 0; });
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
            if (!contains(given, '_')) {
                throw Error(quoted_briefly(given) + " is not a given such as R1C2_3");
            }
            const int place = cell(take_until(given, "_"));
            draft_.allow(place, numbers(split_at(given, "_")));
        }
    }

    bool read_flag(std::string_view name, Words words) {
        if (!words.empty()) {
            return false;
        }
        if (name == "AntiConsecutive") {
            draft_.add("non-consecutive");
            has_anti_consecutive_ = true;
        } else if (name == "StrictKropki") {
            draft_.add("non-consecutive");
            draft_.add("anti-ratio");
        } else if (name == "NoBoxes") {
            has_boxes_ = false;
        } else if (name == "Windoku" || name == "DisjointSets") {
            from_boxes_.emplace(name == "Windoku" ? "windoku" : "disjoint", draft_.line);
        } else {
            return false;
        }
        return true;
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
        if (row != 0 && (column == 0 || column == last) == (row == last)) {
            throw Error("no diagonal starts at that cell");
        }
        return column == 0      ? draft_.line_from(start, 1, 1)
               : row == 0       ? draft_.line_from(start, 1, -1)
               : column == last ? draft_.line_from(start, -1, -1)
                                : draft_.line_from(start, -1, 1);
    }

    bool read_outside(std::string_view name, Words words) {
        if (name == "Sandwich") {
            draft_.add("sandwich", line_named(word(words, 1)), {clue_number(word(words, 0))});
        } else if (name == "LittleKiller") {
            draft_.add("little-killer", diagonal_from(cell(word(words, 1))),
                       {clue_number(word(words, 0))});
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
        if (name == "Diagonal" && words.size() == 1 && (first == "1" || first == "-1")) {
            draft_.add(first == "1" ? "rising-diagonal" : "falling-diagonal");
        } else if (name == "Quad") {
            const int corner = cell(first);
            const int opposite = draft_.cell_at(corner / draft_.side + 2, corner % draft_.side + 2);
            draft_.add("quadruple", {corner, corner + 1, opposite - 1, opposite},
                       numbers(words.subspan(1)));
        } else if (name == "Indexing" && (first == "C" || first == "R")) {
            draft_.add(first == "C" ? "column-indexer" : "row-indexer", cells(words.subspan(1)));
        } else if (name == "Jigsaw" && jigsaw_.empty() &&
                   (words.size() == 1 || (words.size() == 2 && first == size_text(draft_.side)))) {
            read_jigsaw(words.back());
        } else {
            throw Error(core::format("the rule {} is not supported", quoted_briefly(name)));
        }
    }

    /// One label may have too many cells, which are in no piece.
    void read_jigsaw(std::string_view labels) {
        if (labels.size() != draft_.candidates.size()) {
            throw Error(wrong_count("jigsaw", labels.size(), "cell", draft_.candidates.size()));
        }
        std::optional<char> background;
        for (const char label : labels) {
            const auto size = std::ranges::count(labels, label);
            background = size > draft_.side ? background.value_or(label) : background;
            if (size != draft_.side && label != background) {
                throw Error(
                    wrong_count("piece " + quoted_briefly({&label, 1}), size, "cell", draft_.side));
            }
            jigsaw_.push_back(label == background ? -1 : static_cast<unsigned char>(label));
        }
    }

    /// Beside boxes, a jigsaw's pieces are extra regions. Windows and disjoint sets follow the
    /// usual boxes, even where those are no rule.
    void settle_regions() {
        const bool fit_boxes = Shape::has_side(draft_.side);
        if (!has_boxes_ || !fit_boxes) {
            draft_.set_regions(jigsaw_.empty() ? std::vector(draft_.candidates.size(), -1)
                                               : jigsaw_);
        } else if (!jigsaw_.empty()) {
            draft_.add_extra_regions(jigsaw_);
        }
        for (const auto& [kind, line] : from_boxes_) {
            draft_.line = line;
            if (has_boxes_ || !fit_boxes) {
                draft_.add(kind);
                continue;
            }
            for (const Constraint& region : as_extra_regions(Rules::of_side(draft_.side), kind)) {
                draft_.add(region.kind, region.cells);
            }
        }
    }

    /// `AntiConsecutive` holds at dots too, which `non-consecutive` exempts. So each dot also gets
    /// a `nabner` line, which forbids consecutive digits.
    void settle_dots() {
        for (std::size_t index = draft_.constraints.size(); has_anti_consecutive_ && index-- > 0;) {
            if (draft_.constraints[index].kind.ends_with("-dot")) {
                draft_.add("nabner", draft_.constraints[index].cells);
            }
        }
    }

    Draft draft_;
    std::vector<int> jigsaw_;
    /// The rules whose cells follow from the boxes, with their lines.
    std::map<std::string_view, std::uint64_t> from_boxes_;
    bool has_shape_ = false;
    bool has_boxes_ = true;
    bool has_anti_consecutive_ = false;
};

/// A line of cells or a title may start with a dot and a letter too. But it has no `~`, and is not
/// only names such as `AntiKing`, each after one dot.
bool starts_iss(std::string_view line) {
    const std::size_t start = line.find_first_not_of('.');
    if (start == 0 || start == std::string_view::npos || core::is_digit(line[start])) {
        return false;
    }
    const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    const auto is_letter = [&](char byte) {
        return is_upper(byte) || (byte >= 'a' && byte <= 'z');
    };
    const auto is_a_name = [&](std::string_view name) {
        return !name.empty() && is_upper(name[0]) && std::ranges::all_of(name, is_letter);
    };
    for (std::string_view rest = line.substr(start); !rest.empty();) {
        std::string_view item = take_until(rest, ".");
        if (contains(item, '~')) {
            const std::string_view name = trimmed(take_until(item, "~"));
            return name.empty() ? item.size() >= 4 && core::to_lower(item[0]) == 'r' &&
                                      core::to_lower(item[2]) == 'c'
                                : is_a_name(name);
        }
        item = trimmed(item);
        if (!item.empty() && (!is_a_name(item) || std::ranges::all_of(item, is_upper))) {
            return false;
        }
    }
    return start == 1 && !contains(line, "..") && std::ranges::any_of(line, is_letter);
}

/// Joins lines into one puzzle, as ISS does. The next starts where it is certain that this one
/// ends: at a line that is a whole puzzle of another format, or that has a shape when the first had
/// too.
class IssDocument {
public:
    IssDocument(std::string_view first_line, io::LineReader& lines)
        : lines_(lines), next_(first_line) {}

    bool operator()(std::deque<Parsed>& puzzles) {
        if (next_.empty()) {
            return false;
        }
        IssText source;
        source.add(std::exchange(next_, ""), lines_.line_number());
        std::optional<Parsed> other = gather(source);
        if (!source.text.empty()) {
            puzzles.push_back(read(source));
        }
        if (other) {
            other->assumptions.emplace_back("took this for a puzzle apart from the rules above");
            puzzles.push_back(std::move(*other).at(lines_.line_number()));
        }
        return true;
    }

private:
    static constexpr std::size_t longest = std::size_t{1} << 20;

    static Parsed read(const IssText& source) {
        Parsed parsed = finish([&] { return IssReader::read(source); });
        if (source.lines.size() > 1) {
            parsed.assumptions.emplace_back(
                "joined the lines into one puzzle, as ISS does; the format line has one in each");
        }
        const std::uint64_t line = std::max(parsed.place.line, source.lines.begin()->second);
        return std::move(parsed).at(line);
    }

    /// Returns the puzzle of another format at which it stopped, if it did.
    std::optional<Parsed> gather(IssText& source) {
        bool starts_with_shape = contains(source.text, ".Shape~");
        while (source.text.size() <= longest) {
            const std::optional<std::string_view> whole = lines_.next();
            if (!whole) {
                return std::nullopt;
            }
            const std::string_view line = trimmed(*whole);
            if (line.empty() || line[0] == '#') {
                continue;
            }
            const bool has_shape = contains(line, ".Shape~");
            if (has_shape && starts_with_shape) {
                next_ = line;
                return std::nullopt;
            }
            const bool goes_on =
                contains(line, '~') || source.text.ends_with('~') || starts_iss(line);
            if (auto other =
                    goes_on || line.size() > longest ? std::nullopt : read_field(line, {})) {
                return other;
            }
            starts_with_shape = starts_with_shape || (has_shape && source.text.empty());
            source.add(line, lines_.line_number());
        }
        throw Error(lines_.name(), lines_.line_number(),
                    "the puzzle is longer than the limit of 1 MiB");
    }

    io::LineReader& lines_;
    /// The first line of the next puzzle, which was the last to be read.
    std::string next_;
};

}  // namespace

std::optional<Parsed> read_iss_line(std::string_view line) {
    if (!starts_iss(line)) {
        return std::nullopt;
    }
    IssText source;
    source.add(line, 0);
    return finish([&] { return IssReader::read(source); });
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
            .open_document = [](std::string_view first_line, io::LineReader& lines) {
                return Document(IssDocument(first_line, lines));
            }};
}

}  // namespace gridwright::sudoku
