#include "gridwright/sudoku/canon.hpp"
#include "commands/records.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

struct CanonOptions {
    bool unique = false;
    bool original = false;
    bool automorphisms = false;
    bool transformation = false;
};

/// Nothing if two givens clash. Only a full result has more than the form.
std::optional<sudoku::Canonical> canonical_of(const sudoku::Grid& puzzle, bool in_full) {
    try {
        return in_full ? sudoku::canonicalize(puzzle)
                       : sudoku::Canonical{sudoku::canonical_form(puzzle), {}};
    } catch (const Error&) {
        return std::nullopt;
    }
}

void write_canonical(const SudokuItem& item, const sudoku::Canonical& result,
                     const CanonOptions& options) {
    std::string fields =
        options.automorphisms ? core::format(" automorphisms={}", result.automorphisms) : "";
    fields += options.transformation ? ' ' + result.transformation.to_string() : "";
    const sudoku::Grid& shown = options.original ? item.grid() : result.form;
    const std::string_view line = item.chunk.whole_line(item.index);
    if (item.session.settings().appends) {
        item.append_result("form", result.form.to_string() + fields);
    } else if (item.in(Form::line) && options.original && !line.empty()) {
        item.write_line(printable_line(line) + fields);
    } else if (item.writer != nullptr) {
        item.write(shown);
        item.report.text.insert(item.report.text.size() - 1, fields);
    } else if (item.in(Form::json)) {
        io::JsonLine json = item.start_json();
        json.add("form", result.form.to_string()).add("automorphisms", result.automorphisms);
        json.add("transformation", result.transformation.to_string()).close();
    } else {
        item.draw((options.original ? "as given" : "canonical form") + fields,
                  item.drawing().of(shown));
    }
}

int canonicalize_sudoku(const Settings& settings, const CanonOptions& options) {
    SudokuSession session(settings);
    const bool has_fields = options.automorphisms || options.transformation;
    refuse_if(
        has_fields && session.form() == Form::file,
        core::format("--to {} has no place for --automorphisms or --transformation", settings.to));
    refuse_if(settings.appends && options.original, "--append has the original already");
    const auto stage = stage_to_append(session);
    sudoku::SeenForms seen;
    const auto answer = [&](const SudokuChunk& chunk, Report& report) {
        std::vector<std::optional<sudoku::Canonical>> results;
        results.reserve(chunk.size());
        for (const sudoku::Grid& puzzle : chunk.grids()) {
            results.push_back(canonical_of(puzzle, has_fields || session.form() == Form::json));
        }
        // From here until it is printed this is the earliest chunk, so it has `seen` to itself.
        if (options.unique && !session.flush(report, 0)) {
            return;
        }
        for_each_item(session, chunk, report, [&](const SudokuItem& item) {
            if (const auto& result = results[item.index]; result || !item.rejects_clash()) {
                item.count();
                if (!options.unique || seen.insert(result->form)) {
                    write_canonical(item, *result, options);
                }
            }
        });
    };
    const int status = for_each_sudoku_chunk(session,
                                             {.chunk_size = 512,
                                              .grids_only = "canon",
                                              .wants_columns = options.original,
                                              .wants_lines = settings.appends},
                                             answer);
    const std::uint64_t valid = session.tally().puzzles - session.tally().of(Status::invalid);
    if (options.unique && valid > 1 && !session.stopping()) {
        session.console().say(core::format("Kept {} and dropped {}.", seen.size(),
                                           counted(valid - seen.size(), "equivalent puzzle")));
    }
    return status;
}

}  // namespace

Command sudoku_canon(Settings& settings) {
    const auto own = std::make_shared<CanonOptions>();
    return {
        .options = {flag("--unique", "Drop each puzzle that is equivalent to an earlier one",
                         own->unique),
                    flag("--original", "Write each puzzle as it was given, not its form",
                         own->original),
                    append_option(settings),
                    flag("--automorphisms", "Add the number of automorphisms", own->automorphisms),
                    flag("--transformation", "Add the transformation that gives the form",
                         own->transformation),
                    no_rules_option("canon")},
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .timeout_help = "Has no effect: no puzzle takes long",
        .examples = {"sudoku canon puzzles.txt",
                     "sudoku canon --unique --original old.txt new.txt -o all.txt",
                     "sudoku canon --automorphisms --transformation grids.txt"},
        .run = [&settings, own] { return canonicalize_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
