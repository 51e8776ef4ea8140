#include "jobs/archive.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

std::string tag_of(const std::string& identity) {
    return '.' + identity.substr(0, 8);
}

}  // namespace

std::filesystem::path ledger_path(const std::filesystem::path& folder, const Manifest& manifest,
                                  std::optional<Range> part) {
    const std::string ending =
        (manifest.earlier.empty() ? "" : tag_of(manifest.identity())) + ".sqlite";
    if (!part) {
        return folder / ("ledger" + ending);
    }
    return folder / "parts" /
           (std::to_string(part->first) + '-' + std::to_string(part->last) + ending);
}

const Earlier* earlier_job_of(const std::filesystem::path& ledger, const Manifest& manifest) {
    const auto wrote = [&](const std::string& identity) {
        return ledger.stem().extension() == tag_of(identity);
    };
    if (manifest.earlier.empty() || wrote(manifest.identity())) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(manifest.earlier, wrote, &Earlier::identity);
    return found != manifest.earlier.end() ? &*found : &manifest.earlier.front();
}

bool is_of_later_job(const std::filesystem::path& ledger, const Manifest& manifest) {
    const std::string tag = ledger.stem().extension();
    const auto has_tag = [&](const std::string& identity) { return tag == tag_of(identity); };
    return tag.size() == tag_of(manifest.identity()).size() && !has_tag(manifest.identity()) &&
           std::ranges::none_of(manifest.earlier, has_tag, &Earlier::identity);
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

const Ledger& Archive::open(const Source& source) {
    if (!open_ || open_->path() != source.path) {
        open_.emplace(source.path, source.identity, Access::read);
    }
    return *open_;
}

void Archive::add_ledger(Source source, bool verify) {
    const Ledger& ledger = open(sources_.emplace_back(std::move(source)));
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
    for (const Range kept : sources_.back().withdrawn.gaps(entry.range)) {
        for (const Range fresh : done_.gaps(kept)) {
            pieces_[fresh.first] = {fresh.last, sources_.size() - 1, entry.row};
        }
        done_.add(kept);
    }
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
        const Source& source = sources_[piece.ledger];
        const Outcome outcome = open(source).outcome(piece.row);
        outcome.for_each_record([&](std::uint64_t unit, std::string_view record) {
            if (!wanted.contains(unit) || stage.satisfied()) {
                return;
            }
            if (!source.convert) {
                stage.take(unit, record);
            } else if (const std::optional<std::string> converted = source.convert(record)) {
                stage.take(unit, *converted);
            } else {
                Unpacker::fail();
            }
        });
        first = wanted.last;
        stage.pass(first);
    }
    return first;
}

}  // namespace gridwright::jobs
