"""Many puzzles as one argument: a list of them, or an array with one in each row."""

import math
import numbers
from collections.abc import Iterable
from typing import Any, Protocol, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import Bytes, check_range, integer_array
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

_CELLS = 81
_STATUS_NAMES = np.array([status.value for status in Status])
# Few enough that their check leaves them in the cache for their conversion.
_ROWS_AT_ONCE = 1024

One: TypeAlias = Puzzle | str


class Array(Protocol):
    """A NumPy array, or a table or tensor that can become one."""

    @property
    def ndim(self) -> int: ...
    def __array__(self) -> NDArray[Any]: ...


def is_array(puzzles: object) -> TypeGuard[Array]:
    return hasattr(puzzles, "__array__") and hasattr(puzzles, "ndim")


def _is_part_of_puzzle(item: object) -> bool:
    """Whether it is a digit, or a row of nine."""
    if isinstance(item, list | tuple | np.ndarray) and len(item) == 9:
        item = item[0]
    return isinstance(item, numbers.Number)


def puzzles_of(puzzles: Iterable[PuzzleLike] | Array) -> list[Puzzle]:
    if not isinstance(puzzles, Iterable) or isinstance(puzzles, bytes):
        raise TypeError(f"expected a puzzle, a list or an array, not {type(puzzles).__name__}")
    found = []
    for index, puzzle in enumerate(puzzles):
        if isinstance(puzzle, float) and math.isnan(puzzle):
            raise Error(f"the puzzle at [{index}] is missing")
        if not isinstance(puzzle, Puzzle | str) and _is_part_of_puzzle(puzzle):
            raise Error("a list is a batch of puzzles; for the digits of one, pass Puzzle(digits)")
        try:
            found.append(puzzle_of(puzzle))
        except Error as error:
            raise Error(f"the puzzle at [{index}]: {error}") from None
    return found


def grids_of(puzzles: Array) -> tuple[Bytes, tuple[int, ...]]:
    """The checked digits, with a row of 81 bytes for each puzzle, and the shape that they had."""
    array = np.asarray(puzzles)
    if array.ndim == 1 and array.dtype.kind in "OSTU":
        array = rows_of(array.tolist())
    array = integer_array(array, "an array's digits")
    if array.shape[1:] not in ((_CELLS,), (9, 9)):
        raise Error(
            f"an array of puzzles must have the shape (n, 81) or (n, 9, 9), not {array.shape}; "
            "pass one puzzle as Puzzle(digits), and other sizes in a list"
        )
    is_ready = array.dtype == np.uint8 and array.flags.c_contiguous
    grids = array if is_ready else np.empty(array.shape, np.uint8)
    for first in range(0, len(array), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        check_range(array[rows], 9, "a digit", first)
        if not is_ready:
            grids[rows] = array[rows]
    return grids.reshape(len(array), _CELLS), array.shape


def rows_of(puzzles: Iterable[PuzzleLike] | Array) -> Bytes:
    return _core.sudoku_rows(puzzles_of(puzzles)).reshape(-1, 9, 9)


def status_names(statuses: Bytes) -> NDArray[np.str_]:
    return _STATUS_NAMES.take(statuses)
