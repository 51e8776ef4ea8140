#include "commands/records.hpp"

#include <limits>
#include <utility>

#include "core/format.hpp"

namespace gridwright::commands {
namespace {

Picker picker_for(const ListCriteria& criteria) {
    refuse_if(criteria.reverse && !criteria.sort, "--reverse goes with --sort");
    return Picker(criteria);
}

}  // namespace

std::vector<Option> list_options(ListCriteria& criteria, std::vector<std::string>& exclude) {
    return {{"--clues", "LO:HI", "Keep only puzzles with this many clues",
             [&](const std::string& text) {
                 std::tie(criteria.min_clues, criteria.max_clues) =
                     parse_bounds(text, 0, std::numeric_limits<int>::max());
             }},
            flag("--unique", "Drop each puzzle that is the same as an earlier one, or equivalent",
                 criteria.unique),
            exclude_option("Drop the puzzles of this file, and equivalent ones", exclude),
            enum_option("--sort", "By rating, effort, clues or size, rising", criteria.sort,
                        sort_key_count),
            flag("--reverse", "With --sort: falling", criteria.reverse),
            number_option("--limit", "N", "Keep only the first N, after any sorting",
                          criteria.limit, 1)};
}

RecordStage::RecordStage(Session& session) : RecordStage(session, ListCriteria()) {
    prints_bad_ = true;
}

RecordStage::RecordStage(Session& session, const ListCriteria& criteria)
    : session_(session), sorts_(criteria.sort.has_value()), picker_(picker_for(criteria)) {
    session.set_stage({[this](Report& report) { take(report); }, [this] { print_held(); },
                       [this] { return picker_.is_full(); }});
}

int RecordStage::conclude(int status) const {
    if (session_.tally().puzzles > 1 && !session_.stopping()) {
        session_.console().say(core::format("Kept {}.", kept_));
    }
    return status;
}

void RecordStage::take(Report& report) {
    const std::string written = std::exchange(report.text, {});
    std::size_t done = 0;
    for (const auto& [first, last, header, examined, messages, tally] : report.records) {
        if (prints_bad_) {
            (kept_ > 0 ? report.text : bad_rows_).append(written, done, first - done);
        }
        done = last;
        if (!picker_.admit(examined)) {
            continue;
        }
        const std::string_view record = std::string_view(written).substr(first, last - first);
        if (sorts_) {
            if (headers_.empty() || headers_.back() != header) {
                headers_.push_back(header);
            }
            held_.push_back({std::string(record), headers_.size() - 1});
        } else {
            append(report.text, record, header);
        }
        if (picker_.is_full()) {
            report.messages.resize(messages);
            report.tally = tally;
            break;
        }
    }
    if (prints_bad_) {
        (kept_ > 0 ? report.text : bad_rows_).append(written, done);
    }
    for (Report::Message& message : report.messages) {
        message.offset = report.text.size();
    }
}

void RecordStage::print_held() {
    constexpr std::size_t most_bytes_held = std::size_t{1} << 16;
    Report report;
    report.text = std::move(bad_rows_);
    for (const std::size_t number : sorts_ ? picker_.order() : std::vector<std::size_t>()) {
        append(report.text, held_[number].text, headers_[held_[number].header]);
        if (report.text.size() > most_bytes_held) {
            session_.publish(report);
            report.clear();
        }
    }
    session_.publish(report);
}

void RecordStage::append(std::string& text, std::string_view record, const std::string& header) {
    if (!header.empty() && header != printed_header_) {
        text.append(printed_header_ = header) += '\n';
    }
    text.append(std::exchange(bad_rows_, {})) += record;
    ++kept_;
}

}  // namespace gridwright::commands
