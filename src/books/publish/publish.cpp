// From a plan to its files: the puzzles are collected, laid out and written.

#include <algorithm>
#include <array>
#include <iterator>

#include "books/cairo/writer.hpp"
#include "books/contents.hpp"
#include "books/page_options.hpp"
#include "books/publish/collector.hpp"
#include "books/publish/instructions.hpp"
#include "books/publish/outputs.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "draw/svg.hpp"

namespace gridwright::books {
namespace {

namespace fs = std::filesystem;

// The pages of a paperback at Amazon KDP.
constexpr std::size_t fewest_bound_pages = 24;
constexpr std::size_t most_bound_pages = 828;

/// KDP's least inner margin for so many pages, and a quarter of an inch for the hand that writes.
double inner_margin(std::size_t pages) noexcept {
    constexpr std::array<std::size_t, 4> steps = {150, 300, 500, 700};
    const auto passed = static_cast<double>(std::ranges::lower_bound(steps, pages) - steps.begin());
    return (0.375 + 0.125 * passed + 0.25) * draw::inch;
}

std::vector<fs::path> inputs_of(const Plan& plan, const PublishOptions& options) {
    std::vector<fs::path> inputs = options.exclude;
    inputs.emplace_back(plan.file);
    std::ranges::copy(plan.exclude, std::back_inserter(inputs));
    for (const SectionPlan& section : plan.sections) {
        std::ranges::copy(section.files, std::back_inserter(inputs));
    }
    return inputs;
}

class Publisher {
public:
    /// All three must outlive it.
    Publisher(const Plan& plan, const PublishOptions& options, const core::Deadline& deadline)
        : plan_(plan),
          options_(options),
          deadline_(deadline),
          paper_(paper_for(plan.pages, Format::pdf, false).value_or(draw::papers[0])),
          pdf_(options.output.value_or(fs::path(plan.file).filename().replace_extension(".pdf"))),
          list_(fs::path(pdf_).replace_extension(".jsonl")),
          outputs_(inputs_of(plan, options), options.on_files_pending),
          book_{.title = plan.pages.title,
                .answers_per_page = answers_per_page(plan.pages),
                .front = plan.front} {
        paper_.is_bound = plan.is_bound;
    }

    Printout run() {
        claim_outputs();
        collect();
        if (has_pdf()) {
            write_book();
        }
        if (plan_.files) {
            write_each(*plan_.files, plan_.files->puzzle, book_.puzzles);
            write_each(*plan_.files, plan_.files->answer, answers_);
        }
        io::OutputFile& list = outputs_.open(list_);
        for (std::size_t index = 0; index < puzzles_.size(); ++index) {
            list.write(list_line(puzzles_[index], listings_[index]));
        }
        if (writer_) {
            std::ranges::copy(writer_->warnings(), std::back_inserter(warnings_));
        }
        return {.finished = true, .paths = outputs_.commit(), .warnings = warnings_};
    }

private:
    [[nodiscard]] bool has_pdf() const noexcept { return options_.output || !plan_.files; }

    void claim_outputs() {
        if (core::lower_case(pdf_.extension().string()) != ".pdf") {
            throw Error(pdf_.string(), 0, "a book's name must end in .pdf");
        }
        outputs_.claim(list_);
        if (std::error_code absent; fs::exists(list_, absent) && !is_list(list_)) {
            throw Error(
                list_.string(), 0,
                "the book's list would replace this file, which is none; choose another name");
        }
        if (has_pdf()) {
            outputs_.claim(pdf_);
        }
        if (has_pdf() || plan_.files->puzzle.ends_with(".pdf") ||
            plan_.files->answer.ends_with(".pdf")) {
            writer_.emplace(plan_.faces);
        }
    }

    void collect() {
        Collector collector(plan_, options_, deadline_);
        for (std::size_t index = 0; index < plan_.sections.size(); ++index) {
            const SectionPlan& section = plan_.sections[index];
            std::vector<Item> items = collector.collect(index);
            book_.sections.push_back({items.size(), section.per_page, section.title, section.text});
            for (Item& item : items) {
                add(section, std::move(item));
            }
            if (options_.progress) {
                options_.progress(puzzles_.size(), std::max(plan_.stated_count, puzzles_.size()));
            }
        }
        warnings_ = collector.warnings();
    }

