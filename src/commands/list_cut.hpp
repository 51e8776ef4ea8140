#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "commands/dealer.hpp"
#include "commands/job_role.hpp"
#include "commands/report.hpp"

namespace gridwright::commands {

/// The results in a record of a ListCut, without its messages.
[[nodiscard]] std::string_view results_in_report(std::string_view record);

/// The same record with other results.
[[nodiscard]] std::string with_results(std::string_view record, std::string results);

/// For a command that answers each puzzle of its inputs. A unit is a few consecutive ones, and its
/// one record is their Report.
class ListCut final : public Cut {
public:
    /// Reports on packed puzzles, of which `before` came earlier in the inputs.
    using Answer =
        std::function<void(std::span<const std::string_view>, std::uint64_t before, Report&)>;

    ListCut(Session& session, Dealer::Next next, Answer answer);

    jobs::Layout survey() override;
    std::string load(jobs::Layout layout, jobs::Range& range) override;
    void run(jobs::Layout layout, const jobs::Assignment& assignment, jobs::Yield& yield) override;
    [[nodiscard]] std::string answer_in(std::string_view record) const override;
    int merge(const Replay& replay) override;

private:
    Session& session_;
    Dealer dealer_;
    Answer answer_;
};

}  // namespace gridwright::commands
