#include "nonogram/formats/list_draft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "nonogram/clues.hpp"
#include "nonogram/formats/assemble.hpp"
#include "nonogram/formats/board_text.hpp"
#include "nonogram/formats/markup.hpp"

namespace gridwright::nonogram {
namespace {

/// Rows of zeros and ones as marks; none if any list is something else.
std::vector<std::string> as_cells(const std::vector<NumberList>& lists) {
    std::vector<std::string> rows;
    for (const NumberList& list : lists) {
        if (contains(list.digits, "+") || list.digits.size() != lists.front().digits.size() ||
            !list.clue.fault.empty()) {
            return {};
        }
        rows.push_back(list.digits);
    }
    return rows;
}

InkPicture picture_of(const std::vector<std::string>& texts, Inks& inks) {
    const bool has_letters = std::ranges::any_of(texts, [](const std::string& row) {
        return row.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string::npos;
    });
    const std::string_view letters = has_letters || inks.find("x") ? all_letters : "";
    BoardText board;
    for (std::string text : texts) {
        std::ranges::replace(text, ' ', '.');
        board.rows.push_back(row_of_marks({std::move(text)}, letters));
    }
    settle_marks(board, letters);
    InkPicture picture = ink_picture(board.rows, inks);
    return picture.cells.empty() && !texts.empty() ? InkPicture{.cells = {no_ink}} : picture;
}

}  // namespace

Role role_of(std::string_view name) {
    constexpr auto exact =
        std::to_array<std::pair<std::string_view, Role>>({{"row_colours", Role::row_colours},
                                                          {"column_colours", Role::column_colours},
                                                          {"solution", Role::picture},
                                                          {"goal", Role::picture},
                                                          {"grid", Role::picture},
                                                          {"picture", Role::picture},
                                                          {"givens", Role::givens},
                                                          {"palette", Role::palette},
                                                          {"width", Role::width},
                                                          {"height", Role::height},
                                                          {"title", Role::title},
                                                          {"author", Role::author},
                                                          {"copyright", Role::copyright},
                                                          {"licence", Role::licence},
                                                          {"license", Role::licence},
                                                          {"catalogue", Role::catalogue}});
    const std::string word = lower_case(name);
    const auto found = std::ranges::find(exact, word, &std::pair<std::string_view, Role>::first);
    if (found != exact.end()) {
        return found->second;
    }
    if (contains(word, "colo")) {
        return Role::ignored;
    }
    const bool is_rows = contains(word, "row");
    return is_rows == contains(word, "col") ? Role::ignored : is_rows ? Role::rows : Role::columns;
}

void ListDraft::add_lists(Role role, std::vector<NumberList> lists, std::uint64_t line) {
    if (role == Role::unnamed) {
        is_order_assumed_ = is_order_assumed_ || !(rows_ || columns_);
        lone_picture_ = rows_ ? std::vector<std::string>() : as_cells(lists);
        role = rows_ ? Role::columns : Role::rows;
    }
    if (role == Role::rows || role == Role::columns) {
        std::vector<ClueLine>& clues = (role == Role::rows ? rows_ : columns_).emplace();
        for (NumberList& list : lists) {
            clues.push_back(std::move(list.clue));
        }
        start_at(line);
    } else if (role == Role::picture) {
        add_strings(role, as_cells(lists), line);
    }
}

void ListDraft::add_strings(Role role, std::vector<std::string> strings, std::uint64_t line) {
    if (role == Role::rows || role == Role::columns) {
        std::vector<NumberList> lists;
        lists.reserve(strings.size());
        for (const std::string& text : strings) {
            lists.push_back({read_coloured_line(text, line, inks_)});
        }
        add_lists(role, std::move(lists), line);
    } else if (role == Role::row_colours || role == Role::column_colours) {
        (role == Role::row_colours ? row_colours_ : column_colours_) = std::move(strings);
    } else if (role == Role::picture || role == Role::unnamed || role == Role::givens) {
        (role == Role::givens ? givens_ : picture_) = std::move(strings);
        start_at(line);
    }
}

void ListDraft::add_value(Role role, const std::string& text, std::uint64_t line) {
    constexpr auto details = std::to_array<std::pair<Role, std::string Details::*>>(
        {{Role::title, &Details::title},
         {Role::author, &Details::author},
         {Role::copyright, &Details::copyright},
         {Role::licence, &Details::licence},
         {Role::catalogue, &Details::catalogue}});
    for (const auto& [its_role, field] : details) {
        if (role == its_role) {
            details_.*field = clean_text(text);
        }
    }
    if (role == Role::width || role == Role::height) {
        (role == Role::width ? width_ : height_) = whole_number(text);
        start_at(line);
    }
}

void ListDraft::add_colour(const std::string& letter, const std::string& shade) {
    if (const std::optional<Ink> ink =
            letter.size() == 1 ? inks_.add(lower_case(letter)) : std::nullopt) {
        inks_[*ink].rgb = rgb_of(shade);
    }
}

bool ListDraft::colour(std::vector<ClueLine>& clues, const std::vector<std::string>& letters) {
    if (letters.size() != clues.size()) {
        return false;
    }
    for (std::size_t index = 0; index < clues.size(); ++index) {
        const std::string keys = lower_case(letters[index]);
        if (keys.size() != clues[index].clue.size() || !is_made_of(keys, all_letters)) {
            return false;
        }
        clues[index].inks.clear();
        for (const char key : keys) {
            clues[index].inks.push_back(inks_.add({&key, 1}).value_or(default_ink));
        }
    }
    return true;
}

Entry ListDraft::assemble_all(const Source& source) {
    if (!columns_ && std::ranges::any_of(lone_picture_, [](const std::string& row) {
            return contains(row, "0");
        })) {
        picture_ = std::move(lone_picture_);
        rows_.reset();
    }
    if (!has_clues() && (rows_ || columns_ || picture_.empty())) {
        return source.failure(
            first_line_, first_line_,
            std::string("found no list of ") + (rows_ ? "column" : "row") + " clues");
    }
    const bool is_coloured = has_clues() && !(row_colours_.empty() && column_colours_.empty());
    if (is_coloured && !(colour(*rows_, row_colours_) && colour(*columns_, column_colours_))) {
        return source.failure(first_line_, first_line_,
                              "'row_colours' and 'column_colours' need a letter for each run");
    }
    Pictures pictures;
    pictures.goal = picture_of(picture_, inks_);
    pictures.givens = picture_of(givens_, inks_);
    if (std::ranges::count(pictures.goal.cells, any_ink) > 0) {
        std::swap(pictures.goal, pictures.saved);
    }
    const std::span<const ClueLine> none;
    return assemble(source, first_line_, rows_ ? *rows_ : none, columns_ ? *columns_ : none, inks_,
                    pictures);
}

Entry ListDraft::finish(const Source& source) {
    Entry entry = assemble_all(source);
    if (!entry.puzzle) {
        return entry;
    }
    const Nonogram& puzzle = *entry.puzzle;
    if (width_.value_or(puzzle.width()) != puzzle.width() ||
        height_.value_or(puzzle.height()) != puzzle.height()) {
        return source.failure(
            first_line_, first_line_,
            "the lists make the size " + size_of(puzzle) + ", which is not the stated one");
    }
    if (is_order_assumed_ && has_clues()) {
        entry.notices.emplace_back(
            "took the first list as the rows; name them 'rows' and 'columns' to choose");
    }
    entry.puzzle->set_details(std::move(details_));
    return entry;
}

}  // namespace gridwright::nonogram
