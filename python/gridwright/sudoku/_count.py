"""Counting solutions."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of, positive_or_none
from gridwright._errors import Error, error_of
from gridwright._names import Status
from gridwright._shared import count_of
from gridwright.sudoku import _batches
from gridwright.sudoku._batches import Array, One
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, native_of


@dataclass(frozen=True)
class CountResult:
    """What `count` found."""

    status: Status
    """`solved` if a limit of 1 was reached, which leaves open whether there are more."""
    count: int | None = None
    """The number of solutions, or the limit if it was reached. None if `unknown` or `invalid`."""
    limit_reached: bool = False
    error: Error | None = None
    """Present for `invalid`."""


@dataclass(frozen=True, eq=False)
class CountArrays:
    """The fields of `CountResult` for an array of puzzles."""

    status: NDArray[np.str_]
    count: NDArray[Any]
    """-1 where there is none. Of `int64`, or of Python's own integers if a count needs them."""
    limit_reached: NDArray[np.bool_]
    errors: dict[int, Error]
    """By the index of each `invalid` puzzle."""


def _result(status: str, count: str | None, limit_reached: bool, cause: str | None) -> CountResult:
    return CountResult(Status[status], count_of(count), limit_reached, error_of(cause))


def _count_array(puzzles: Array, limit: int | None, call: _core.Call) -> CountArrays:
    grids, _ = _batches.grids_of(puzzles)
    statuses = _batches.fresh_statuses(len(grids))
    counts: NDArray[Any] = np.full(len(grids), -1, np.int64)
    reached = np.zeros(len(grids), np.bool_)
    causes, huge = _core.sudoku_count_array(grids, limit, call, statuses, counts, reached)
    if huge:
        counts = counts.astype(object)
    for row, decimal in huge:
        counts[row] = int(decimal)
    return CountArrays(_batches.status_names(statuses), counts, reached, _batches.errors_of(causes))


@overload
def count(  # type: ignore[overload-overlap]
    puzzles: One, *, limit: int | None = ..., **options: Unpack[CallOptions]
) -> CountResult: ...
@overload
def count(
    puzzles: Array, *, limit: int | None = ..., **options: Unpack[CallOptions]
) -> CountArrays: ...
@overload
def count(
    puzzles: Iterable[PuzzleLike], *, limit: int | None = ..., **options: Unpack[CallOptions]
) -> list[CountResult]: ...
def count(
    puzzles: One | Array | Iterable[PuzzleLike],
    *,
    limit: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> CountResult | CountArrays | list[CountResult]:
    """Counts exactly the solutions of a puzzle, or of each in a list or an array, up to `limit`.

    A plain 9x9 puzzle takes under a minute, however few givens it has. Any other sparse puzzle past
    6x6 needs a limit or a time-out. Clashes are treated as in `solve`.
    """
    call, limit = call_of(timeout, stop, threads, progress), positive_or_none("limit", limit)
    if isinstance(puzzles, Puzzle | str):
        return _result(*_core.sudoku_count(native_of(puzzles), limit, call))
    if _batches.is_array(puzzles):
        return _count_array(puzzles, limit, call)
    results = _core.sudoku_count_list(_batches.natives_of(puzzles), limit, call)
    return [_result(*result) for result in results]
