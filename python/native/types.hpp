#pragma once

// How the library's values cross to the package's types, and back. A binding then takes and returns
// them as they are, and the stub of `gridwright._core` names the Python types.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/set.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "gil.hpp"
#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"

namespace gridwright::python {

namespace nb = nanobind;

/// The object of a dotted name, such as `gridwright.sudoku.Puzzle`.
nb::object import_name(std::string_view name);

/// For a span, which does not cross.
auto listed(const auto& items) {
    return std::vector(items.begin(), items.end());
}

/// The Python class that `T` crosses as.
template <class T>
nb::handle class_of() {
    // A guarded initialiser could deadlock, since an import may release the GIL.
    static PyObject* found = nullptr;
    if (found == nullptr) {
        found = import_name(nb::detail::make_caster<T>::Name.text).release().ptr();
    }
    return found;
}

/// Returns what `make` does, or a null handle with Python's error set.
nb::handle made_or_raised(const auto& make) noexcept {
    try {
        return unless_exiting(make).release();
    } catch (nb::python_error& error) {
        error.restore();
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_ValueError, error.what());
    }
    return {};
}

/// For a value that is copied across by its caster's `write` and `read`.
template <class T>
class Copied {
public:
    using Value = T;
    template <class Wanted>
    using Cast = nb::detail::movable_cast_t<Wanted>;

    template <class Wanted>
    static constexpr bool can_cast() {
        return true;
    }
    explicit operator T&() { return *value_; }
    explicit operator T&&() { return std::move(*value_); }

    bool from_python(nb::handle source, std::uint8_t /*flags*/, void* /*cleanup*/) noexcept {
        try {
            value_ = unless_exiting([&] { return nb::detail::make_caster<T>::read(source); });
        } catch (const std::exception&) {
            return false;
        }
        return true;
    }

    static nb::handle from_cpp(const T& value, nb::rv_policy /*rule*/, void* /*cleanup*/) noexcept {
        return made_or_raised([&] { return nb::detail::make_caster<T>::write(value); });
    }

private:
    std::optional<T> value_;
};

/// A struct, as a dataclass or a named tuple with its caster's `fields`.
template <class T>
struct Record : Copied<T> {
    static nb::object write(const T& value) {
        return std::apply([](const auto&... field) { return class_of<T>()(field...); },
                          nb::detail::make_caster<T>::fields(value));
    }

    static T read(nb::handle source) {
        T value{};
        const nb::object names = class_of<T>().attr("__match_args__");
        std::size_t index = 0;
        const auto fill = [&]<class Field>(Field& field) {
            field = nb::cast<Field>(nb::getattr(source, names[index++]));
        };
        std::apply([&](auto&... field) { (fill(field), ...); },
                   nb::detail::make_caster<T>::fields(value));
        return value;
    }
};

/// An enumerator, as a member of the class that write_generated.py made from the same names.
template <class T>
struct Enumerator : Copied<T> {
    static nb::object write(T value) { return members()[static_cast<std::size_t>(value)]; }
    static T read(nb::handle name) { return T(nb::cast<int>(members().attr("index")(name))); }

private:
    static nb::handle members() {
        static PyObject* all = nullptr;
        return all != nullptr ? all : all = nb::tuple(class_of<T>()).release().ptr();
    }
};

/// A class of this module, which crosses as the package's class that holds it in `_native`.
/// nanobind then knows no `__init__` of it for a constructor, so it has static functions instead.
template <class T>
struct Wrapped : nb::detail::type_caster_base<T> {
    using Base = nb::detail::type_caster_base<T>;

    bool from_python(nb::handle source, std::uint8_t flags,
                     nb::detail::cleanup_list* cleanup) noexcept {
        const bool is_native = nb::inst_check(source);
        const nb::object native =
            is_native ? nb::borrow(source) : getattr(source, "_native", source);
        return Base::from_python(native, flags, cleanup);
    }

