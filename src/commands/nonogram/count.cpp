#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

void count_nonogram(const NonogramItem& item, std::optional<std::uint64_t> limit) {
    const nonogram::CountResult result = nonogram::count(
        item.puzzle, {.limit = limit, .threads = item.threads, .limits = item.session.limits()});
    if (!item.stops_at(result.status)) {
        item.write_count(
            result, [&] { return item.json(result); },
            [&] {
                return result.count ? draw_nonogram(item.terminal(), item.puzzle.emptied()) : "";
            });
    }
}

}  // namespace

Command nonogram_count(Settings& settings) {
    const auto limit = std::make_shared<std::optional<std::uint64_t>>();
    return {
        .options = {number_option("--limit", "N", "Stop a count at N solutions, and print >=N",
                                  *limit, 1),
                    state_option(settings)},
        .input_formats = nonogram_input_formats(),
        .output_formats = {{"line", "the count in decimal"},
                           {"json", "one JSON object a line"},
                           {"drawn", "the count above the puzzle"}},
        .examples = {"nonogram count picture.non",
                     "nonogram count --limit 1000 --timeout 10 puzzles.xml"},
        .run =
            [&settings, limit] {
                return for_each_nonogram(
                    settings, [&](const NonogramItem& item) { count_nonogram(item, *limit); });
            },
    };
}

}  // namespace gridwright::commands
