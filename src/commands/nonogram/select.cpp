#include "gridwright/nonogram/select.hpp"
#include "commands/inputs.hpp"
#include "commands/nonogram/session.hpp"
#include "commands/records.hpp"

namespace gridwright::commands {
namespace {

struct NonogramSelection {
    nonogram::Criteria criteria;
    std::vector<std::string> exclude;
};

void exclude_all(const std::string& argument, const Settings& settings,
                 nonogram::Selector& selector) {
    Input input = open_input(argument, settings, settings.stop, nonogram::is_one_line_puzzle);
    const nonogram::ReadOptions options = {.encoding = encoding_of(input, settings)};
    nonogram::StreamReader reader(std::move(input), options);
    while (const std::optional<nonogram::Entry> entry = reader.next()) {
        if (!entry->puzzle) {
            throw Error(entry->error.value());
        }
        selector.exclude(*entry->puzzle);
    }
}

int select_nonograms(const Settings& settings, const NonogramSelection& own) {
    NonogramSession session(settings);
    session.copies_puzzles = session.form() != Form::drawn;
    RecordStage stage(session, own.criteria.list);
    nonogram::Selector selector(own.criteria);
    for (const std::string& file : own.exclude) {
        exclude_all(file, settings, selector);
    }
    return stage.conclude(for_each_nonogram(session, [&](const NonogramItem& item) {
        add_record(item, selector.examine(item.puzzle, session.limits()), [&] {
            static_cast<void>(item.write(item.puzzle));
            return std::string();
        });
    }));
}

}  // namespace

Command nonogram_select(Settings& settings) {
    const auto own = std::make_shared<NonogramSelection>();
    nonogram::Criteria& criteria = own->criteria;
    std::vector<Option> options = {
        enum_option("--level", "easy, medium, hard or expert", criteria.level,
                    nonogram::level_count),
        enum_option("--technique", "Needed for the hardest step; with --level, for any",
                    criteria.technique, nonogram::technique_count)};
    std::ranges::move(list_options(criteria.list, own->exclude), std::back_inserter(options));
    return {
        .options = std::move(options),
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_output_formats(),
        .keeps_format = true,
        .examples = {"nonogram select --level medium --sort effort puzzles.xml -o book.xml",
                     "nonogram select --unique --exclude published.non new.non"},
        .run = [&settings, own] { return select_nonograms(settings, *own); },
    };
}

}  // namespace gridwright::commands
