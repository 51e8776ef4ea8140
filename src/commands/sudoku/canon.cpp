#include "gridwright/sudoku/canon.hpp"

#include <optional>
#include <vector>

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "core/utf8.hpp"

namespace gridwright::commands {
namespace {

struct CanonOptions {
    bool unique = false;
    bool original = false;
    bool automorphisms = false;
    bool transformation = false;
};

/// Tabs stay, since they may part the columns.
std::string printable_line(std::string_view line) {
    std::string text;
    for (std::size_t tab = 0; (tab = line.find('\t')) != std::string_view::npos;
         line.remove_prefix(tab + 1)) {
        text += core::clean_text(line.substr(0, tab)) + '\t';
    }
    return text + core::clean_text(line);
}

class CanonRun {
public:
    CanonRun(Session& session, const CanonOptions& options)
        : session_(session), options_(options), printer_(session) {}

    void answer(const SudokuChunk& chunk, Report& report) {
        std::vector<std::optional<sudoku::Canonical>> results;
        results.reserve(chunk.batch.grids.size());
        for (const sudoku::Grid& puzzle : chunk.batch.grids) {
            results.push_back(canonicalize(puzzle));
        }
        // From here until it is printed this is the earliest chunk, so it has `seen_` to itself.
        if (options_.unique && !session_.flush(report, 0)) {
            return;
        }
        printer_.for_each(chunk, report, [&](std::size_t index) {
            if (!results[index]) {
                printer_.reject_clash(chunk, index, report);
                return;
            }
            ++report.tally.puzzles;
            if (!options_.unique || seen_.insert(results[index]->form)) {
                write(chunk, index, *results[index], report);
            }
        });
    }

    [[nodiscard]] std::size_t kept() const noexcept { return seen_.size(); }

private:
    /// Nothing if two givens clash. What will not be written is left out.
    [[nodiscard]] std::optional<sudoku::Canonical> canonicalize(const sudoku::Grid& puzzle) const {
        try {
            if (printer_.writes_json() || options_.automorphisms || options_.transformation) {
                return sudoku::canonicalize(puzzle);
            }
            return sudoku::Canonical{sudoku::canonical_form(puzzle), {}};
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    void write(const SudokuChunk& chunk, std::size_t index, const sudoku::Canonical& result,
               Report& report) const {
        std::string& text = report.text;
        const sudoku::Grid& puzzle = chunk.batch.grids[index];
        const sudoku::Grid& shown = options_.original ? puzzle : result.form;
        printer_.begin_result(report);
        const sudoku::Style style = chunk.style(index);
        if (printer_.writes_lines() && !style.details->line.empty() && options_.original) {
            text += printable_line(style.details->line) + fields(result) + '\n';
        } else if (printer_.file_format() != nullptr) {
            printer_.write(shown, report, style);
            text.insert(text.size() - 1, fields(result));
        } else if (printer_.writes_json()) {
            JsonLine json(text);
            chunk.add_puzzle(json.add("source", chunk.source(index)), index);
            json.add("form", result.form.to_string()).add("automorphisms", result.automorphisms);
            json.add("transformation", result.transformation.to_string()).close();
        } else {
            const char* subject = options_.original ? ": as given" : ": canonical form";
            text += caption(session_.terminal(), chunk.source(index) + subject + fields(result));
            text += SudokuDrawing{session_.terminal()}.of(shown);
        }
    }

    /// What follows the grid, each part after a space.
    [[nodiscard]] std::string fields(const sudoku::Canonical& result) const {
        std::string text;
        if (options_.automorphisms) {
            text += " automorphisms=" + std::to_string(result.automorphisms);
        }
        if (options_.transformation) {
            text += ' ' + result.transformation.to_string();
        }
        return text;
    }

    Session& session_;
    CanonOptions options_;
    SudokuPrinter printer_;
    sudoku::SeenForms seen_;
};

class SudokuCanon final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = {flag("--unique", "Drop each puzzle that is equivalent to an earlier one",
                             options_.unique),
                        flag("--original", "Write each puzzle as it was given, not its form",
                             options_.original),
                        flag("--automorphisms", "Add the number of automorphisms",
                             options_.automorphisms),
                        flag("--transformation", "Add the transformation that gives the form",
                             options_.transformation)},
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .timeout_help = "Has no effect: no puzzle takes long",
            .examples = {"sudoku canon puzzles.txt",
                         "sudoku canon --unique --original old.txt new.txt -o all.txt",
                         "sudoku canon --automorphisms --transformation grids.txt"},
        };
    }

    int run(const Settings& settings) override {
        const bool has_fields = options_.automorphisms || options_.transformation;
        const sudoku::FormatInfo* format = file_format_named(settings.to);
        if (has_fields && format != nullptr && format->format != sudoku::Format::line) {
            throw UsageError("--to " + settings.to +
                             " has no place for --automorphisms or --transformation");
        }
        Session session(settings, SudokuPrinter::separator(settings.to));
        CanonRun canon(session, options_);
        const int status = for_each_sudoku(
            session, {.chunk_size = 512, .grids_only = "canon", .wants_columns = options_.original},
            [&](const SudokuChunk& chunk, Report& report) { canon.answer(chunk, report); });
        const std::uint64_t valid = session.tally().puzzles - session.tally().of(Status::invalid);
        if (options_.unique && valid > 1 && !session.stopping()) {
            session.console().say("Kept " + std::to_string(canon.kept()) + " and dropped " +
                                  counted(valid - canon.kept(), "equivalent puzzle") + ".");
        }
        return status;
    }

private:
    CanonOptions options_;
};

}  // namespace

std::unique_ptr<Command> sudoku_canon() {
    return std::make_unique<SudokuCanon>();
}

}  // namespace gridwright::commands