    static nb::handle from_cpp(T value, nb::rv_policy /*rule*/,
                               nb::detail::cleanup_list* cleanup) noexcept {
        return made_or_raised([&] {
            nb::object wrapper = class_of<T>().attr("__new__")(class_of<T>());
            wrapper.attr("_native") =
                nb::steal(Base::from_cpp(std::move(value), nb::rv_policy::move, cleanup));
            return wrapper;
        });
    }
};

}  // namespace gridwright::python

/// `Type` crosses as the Python type `name`, in the manner of `Kind`. The rest is its caster's
/// body.
#define CROSSES(Kind, Type, name, ...)                                        \
    template <>                                                               \
    struct nanobind::detail::type_caster<gridwright::Type>                    \
        : gridwright::python::Kind<gridwright::Type> {                        \
        static constexpr auto Name = const_name(name); /* NOLINT(*-naming) */ \
        __VA_ARGS__                                                           \
    }
/// The fields are members of `it`, in the order of the Python class.
#define RECORD(Type, name, ...) \
    CROSSES(Record, Type, name, static auto fields(auto& it) { return std::tie(__VA_ARGS__); })

// clang-format off

CROSSES(Enumerator, Status, "gridwright.Status");
CROSSES(Enumerator, SortKey, "gridwright.SortKey");
RECORD(ListCriteria, "gridwright._lists.ListCriteria",
    it.min_clues, it.max_clues, it.unique, it.sort, it.reverse, it.limit);
CROSSES(Copied, Error, "gridwright.Error",
    // Neither a file's name nor a quotation from it need be UTF-8, so both go as bytes.
    static object write(const Value& error) {
        const auto raw = [](const std::string& text) { return bytes(text.data(), text.size()); };
        return gridwright::python::import_name("gridwright._errors.from_native")(
            raw(error.cause()), raw(error.file()), error.line());
    });
CROSSES(Copied, Count, "int",
    static Value read(handle number) { return Value::parse(str(number).c_str()); }
    static object write(const Value& count) {
        return count.fits_uint64()
            ? cast(count.to_uint64())
            : gridwright::python::import_name("gridwright._shared.count_of")(count.to_string());
    });

CROSSES(Wrapped, sudoku::Rules, "gridwright.sudoku.Rules");
CROSSES(Wrapped, sudoku::Puzzle, "gridwright.sudoku.Puzzle");
CROSSES(Enumerator, sudoku::Alphabet, "gridwright.sudoku.Alphabet");
CROSSES(Enumerator, sudoku::Ladder, "gridwright.sudoku.Ladder");
CROSSES(Enumerator, sudoku::Level, "gridwright.sudoku.Level");
CROSSES(Enumerator, sudoku::PatternSymmetry, "gridwright.sudoku.PatternSymmetry");
CROSSES(Enumerator, sudoku::Symmetry, "gridwright.sudoku.Symmetry");
CROSSES(Enumerator, sudoku::Technique, "gridwright.sudoku.Technique");
CROSSES(Copied, sudoku::Grid, "gridwright.sudoku.Puzzle",
    static object write(const Value& grid) { return cast(gridwright::sudoku::Puzzle(grid)); });
CROSSES(Copied, sudoku::Shape, "gridwright.sudoku.Shape",
    static Value read(handle it) {
        return {cast<int>(it.attr("box_height")), cast<int>(it.attr("box_width"))};
    }
    static object write(Value it) {
        return gridwright::python::class_of<Value>()(it.box_height(), it.box_width());
    });
// It arrives in the largest grid: see `fit` in sudoku_steps.hpp.
CROSSES(Copied, sudoku::Cell, "tuple[int, int]",
    static Value read(handle it) {
        return {cast<int>(it[0]), cast<int>(it[1]), gridwright::sudoku::max_side};
    }
    static object write(Value it) { return make_tuple(it.row(), it.column()); });
