#include "gridwright/sudoku/generate.hpp"

#include <array>
#include <memory>

#include "gridwright/sudoku/canon.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/try_maker.hpp"
#include "sudoku/graded/climb.hpp"

namespace gridwright::sudoku {
namespace {

void add_forms(const Generation& run, TryResult<Grid>& result) {
    for (std::size_t index = 0; run.options().unique && index < result.puzzles.size(); ++index) {
        result.forms.push_back(canonical_form(result.puzzles[index].puzzle));
    }
}

/// A try is one attempt.
class AttemptTryMaker final : public TryMaker<Grid> {
public:
    explicit AttemptTryMaker(const Generation& run) : run_(run) {}

    [[nodiscard]] std::size_t batch_size() const override { return 512; }

    void make(std::uint64_t first, std::span<TryResult<Grid>> results) override {
        attempts_.resize(results.size());
        make_attempts(run_.stream(), first, attempts_, run_.options(),
                      kernel_for(simd::default_isa()));
        for (std::size_t index = 0; index < results.size(); ++index) {
            if (attempts_[index]) {
                results[index].puzzles.push_back(*attempts_[index]);
                add_forms(run_, results[index]);
            } else {
                results[index].fruitless = 1;
            }
        }
    }

private:
    const Generation& run_;
    std::vector<std::optional<Generated>> attempts_;
};

/// A try is one climb for a difficulty.
class ClimbTryMaker final : public TryMaker<Grid> {
public:
    explicit ClimbTryMaker(const Generation& run) : run_(run), target_(run.options()) {}

    [[nodiscard]] std::size_t batch_size() const override { return 1; }

    void make(std::uint64_t first, std::span<TryResult<Grid>> results) override {
        for (TryResult<Grid>& result : results) {
            result = graded::run_climb(first++, target_, run_, workspace_);
            add_forms(run_, result);
        }
    }

private:
    const Generation& run_;
    graded::Target target_;
    logic::Workspace workspace_;
};

}  // namespace

std::string_view to_string(Symmetry symmetry) noexcept {
    constexpr auto names = std::to_array<std::string_view>(
        {"none", "half-turn", "quarter-turn", "mirror", "diagonal"});
    static_assert(names.size() == symmetry_count);
    return names[static_cast<std::size_t>(symmetry)];
}

std::unique_ptr<TryMaker<Grid>> try_maker_for(const Generation& run) {
    if (graded::is_graded(run.options())) {
        return std::make_unique<ClimbTryMaker>(run);
    }
    return std::make_unique<AttemptTryMaker>(run);
}

std::uint64_t generate(std::uint64_t count, const GenerateOptions& options,
                       const std::function<void(const Generated&)>& on_puzzle) {
    if (!options.rules.empty()) {
        throw Error("a Grid has only classic rules; to make variants, also pass Rules");
    }
    check_clue_range(options);
    if (graded::is_graded(options)) {
        static_cast<void>(graded::Target(options));  // which checks them
    }
    return run_tries(count, options, on_puzzle);
}

std::vector<Generated> generate(std::size_t count, const GenerateOptions& options) {
    std::vector<Generated> made;
    generate(count, options, [&](const Generated& puzzle) { made.push_back(puzzle); });
    return made;
}

}  // namespace gridwright::sudoku
