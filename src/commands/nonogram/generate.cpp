#include <algorithm>

#include "commands/job_hook.hpp"
#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;

/// A few indices of a series. Without repeats, a puzzle's number follows from its index, so any
/// thread can write it.
class SeriesTask final : public Task {
public:
    SeriesTask(NonogramSession& session, nonogram::Series& series, std::uint64_t& started)
        : session_(session), series_(series), started_(started) {}

    bool read(Report& /*report*/) override {
        constexpr int cells_per_task = 50'000;
        const nonogram::SeriesOptions& order = series_.options();
        const std::uint64_t size =
            order.any ? std::clamp(cells_per_task / (order.width * order.height), 1, 256) : 1;
        first_ = started_;
        last_ = started_ += std::min(size, series_.length() - first_);
        return first_ < last_ && !series_.is_over() && !series_.hit_a_limit();
    }

    void work(Report& report) override {
        puzzles_.clear();
        for (std::uint64_t index = first_; index < last_ && !series_.is_over(); ++index) {
            const std::optional<Nonogram>& puzzle = puzzles_.emplace_back(series_.make(index));
            if (puzzle && !series_.may_repeat()) {
                write_generated(session_, series_, *puzzle, index + 1, report);
            }
        }
    }

    void finish(Report& report) override {
        if (series_.is_over()) {
            report.clear();
        }
        for (const std::optional<Nonogram>& puzzle : puzzles_) {
            if (const std::uint64_t number = series_.take(puzzle);
                number > 0 && series_.may_repeat()) {
                write_generated(session_, series_, *puzzle, number, report);
            }
        }
        report.share_done =
            static_cast<double>(series_.made()) / static_cast<double>(series_.options().count);
    }

private:
    NonogramSession& session_;
    nonogram::Series& series_;
    std::uint64_t& started_;
    std::uint64_t first_ = 0;
    std::uint64_t last_ = 0;
    std::vector<std::optional<Nonogram>> puzzles_;
};

int generate_nonograms(const Settings& settings, nonogram::SeriesOptions order) {
    refuse_if(order.any && order.each.level, "--any and --level cannot be used together");
    refuse_if(order.width == 0, "--size is required, as in --size 15x10");
    NonogramSession session(settings);
    const int colours = order.each.colours;
    session.require_format_holds(
        Nonogram::random(order.width == order.height ? 1 : 2, 1, {.colours = colours}));
    session.expect_results(order.count);
    if (session.form() == Form::pages) {
        const Nonogram blank =
            Nonogram::random(order.width, order.height, {.fill = 0, .colours = colours});
        const auto reason =
            why_illegible(blank, settings.pages, settings.pages.format, order.count == 1);
        refuse_if(reason.has_value(), "--size: " + reason.value_or(""));
    }
    order.each.seed = session.choose_seed();
    order.each.limits = session.limits();
    if (settings.job != nullptr) {
        return settings.job->generate_nonograms(session, order);
    }
    nonogram::Series series(order);
    std::uint64_t started = 0;
    const int status =
        session.run([&] { return std::make_unique<SeriesTask>(session, series, started); }, 2);
    return conclude_generating(session, series, status);
}

}  // namespace

void write_generated(NonogramSession& session, const nonogram::Series& series,
                     const Nonogram& puzzle, std::uint64_t number, Report& report) {
    const std::string source =
        core::format("seed {}, board {}", series.options().each.seed, number);
    const NonogramItem item = NonogramItem::made(session, report, source, puzzle, number);
    if (item.write(puzzle)) {
        item.count();
    }
}

int conclude_generating(Session& session, const nonogram::Series& series, int status) {
    const std::uint64_t count = series.options().count;
    if (status != exit_success || series.made() == count) {
        return status;
    }
    session.console().say(
        why_short(series.made(), count, series.hit_a_limit() ? "" : series.why_short()));
    return exit_unsolved;
}

Command nonogram_generate(Settings& settings) {
    const auto order = std::make_shared<nonogram::SeriesOptions>();
    nonogram::GenerateOptions& each = order->each;
    return {
        .options = {{"--size", "WxH", "The width and height, or N for a square (required)",
                     [order](const std::string& text) {
                         std::tie(order->width, order->height) = parse_board_size(text, false);
                     }},
                    count_option(order->count),
                    enum_option("--level", "easy, medium, hard or expert (default: easy or medium)",
                                each.level, nonogram::level_count),
                    flag("--any", "Keep each random board as it is, unique or not", order->any),
                    {"--fill", "SHARE",
                     "The chance that a cell starts filled (default: by the level)",
                     [&each](const std::string& text) {
                         each.fill = parse_number(text, 0, 1, "a share from 0 to 1");
                     }},
                    {"--no-cluster", "", "Do not then fill cells near filled ones",
                     [&each](const std::string&) { each.cluster = false; }},
                    colours_option(each.colours)},
        .output_formats = nonogram_output_formats(),
        .pictures = Pictures::book,
        .timeout_help = "End the run after this long",
        .seed_help = usual_seed_help,
        .examples =
            {"nonogram generate --size 15x10", "nonogram generate --size 15x15 -n 40 -o book.pdf",
             "nonogram generate --size 20x20 --level hard --colours 4 --to xml",
             "nonogram generate --any --size 30x30 -n 100 --no-cluster --fill 0.5 --seed 1"},
        .run = [&settings, order] { return generate_nonograms(settings, *order); },
    };
}

}  // namespace gridwright::commands