    void add(const SectionPlan& section, Item item) {
        const auto* const solved = std::get_if<SolvedSudoku>(&item.puzzle);
        // "How to play" is enough for a generated section of one variant. A file's puzzles may each
        // have rules of their own, and a mix of variants needs a key to its marks.
        const bool tells_rules =
            !section.files.empty() || !plan_.how_to_play || section.variants.size() > 1;
        DrawnPuzzle shown =
            solved != nullptr
                ? drawn(solved->entry, solved->solution,
                        {.candidates = section.candidates, .tells_rules = tells_rules && has_pdf()})
                : drawn(std::get<nonogram::Nonogram>(item.puzzle), section.titles);
        const std::uint64_t number = plan_.pages.first_number.value_or(1) + puzzles_.size();
        if (const std::string reason = why_illegible(shown.puzzle.figure, std::nullopt);
            !reason.empty()) {
            throw Error(plan_.file, section.line, core::format("puzzle {} is {}", number, reason));
        }
        shown.puzzle.number = number;
        shown.puzzle.verdict = item.level;
        shown.puzzle.figure = with_least_type(std::move(shown.puzzle.figure), paper_.least_type);
        book_.puzzles.push_back(std::move(shown.puzzle));
        if (shown.answer) {
            answers_.push_back({number,
                                with_least_type(std::move(*shown.answer), paper_.least_type),
                                shown.answer_title});
        }
        if (plan_.how_to_play) {
            add_instructions(item.puzzle, paper_.least_type, book_.front.instructions);
        }
        listings_.push_back({.number = number,
                             .section = section.title,
                             .level = item.level.word,
                             .date = plan_.files ? plan_.files->date(puzzles_.size()) : ""});
        section_lines_.push_back(section.line);
        puzzles_.push_back(std::move(item.puzzle));
    }

    /// A wider gutter may make more pages, which need a wider one still.
    [[nodiscard]] draw::BookPages lay_out() {
        book_.answers = plan_.pages.no_answers ? std::vector<draw::Panel>() : answers_;
        while (true) {
            draw::BookPages pages = draw::lay_out(book_, paper_);
            const double needed = inner_margin(pages.document.pages.size()) - paper_.side_margin();
            if (plan_.has_gutter || !plan_.is_bound || paper_.gutter >= needed) {
                return pages;
            }
            paper_.gutter = needed;
        }
    }

    void write_book() {
        draw::BookPages pages = lay_out();
        if (pages.cramped) {
            throw Error(
                plan_.file, section_lines_.at(*pages.cramped - book_.puzzles.front().number),
                core::format("puzzle {} needs type under {} points on {}; paper = \"{}\" would do",
                             *pages.cramped, paper_.least_type, paper_.described(),
                             pages.roomier_paper));
        }
        for (std::size_t index = 0; index < listings_.size(); ++index) {
            listings_[index].page = pages.puzzle_pages[index];
            listings_[index].answer_page =
                pages.answer_pages.empty() ? 0 : pages.answer_pages[index];
        }
        draw::Document& document = pages.document;
        std::ranges::copy(document.warnings, std::back_inserter(warnings_));
        if (const std::size_t count = document.pages.size();
            plan_.is_bound && (count < fewest_bound_pages || count > most_bound_pages)) {
            warnings_.push_back(core::format(
                "The book has {} pages, and a paperback at KDP must have from {} to {}.", count,
                fewest_bound_pages, most_bound_pages));
        }
        if (!plan_.bookmarks) {
            document.bookmarks.clear();
        }
        add_gutters(document, paper_);
        write_pdf(document, outputs_.open(pdf_));
    }

    void write_each(const FilesPlan& files, const std::string& pattern,
                    const std::vector<draw::Panel>& panels) {
        for (std::size_t index = 0; index < panels.size() && !pattern.empty(); ++index) {
            const fs::path path =
                pdf_.parent_path() /
                files.name(pattern, index, panels[index].number, panels.back().number);
            outputs_.claim(path);
            draw::Document picture = {
                core::format("{} {}", plan_.pages.title, panels[index].number),
                {[&] { return cropped_picture_of(panels[index].figure); }}};
            io::OutputFile& file = outputs_.open(path);
            if (pattern.ends_with(".pdf")) {
                write_pdf(picture, file);
            } else {
                stop_drawing_at(deadline_, picture);
                file.write(to_svg(picture.pages.front()(), picture.title, plan_.faces));
            }
        }
    }

    void write_pdf(draw::Document& document, io::OutputFile& file) {
        stop_drawing_at(deadline_, document);
        if (writer_) {
            writer_->write_pdf(document, [&](std::string_view bytes) { file.write(bytes); });
        }
    }

    const Plan& plan_;
    const PublishOptions& options_;
    const core::Deadline& deadline_;
    draw::Paper paper_;
    fs::path pdf_;
    fs::path list_;
    Outputs outputs_;
    /// Present if any file is a PDF.
    std::optional<draw::cairo::Writer> writer_;
    draw::Book book_;
    std::vector<std::string> warnings_;
    // By puzzle.
    std::vector<Solved> puzzles_;
    std::vector<draw::Panel> answers_;
    std::vector<Listing> listings_;
    std::vector<std::uint64_t> section_lines_;
};

}  // namespace

Printout publish(const fs::path& plan, const PublishOptions& options) {
    const core::Deadline deadline(options.limits);
    try {
        return Publisher(read_plan(plan), options, deadline).run();
    } catch (const LimitHit&) {
        return {};
    }
}

}  // namespace gridwright::books