CROSSES(Copied, sudoku::Digits, "set[int]",
    static Value read(handle digits) {
        unsigned bits = 0;
        for (const handle each : digits) {
            bits |= 1U << (std::clamp(cast<int>(each), 1, gridwright::sudoku::max_side) - 1);
        }
        return Value::from_bits(bits);
    }
    static object write(Value it) { return cast(std::set(it.begin(), it.end())); });
CROSSES(Copied, sudoku::Band, "tuple[float, float]",
    static Value read(handle it) { return {cast<double>(it[0]), cast<double>(it[1])}; }
    static object write(Value it) { return make_tuple(it.low, it.high); });
CROSSES(Copied, sudoku::Candidate, "gridwright.sudoku.Candidate",
    static Value read(handle it) { return {cast<gridwright::sudoku::Cell>(it), cast<int>(it[2])}; }
    static object write(Value it) {
        return gridwright::python::class_of<Value>()(it.cell.row(), it.cell.column(), it.digit);
    });
CROSSES(Copied, sudoku::Transformation, "gridwright.sudoku.Transformation",
    static Value read(handle it) { return Value::parse(str(it).c_str()); }
    static object write(const Value& it) {
        return gridwright::python::class_of<Value>()(it.to_string());
    });
RECORD(sudoku::Constraint, "gridwright.sudoku.Constraint", it.kind, it.cells, it.values);
RECORD(sudoku::Details, "gridwright.sudoku.Details",
    it.title, it.author, it.description, it.comment, it.date, it.origin, it.level, it.url);
CROSSES(Record, sudoku::Entry, "gridwright.sudoku.Entry",
    static auto fields(auto& it) { return std::tie(it.puzzle, it.details, it.alphabet); }
    // Most have no details, and making those would be half of the time.
    static object write(const Value& it) {
        const handle entry = gridwright::python::class_of<Value>();
        const bool is_bare = it.details == gridwright::sudoku::Details();
        return is_bare ? entry(it.puzzle, entry.attr("details"), it.alphabet) : Record::write(it);
    });
RECORD(sudoku::PuzzleResult, "gridwright.sudoku.Result", it.status, it.solution, it.other, it.error);
RECORD(sudoku::CountResult, "gridwright.sudoku.CountResult",
    it.status, it.count, it.limit_reached, it.error);
RECORD(sudoku::MinimizedPuzzle, "gridwright.sudoku.Minimized", it.status, it.minimal, it.error);
RECORD(sudoku::RedundantClues, "gridwright.sudoku.RedundantClues", it.status, it.cells);
RECORD(sudoku::Given, "gridwright.sudoku.Candidate", it.row, it.column, it.digit);
RECORD(sudoku::ExactCandidates, "gridwright.sudoku.ExactCandidates", it.status, it.candidates);
RECORD(sudoku::Diagnosis, "gridwright.sudoku.Diagnosis",
    it.status, it.best_givens, it.solutions_left, it.contradiction);
CROSSES(Copied, sudoku::Rating, "gridwright.sudoku.Rating",
    static Value read(handle it) {
        const auto field = [&]<class Field>(const char* name, Field absent) {
            return it.attr(name).is_none() ? absent : cast<Field>(it.attr(name));
        };
        return {field("status", Value().status), field("rating", 0.0), field("pearl", 0.0),
            field("diamond", 0.0), field("technique", Value().technique), {},
            field("level", Value().level), field("effort", 0.0), !it.attr("rating").is_none()};
    }
    static object write(const Value& it) {
        const auto only_if = [](bool has, auto value) { return has ? cast(value) : none(); };
        return gridwright::python::class_of<Value>()(
            it.status, only_if(it.is_on_scale, it.rating), only_if(it.is_on_scale, it.pearl),
            only_if(it.is_on_scale, it.diamond), it.technique, it.error,
            only_if(it.status == gridwright::Status::unique, it.level), it.effort);
    });
