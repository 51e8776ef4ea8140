"""A nonogram as a value."""

import enum
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Any, TypeAlias

import numpy as np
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
    seed_of,
    text_source,
    text_target,
    whole,
    wide,
)
from gridwright._errors import Error, warn_of, warn_of_losses
from gridwright._shared import PICKLE_VERSION, pickle_form
from gridwright.nonogram._enums import Axis

__all__ = ["Axis", "Cell", "Colour", "Colouring", "Details", "Nonogram", "Shades"]

_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Cell(enum.IntEnum):
    """What a cell holds. In a colour puzzle, the number `n` from 1 is the palette's colour `n`."""

    empty = 0
    filled = 1
    unknown = 255


@dataclass(frozen=True)
class Colour:
    """One colour of a palette."""

    letter: str
    """From `a` to `z`."""
    rgb: int
    """0xRRGGBB."""
    name: str = ""


@dataclass(frozen=True)
class Colouring:
    """What a colour puzzle has beside the lengths of its runs: each run's colour, from 1."""

    palette: Sequence[Colour]
    rows: Sequence[Sequence[int]]
    columns: Sequence[Sequence[int]]


@dataclass(frozen=True)
class Shades:
    """The colours that no clue names, as 0xRRGGBB. They change only how a puzzle looks."""

    ink: int = 0
    """That of the filled cells of a puzzle with no palette."""
    background: int = 0xFFFFFF


@dataclass(frozen=True)
class Details:
    """What a file says about its puzzle."""

    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""
    catalogue: str = ""
    description: str = ""


