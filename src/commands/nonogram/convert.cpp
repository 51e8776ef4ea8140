#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

int convert_nonograms(const Settings& settings) {
    NonogramSession session(settings);
    session.copies_puzzles = session.form() != Form::drawn;
    return for_each_nonogram(session, [&](const NonogramItem& item) {
        if (settings.to == "cnf" && item.number > 1) {
            item.reject(Error("a cnf file holds one puzzle, so only the first is written"));
        } else if (item.write(item.puzzle)) {
            item.count();
        }
    });
}

}  // namespace

Command nonogram_convert(Settings& settings) {
    std::vector<Choice> formats = nonogram_output_formats();
    formats.push_back({"cnf", "DIMACS, for a SAT solver"});
    return {
        .input_formats = nonogram_input_formats(),
        .output_formats = std::move(formats),
        .examples = {"nonogram convert picture.pbm -o picture.xml",
                     "nonogram convert --to pattern picture.non",
                     "nonogram convert --from nin --to json puzzles.txt"},
        .run = [&settings] { return convert_nonograms(settings); },
    };
}

}  // namespace gridwright::commands