RECORD(sudoku::NamedHouse, "gridwright.sudoku.NamedHouse", it.kind, it.number, it.cells);
RECORD(sudoku::ChainLink, "gridwright.sudoku.ChainLink", it.from, it.to, it.is_strong);
RECORD(sudoku::Deduction, "gridwright.sudoku.Deduction",
    it.technique, it.rating, it.premises, it.placements, it.eliminations, it.nudge, it.text,
    it.focus, it.houses, it.links, it.eureka, it.sets);
RECORD(sudoku::Explanation, "gridwright.sudoku.Explanation", it.rating, it.steps, it.solution);
RECORD(sudoku::State, "gridwright.sudoku.State", it.digits, it.marks);
RECORD(sudoku::Lesson, "gridwright.sudoku.Lesson", it.puzzle, it.state, it.step);
RECORD(sudoku::Hint, "gridwright.sudoku.Hint", it.status, it.mistakes, it.steps);
RECORD(sudoku::Canonical, "gridwright.sudoku.Canonical", it.form, it.transformation, it.automorphisms);
RECORD(sudoku::Analysis, "gridwright.sudoku.Analysis", it.status, it.clues, it.symmetry,
    it.automorphisms, it.minimal, it.depth, it.backdoor, it.error);
RECORD(sudoku::Criteria, "gridwright.sudoku._select.Criteria",
    it.level, it.rating, it.technique, it.list);
RECORD(sudoku::GeneratedPuzzle, "gridwright.sudoku.Generated", it.puzzle, it.solution);

CROSSES(Wrapped, nonogram::Nonogram, "gridwright.nonogram.Nonogram");
CROSSES(Enumerator, nonogram::Axis, "gridwright.nonogram.Axis");
CROSSES(Enumerator, nonogram::Level, "gridwright.nonogram.Level");
CROSSES(Enumerator, nonogram::Style, "gridwright.nonogram.Style");
CROSSES(Enumerator, nonogram::Technique, "gridwright.nonogram.Technique");
CROSSES(Copied, nonogram::Cell, "int",
    static Value read(handle cell) { return Value{cast<std::uint8_t>(cell)}; }
    static object write(Value cell) { return cast(static_cast<int>(cell)); });
// This is any vector of cells.
CROSSES(Copied, nonogram::ClueColours, "bytes",
    static Value read(handle source) {
        const auto cells = cast<bytes>(source);
        const auto* first = static_cast<const gridwright::nonogram::Cell*>(cells.data());
        return {first, first + cells.size()};
    }
    static object write(const Value& cells) { return bytes(cells.data(), cells.size()); });
RECORD(nonogram::Colour, "gridwright.nonogram.Colour", it.letter, it.rgb, it.name);
RECORD(nonogram::Shades, "gridwright.nonogram.Shades", it.ink, it.background);
RECORD(nonogram::Details, "gridwright.nonogram.Details",
    it.title, it.author, it.copyright, it.licence, it.catalogue, it.description);
RECORD(nonogram::Mark, "gridwright.nonogram.Mark", it.x, it.y, it.cell);
RECORD(nonogram::Result, "gridwright.nonogram.Result", it.status, it.solution, it.other, it.known);
RECORD(nonogram::CountResult, "gridwright.nonogram.CountResult", it.status, it.count, it.limit_reached);
RECORD(nonogram::Rating, "gridwright.nonogram.Rating", it.status, it.level, it.effort);
RECORD(nonogram::Deduction, "gridwright.nonogram.Deduction", it.technique, it.axis, it.index,
    it.premises, it.supposed, it.placements, it.eliminations, it.nudge, it.text);
RECORD(nonogram::Explanation, "gridwright.nonogram.Explanation", it.rating, it.steps);
RECORD(nonogram::Hint, "gridwright.nonogram.Hint", it.status, it.mistakes, it.steps);
RECORD(nonogram::Criteria, "gridwright.nonogram._select.Criteria", it.level, it.technique, it.list);
RECORD(nonogram::Repair, "gridwright.nonogram.Repair",
    it.status, it.puzzle, it.original, it.edits, it.revealed, it.finished);

// clang-format on
