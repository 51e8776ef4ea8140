"""A Sudoku as a value."""

import math
from collections.abc import Iterable
from typing import Any, Protocol, TypeAlias

from numpy.typing import ArrayLike, DTypeLike, NDArray

from gridwright import _core
from gridwright._arguments import (
    Bytes,
    FilePath,
    as_array,
    check_range,
    encoding_of,
    file_source,
    integer_array,
    text_source,
    text_target,
    whole,
)
from gridwright._errors import Error, warn_of
from gridwright._shared import PICKLE_VERSION, pickle_form
from gridwright.sudoku._enums import Alphabet
from gridwright.sudoku._rules import Rules, Shape, Variants, names_of, rules_of, shape_of

__all__ = ["Alphabet", "Puzzle", "candidates"]

Choices: TypeAlias = tuple[str, Shape | None, Alphabet | None, str, list[str]]


def read_choices(
    format: str | None,
    shape: Shape | int | None,
    alphabet: Alphabet | str | None,
    encoding: str | None,
    rules: Variants,
    text: str | bytes = b"",
) -> Choices:
    boxes = None if shape is None else shape_of(shape)
    encoding = encoding_of(text, encoding)
    return format or "", boxes, Alphabet.or_none(alphabet), encoding, names_of(rules)


class Puzzle:
    """A Sudoku of any size and variant: its rules, and the digits that each cell may take.

    A given is a cell with one candidate, a blank has them all, and any other cell has pencil marks.
    Givens may clash. Rows and columns count from 0. `str` gives it as one line, which for a variant
    is JSON, and `numpy.asarray` gives the `digits` of a classic puzzle.
    """

    __slots__ = ("_native",)
    _native: _core.Puzzle

    def __init__(
        self,
        cells: "Puzzle | str | ArrayLike | None" = None,
        shape: Shape | int | None = None,
        *,
        rules: Rules | Variants = (),
    ) -> None:
        """Takes a text as `parse` does, or digits with 0 for a blank, as rows or in one list.

        With no cells the grid is empty. `shape`, which may be just a side, defaults to the usual
        boxes for the cells. `rules` names variants to add, such as `diagonal`. It may instead be
        whole `Rules`, which a text must then follow with a character for each cell.
        """
        if isinstance(rules, Rules):
            if shape is not None:
                raise TypeError("Rules have their own shape")
            self._native = _under_rules(cells, rules)._native
            return
        if isinstance(cells, str | bytes):
            made = self.parse(cells, shape=shape)
        elif isinstance(cells, Puzzle) and shape is None:
            made = _under_rules(cells, cells.rules)
        elif cells is None:
            made = _under_rules(None, rules_of(shape_of(9 if shape is None else shape)))
        else:
            digits = _square(cells)
            made = _under_rules(digits, rules_of(shape_of(shape or math.isqrt(digits.size))))
        if names := names_of(rules):
            made = made._native.with_rules(made.rules.with_only([*made.rules.constraints, *names]))
        self._native = made._native

    @staticmethod
    def parse(
        text: str | bytes,
        format: str | None = None,
        *,
        shape: Shape | int | None = None,
        alphabet: Alphabet | str | None = None,
        encoding: str | None = None,
        rules: Variants = (),
    ) -> "Puzzle":
        """Reads the one puzzle in `text`. Whatever is left out is detected.

        `encoding` is that of bytes that are not UTF-8 and have no byte-order mark. `rules` names
        variants to add. Raises `Error` if there is no puzzle, a malformed one, or several. For
        clashes, see `validate`.
        """
        return _read_one(
            text_source(text), read_choices(format, shape, alphabet, encoding, rules, text)
        )

    @staticmethod
    def load(
        path: FilePath,
        format: str | None = None,
        *,
        shape: Shape | int | None = None,
        alphabet: Alphabet | str | None = None,
        encoding: str | None = None,
        rules: Variants = (),
    ) -> "Puzzle":
        """As `parse`, from a file. `load_all` and `load_array` read files of many."""
        return _read_one(file_source(path), read_choices(format, shape, alphabet, encoding, rules))

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Replaces the file atomically. `format` defaults to the extension's, or else `line`."""
        name = text_target(path, format)
        text, _ = _core.sudoku_to_text([self], format or _core.sudoku_format_of_file(name))
        _core.write_file(name, text.encode())

    @property
    def rules(self) -> Rules:
        """What its solution must obey."""
        return self._native.rules()

    @property
    def shape(self) -> Shape:
        """Its boxes. Raises `Error` if it has none, as a jigsaw."""
        return self._native.shape()

    def digits(self) -> Bytes:
        """A square of the givens, with 0 for every other cell. It says nothing of the rules."""
        return self._native.digits().reshape(self._native.side(), -1)

    def to_json(self) -> str:
        """The cells and the rules as one line, which `parse` reads back as the same puzzle."""
        return self._native.to_json().rstrip()

    def get(self, row: int, column: int) -> int:
        """The cell's given, or 0."""
        return self._native.get(row, column)

    def put(self, row: int, column: int, digit: int) -> None:
        """Makes `digit` the cell's given, or for 0 makes it blank. No other cell changes."""
        self._native.put(row, column, digit)

    def candidates(self, row: int, column: int) -> set[int]:
        """The cell's own candidates, whatever its peers hold; see `sudoku.candidates`."""
        return set(self._native.candidates(row, column))

    def set_candidates(self, row: int, column: int, digits: Iterable[int]) -> None:
        """Leaves the cell only these digits. With none, the puzzle has no solution."""
        side = self._native.side()
        bits = {1 << whole("a candidate", digit, 1, side) - 1 for digit in digits}
        self._native.set_candidates(row, column, sum(bits))

    def given_count(self) -> int:
        """How many cells have exactly one candidate."""
        return self._native.given_count()

    def has_pencil_marks(self) -> bool:
        """Whether some cell is neither a given nor blank."""
        return self._native.has_pencil_marks()

    def is_solved(self) -> bool:
        """Whether every cell is a given and every rule holds."""
        return self._native.is_solved()

    def validate(self) -> None:
        """Raises an `Error` that names the cells if two that must differ have the same given."""
        self._native.validate()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other) if isinstance(other, Puzzle) else NotImplemented

    def __str__(self) -> str:
        return self._native.to_string() if self._native.is_classic() else self.to_json()

    def __repr__(self) -> str:
        if not self._native.is_classic():
            return f"Puzzle({str(self)!r})"
        shape = self.shape
        if shape.side > 9:
            return f"Puzzle.parse('{self}', shape={shape}, alphabet='digits')"
        return f"Puzzle('{self}')" if shape == Shape() else f"Puzzle('{self}', {shape})"

    def _repr_svg_(self) -> str:
        return _core.sudoku_to_svg(self, None, False, [], [], Alphabet.digits, "")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if not self._native.is_classic():
            raise Error("an array would lose a variant's rules; pass a list, or ask for digits()")
        return as_array(self.digits(), dtype, copy)

    def __getstate__(self) -> tuple[int, str, str]:
        return PICKLE_VERSION, str(self.rules), self._native.to_string()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        is_old = pickle_form(state) == 1
        rules = _core.Rules.of_boxes(*state[1:3]) if is_old else Rules.from_string(state[1])
        self._native = _core.Puzzle.from_string(rules, state[-1])._native


