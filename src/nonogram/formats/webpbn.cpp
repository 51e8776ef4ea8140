// The XML of webpbn.com, pbnsolve and Number Loom.

#include <algorithm>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "io/xml.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

using io::XmlElement;

/// The format has no element for a licence, and none for given cells.
constexpr std::string_view licence_note = "License: ";
constexpr std::string_view givens_id = "givens";

bool is_named(const XmlElement& element, std::string_view name) {
    return std::ranges::equal(element.name(), name, {}, to_lower);
}

/// In lower case.
std::string attribute_of(const XmlElement& element, const char* name, std::string_view usual = {}) {
    std::optional<std::string_view> value = element.attribute(name);
    if (!value) {
        std::string upper = name;
        std::ranges::transform(upper, upper.begin(),
                               [](char letter) { return letter - 'a' + 'A'; });
        value = element.attribute(upper.c_str());
    }
    return lower_case(trimmed(value.value_or(usual)));
}

std::string words_of(const XmlElement& element) {
    return std::string(trimmed(element.text()));
}

/// Reads one `puzzle` element. Its faults are thrown.
class PuzzleElement {
public:
    PuzzleElement(Source& source, const XmlElement& puzzle, const Details& of_set)
        : puzzle_(puzzle), draft_{.source = &source, .line = puzzle.line(), .details = of_set} {}

    Entry read(const std::vector<std::string>& unkept_of_set) {
        for (const std::string& name : unkept_of_set) {
            draft_.leave_out(name);
        }
        if (const std::string type = attribute_of(puzzle_, "type", "grid"); type != "grid") {
            fail(puzzle_, "puzzles of the type " + in_quotes(type) + " are not supported");
        }
        draft_.inks[default_ink].symbol = 'X';
        background_ = ink_named(attribute_of(puzzle_, "backgroundcolor", "white"));
        usual_ = ink_named(attribute_of(puzzle_, "defaultcolor", "black"));
        const std::vector<XmlElement> parts = puzzle_.children();
        for (const XmlElement& part : parts) {
            read_heading(part);
        }
        if (!draft_.inks.with_symbol('.')) {
            ink_named("white");
        }
        for (const XmlElement& part : parts) {
            if (is_named(part, "clues")) {
                read_clues(part);
            } else if (is_named(part, "solution")) {
                read_solution(part);
            }
        }
        return finish();
    }

private:
    [[noreturn]] void fail(const XmlElement& element, const std::string& cause) const {
        throw Error(draft_.source->name(), element.line(), cause);
    }

    Ink ink_named(const std::string& key) {
        if (!draft_.inks.find(key)) {
            draft_.inks[draft_.inks.add(key)] = {
                key, key.size() > 1 ? core::clean_text(key) : "", {}, key == "white" ? '.' : '\0'};
        }
        return draft_.inks.add(key);
    }

    void read_heading(const XmlElement& part) {
        Details& details = draft_.details;
        for (const auto& [name, field] : {std::pair{"title", &details.title},
                                          {"author", &details.author},
                                          {"copyright", &details.copyright},
                                          {"description", &details.description},
                                          {"source", &details.catalogue},
                                          {"id", &id_}}) {
            if (is_named(part, name)) {
                *field = words_of(part);
                return;
            }
        }
        if (is_named(part, "note") && words_of(part).starts_with(licence_note)) {
            details.licence = words_of(part).substr(licence_note.size());
        } else if (is_named(part, "color")) {
            declare(part);
        } else if (!is_named(part, "clues") && !is_named(part, "solution")) {
            draft_.leave_out(part.name());
        }
    }

    void declare(const XmlElement& colour) {
        const Ink ink = ink_named(attribute_of(colour, "name"));
        draft_.inks[ink].rgb = rgb_of(trimmed(colour.text()));
        const std::string_view symbol =
            colour.attribute("char").value_or(colour.attribute("CHAR").value_or(""));
        if (!symbol.empty()) {
            if (const std::optional<Ink> holder = draft_.inks.with_symbol(symbol.front())) {
                draft_.inks[*holder].symbol = '\0';
            }
            draft_.inks[ink].symbol = symbol.front();
        }
    }

    void read_clues(const XmlElement& clues) {
        const std::string type = attribute_of(clues, "type");
        std::vector<ClueLine>& lines = type == "rows" ? draft_.rows : draft_.columns;
        if (!lines.empty() || (type != "rows" && type != "columns")) {
            fail(clues, "expected one <clues> of the type 'rows' and one of the type 'columns'");
        }
        for (const XmlElement& line : clues.children()) {
            if (!is_named(line, "line")) {
                fail(line, "expected <line>, not " + in_quotes(line.name()));
            }
            if (lines.size() == max_side) {
                fail(line, side_refusal());
            }
            lines.push_back(read_line(line));
        }
    }

