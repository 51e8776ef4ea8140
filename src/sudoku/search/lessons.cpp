#include "gridwright/sudoku/lessons.hpp"

#include "sudoku/logic/ladders.hpp"

namespace gridwright::sudoku {

std::uint64_t lessons(const Rules& rules, std::uint64_t count, const GenerateOptions& options,
                      const std::function<void(const Lesson&)>& on_lesson) {
    if (!options.technique) {
        throw Error("a lesson needs a technique");
    }
    const auto is_on = [&](Ladder ladder) {
        return logic::rung_of(*options.technique, ladder, Rules()) != logic::no_id;
    };
    GenerateOptions wanted = options;
    wanted.ladder = options.ladder.value_or(
        is_on(Ladder::explainer) && !is_on(Ladder::players) ? Ladder::explainer : Ladder::players);
    if (!options.rating && !options.level) {
        wanted.rating = Band();  // so that the technique need not be the hardest
    }
    std::uint64_t made = 0;
    generate(rules, count, wanted, [&](const GeneratedPuzzle& generated) {
        const ExplainOptions how = {.limits = {.stop = options.limits.stop},
                                    .ladder = *wanted.ladder};
        if (const std::optional<Lesson> lesson =
                find_lesson(generated.puzzle, *options.technique, how)) {
            on_lesson(*lesson);
            ++made;
        }
    });
    return made;
}

std::vector<Lesson> lessons(const Rules& rules, std::size_t count, const GenerateOptions& options) {
    std::vector<Lesson> made;
    lessons(rules, count, options, [&](const Lesson& lesson) { made.push_back(lesson); });
    return made;
}

}  // namespace gridwright::sudoku
