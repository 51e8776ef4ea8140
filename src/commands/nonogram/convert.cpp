#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

int convert_nonograms(const Settings& settings) {
    NonogramSession session(settings);
    session.copies_puzzles = session.form() != Form::drawn;
    return for_each_nonogram(session, [](const NonogramItem& item) {
        if (item.write(item.puzzle)) {
            item.count();
        }
    });
}

}  // namespace

Command nonogram_convert(Settings& settings) {
    return {
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_output_formats(),
        .examples = {"nonogram convert picture.pbm -o picture.xml",
                     "nonogram convert --to pattern picture.non",
                     "nonogram convert --from nin --to json puzzles.txt"},
        .run = [&settings] { return convert_nonograms(settings); },
    };
}

}  // namespace gridwright::commands