    ClueLine read_line(const XmlElement& line) {
        ClueLine clue{.number = line.line()};
        const std::vector<XmlElement> counts = line.children();
        clue.clue.reserve(counts.size());
        if (counts.empty() && !trimmed(line.text()).empty()) {
            fail(line, "expected each number of a <line> in a <count>");
        }
        for (const XmlElement& count : counts) {
            const std::optional<int> length = whole_number(trimmed(count.text()));
            if (!is_named(count, "count") || !length) {
                fail(count, "expected a <count> that holds a whole number");
            }
            const bool is_plain = !count.attribute("color") && !count.attribute("COLOR");
            const std::string colour = is_plain ? "" : attribute_of(count, "color");
            const Ink ink = colour.empty() ? usual_ : ink_named(colour);
            if (ink == background_ && *length > 0) {
                fail(count, "a run has the colour of the background");
            }
            clue.add(*length, ink);
        }
        return clue;
    }

    void read_solution(const XmlElement& solution) {
        const std::string type = attribute_of(solution, "type", "goal");
        const bool is_givens = attribute_of(solution, "id") == givens_id;
        InkPicture& picture = type != "saved" ? draft_.goal
                              : is_givens     ? draft_.givens
                                              : draft_.saved;
        for (const XmlElement& image : solution.children()) {
            if (!is_named(image, "image") || !picture.empty()) {
                draft_.leave_out(is_named(image, "image") ? solution.name() : image.name());
            }
            if (is_named(image, "image") && (picture.empty() || type != "solution")) {
                picture = read_image(image);
            }
        }
    }

    /// If it is malformed, its last row is empty. That matters only if the puzzle needs it.
    InkPicture read_image(const XmlElement& image) {
        const std::string text = image.text();
        InkPicture picture;
        for (std::string_view rest = text; !trimmed(rest).empty();) {
            std::vector<Ink>& row = picture.emplace_back();
            row.reserve(picture.front().size());
            if (!trimmed(take_until(rest, "|")).empty() || !read_row(take_until(rest, "|"), row) ||
                row.size() != picture.front().size()) {
                bad_image_ = image;
                row.clear();
                break;
            }
        }
        return picture;
    }

    bool read_row(std::string_view row, std::vector<Ink>& cells) const {
        while (!row.empty()) {
            std::string_view choices = row.substr(0, 1);
            row.remove_prefix(1);
            choices = choices == "[" ? take_until(row, "]") : choices;
            const std::optional<Ink> ink = choices.size() == 1 && choices != "?"
                                               ? draft_.inks.with_symbol(choices.front())
                                               : any_ink;
            if (ink) {
                cells.push_back(ink == background_ ? no_ink : *ink);
            } else if (!is_space(choices.front())) {
                return false;
            }
        }
        return true;
    }

    Entry finish() {
        if (draft_.rows.empty() != draft_.columns.empty()) {
            fail(puzzle_, std::string("the puzzle has no clues of the type ") +
                              (draft_.rows.empty() ? "'rows'" : "'columns'"));
        }
        if (draft_.rows.empty() && bad_image_) {
            fail(*bad_image_,
                 "expected rows of one length between bars, in the characters of declared colours");
        }
        if (draft_.rows.empty() && draft_.goal.empty() && draft_.saved.empty()) {
            fail(puzzle_, "the puzzle has neither clues nor a goal");
        }
        std::string& catalogue = draft_.details.catalogue;
        catalogue += catalogue.empty() || id_.empty() ? id_ : ' ' + id_;
        const Inks::Details& paper = draft_.inks[background_];
        draft_.background = paper.rgb ? *paper.rgb : rgb_of(paper.name).value_or(draft_.background);
        return draft_.finish();
    }

    XmlElement puzzle_;
    Draft draft_;
    std::string id_;
    Ink background_ = default_ink;
    Ink usual_ = default_ink;
    std::optional<XmlElement> bad_image_;
};

/// That of the tag at the start of `text`, with any `/` before it.
std::string tag_name(std::string_view text) {
    constexpr std::size_t longest = 16;
    const std::string_view start = text.substr(1, longest);
    return lower_case(start.substr(0, start.find_first_of(" \t/>", 1)));
}

struct XmlPiece {
    /// In lower case.
    std::string name;
    std::uint64_t line = 0;
    /// The whole element, or what there is of it. It stops just past the parser's limit.
    std::string text = {};
};

