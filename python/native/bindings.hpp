#pragma once

// `gridwright._core`, the private module under the Python package. It trades in tuples, strings and
// arrays; the package gives them their public types. Enumerations come in as numbers and go out as
// names.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "gridwright/error.hpp"

namespace gridwright::python {

namespace nb = nanobind;

void bind_call(nb::module_& module);
void bind_sudoku_puzzle(nb::module_& module);
void bind_sudoku_files(nb::module_& module);
void bind_sudoku_answers(nb::module_& module);
void bind_sudoku_arrays(nb::module_& module);
void bind_sudoku_making(nb::module_& module);
void bind_nonogram(nb::module_& module);
void bind_nonogram_answers(nb::module_& module);
void bind_nonogram_making(nb::module_& module);
void bind_drawing(nb::module_& module);

template <class Item, class Convert>
auto mapped(const std::vector<Item>& items, Convert convert) {
    std::vector<std::invoke_result_t<Convert, const Item&>> converted;
    converted.reserve(items.size());
    for (const Item& item : items) {
        converted.push_back(convert(item));
    }
    return converted;
}

template <class Item, class Convert>
auto mapped(const std::optional<Item>& item, Convert convert) {
    return item ? std::optional(convert(*item)) : std::nullopt;
}

template <class Enum>
std::optional<Enum> numbered(std::optional<int> number) {
    return mapped(number, [](int value) { return static_cast<Enum>(value); });
}

template <class Enum>
std::optional<std::string_view> name_or_none(std::optional<Enum> value) {
    return mapped(value, [](Enum present) { return to_string(present); });
}

inline std::optional<std::string> cause_or_none(const std::optional<Error>& error) {
    return mapped(error, [](const Error& present) { return present.cause(); });
}

}  // namespace gridwright::python
