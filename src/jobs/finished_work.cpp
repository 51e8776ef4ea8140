#include "jobs/finished_work.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "jobs/packing.hpp"

namespace gridwright::jobs {

const Ledger& FinishedWork::open(const LedgerSource& source) {
    if (!open_ || open_->path() != source.path) {
        open_.emplace(source.path, source.identity, Access::read);
    }
    return *open_;
}

void FinishedWork::add_ledger(LedgerSource source, bool verify) {
    const Ledger& ledger = open(sources_.emplace_back(std::move(source)));
    if (verify) {
        ledger.verify();
    }
    for (const LedgerRow& row : ledger.rows()) {
        add(row);
    }
    for (Failure& failure : ledger.failures()) {
        failures_[failure.unit] = std::move(failure.cause);
    }
}

void FinishedWork::add(const LedgerRow& row) {
    for (const Range kept : sources_.back().withdrawn.gaps(row.range)) {
        for (const Range fresh : done_.gaps(kept)) {
            pieces_[fresh.first] = {fresh.last, sources_.size() - 1, row.id};
        }
        done_.add(kept);
    }
    work_time_ += row.time;
    busy_.add({static_cast<std::uint64_t>((row.end - row.time).count()),
               static_cast<std::uint64_t>(row.end.count())});
}

std::vector<Failure> FinishedWork::failures() const {
    std::vector<Failure> open_failures;
    for (const auto& [unit, cause] : failures_) {
        if (!done_.contains(unit)) {
            open_failures.push_back({unit, cause});
        }
    }
    return open_failures;
}

Seconds FinishedWork::wall_time() const {
    return std::chrono::microseconds(busy_.count());
}

std::uint64_t FinishedWork::replay(RecordSink& sink, std::uint64_t first) {
    while (!sink.satisfied()) {
        const auto after = pieces_.upper_bound(first);
        if (after == pieces_.begin() || std::prev(after)->second.last <= first) {
            break;
        }
        const Piece& piece = std::prev(after)->second;
        const Range wanted = {first, piece.last};
        const LedgerSource& source = sources_[piece.ledger];
        const UnitResults results = open(source).results(piece.row);
        results.for_each_record([&](std::uint64_t unit, std::string_view record) {
            if (!wanted.contains(unit) || sink.satisfied()) {
                return;
            }
            if (!source.convert) {
                sink.take(unit, record);
            } else if (const std::optional<std::string> converted = source.convert(record)) {
                sink.take(unit, *converted);
            } else {
                Unpacker::fail();
            }
        });
        first = wanted.last;
        sink.pass(first);
    }
    return first;
}

}  // namespace gridwright::jobs