/// Cuts a set into the elements that are parsed one at a time, so that memory does not grow with
/// their number and a fault spoils only its own puzzle.
class XmlCutter {
public:
    explicit XmlCutter(Source& source) : source_(&source) {}

    /// A `puzzle`, or outside of one a detail of the set. Where a `puzzleset`
    /// starts, it gives a piece with no text.
    std::optional<XmlPiece> next() {
        while (find_tag()) {
            const std::string name = tag_name(rest_);
            if (open_ && (name == "puzzle" || name == "puzzleset")) {
                break;
            }
            if (open_ && name == '/' + open_->name) {
                pass_through(">");
                break;
            }
            if (!open_ &&
                contains(" puzzle author copyright source title description ", ' ' + name + ' ')) {
                open_ = {name, line_.number};
                if (!pass_through(">") || open_->text.ends_with("/>")) {
                    break;
                }
                continue;
            }
            pass(1);
            is_in_set_ = name == "puzzleset" || (is_in_set_ && name != "/puzzleset");
            if (name == "puzzleset") {
                return XmlPiece{name};
            }
        }
        return std::exchange(open_, std::nullopt);
    }

private:
    /// Moves on to a tag that may start or end a piece. Returns false if the XML ends first.
    bool find_tag() {
        while (!rest_.empty() ||
               (source_->peek() != nullptr &&
                (open_ || is_in_set_ || !source_->is_at_other_format()) && next_line())) {
            pass(std::min(rest_.find('<'), rest_.size()));
            // Most tags are those of `count` and `line`, which need no closer look.
            const std::string_view start = rest_.substr(0, 5);
            if (rest_.starts_with("<!--") || rest_.starts_with("<![CDATA[")) {
                pass_through(rest_[2] == '-' ? "-->" : "]]>");
            } else if (rest_.empty() || start == "<coun" || start == "</cou" || start == "<line" ||
                       start == "</lin") {
                pass(start.size());
            } else {
                return true;
            }
        }
        return false;
    }

    bool next_line() {
        std::optional<SourceLine> line = source_->take();
        if (line) {
            keep("\n");
            line_ = std::move(*line);
            rest_ = line_.raw();
        }
        return line.has_value();
    }

    void keep(std::string_view text) {
        if (open_ && open_->text.size() <= io::XmlDocument::max_bytes) {
            open_->text += text;
        }
    }

    void pass(std::size_t bytes) {
        keep(rest_.substr(0, bytes));
        rest_.remove_prefix(bytes);
    }

    /// Moves past `end`, however many lines away. Returns false if the input ends first.
    bool pass_through(std::string_view end) {
        while (!contains(rest_, end)) {
            pass(rest_.size());
            if (!next_line()) {
                return false;
            }
        }
        pass(rest_.find(end) + end.size());
        return true;
    }

    Source* source_;
    SourceLine line_;
    std::string_view rest_;  // of `line_`
    std::optional<XmlPiece> open_;
    bool is_in_set_ = false;
};

struct PuzzleSet {
    explicit PuzzleSet(Source& source) : cutter(source) {}

    XmlCutter cutter;
    Details details;
    /// The names of its details that no puzzle inherits, until that has been said.
    std::vector<std::string> unkept;
};

std::string text_element(const std::string& name, const std::string& text) {
    return text.empty()
               ? ""
               : '<' + name + '>' + io::xml_escaped(core::clean_text(text)) + "</" + name + ">\n";
}

/// Each colour's own name if that is short and tells it from all others, and else its letter.
std::vector<std::string> colour_names(const std::vector<Colour>& palette) {
    constexpr std::size_t longest = 12;  // keeps the usual puzzle far inside the reader's limit
    std::vector<std::string> names;
    for (const Colour& colour : palette) {
        const std::string name = lower_case(colour.name);
        const bool is_good = name.size() > 1 && name.size() <= longest && name != "white" &&
                             name != "background" &&
                             has_only(name, "abcdefghijklmnopqrstuvwxyz0123456789") &&
                             std::ranges::count(names, name) == 0;
        names.push_back(is_good ? name : std::string{colour.letter});
    }
    return names;
}

std::string colour_element(const std::string& name, char symbol, std::uint32_t rgb) {
    return core::format("<color name=\"{}\" char=\"{}\">{}</color>\n", name, symbol,
                        hex_of(rgb).substr(1));
}

