// Random, generated and repaired nonograms.

#include "call.hpp"
#include "gridwright/image.hpp"
#include "gridwright/nonogram.hpp"
#include "gridwright/nonogram/from_image.hpp"
#include "nonogram_values.hpp"

namespace gridwright::python {
namespace {

using nonogram::Nonogram;

Nonogram random_nonogram(int width, int height, std::uint64_t seed, std::uint64_t index,
                         double fill, bool cluster, int colours) {
    return Nonogram::random(width, height, {seed, index, fill, cluster, colours});
}

std::optional<Nonogram> generate_nonogram(int width, int height, std::uint64_t seed,
                                          std::uint64_t index, std::optional<int> level,
                                          std::optional<double> fill, bool cluster, int colours,
                                          Call& call) {
    return call.run(nonogram::GenerateOptions{seed, index, numbered<nonogram::Level>(level), fill,
                                              cluster, colours},
                    [&](const auto& options) { return generate(width, height, options); });
}

/// The seed, the level and `reveal`.
using RepairTerms = std::tuple<std::uint64_t, int, bool>;
using RgbaArray =
    nb::ndarray<const std::uint8_t, nb::shape<-1, -1, 4>, nb::c_contig, nb::device::cpu>;

auto run_repair(const RepairTerms& terms, Call& call, const auto& work) {
    const auto [seed, level, reveal] = terms;
    call.run_only_once();
    const nonogram::Repair made =
        call.run(nonogram::RepairOptions{seed, static_cast<nonogram::Level>(level), reveal}, work);
    return std::tuple(to_string(made.status), made.puzzle, made.original, mark_tuples(made.edits),
                      mark_tuples(made.revealed), made.finished);
}

auto repair_nonogram(const Nonogram& puzzle, const RepairTerms& terms, const nb::bytes& firmness,
                     Call& call) {
    const std::string_view values(firmness.c_str(), firmness.size());
    return run_repair(terms, call, [puzzle, values](nonogram::RepairOptions options) {
        options.firmness.assign(values.begin(), values.end());
        return repair(puzzle, options);
    });
}

auto nonogram_of_image(const Pixels& pixels, std::tuple<int, int, int> size,
                       std::pair<std::optional<int>, std::optional<bool>> shades,
                       std::pair<bool, bool> frame, const RepairTerms& terms, Call& call) {
    const auto [width, height, colours] = size;
    const auto [threshold, invert] = shades;
    const auto [crop, pad] = frame;
    const nonogram::ImageOptions wanted{width, height, colours, threshold, invert, crop, pad};
    return run_repair(terms, call,
                      [&](const auto& options) { return from_image(pixels, wanted, options); });
}

Pixels pixels_of(const RgbaArray& rgba) {
    if (std::cmp_greater(std::max({rgba.size() / 4, rgba.shape(0), rgba.shape(1)}), max_pixels)) {
        throw Error("an image may have at most " + std::to_string(max_pixels) + " pixels");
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

void bind_nonogram_making(nb::module_& module) {
    nb::class_<Pixels>(module, "Pixels")
        .def_static("from_rgba", pixels_of)
        .def_static("decode", decode_pixels)
        .def_static("load", image::load, nb::call_guard<WithoutGil>());
    module.def("nonogram_repair", repair_nonogram);
    module.def("nonogram_from_image", nonogram_of_image);
    module.def("nonogram_random", random_nonogram);
    module.def("nonogram_generate", generate_nonogram);
}

}  // namespace gridwright::python