def _square(cells: object) -> NDArray[Any]:
    digits = integer_array(cells, "a puzzle's digits")
    side = math.isqrt(digits.size)
    if digits.shape not in ((side, side), (side * side,)):
        raise Error(f"a puzzle's digits must fill a square, but their shape is {digits.shape}")
    return digits


def _under_rules(cells: object, rules: Rules) -> Puzzle:
    if isinstance(cells, Puzzle):
        return cells._native.with_rules(rules)
    if isinstance(cells, str):
        return _core.Puzzle.from_string(rules, "".join(cells.split()))
    if cells is None:
        return _core.Puzzle.from_digits(rules, b"")
    digits, side = _square(cells), rules.side
    if digits.size != side**2:
        raise Error(f"that shape has {side**2} cells, not {digits.size}")
    check_range(digits, side, "a digit")
    return _core.Puzzle.from_digits(rules, digits.astype("uint8").tobytes())


def _read_one(source: bytes | str, choices: Choices) -> Puzzle:
    [entry], assumptions = _core.sudoku_read(source, choices, True)
    warn_of(assumptions, source)
    return entry.puzzle


class Holder(Protocol):
    """An entry of a file, or a generated puzzle with its solution."""

    @property
    def puzzle(self) -> Puzzle: ...


PuzzleLike: TypeAlias = Puzzle | str | Holder | ArrayLike


def puzzle_of(puzzle: PuzzleLike) -> Puzzle:
    if puzzle is None:
        raise TypeError("expected a puzzle, not None")
    held: Any = getattr(puzzle, "puzzle", puzzle)
    return held if isinstance(held, Puzzle) else Puzzle(held)


def candidates(puzzle: PuzzleLike) -> Puzzle:
    """The puzzle with each given removed from the cells that must differ, and no more deduced."""
    return _core.sudoku_candidates(puzzle_of(puzzle))
