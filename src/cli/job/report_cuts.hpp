#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "cli/job/dealer.hpp"
#include "cli/job/role.hpp"
#include "cli/report.hpp"

namespace gridwright::cli {

/// A cut in which a unit's one record is its Report.
class ReportCut : public Cut {
public:
    int merge(const Replay& replay) override;

protected:
    explicit ReportCut(Session& session) : session_(session) {}

    [[nodiscard]] Session& session() const noexcept { return session_; }
    void run_units(jobs::Range units, jobs::Yield& yield,
                   const std::function<void(std::uint64_t unit, Report&)>& answer) const;

private:
    Session& session_;
};

/// For a command that answers each puzzle of its inputs. A unit is a few consecutive ones.
class ListCut final : public ReportCut {
public:
    /// Reports on packed puzzles, of which `before` came earlier in the inputs.
    using Answer =
        std::function<void(std::span<const std::string_view>, std::uint64_t before, Report&)>;

    ListCut(Session& session, Dealer::Next next, Answer answer);

    jobs::Layout survey() override;
    std::string load(jobs::Layout layout, jobs::Range& range) override;
    void run(jobs::Layout layout, const jobs::Assignment& assignment, jobs::Yield& yield) override;

private:
    Dealer dealer_;
    Answer answer_;
};

/// For a command that makes numbered items, and ends at the first report that is cut short.
class SeriesCut final : public ReportCut {
public:
    using Make = std::function<void(std::uint64_t index, Report&)>;
    /// Turns the session's exit status into the command's.
    using Conclude = std::function<int(int status)>;

    SeriesCut(Session& session, std::uint64_t count, Make make, Conclude conclude);

    jobs::Layout survey() override;
    void run(jobs::Layout layout, const jobs::Assignment& assignment, jobs::Yield& yield) override;
    std::unique_ptr<jobs::Stage> watch(std::uint64_t first) override;
    int merge(const Replay& replay) override;

private:
    std::uint64_t count_;
    Make make_;
    Conclude conclude_;
};

}  // namespace gridwright::cli
