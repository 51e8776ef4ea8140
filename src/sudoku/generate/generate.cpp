#include "gridwright/sudoku/generate.hpp"

#include <array>
#include <memory>

#include "gridwright/sudoku/canon.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/hauler.hpp"
#include "sudoku/graded/expedition.hpp"

namespace gridwright::sudoku {
namespace {

void add_forms(const Generation& run, Haul<Grid>& haul) {
    for (std::size_t index = 0; run.options().unique && index < haul.puzzles.size(); ++index) {
        haul.forms.push_back(canonical_form(haul.puzzles[index].puzzle));
    }
}

/// A try is one attempt.
class AttemptHauler final : public Hauler<Grid> {
public:
    explicit AttemptHauler(const Generation& run) : run_(run) {}

    [[nodiscard]] std::size_t stride() const override { return 512; }

    void haul(std::uint64_t first, std::span<Haul<Grid>> hauls) override {
        attempts_.resize(hauls.size());
        make_attempts(run_.stream(), first, attempts_, run_.options(),
                      kernel_for(simd::default_isa()));
        for (std::size_t index = 0; index < hauls.size(); ++index) {
            if (attempts_[index]) {
                hauls[index].puzzles.push_back(*attempts_[index]);
                add_forms(run_, hauls[index]);
            } else {
                hauls[index].fruitless = 1;
            }
        }
    }

private:
    const Generation& run_;
    std::vector<std::optional<Generated>> attempts_;
};

/// A try is one expedition for a difficulty.
class ExpeditionHauler final : public Hauler<Grid> {
public:
    explicit ExpeditionHauler(const Generation& run) : run_(run), target_(run.options()) {}

    [[nodiscard]] std::size_t stride() const override { return 1; }

    void haul(std::uint64_t first, std::span<Haul<Grid>> hauls) override {
        for (Haul<Grid>& haul : hauls) {
            haul = graded::run_expedition(first++, target_, run_, workspace_);
            add_forms(run_, haul);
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

std::unique_ptr<Hauler<Grid>> hauler_for(const Generation& run) {
    if (graded::is_graded(run.options())) {
        return std::make_unique<ExpeditionHauler>(run);
    }
    return std::make_unique<AttemptHauler>(run);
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
    return run_haulers(count, options, on_puzzle);
}

std::vector<Generated> generate(std::size_t count, const GenerateOptions& options) {
    std::vector<Generated> made;
    generate(count, options, [&](const Generated& puzzle) { made.push_back(puzzle); });
    return made;
}

}  // namespace gridwright::sudoku
