// Questions about one nonogram, and the making of new ones.

#include "call.hpp"
#include "core/format.hpp"
#include "gridwright/image.hpp"
#include "gridwright/nonogram/from_image.hpp"
#include "gridwright/nonogram/series.hpp"

namespace gridwright::python {
namespace {

using nonogram::Level;
using nonogram::Nonogram;

nonogram::Observer observer_of(const std::optional<nb::callable>& observer, Call& call) {
    if (!observer) {
        return {};
    }
    call.run_only_once();
    return [&](int sweep, const Nonogram& board) {
        call.with_python([&] { (*observer)(sweep, board); });
    };
}

auto solve_nonogram(const Nonogram& puzzle, bool first, const std::optional<nb::callable>& observer,
                    Call& call) {
    return call.run(nonogram::SolveOptions{.first = first, .observer = observer_of(observer, call)},
                    [puzzle](const auto& options) { return solve(puzzle, options); });
}

auto solve_by_lines(const Nonogram& puzzle, const std::optional<nb::callable>& observer,
                    Call& call) {
    return call.run(nonogram::LogicOptions{.observer = observer_of(observer, call)},
                    [puzzle](const auto& options) { return nearest_solution(puzzle, options); });
}

auto count_nonogram(const Nonogram& puzzle, std::optional<std::uint64_t> limit, Call& call) {
    return call.run(nonogram::CountOptions{.limit = limit},
                    [puzzle](const auto& options) { return count(puzzle, options); });
}

auto rate_nonogram(const Nonogram& puzzle, Call& call) {
    return call.run(nonogram::RateOptions(),
                    [puzzle](const auto& options) { return rate(puzzle, options); });
}

auto explain_nonogram(const Nonogram& puzzle, Call& call) {
    return call.run(nonogram::ExplainOptions(),
                    [puzzle](const auto& options) { return explain(puzzle, options); });
}

auto hint_nonogram(const Nonogram& puzzle, const std::vector<nonogram::Cell>& state, Call& call) {
    return call.run(nonogram::ExplainOptions(),
                    [puzzle, &state](const auto& options) { return hint(puzzle, state, options); });
}

std::string draw_nonogram(const Nonogram& puzzle, bool clues,
                          const std::vector<nonogram::Deduction>& steps,
                          const std::vector<nonogram::Mark>& mistakes, const std::string& title) {
    return to_svg(puzzle, {clues, steps, mistakes, title});
}

auto generate_nonogram(int width, int height, std::uint64_t seed, std::uint64_t index,
                       std::optional<Level> level, std::optional<double> fill, bool cluster,
                       int colours, Call& call) {
    return call.run(nonogram::GenerateOptions{seed, index, level, fill, cluster, colours},
                    [&](const auto& options) { return generate(width, height, options); });
}

/// Takes a series one puzzle at a time.
class SeriesWalk {
public:
    SeriesWalk(int width, int height, std::uint64_t count, std::uint64_t seed,
               std::optional<Level> level, std::optional<double> fill, bool cluster, int colours,
               const Call& call)
        : call_(call),
          series_({.width = width,
                   .height = height,
                   .count = count,
                   .each = {seed, 0, level, fill, cluster, colours, call_.limits()}}) {}

    std::optional<Nonogram> next() {
        std::optional<Nonogram> puzzle;
        call_.watch([&] { puzzle = series_.next(); });
        return puzzle;
    }

private:
    Call call_;
    nonogram::Series series_;
};

auto repair_nonogram(const Nonogram& puzzle, std::uint64_t seed, Level level, bool reveal,
                     const nb::bytes& firmness, Call& call) {
    const std::string_view values(firmness.c_str(), firmness.size());
    call.run_only_once();
    return call.run(nonogram::RepairOptions{seed, level, reveal, {values.begin(), values.end()}},
                    [puzzle](const auto& options) { return repair(puzzle, options); });
}

auto nonogram_of_image(const Pixels& pixels, int width, int height, int colours,
                       std::optional<int> threshold, std::optional<bool> invert, bool crop,
                       bool pad, bool fit, std::optional<std::tuple<int, int, int, int>> area,
                       std::vector<std::string> palette, nonogram::Style style, std::string title,
                       std::uint64_t seed, Level level, bool reveal, Call& call) {
    nonogram::ImageOptions wanted{
        width, height, colours, threshold,          invert, crop,
        pad,   fit,    {},      std::move(palette), style,  std::move(title)};
    if (area) {
        const auto [left, top, across, down] = *area;
        wanted.area = {left, top, across, down};
    }
    call.run_only_once();
    return call.run(nonogram::RepairOptions{seed, level, reveal},
                    [&](const auto& options) { return from_image(pixels, wanted, options); });
}

using RgbaArray =
    nb::ndarray<const std::uint8_t, nb::shape<-1, -1, 4>, nb::c_contig, nb::device::cpu>;

Pixels pixels_of(const RgbaArray& rgba) {
    if (std::cmp_greater(std::max({rgba.size() / 4, rgba.shape(0), rgba.shape(1)}), max_pixels)) {
        throw Error(core::format("an image may have at most {} pixels", max_pixels));
    }
    return {static_cast<int>(rgba.shape(1)),
            static_cast<int>(rgba.shape(0)),
            {rgba.data(), rgba.data() + rgba.size()}};
}

Pixels decode_pixels(const nb::bytes& file) {
    const std::string_view bytes(file.c_str(), file.size());
    const WithoutGil released;
    return image::decode(bytes);
}

}  // namespace

void bind_nonogram_answers(nb::module_& module) {
    module.def("nonogram_solve", solve_nonogram);
    module.def("nonogram_nearest_solution", solve_by_lines);
    module.def("nonogram_count", count_nonogram);
    module.def("nonogram_rate", rate_nonogram);
    module.def("nonogram_explain", explain_nonogram);
    module.def("nonogram_hint", hint_nonogram);
    module.def("nonogram_to_svg", draw_nonogram);
    module.def("nonogram_describe", nb::overload_cast<nonogram::Technique>(nonogram::describe));
    Walk<nonogram::Solutions, Nonogram>::bind(module, "NonogramWalk");

    nb::class_<Pixels>(module, "Pixels")
        .def_static("from_rgba", pixels_of)
        .def_static("decode", decode_pixels)
        .def_static("load", nb::overload_cast<const std::filesystem::path&>(image::load),
                    nb::call_guard<WithoutGil>());
    module.def("nonogram_generate", generate_nonogram);
    nb::class_<SeriesWalk>(module, "NonogramSeries")
        .def(nb::init<int, int, std::uint64_t, std::uint64_t, std::optional<Level>,
                      std::optional<double>, bool, int, const Call&>())
        .def("next", &SeriesWalk::next);
    module.def("nonogram_repair", repair_nonogram);
    module.def("nonogram_from_image", nonogram_of_image);
}

}  // namespace gridwright::python
