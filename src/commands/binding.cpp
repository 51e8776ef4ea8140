#include "commands/binding.hpp"

#include <algorithm>
#include <utility>

#include "commands/options.hpp"
#include "core/text.hpp"
#include "draw/book.hpp"

namespace gridwright::commands {
namespace {

/// Each part must be followed by `end`.
std::vector<std::string_view> parts_ended_by(char end, std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t length = 0; (length = text.find(end)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, length));
        text.remove_prefix(length + 1);
    }
    return parts;
}

draw::Verdict read_verdict(std::span<const std::string_view> fields) {
    const auto rank = [&](int field) {
        return static_cast<int>(parse_integer(fields[field], 0, 9));
    };
    return {core::capitalised(std::string(fields[0])), rank(1), rank(2)};
}

draw::Document tight_pictures(draw::Book book, const PageSettings& pages) {
    draw::Document document = {book.title};
    for (draw::Panel& panel : pages.only_answers ? book.answers : book.puzzles) {
        document.pages.emplace_back([figure = std::move(panel.figure), title = pages.title] {
            return draw::picture_of(figure, title);
        });
    }
    return document;
}

}  // namespace

void require_legible(const std::string& source, const draw::Figure& figure,
                     const std::optional<draw::Paper>& paper) {
    if (const std::string reason = draw::why_illegible(figure, paper); !reason.empty()) {
        throw Error(source, 0, reason);
    }
}

draw::Verdict verdict_on(Status status) {
    return {status == Status::multiple ? "several solutions"
            : status == Status::none   ? "no solution"
                                       : "not checked"};
}

std::string why_no_answer(const std::string& source, Status status) {
    return source + ": printed with no answer, as " +
           (status == Status::multiple ? "it has several solutions"
            : status == Status::none   ? "it has no solution"
                                       : "time ran out");
}

void add_book_record(const draw::Verdict& verdict, std::initializer_list<std::string_view> fields,
                     Report& report) {
    std::string record = verdict.word + '\t' + std::to_string(verdict.rank) + '\t' +
                         std::to_string(verdict.ranks) + '\t';
    for (const std::string_view field : fields) {
        record.append(field) += '\t';
    }
    std::ranges::replace(record, '\n', '\t');
    report.text.append(record) += '\n';
}

Binder book_binder(std::string usual_title, RecordReader read) {
    return [usual_title = std::move(usual_title), read = std::move(read)](
               std::string_view results, const PageSettings& pages) {
        constexpr std::size_t verdict_fields = 3;
        draw::Book book = {draw::plain_text(pages.title).empty() ? usual_title : pages.title};
        const std::vector<std::string_view> records = parts_ended_by('\n', results);
        const std::optional<draw::Paper> paper = pages.paper_for(records.size() == 1);
        for (std::uint64_t number = pages.first_number; const std::string_view record : records) {
            const std::vector<std::string_view> fields = parts_ended_by('\t', record);
            BookEntry entry = read(std::span(fields).subspan(verdict_fields), pages);
            if (entry.answer && !pages.no_answers) {
                book.answers.push_back({number, std::move(*entry.answer), entry.title});
            }
            if (!pages.only_answers) {
                require_legible("puzzle " + std::to_string(number), entry.puzzle, paper);
                book.puzzles.push_back({number, std::move(entry.puzzle), entry.title,
                                        read_verdict(fields), entry.credit});
            }
            ++number;
        }
        return paper ? draw::lay_out(std::move(book), *paper, pages.per_page)
                     : tight_pictures(std::move(book), pages);
    };
}

Pictures LessonShelf::pictures(std::string usual_title, bool single_is_tight) {
    const auto bind = [this, usual_title = std::move(usual_title)](std::string_view results,
                                                                   const PageSettings& pages) {
        std::vector<draw::Lesson> in_order;
        for (const std::string_view place : parts_ended_by('\n', results)) {
            if (!place.empty()) {
                in_order.push_back(std::move(lessons_[parse_integer(place, 0, lessons_.size())]));
            }
        }
        const auto paper = pages.paper_for(in_order.size() == 1);
        for (std::size_t number = 0; const draw::Lesson& lesson : in_order) {
            require_legible("puzzle " + std::to_string(++number), lesson.steps.at(0).figure, paper);
        }
        return draw::lay_out(in_order, paper, pages.title, usual_title);
    };
    return {Pictures::Kind::steps, bind, single_is_tight};
}

void LessonShelf::put(draw::Lesson lesson, Report& report) {
    const std::scoped_lock lock(mutex_);
    report.text.append(std::to_string(lessons_.size())) += '\n';
    lessons_.push_back(std::move(lesson));
}

}  // namespace gridwright::commands
