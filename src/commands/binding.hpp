#pragma once

#include <functional>
#include <initializer_list>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/page_settings.hpp"
#include "commands/report.hpp"
#include "draw/lesson.hpp"
#include "draw/panel.hpp"
#include "gridwright/status.hpp"

// How the results of both puzzles become books and lessons.

namespace gridwright::commands {

/// Throws Error, which names `source`, if nobody could read the figure.
void require_legible(const std::string& source, const draw::Figure& figure,
                     const std::optional<draw::Paper>& paper);

/// The verdict on a puzzle that is not `unique`.
draw::Verdict verdict_on(Status status);
/// The message for it.
std::string why_no_answer(const std::string& source, Status status);

template <class Level>
draw::Verdict verdict_on(Level level, Level hardest) {
    return {std::string(to_string(level)), static_cast<int>(level) + 1,
            static_cast<int>(hardest) + 1};
}

/// A puzzle's result in a book is one line, which a job may store: its verdict and its fields, with
/// tabs between them. A field that has several lines comes back as that many fields.
void add_book_record(const draw::Verdict& verdict, std::initializer_list<std::string_view> fields,
                     Report& report);

/// What a book shows of one puzzle.
struct BookEntry {
    draw::Figure puzzle;
    std::optional<draw::Figure> answer = {};
    std::string title = {};
    std::string credit = {};
};

using RecordReader =
    std::function<BookEntry(std::span<const std::string_view> fields, const PageSettings&)>;

/// Binds the records into a book that is called `usual_title` if nothing else.
Binder book_binder(std::string usual_title, RecordReader read);

/// Keeps lessons until they are bound. The results say only which comes next, so that no step is
/// worked out twice.
class LessonShelf {
public:
    [[nodiscard]] Pictures pictures(std::string usual_title, bool single_is_tight);
    /// May be called from any thread.
    void put(draw::Lesson lesson, Report& report);

private:
    std::mutex mutex_;
    std::vector<draw::Lesson> lessons_;
};

}  // namespace gridwright::commands
