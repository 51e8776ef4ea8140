"""Solving, counting, listing solutions, and taking clues away."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import Bytes, CallOptions, Progress, call_of, positive_or_none, wide
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright._shared import boards_of
from gridwright.sudoku._batches import Array, One, grids_of, is_array, puzzles_of, status_names
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["CountArrays", "CountResult", "Minimized", "RedundantClues", "Result", "ResultArrays"]
__all__ += ["count", "kernel_name", "minimize", "redundant_clues", "solutions", "solve"]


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
        return _core.sudoku_solve(puzzle_of(puzzles), first, call)
    if not is_array(puzzles):
        return _core.sudoku_solve(puzzles_of(puzzles), first, call)
    grids, shape = grids_of(puzzles)
    statuses = np.empty(len(grids), np.uint8)
    solution, other = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    errors = _core.sudoku_solve_array(grids, first, call, statuses, solution, other)
    return ResultArrays(status_names(statuses), solution, other, dict(sorted(errors)))


def solutions(puzzle: PuzzleLike, *, timeout: float | None = None) -> Iterator[Puzzle]:
    """Every solution, each found only when it is asked for, in the same order on any CPU.

    The time runs from this call, between steps too. If it runs out, `TimeoutError` is raised.
    """
    own = puzzle_of(puzzle)
    is_quick = own._native.is_classic() and own.rules.side <= 9 and not own.has_pencil_marks()
    return boards_of(_core.SudokuWalk(own, call_of(timeout), is_quick))


def kernel_name() -> str:
    """The kernel that the solver uses on this CPU, as `gridwright --version` names it."""
    return _core.sudoku_kernel_name()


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
        return _core.sudoku_count(puzzle_of(puzzles), limit, call)
    if not is_array(puzzles):
        return _core.sudoku_count(puzzles_of(puzzles), limit, call)
    grids, _ = grids_of(puzzles)
    statuses, reached = np.empty(len(grids), np.uint8), np.zeros(len(grids), np.bool_)
    counts: NDArray[Any] = np.full(len(grids), -1, np.int64)
    errors, huge = _core.sudoku_count_array(grids, limit, call, statuses, counts, reached)
    if huge:
        counts = counts.astype(object)
    for row, number in huge:
        counts[row] = number
    return CountArrays(status_names(statuses), counts, reached, dict(errors))


@dataclass(frozen=True)
class Minimized:
    """What `minimize` found. The status is as from `solve`, for the puzzle that was given."""

    status: Status
    minimal: Puzzle | None = None
    """Present for `unique`: some of the clues, with the same solution, of which none can go."""
    error: Error | None = None
    """Present for `invalid`."""


@dataclass(frozen=True)
class RedundantClues:
    """What `redundant_clues` found. The status is as from `solve`."""

    status: Status
    cells: list[tuple[int, int]]
    """For `unique`: the row and column of each clue that could go if all the others stayed."""


@overload
def minimize(  # type: ignore[overload-overlap]
    puzzles: One,
    *,
    seed: int | None = ...,
    keep_givens: bool = ...,
    keep_constraints: bool = ...,
    **options: Unpack[CallOptions],
) -> Minimized: ...
@overload
def minimize(
    puzzles: Iterable[PuzzleLike],
    *,
    seed: int | None = ...,
    keep_givens: bool = ...,
    keep_constraints: bool = ...,
    **options: Unpack[CallOptions],
) -> list[Minimized]: ...
def minimize(
    puzzles: One | Iterable[PuzzleLike],
    *,
    seed: int | None = None,
    keep_givens: bool = False,
    keep_constraints: bool = False,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Minimized | list[Minimized]:
    """Removes clues from a puzzle, or from each of many, until none can go.

    They are tried in row order, or in an order drawn from `seed`. A variant loses first its
    needless givens, and then its needless cages, lines and other constraints; `keep_givens` and
    `keep_constraints` leave one of the two alone.
    """
    call = call_of(timeout, stop, threads, progress)
    seed = None if seed is None else wide("seed", seed)
    keeps = bool(keep_givens), bool(keep_constraints)
    if isinstance(puzzles, Puzzle | str):
        return _core.sudoku_minimize(puzzle_of(puzzles), seed, *keeps, call)
    return _core.sudoku_minimize(puzzles_of(puzzles), seed, *keeps, call)


def redundant_clues(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> RedundantClues:
    """The clues of a plain 9x9 puzzle that it does not need. It is minimal if there are none."""
    return _core.sudoku_redundant_clues(puzzle_of(puzzle), call_of(timeout, stop))
