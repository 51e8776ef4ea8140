"""A Sudoku as a value."""

import enum
import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeAlias

from numpy.typing import ArrayLike, DTypeLike, NDArray

from gridwright import _core
from gridwright._arguments import (
    FilePath,
    as_array,
    check_range,
    file_source,
    integer_array,
    text_source,
    text_target,
    whole,
)
from gridwright._errors import Error, warn_of
from gridwright._names import Names, number_of, number_or_none
from gridwright._shared import PICKLE_VERSION, check_pickle_version

Boxes: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Shape:
    """The size of a grid and of its boxes, from 4x4 to 25x25."""

    box_height: int = 3
    box_width: int = 3

    def __post_init__(self) -> None:
        for name in ("box_height", "box_width"):
            object.__setattr__(self, name, whole(name, getattr(self, name)))
        _core.check_boxes((self.box_height, self.box_width))

    @classmethod
    def of_side(cls, side: int) -> Self:
        """The usual boxes for a side, such as 2x3 for 6 and 3x4 for 12."""
        return cls(*_core.usual_boxes(whole("side", side)))

    @property
    def side(self) -> int:
        """The number of rows, of columns, of boxes and of digits."""
        return self.box_height * self.box_width


class Alphabet(Names):
    """How a puzzle larger than 9x9 spells its digits."""

    digits = enum.auto()
    """`1`-`9`, then `A`-`P`."""
    hex = enum.auto()
    """`0`-`9`, then `A`-`O`."""
    letters = enum.auto()
    """`A`-`Y`."""
    numbers = enum.auto()
    """`1` to `25`."""


def boxes_of(shape: Shape | int) -> Boxes:
    if isinstance(shape, Shape):
        return shape.box_height, shape.box_width
    return _core.usual_boxes(whole("shape", shape))


Choices = tuple[str | None, Boxes | None, int | None, str]


def read_choices(
    format: str | None,
    shape: Shape | int | None,
    alphabet: Alphabet | str | None,
    encoding: str | None,
    text: str | bytes = b"",
) -> Choices:
    if encoding and isinstance(text, str):
        raise TypeError("an encoding is for bytes, not for a str")
    boxes = None if shape is None else boxes_of(shape)
    encoding = "UTF-8" if isinstance(text, str) else encoding
    return format, boxes, number_or_none(Alphabet, alphabet), encoding or ""


def format_for(path: FilePath, format: str | None) -> str:
    extension = os.path.splitext(file_source(path))[1].lower()
    return format or (extension.isascii() and _core.sudoku_format_of_extension(extension)) or "line"


