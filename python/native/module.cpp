#include <exception>

#include "bindings.hpp"
#include "gridwright/version.hpp"

namespace gridwright::python {
namespace {

/// Neither a file's name nor a quotation from it need be UTF-8, so both go as bytes.
void raise_in_python(const Error& error) {
    const auto bytes = [](const std::string& text) { return nb::bytes(text.data(), text.size()); };
    const nb::object exception =
        nb::module_::import_("gridwright._errors")
            .attr("from_native")(bytes(error.cause()), bytes(error.file()), error.line());
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        raise_in_python(error);
    }
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it.
NB_MODULE(_core, module) {
    // A daemon thread may still hold puzzles when Python exits.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);
    module.def("version", version);
    bind_call(module);
    bind_sudoku_puzzle(module);
    bind_sudoku_files(module);
    bind_sudoku_answers(module);
    bind_sudoku_arrays(module);
    bind_sudoku_making(module);
    bind_nonogram(module);
    bind_nonogram_answers(module);
    bind_nonogram_making(module);
    bind_drawing(module);
}

}  // namespace gridwright::python