std::string clues_element(const Nonogram& puzzle, Axis axis,
                          const std::vector<std::string>& names) {
    std::string text = "<clues type=\"" + name_of(axis) + "s\">\n";
    for (std::size_t index = 0; index < puzzle.clues(axis).size(); ++index) {
        const Clue& clue = puzzle.clues(axis)[index];
        text += "<line>";
        for (std::size_t run = 0; run < clue.size(); ++run) {
            text += "<count";
            if (!names.empty()) {
                text.append(" color=\"")
                    .append(names[colour_index(puzzle.colours(axis)[index][run])]) += '"';
            }
            text.append(">").append(std::to_string(clue[run])) += "</count>";
        }
        text += "</line>\n";
    }
    return text + "</clues>\n";
}

std::string solution_element(const std::string& attributes, const Nonogram& puzzle,
                             std::span<const Cell> cells) {
    const Symbols symbol_of(puzzle.palette());
    std::string text = "<solution " + attributes + "><image>\n";
    for (; !cells.empty(); cells = cells.subspan(puzzle.width())) {
        text += '|';
        for (const Cell cell : cells.first(puzzle.width())) {
            text += symbol_of(cell) == '#' ? 'X' : symbol_of(cell);
        }
        text += "|\n";
    }
    return text + "</image></solution>\n";
}

bool is_webpbn_mark(std::string_view line) {
    const std::string start = lower_case(line.substr(0, 16));
    return start.starts_with("<?xml") || start.starts_with("<puzzle") ||
           start.starts_with("<!doctype") || start.starts_with("<!--");
}

std::optional<Entry> read_webpbn(Source& source) {
    auto& [cutter, details, unkept] = source.state<PuzzleSet>(source);
    while (std::optional<XmlPiece> piece = cutter.next()) {
        if (piece->name == "puzzleset") {
            details = {};
            continue;
        }
        try {
            // The parser knows no entity of HTML's, such as `&copy;`.
            std::string& text = piece->text;
            const io::XmlDocument document(
                contains(text, "&") ? without_entities(text, 0xA0) : std::move(text), source.name(),
                piece->line);
            const XmlElement element = document.roots().front();
            if (piece->name == "puzzle") {
                return PuzzleElement(source, element, details).read(std::exchange(unkept, {}));
            }
            if (piece->name == "title" || piece->name == "description") {
                unkept.push_back("puzzleset " + piece->name);
                continue;
            }
            (piece->name == "source"   ? details.catalogue
             : piece->name == "author" ? details.author
                                       : details.copyright) = words_of(element);
        } catch (const Error& error) {
            return Entry{.line = piece->line, .error = error};
        }
    }
    return std::nullopt;
}

std::string write_webpbn(const Nonogram& puzzle) {
    const Details& details = puzzle.details();
    const std::vector<std::string> names = colour_names(puzzle.palette());
    const Shades& shades = puzzle.shades();
    const std::string ink = shades.ink == Shades().ink ? "black" : "ink";
    const std::string paper = shades.background == Shades().background ? "white" : "background";
    std::string text = R"(<puzzle type="grid" defaultcolor=")" +
                       (names.empty() ? ink : names.front()) +
                       (paper == "white" ? "" : "\" backgroundcolor=\"" + paper) + "\">\n";
    text += text_element("id", details.catalogue) + text_element("title", details.title) +
            text_element("author", details.author) + text_element("copyright", details.copyright) +
            text_element("description", details.description);
    text += colour_element(paper, '.', shades.background) +
            (names.empty() ? colour_element(ink, 'X', shades.ink) : "");
    for (std::size_t index = 0; index < names.size(); ++index) {
        text += colour_element(names[index], puzzle.palette()[index].letter,
                               puzzle.palette()[index].rgb);
    }
    text += clues_element(puzzle, Axis::column, names) + clues_element(puzzle, Axis::row, names);
    if (puzzle.is_solved()) {
        text += solution_element(R"(type="goal")", puzzle, puzzle.cells());
    }
    if (!puzzle.givens().empty()) {
        text += solution_element(R"(type="saved" id=")" + std::string(givens_id) + '"', puzzle,
                                 puzzle.givens());
    }
    if (const std::span<const Cell> progress = progress_of(puzzle); !progress.empty()) {
        text += solution_element(R"(type="saved")", puzzle, progress);
    }
    if (!details.licence.empty()) {
        text += text_element("note", std::string(licence_note) + details.licence);
    }
    return text + "</puzzle>\n";
}

}  // namespace

FormatInfo webpbn_format() {
    return {.format = Format::xml,
            .name = "xml",
            .extensions = ".xml .pbn",
            .summary = "webpbn's XML",
            .holds = everything,
            .is_mark = is_webpbn_mark,
            .read = read_webpbn,
            .write = write_webpbn,
            .opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n",
            .closing = "</puzzleset>\n"};
}

}  // namespace gridwright::nonogram
