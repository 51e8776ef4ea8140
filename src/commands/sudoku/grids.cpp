#include "commands/job_hook.hpp"
#include "commands/sudoku/searching.hpp"

namespace gridwright::commands {
namespace {

struct GridsRequest {
    std::optional<sudoku::Grids> bands;
    bool count = false;
    sudoku::FindOptions options;
};

int count_grids(SudokuSession& session, const sudoku::Grids& grids, sudoku::FindOptions options) {
    if (JobHook* const job = session.settings().job) {
        return job->count_grids(session, grids, options);
    }
    options.threads = session.settings().threads;
    options.limits = session.limits();
    options.progress = [&](std::uint64_t done, std::uint64_t total) {
        Report report;
        report.share_done = static_cast<double>(done) / static_cast<double>(total);
        session.publish(report);
    };
    warn_if_long(session, grids.unit_count(), grids.estimate(), options);
    return session.run_search([&] { return write_grid_count(session, grids.count(options)); });
}

int list_grids(const Settings& settings, const GridsRequest& own) {
    refuse_if(own.count && own.options.limit, "--limit is for a list, and not for --count");
    SudokuSession session(settings);
    refuse_if(own.count && session.form() == Form::file,
              core::format("--to {} has no place for a count", settings.to));
    const sudoku::Grids grids = own.bands.value_or(sudoku::Grids());
    return own.count ? count_grids(session, grids, own.options)
                     : run_finder(session, grids.finder(), own.options);
}

}  // namespace

Conclusion write_grid_count(Session& session, std::optional<std::uint64_t> count) {
    if (!count) {
        return {exit_unsolved, session.stopping() ? "" : "Time ran out.", false};
    }
    Report report;
    const Reply reply = {session, report};
    reply.write_line(reply.in(Form::json) ? core::format(R"({{"count":"{}"}})", *count)
                                          : std::to_string(*count));
    session.publish(report);
    return {exit_success, ""};
}

Command sudoku_grids(Settings& settings) {
    const auto own = std::make_shared<GridsRequest>();
    return {
        .options = {bands_option(own->bands),
                    flag("--count", "Print only their number", own->count),
                    number_option("--limit", "N", "Stop after N grids", own->options.limit, 1),
                    units_option(own->options)},
        .output_formats = sudoku_output_formats(),
        .timeout_help = "End the run after this long",
        .examples = {"sudoku grids --band 1 --count", "sudoku grids --band 400:416 -o grids.txt"},
        .run = [&settings, own] { return list_grids(settings, *own); },
    };
}

}  // namespace gridwright::commands
