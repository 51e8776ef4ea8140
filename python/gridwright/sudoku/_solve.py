"""Solving, and listing solutions."""

import math
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import Bytes, CallOptions, Progress, call_of
from gridwright._errors import Error, error_of
from gridwright._names import Status
from gridwright._shared import boards_of
from gridwright.sudoku import _batches
from gridwright.sudoku._batches import Array, One
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, native_of, wrap, wrap_or_none


@dataclass(frozen=True)
class Result:
    """What `solve` found. A puzzle gets the same alone or in any batch, on any CPU."""

    status: Status
    solution: Puzzle | None = None
    """Present for `unique`, `multiple` and `solved`."""
    other: Puzzle | None = None
    """A second solution, present for `multiple`."""
    error: Error | None = None
    """Present for `invalid`."""


@dataclass(frozen=True, eq=False)
class ResultArrays:
    """The fields of `Result` for an array of puzzles. Where there is no grid, there are zeros."""

    status: NDArray[np.str_]
    solution: Bytes
    """Shaped like the puzzles."""
    other: Bytes
    errors: dict[int, Error]
    """By the index of each `invalid` puzzle."""


def _result(
    status: str, solution: _core.Puzzle | None, other: _core.Puzzle | None, cause: str | None
) -> Result:
    return Result(Status[status], wrap_or_none(solution), wrap_or_none(other), error_of(cause))


def _solve_array(puzzles: Array, first: bool, call: _core.Call) -> ResultArrays:
    grids, shape = _batches.grids_of(puzzles)
    statuses = _batches.fresh_statuses(len(grids))
    solution, other = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    causes = _core.sudoku_solve_array(grids, first, call, statuses, solution, other)
    return ResultArrays(
        _batches.status_names(statuses), solution, other, _batches.errors_of(causes)
    )


@overload
def solve(puzzles: One, *, first: bool = ..., **options: Unpack[CallOptions]) -> Result: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzles: Array, *, first: bool = ..., **options: Unpack[CallOptions]) -> ResultArrays: ...
@overload
def solve(
    puzzles: Iterable[PuzzleLike], *, first: bool = ..., **options: Unpack[CallOptions]
) -> list[Result]: ...
def solve(
    puzzles: One | Array | Iterable[PuzzleLike],
    *,
    first: bool = False,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Result | ResultArrays | list[Result]:
    """Solves a puzzle, a list or an array of them, and proves whether each solution is unique.

    With `first` it stops at the first solution, and reports `solved`. If two givens clash, one
    puzzle raises `Error`, and one in a batch is `invalid`. An array is by far the fastest.
    """
    call, first = call_of(timeout, stop, threads, progress), bool(first)
    if isinstance(puzzles, Puzzle | str):
        return _result(*_core.sudoku_solve(native_of(puzzles), first, call))
    if _batches.is_array(puzzles):
        return _solve_array(puzzles, first, call)
    results = _core.sudoku_solve_list(_batches.natives_of(puzzles), first, call)
    return [_result(*result) for result in results]


def solutions(puzzle: PuzzleLike, *, timeout: float | None = None) -> Iterator[Puzzle]:
    """Every solution, each found only when it is asked for, in the same order on any CPU.

    The time runs from this call, between steps too. If it runs out, `TimeoutError` is raised.
    """
    native = native_of(puzzle)
    is_quick = math.prod(native.boxes()) <= 9 and not native.has_pencil_marks()
    return map(wrap, boards_of(_core.SudokuWalk(native, call_of(timeout), is_quick)))


def kernel_name() -> str:
    """The kernel that the solver uses on this CPU, as `gridwright --version` names it."""
    return _core.sudoku_kernel_name()