class Nonogram:
    """Clues, which never change, and a board of cells, which may.

    `x` is the column and `y` the row, both from 0 at the top left. `str` gives the board's rows
    joined by `/`, and `numpy.asarray` its cells. Two are equal if all but their details are.
    """

    __slots__ = ("_native",)
    _native: _core.Nonogram

    def __init__(
        self,
        rows: Iterable[Iterable[int]],
        columns: Iterable[Iterable[int]],
        colouring: Colouring | None = None,
    ) -> None:
        """A puzzle with these clues and every cell unknown. An empty line is `[]` or `[0]`.

        Raises `Error` if a clue does not fit its line, or the rows and columns differ in total.
        """
        clues = list(map(_clue, rows)), list(map(_clue, columns))
        if colouring is None:
            self._native = _core.Nonogram.of_clues(*clues)._native
        else:
            self._native = _core.Nonogram.in_colour(
                *clues,
                _palette(colouring.palette),
                list(map(_cell_bytes, colouring.rows)),
                list(map(_cell_bytes, colouring.columns)),
            )._native

    @staticmethod
    def from_picture(
        rows: str | Sequence[str] | ArrayLike, palette: Iterable[Colour] = ()
    ) -> "Nonogram":
        """The puzzle of a picture, with the picture on its board.

        Its rows are texts of `.` and either `#` or the palette's letters, or else cells as numbers
        or booleans. Left out, the palette has colours of our choice.
        """
        colours = _palette(palette)
        letters = "".join(colour.letter for colour in colours)
        return _core.Nonogram.from_picture(_picture_rows(rows, letters), colours)

    @staticmethod
    def random(
        width: int,
        height: int,
        *,
        seed: int | None = None,
        index: int = 0,
        fill: float = 0.66,
        cluster: bool = True,
        colours: int = 1,
    ) -> "Nonogram":
        """The puzzle of picture `index` in a random series. It may have other solutions.

        Each cell is filled with the chance `fill`. With `cluster`, each empty one then has a chance
        of 0.1 for each of its eight neighbours that is filled.
        """
        size = whole("width", width), whole("height", height)
        series = seed_of(seed), wide("index", index)
        colours = whole("colours", colours)
        return _core.Nonogram.random(*size, *series, fill, bool(cluster), colours)

    @staticmethod
    def parse(
        text: str | bytes, format: str | None = None, *, encoding: str | None = None
    ) -> "Nonogram":
        """Reads the one puzzle in `text`. The board holds its goal, if it has one that fits.

        `encoding` is that of bytes that are not UTF-8 and have no byte-order mark. Raises `Error`
        if there is no puzzle, a malformed one, or several.
        """
        return read(text_source(text), format, encoding_of(text, encoding), only_one=True)[0]

    @staticmethod
    def load(
        path: FilePath, format: str | None = None, *, encoding: str | None = None
    ) -> "Nonogram":
        """As `parse`, from a file. `load_all` reads files of many."""
        return read(file_source(path), format, encoding, only_one=True)[0]

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Replaces the file atomically. Raises `Error` if the format cannot hold the puzzle.

        It defaults to the extension's, or else `meier`, or `non` for more than clues and a
        picture. It warns as `to_text` does.
        """
        name = text_target(path, format)
        if chosen := format or _core.nonogram_format_of_file(name):
            warn_of_details([self], chosen)
        _core.nonogram_save(name, self, chosen)

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._native.width()

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._native.height()

    def clues(self, axis: Axis | str) -> list[list[int]]:
        """The lengths of the runs of all rows, from the top, or of all columns, from the left."""
        return self._native.clues(Axis(axis))

    def colours(self, axis: Axis | str) -> list[list[int]]:
        """The colours of the runs of `clues(axis)`. Empty for black and white."""
        return list(map(list, self._native.colours(Axis(axis))))

    @property
    def palette(self) -> tuple[Colour, ...]:
        """Two colours or more, or none for black and white."""
        return tuple(self._native.palette())

    @property
    def givens(self) -> Bytes | None:
        """Cells that bind every solution, with the others unknown. Assign a board to set them."""
        cells = self._native.givens()
        return self._as_board(cells) if cells else None

    @givens.setter
    def givens(self, board: "BoardLike | None") -> None:
        # A text is read together with the present givens, so it is read without them.
        bare = self._native.copy()
        bare._native.set_givens(b"")
        self._native.set_givens(board_bytes(bare, board))

    @property
    def saved(self) -> Bytes | None:
        """A player's progress, which a file may keep beside the picture. It binds nothing."""
        cells = self._native.saved()
        return self._as_board(cells) if cells else None

    @saved.setter
    def saved(self, board: "BoardLike | None") -> None:
        self._native.set_saved(board_bytes(self, board))

    @property
    def shades(self) -> Shades:
        """The ink and the background. Assign to change them."""
        return self._native.shades()

    @shades.setter
    def shades(self, shades: Shades) -> None:
        self._native.set_shades(
            Shades(*(whole("rgb", rgb, 0, 0xFFFFFF) for rgb in astuple(shades)))
        )

    @property
    def details(self) -> Details:
        """The title, the author and so on. Assign to change them."""
        return self._native.details()

    @details.setter
    def details(self, details: Details) -> None:
        self._native.set_details(details)

    def get(self, x: int, y: int) -> int:
        """A cell of the board; see `Cell`."""
        return self._native.get(x, y)

    def set(self, x: int, y: int, cell: int) -> None:
        """Changes a cell of the board."""
        self._native.set(x, y, whole("a cell", cell, 0, Cell.unknown.value))

    def line(self, axis: Axis | str, index: int) -> list[int]:
        """The cells of a row or a column."""
        return list(self._native.line(Axis(axis), index))

    def set_line(self, axis: Axis | str, index: int, cells: ArrayLike) -> None:
        """Changes all the cells of a row or a column."""
        self._native.set_line(Axis(axis), index, _cell_bytes(cells))

    def is_solved(self) -> bool:
        """Whether no cell is unknown, every line matches its clue, and every given is kept."""
        return self._native.is_solved()

    def emptied(self) -> "Nonogram":
        """The same puzzle with every cell of the board unknown."""
        return self._native.emptied()

    def rows(self) -> list[str]:
        """Each row of the board as a text of `.`, `?`, and `#` or the letters of colours."""
        return self._native.rows()

    def with_clues(self) -> str:
        """The board as lines of text, with the clues above it and to its left."""
        return self._native.with_clues()

    def _as_board(self, cells: bytes) -> Bytes:
        """Read-only, so that a write to the copy is an error and is not silently lost."""
        return np.frombuffer(cells, np.uint8).reshape(self.height, self.width)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Nonogram):
            return NotImplemented
        return self.__getstate__()[:-1] == other.__getstate__()[:-1]

    def __str__(self) -> str:
        return "/".join(self.rows())

    def __repr__(self) -> str:
        title = f" {self.details.title!r}" if self.details.title else ""
        colours = f", {len(self.palette)} colours" if self.palette else ""
        unknown = self._native.cells().count(Cell.unknown)
        board = "solved" if self.is_solved() else f"{unknown} unknown"
        return f"<Nonogram{title} {self.width}x{self.height}{colours}, {board}>"

    def _repr_svg_(self) -> str:
        return _core.nonogram_to_svg(self, True, [], [], self.details.title)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return as_array(self._as_board(self._native.cells()).copy(), dtype, copy)

    def __getstate__(self) -> tuple[Any, ...]:
        native = self._native
        clues = tuple(map(native.clues, Axis))
        colouring = list(map(astuple, self.palette)), *map(native.colours, Axis)
        boards = native.cells(), native.givens(), native.saved()
        return (
            PICKLE_VERSION,
            clues,
            colouring,
            *boards,
            astuple(self.shades),
            astuple(self.details),
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if pickle_form(state) == 1:  # It had no saved board, shades or description.
            state = *state[:-1], b"", (), state[-1]
        _, (rows, columns), (palette, *colours), cells, givens, saved, shades, details = state
        lines = [list(map(list, each)) for each in colours]
        colouring = Colouring([Colour(*one) for one in palette], *lines) if palette else None
        self._native = native = Nonogram(rows, columns, colouring)._native
        for y in range(self.height):
            native.set_line(Axis.row, y, cells[y * self.width : (y + 1) * self.width])
        native.set_givens(givens)
        native.set_saved(saved)
        self.shades, self.details = Shades(*shades), Details(*details)


BoardLike: TypeAlias = Nonogram | str | Sequence[str] | ArrayLike


def puzzle_of(puzzle: Nonogram) -> Nonogram:
    if not isinstance(puzzle, Nonogram):
        raise TypeError(f"expected a Nonogram, not {type(puzzle).__name__}")
    return puzzle


def board_bytes(puzzle: Nonogram, board: BoardLike | None) -> bytes:
    """The cells of a partly filled board for the puzzle, row by row."""
    if board is None:
        return b""
    if (rows := _text_rows(board)) is not None:
        return puzzle._native.parse_board("\n".join(rows))
    cells = integer_array(board, "cells")
    if cells.shape != (size := (puzzle.height, puzzle.width)):
        raise Error(f"the board's shape is {size}, as rows by columns, not {cells.shape}")
    return _cell_bytes(cells)


def _text_rows(board: object) -> list[str] | None:
    if isinstance(board, str):
        return [row.strip() for row in board.strip().replace("/", "\n").splitlines()]
    if isinstance(board, list | tuple) and all(isinstance(row, str) for row in board):
        return list(board)
    return None


def _picture_rows(picture: object, letters: str) -> list[str]:
    if (rows := _text_rows(picture)) is not None:
        return rows
    cells = integer_array(picture, "a picture's cells")
    if cells.ndim != 2:
        raise Error(f"a picture must have rows and columns, but its shape is {cells.shape}")
    check_range(cells, len(letters or _LETTERS), "a picture's cell")
    symbols = "." + (letters or (_LETTERS if cells.max(initial=0) > 1 else "#"))
    return ["".join(symbols[cell] for cell in row) for row in cells.tolist()]


def _cell_bytes(cells: object) -> bytes:
    array = np.atleast_1d(integer_array(cells, "cells"))
    check_range(array, Cell.unknown.value, "a cell")
    return array.astype(np.uint8).tobytes()


def _clue(runs: Iterable[int]) -> list[int]:
    if not isinstance(runs, Iterable):
        raise TypeError(f"each clue must be a list of runs, not {type(runs).__name__}")
    clue = [whole("a run", run) for run in runs]
    return [] if clue == [0] else clue


def _palette(palette: Iterable[Colour]) -> list[Colour]:
    colours = []
    for colour in palette:
        if colour.letter not in list(_LETTERS):
            raise Error(f"a colour's letter must be from a to z, not {colour.letter!r}")
        colours.append(Colour(colour.letter, whole("rgb", colour.rgb, 0, 0xFFFFFF), colour.name))
    return colours


def warn_of_details(puzzles: Iterable[Nonogram], format: str) -> None:
    """The picture is left out of it, since a format of clues alone is chosen to hide that."""
    lost = dict.fromkeys(name for one in puzzles for name in _core.nonogram_left_out(one, format))
    warn_of_losses((name for name in lost if name != "picture"), format)


def read(
    source: bytes | str, format: str | None, encoding: str | None, only_one: bool
) -> list[Nonogram]:
    puzzles, assumptions = _core.nonogram_read(source, (format or "", encoding or ""), only_one)
    warn_of(assumptions, source)
    return puzzles