class Puzzle:
    """A Sudoku of any shape, as the digits that each cell may take: a puzzle or a solution.

    A given is a cell with one candidate, a blank has them all, and any other cell has pencil marks.
    Givens may clash. Rows and columns count from 0. `str` gives it as one line, and `numpy.asarray`
    as a square of digits with 0 for every cell that is not a given.
    """

    __slots__ = ("_native",)
    _native: _core.Puzzle

    def __init__(
        self, cells: "Puzzle | str | ArrayLike | None" = None, shape: Shape | int | None = None
    ) -> None:
        """Takes a text as `parse` does, or digits with 0 for a blank, as rows or in one list.

        With no cells the grid is empty. `shape`, which may be just a side, defaults to the usual
        boxes for the cells.
        """
        if isinstance(cells, str | bytes):
            self._native = self.parse(cells, shape=shape)._native
        elif isinstance(cells, Puzzle) and shape is None:
            self._native = cells._native.copy()
        elif cells is None:
            self._native = _core.Puzzle.from_digits(boxes_of(9 if shape is None else shape), b"")
        else:
            self._native = _from_digits(integer_array(cells, "a puzzle's digits"), shape)

    @staticmethod
    def parse(
        text: str | bytes,
        format: str | None = None,
        *,
        shape: Shape | int | None = None,
        alphabet: Alphabet | str | None = None,
        encoding: str | None = None,
    ) -> "Puzzle":
        """Reads the one puzzle in `text`. Whatever is left out is detected.

        `encoding` is that of bytes that are not UTF-8 and have no byte-order mark. Raises `Error`
        if there is none, a malformed one, or several. For clashes, see `validate`.
        """
        return _read_one(text_source(text), read_choices(format, shape, alphabet, encoding, text))

    @staticmethod
    def load(
        path: FilePath,
        format: str | None = None,
        *,
        shape: Shape | int | None = None,
        alphabet: Alphabet | str | None = None,
        encoding: str | None = None,
    ) -> "Puzzle":
        """As `parse`, from a file. `load_all` and `load_array` read files of many."""
        return _read_one(file_source(path), read_choices(format, shape, alphabet, encoding))

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Replaces the file atomically. `format` defaults to the extension's, or else `line`."""
        entry = (self._native, None, number_of(Alphabet, Alphabet.digits))
        text, _ = _core.sudoku_to_text([entry], format_for(path, format))
        _core.write_file(text_target(path, format), text.encode())

    @property
    def shape(self) -> Shape:
        """The size of the grid and of its boxes."""
        return Shape(*self._native.boxes())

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
        side = self.shape.side
        bits = {1 << whole("a candidate", digit, 1, side) - 1 for digit in digits}
        self._native.set_candidates(row, column, sum(bits))

    def given_count(self) -> int:
        """How many cells have exactly one candidate."""
        return self._native.given_count()

    def has_pencil_marks(self) -> bool:
        """Whether some cell is neither a given nor blank."""
        return self._native.has_pencil_marks()

    def is_solved(self) -> bool:
        """Whether every cell is a given and no two clash."""
        return self._native.is_solved()

    def validate(self) -> None:
        """Raises an `Error` that names the cells if a row, column or box has a given twice."""
        self._native.validate()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Puzzle) else NotImplemented

    def __str__(self) -> str:
        return self._native.to_string()

    def __repr__(self) -> str:
        shape = self.shape
        if shape.side > 9:
            return f"Puzzle.parse('{self}', shape={shape}, alphabet='digits')"
        return f"Puzzle('{self}')" if shape == Shape() else f"Puzzle('{self}', {shape})"

    def _repr_svg_(self) -> str:
        return _core.sudoku_to_svg(self._native, None, False, [], [], 0, "")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        side = math.prod(self._native.boxes())
        return as_array(self._native.digits().reshape(side, side), dtype, copy)

    def __getstate__(self) -> tuple[int, int, int, str]:
        return PICKLE_VERSION, *self._native.boxes(), str(self)

    def __setstate__(self, state: tuple[int, int, int, str]) -> None:
        check_pickle_version(state[0])
        self._native = _core.Puzzle.from_string(state[1:3], state[3])


def _from_digits(digits: NDArray[Any], shape: Shape | int | None) -> _core.Puzzle:
    side = math.isqrt(digits.size)
    if digits.shape not in ((side, side), (side * side,)):
        raise Error(f"a puzzle's digits must fill a square, but their shape is {digits.shape}")
    boxes = boxes_of(side if shape is None else shape)
    if math.prod(boxes) != side:
        raise Error(f"that shape has {math.prod(boxes) ** 2} cells, not {digits.size}")
    check_range(digits, side, "a digit")
    return _core.Puzzle.from_digits(boxes, digits.astype("uint8").tobytes())


def _read_one(source: bytes | str, choices: Choices) -> Puzzle:
    native, assumptions = _core.sudoku_read_puzzle(source, choices)
    warn_of(assumptions, source)
    return wrap(native)


def wrap(native: _core.Puzzle) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._native = native
    return puzzle


def wrap_or_none(native: _core.Puzzle | None) -> Puzzle | None:
    return None if native is None else wrap(native)


class Holder(Protocol):
    """An entry of a file, or a generated puzzle with its solution."""

    @property
    def puzzle(self) -> Puzzle: ...


PuzzleLike: TypeAlias = Puzzle | str | Holder | ArrayLike


def native_of(puzzle: PuzzleLike) -> _core.Puzzle:
    if puzzle is None:
        raise TypeError("expected a puzzle, not None")
    held: Any = getattr(puzzle, "puzzle", puzzle)
    return (held if isinstance(held, Puzzle) else Puzzle(held))._native


def candidates(puzzle: PuzzleLike) -> Puzzle:
    """The puzzle with each given removed from its row, column and box, and nothing more deduced."""
    return wrap(_core.sudoku_candidates(native_of(puzzle)))
