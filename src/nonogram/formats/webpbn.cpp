#include "nonogram/formats/webpbn.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/xml.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/assemble.hpp"
#include "nonogram/formats/markup.hpp"
#include "nonogram/formats/xml_cutter.hpp"

namespace gridwright::nonogram {
namespace {

using core::XmlElement;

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
    return std::string(trimmed(clean_text(element.text())));
}

/// Reads one `puzzle` element. Its faults are thrown.
class PuzzleElement {
public:
    PuzzleElement(const Source& source, const XmlElement& puzzle, const Details& of_set)
        : source_(&source), puzzle_(puzzle), details_(of_set) {}

    Entry read() {
        if (const std::string type = attribute_of(puzzle_, "type", "grid"); type != "grid") {
            fail(puzzle_, "puzzles of the type " + in_quotes(type) + " are not supported");
        }
        inks_[default_ink].symbol = 'X';
        background_ = ink_named(attribute_of(puzzle_, "backgroundcolor", "white"), puzzle_);
        usual_ = ink_named(attribute_of(puzzle_, "defaultcolor", "black"), puzzle_);
        const std::vector<XmlElement> parts = puzzle_.children();
        for (const XmlElement& part : parts) {
            read_heading(part);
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
        throw Error(source_->name(), element.line(), cause);
    }

    Ink ink_named(const std::string& key, const XmlElement& element) {
        const std::size_t before = inks_.size();
        const std::optional<Ink> ink = inks_.add(key);
        if (!ink) {
            fail(element, std::string(Inks::too_many));
        }
        if (inks_.size() > before) {
            inks_[*ink].name = key.size() > 1 ? clean_text(key) : "";
            inks_[*ink].symbol = key == "white" ? '.' : '\0';
        }
        return *ink;
    }

    void read_heading(const XmlElement& part) {
        for (const auto& [name, field] : {std::pair{"title", &details_.title},
                                          {"author", &details_.author},
                                          {"copyright", &details_.copyright},
                                          {"source", &details_.catalogue},
                                          {"id", &id_}}) {
            if (is_named(part, name)) {
                *field = words_of(part);
            }
        }
        if (is_named(part, "note") && words_of(part).starts_with(webpbn_licence_note)) {
            details_.licence = words_of(part).substr(webpbn_licence_note.size());
        } else if (is_named(part, "color")) {
            declare(part);
        }
    }

    void declare(const XmlElement& colour) {
        const Ink ink = ink_named(attribute_of(colour, "name"), colour);
        inks_[ink].rgb = rgb_of(trimmed(colour.text()));
        const std::string_view symbol =
            colour.attribute("char").value_or(colour.attribute("CHAR").value_or(""));
        if (!symbol.empty()) {
            if (const std::optional<Ink> holder = inks_.with_symbol(symbol.front())) {
                inks_[*holder].symbol = '\0';
            }
            inks_[ink].symbol = symbol.front();
        }
    }

    void read_clues(const XmlElement& clues) {
        const std::string type = attribute_of(clues, "type");
        std::optional<std::vector<ClueLine>>& lines = type == "rows" ? rows_ : columns_;
        if (lines || (type != "rows" && type != "columns")) {
            fail(clues, "expected one <clues> of the type 'rows' and one of the type 'columns'");
        }
        lines.emplace();
        for (const XmlElement& line : clues.children()) {
            if (!is_named(line, "line")) {
                fail(line, "expected <line>, not " + in_quotes(line.name()));
            }
            if (lines->size() == max_side) {
                fail(line, side_refusal());
            }
            lines->push_back(read_line(line));
        }
    }

    ClueLine read_line(const XmlElement& line) {
        ClueLine clue{.number = line.line()};
        const std::vector<XmlElement> counts = line.children();
        if (counts.empty() && !trimmed(line.text()).empty()) {
            fail(line, "expected each number of a <line> in a <count>");
        }
        for (const XmlElement& count : counts) {
            const std::optional<int> length = whole_number(trimmed(count.text()));
            if (!is_named(count, "count") || !length) {
                fail(count, "expected a <count> that holds a whole number");
            }
            const std::string colour = attribute_of(count, "color");
            const Ink ink = colour.empty() ? usual_ : ink_named(colour, count);
            if (ink == background_ && *length > 0) {
                fail(count, "a run has the colour of the background");
            }
            clue.add(*length, ink);
        }
        return clue;
    }

    void read_solution(const XmlElement& solution) {
        const std::string type = attribute_of(solution, "type", "goal");
        const bool is_givens = attribute_of(solution, "id") == webpbn_givens_id;
        InkPicture& picture = type != "saved" ? pictures_.goal
                              : is_givens     ? pictures_.givens
                                              : pictures_.saved;
        for (const XmlElement& image : solution.children()) {
            if (is_named(image, "image") && (picture.cells.empty() || type != "solution")) {
                picture = read_image(image);
            }
        }
    }

    /// It has no width if it is malformed, which matters only if the puzzle needs it.
    InkPicture read_image(const XmlElement& image) {
        const std::string text = image.text();
        InkPicture picture;
        bool is_sound = true;
        for (std::string_view rest = text; is_sound && !trimmed(rest).empty();) {
            const std::size_t before = picture.cells.size();
            is_sound = trimmed(take_field(rest, '|')).empty() &&
                       read_row(take_field(rest, '|'), picture.cells);
            picture.width = before == 0 ? picture.cells.size() : picture.width;
            is_sound = is_sound && picture.cells.size() - before == picture.width;
        }
        if (!is_sound) {
            bad_image_ = image;
            return {.cells = {any_ink}};
        }
        return picture;
    }

    bool read_row(std::string_view row, std::vector<Ink>& cells) const {
        while (!row.empty()) {
            std::string_view choices = row.substr(0, 1);
            row.remove_prefix(1);
            choices = choices == "[" ? take_field(row, ']') : choices;
            const std::optional<Ink> ink = choices.size() == 1 && choices != "?"
                                               ? inks_.with_symbol(choices.front())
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
        if (rows_.has_value() != columns_.has_value()) {
            fail(puzzle_, std::string("the puzzle has no clues of the type ") +
                              (rows_ ? "'columns'" : "'rows'"));
        }
        if (!rows_ && bad_image_) {
            fail(*bad_image_,
                 "expected rows of one length between bars, in the characters of declared colours");
        }
        if (!rows_ && pictures_.goal.cells.empty() && pictures_.saved.cells.empty()) {
            fail(puzzle_, "the puzzle has neither clues nor a goal");
        }
        const std::span<const ClueLine> none;
        Entry entry = assemble(*source_, puzzle_.line(), rows_ ? *rows_ : none,
                               columns_ ? *columns_ : none, inks_, pictures_);
        if (entry.puzzle) {
            details_.catalogue += details_.catalogue.empty() || id_.empty() ? id_ : ' ' + id_;
            entry.puzzle->set_details(std::move(details_));
        }
        return entry;
    }

    const Source* source_;
    XmlElement puzzle_;
    Details details_;
    std::string id_;
    Inks inks_;
    Ink background_ = default_ink;
    Ink usual_ = default_ink;
    std::optional<std::vector<ClueLine>> rows_;
    std::optional<std::vector<ClueLine>> columns_;
    Pictures pictures_;
    std::optional<XmlElement> bad_image_;
};

class WebpbnParser final : public Parser {
public:
    explicit WebpbnParser(Source& source) : source_(&source), cutter_(source) {}

    std::optional<Entry> next() override {
        while (std::optional<XmlPiece> piece = cutter_.next()) {
            if (piece->name == "puzzleset") {
                of_set_ = {};
                continue;
            }
            try {
                if (contains(piece->text, "&")) {
                    piece->text = without_html_entities(piece->text);
                }
                const core::XmlDocument document(std::move(piece->text), source_->name(),
                                                 piece->line);
                const XmlElement element = document.roots().front();
                if (piece->name == "puzzle") {
                    return PuzzleElement(*source_, element, of_set_).read();
                }
                credit_of_set(piece->name) = words_of(element);
            } catch (const Error& error) {
                return Entry{.line = piece->line, .error = error};
            }
        }
        return std::nullopt;
    }

private:
    std::string& credit_of_set(std::string_view name) {
        if (name == "source") {
            return of_set_.catalogue;
        }
        return name == "author" ? of_set_.author : of_set_.copyright;
    }

    Source* source_;
    XmlCutter cutter_;
    Details of_set_;
};

}  // namespace

bool is_webpbn_mark(std::string_view line) {
    const std::string start = lower_case(line.substr(0, 16));
    return start.starts_with("<?xml") || start.starts_with("<puzzle") ||
           start.starts_with("<!doctype") || start.starts_with("<!--");
}

std::unique_ptr<Parser> webpbn_parser(Source& source) {
    return std::make_unique<WebpbnParser>(source);
}

}  // namespace gridwright::nonogram
