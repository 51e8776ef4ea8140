// `gridwright._core`, the private module under the Python package, which checks the arguments.

#include "call.hpp"
#include "gridwright/version.hpp"

namespace gridwright::python {
namespace {

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        const nb::object exception = nb::cast(error);
        PyErr_SetObject(exception.type().ptr(), exception.ptr());
    }
}

/// The Python name of an enumeration, its base class, its docstring, and its members' names.
using EnumTable = std::tuple<const char*, const char*, const char*, std::vector<std::string_view>>;

template <class Enum>
EnumTable table_of(int count, const char* base, const char* docstring) {
    std::vector<std::string_view> names(count);
    for (int number = 0; number < count; ++number) {
        names[number] = to_string(static_cast<Enum>(number));
    }
    return {nb::detail::make_caster<Enum>::Name.text, base, docstring, names};
}

std::vector<EnumTable> enum_tables() {
    return {
        table_of<Status>(status_count, "Names", "What is known about a puzzle."),
        table_of<SortKey>(sort_key_count, "Names", "What `select` can sort by."),
        table_of<sudoku::PatternSymmetry>(
            sudoku::pattern_symmetry_count, "Names",
            "All the turns and reflections that keep the clues' places."),
        table_of<sudoku::Alphabet>(sudoku::alphabet_count, "Names",
                                   "How a puzzle larger than 9x9 spells its digits."),
        table_of<sudoku::Ladder>(
            sudoku::ladder_count, "Names",
            "An order of techniques: as players spot them, or by Explainer's prices."),
        table_of<sudoku::Level>(sudoku::level_count, "Grades", "A band of ratings; see `band_of`."),
        table_of<sudoku::Symmetry>(sudoku::symmetry_count, "Names",
                                   "A symmetry of the clues' places; their digits are free."),
        table_of<sudoku::Technique>(sudoku::technique_count, "Names",
                                    "The ways in which a person solves; see `describe`."),
        table_of<nonogram::Axis>(2, "Names", "Which way a line runs."),
        table_of<nonogram::Level>(nonogram::level_count, "Grades",
                                  "Set by the hardest technique that a puzzle needs."),
        table_of<nonogram::Style>(nonogram::style_count, "Names",
                                  "How a picture is drawn in black and white."),
        table_of<nonogram::Technique>(nonogram::technique_count, "Names",
                                      "The ways in which a person decides cells; see `describe`."),
    };
}

}  // namespace

nb::object import_name(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const nb::module_ module = nb::module_::import_(std::string(name.substr(0, dot)).c_str());
    return module.attr(std::string(name.substr(dot + 1)).c_str());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it.
NB_MODULE(_core, module) {
    // A daemon thread may still hold puzzles when Python exits.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);
    module.def("version", version);
    module.def("enum_tables", enum_tables);
    bind_call(module);
    bind_sudoku_puzzle(module);
    bind_sudoku_answers(module);
    bind_sudoku_steps(module);
    bind_sudoku_arrays(module);
    bind_nonogram(module);
    bind_nonogram_answers(module);
    bind_lists(module);
    bind_files(module);
    bind_books(module);
    bind_jobs(module);
}

}  // namespace gridwright::python
