#include "jobs/archive.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace gridwright::jobs {

std::filesystem::path ledger_path(const std::filesystem::path& folder, std::optional<Range> part) {
    if (!part) {
        return folder / "ledger.sqlite";
    }
    return folder / "parts" /
           (std::to_string(part->first) + '-' + std::to_string(part->last) + ".sqlite");
}

std::vector<std::filesystem::path> ledger_paths(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    for (const std::filesystem::path& place : {folder, folder / "parts"}) {
        if (!std::filesystem::exists(place)) {
            continue;
        }
        for (const auto& file : std::filesystem::directory_iterator(place)) {
            // Copying from macOS leaves a hidden file beside each real one.
            if (file.path().extension() == ".sqlite" &&
                !file.path().filename().string().starts_with('.')) {
                paths.push_back(file.path());
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

const Ledger& Archive::open(const std::filesystem::path& path) {
    if (!open_ || open_->path() != path) {
        open_.emplace(path, identity_, false);
    }
    return *open_;
}

void Archive::add_ledger(const std::filesystem::path& path, bool verify) {
    const Ledger& ledger = open(paths_.emplace_back(path));
    if (verify) {
        ledger.verify();
    }
    for (const Entry& entry : ledger.entries()) {
        add(entry);
    }
    for (Failure& failure : ledger.failures()) {
        failures_[failure.unit] = std::move(failure.cause);
    }
}

void Archive::add(const Entry& entry) {
    for (const Range fresh : done_.gaps(entry.range)) {
        pieces_[fresh.first] = {fresh.last, paths_.size() - 1, entry.row};
    }
    done_.add(entry.range);
    work_time_ += entry.time;
    busy_.add({static_cast<std::uint64_t>((entry.end - entry.time).count()),
               static_cast<std::uint64_t>(entry.end.count())});
}

std::vector<Failure> Archive::failures() const {
    std::vector<Failure> open_failures;
    for (const auto& [unit, cause] : failures_) {
        if (done_.count({unit, unit + 1}) == 0) {
            open_failures.push_back({unit, cause});
        }
    }
    return open_failures;
}

Seconds Archive::work_time() const {
    return work_time_;
}

Seconds Archive::wall_time() const {
    return std::chrono::microseconds(busy_.count({0, std::numeric_limits<std::uint64_t>::max()}));
}

std::uint64_t Archive::replay(Stage& stage, std::uint64_t first) {
    while (!stage.satisfied()) {
        const auto after = pieces_.upper_bound(first);
        if (after == pieces_.begin() || std::prev(after)->second.last <= first) {
            break;
        }
        const Piece& piece = std::prev(after)->second;
        const Range wanted = {first, piece.last};
        const Outcome outcome = open(paths_[piece.ledger]).outcome(piece.row);
        outcome.for_each_record([&](std::uint64_t unit, std::string_view record) {
            if (wanted.contains(unit) && !stage.satisfied()) {
                stage.take(unit, record);
            }
        });
        first = wanted.last;
        stage.pass(first);
    }
    return first;
}

}  // namespace gridwright::jobs
