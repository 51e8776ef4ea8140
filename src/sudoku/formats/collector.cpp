#include "sudoku/formats/collector.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "io/scan.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku {
namespace {

/// Those of a line such as `rules: jigsaw, diagonal`, which stands above the drawing of a variant.
/// None for any other line.
std::vector<std::string> variants_named_by(std::string_view line) {
    std::vector<std::string> names;
    if (io::take_until(line, " ") != "rules:") {
        return names;
    }
    while (!line.empty()) {
        const std::string& name = names.emplace_back(io::take_until(line, ","));
        if (name != "latin" && find_variant(name) == nullptr) {
            return {};
        }
        io::take_until(line, " ");
    }
    return names;
}

/// Pencil marks can take a thousand times as long as a grid, and a large puzzle longer still.
constexpr unsigned extra_weight_at(int side) noexcept {
    return side > 12 ? 1024 : side >= 9 ? 31 : 0;
}

}  // namespace

Collector::Collector(ReadOptions options, Demands demands)
    : options_(std::move(options)), demands_(std::move(demands)) {
    static_cast<void>(with_named_rules(Rules()));  // which checks the names
    end_puzzle();
}

void Collector::add(Parsed parsed) {
    const std::uint64_t line = parsed.place.line;
    if (!parsed.puzzle) {
        reject({line, std::move(parsed.fault)});
        return;
    }
    lines_since_puzzle_ = 0;
    if (in_star_frame_ && is_state_of_play(*parsed.puzzle, line)) {
        return;
    }
    try {
        for (const std::string& name : drawn_rules_) {
            parsed.puzzle = parsed.puzzle->with_rules(parsed.puzzle->rules().with(name));
        }
        if (!options_.rules.empty()) {
            parsed.puzzle = parsed.puzzle->with_rules(with_named_rules(parsed.puzzle->rules()));
        }
    } catch (const Error& error) {
        reject({line, error.cause()});
        return;
    }
    const std::optional<Grid> grid = parsed.puzzle->to_grid();
    const int side = hints_.last_side = parsed.puzzle->side();
    if (std::string reason = !grid && demands_.refusal ? demands_.refusal(*parsed.puzzle) : "";
        !reason.empty()) {
        reject({line, std::move(reason)});
        return;
    }
    for (const std::string& assumption : parsed.assumptions) {
        assume(line, assumption);
    }
    if (parsed.has_prose && !demands_.prose) {
        assume(line, "the file also has rules in prose, and prose is not applied");
    }
    if (parsed.had_progress) {
        note_progress(line);
    }
    if (grid && batch_->puzzles.empty()) {
        batch_->grids.push_back(*grid);
    } else {
        for (const Grid& earlier : std::exchange(batch_->grids, {})) {
            batch_->puzzles.emplace_back(earlier);
        }
        batch_->extra_weight += grid ? 0 : extra_weight_at(side);
        batch_->puzzles.push_back(std::move(*parsed.puzzle));
    }
    add_extras(parsed);
    batch_->places.push_back(parsed.place);
    end_puzzle();
}

const Rules& Collector::with_named_rules(const Rules& own) {
    if (!last_rules_ || last_rules_->first != own) {
        Rules all = own;
        for (const std::string& name : options_.rules) {
            all = all.with(name);
        }
        last_rules_.emplace(own, all);
    }
    return last_rules_->second;
}

void Collector::reject(Fault fault) {
    batch_->unreadable.push_back({batch_->places.size(), std::move(fault)});
    end_puzzle();
}

void Collector::end_puzzle() noexcept {
    hints_ = {options_.format, options_.shape, options_.alphabet, hints_.last_side};
    heading_.reset();
    drawn_rules_.clear();
    if (!std::exchange(in_star_frame_, false)) {
        framed_.reset();
    }
}

void Collector::assume(std::uint64_t line, std::string_view assumption) {
    if (options_.on_assumption && !assumed_.contains(assumption)) {
        options_.on_assumption(line, *assumed_.emplace(assumption).first);
    }
}

/// Only a user of the details could expect it to be kept.
void Collector::note_progress(std::uint64_t line) {
    if (demands_.details) {
        assume(line, "left out a player's progress; only the givens count");
    }
}

void Collector::note_heading(std::string_view line) {
    skip_line();
    in_star_frame_ = false;
    framed_.reset();
    if (std::vector<std::string> names = variants_named_by(line); !names.empty()) {
        drawn_rules_ = std::move(names);
        return;
    }
    constexpr std::array<std::string_view, 4> statuses = {"invalid", "none", "multiple", "unknown"};
    const bool is_only_tags = hints_.read_tags(line) && std::ranges::count(line, ' ') <= 2;
    if (demands_.details && !is_only_tags && std::ranges::count(statuses, line) == 0) {
        heading_ = heading_ ? heading_ : std::make_shared<Record>();
        heading_->add_heading(line);
    }
}

bool Collector::is_state_of_play(const Puzzle& puzzle, std::uint64_t line) {
    if (framed_ && is_later_state(puzzle, *framed_)) {
        assume(line, "assumed that this grid is a later state of the one above, and skipped it");
        in_star_frame_ = false;
        return true;
    }
    framed_ = puzzle;
    return false;
}

void Collector::note_losses(const Record& record, std::uint64_t line) {
    if (record.is_garbled) {
        assume(line, core::not_utf8);
    }
    if ((demands_.details && record.has_cut_detail) ||
        (demands_.columns && record.has_cut_column)) {
        assume(line, "cut off a detail at the limit of 4096 bytes");
    }
    if (demands_.columns && record.lacks_columns) {
        assume(line, "left out the columns past the limit: 1024 in a table, 16 around a JSON list");
    }
}

void Collector::add_extras(Parsed& parsed) {
    std::shared_ptr<Record> record = demands_.details || demands_.lines ? parsed.record : nullptr;
    if (record && !demands_.columns && !demands_.lines && !record->columns.empty()) {
        const std::shared_ptr<const Record> whole =
            std::exchange(record, std::make_shared<Record>());
        record->inherit(*whole);
    }
    if (heading_) {
        record = std::make_shared<Record>(record ? *record : no_details);
        record->inherit(*heading_);
    }
    if (record) {
        note_losses(*record, parsed.place.line);
    }
    if (record || parsed.alphabet != Alphabet::digits || parsed.has_prose) {
        batch_->extras.resize(batch_->places.size());
        batch_->extras.push_back({parsed.alphabet, std::move(record), parsed.has_prose});
    }
}

}  // namespace gridwright::sudoku
