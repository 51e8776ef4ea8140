"""Solving, counting and listing solutions. Only the clues and the givens count, not the board."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from gridwright import _core
from gridwright._arguments import Progress, call_of, callback, positive_or_none
from gridwright._enums import Status
from gridwright._shared import boards_of
from gridwright.nonogram._nonogram import Nonogram, puzzle_of

__all__ = ["CountResult", "Result", "count", "nearest_solution", "solutions", "solve"]

Observer: TypeAlias = Callable[[int, Nonogram], object]


@dataclass(frozen=True)
class Result:
    """What `solve` or `nearest_solution` found. Each board carries the puzzle's clues."""

    status: Status
    solution: Nonogram | None = None
    """Present for `unique`, `multiple` and `solved`."""
    other: Nonogram | None = None
    """A second solution, present for `multiple`."""
    known: Nonogram | None = None
    """Present for `partial` and `unknown`: cells that every solution shares, the rest unknown."""


@dataclass(frozen=True)
class CountResult:
    """What `count` found."""

    status: Status
    """`solved` if a limit of 1 was reached, which leaves open whether there are more."""
    count: int | None = None
    """The number of solutions, or the limit if that was reached. None if `unknown`."""
    limit_reached: bool = False


def solve(
    puzzle: Nonogram,
    *,
    first: bool = False,
    observer: Observer | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Result:
    """Solves the puzzle from its clues and givens, and proves whether its solution is unique.

    With `first` it stops at the first solution, and reports `solved`. `observer` sees the line
    logic that comes before any search, as in `nearest_solution`.
    """
    call, show = call_of(timeout, stop, threads, progress), callback("observer", observer)
    return _core.nonogram_solve(puzzle_of(puzzle), bool(first), show, call)


def nearest_solution(
    puzzle: Nonogram,
    *,
    observer: Observer | None = None,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Result:
    """Decides every cell that looking at one line at a time can; `partial` if that stalls.

    After each sweep that decided a cell, `observer` gets its number, from 1, and the board.
    """
    call, show = call_of(timeout, stop), callback("observer", observer)
    return _core.nonogram_nearest_solution(puzzle_of(puzzle), show, call)


def count(
    puzzle: Nonogram,
    *,
    limit: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> CountResult:
    """Counts the solutions exactly, up to `limit`. A loose puzzle may need it, or a time-out."""
    call, limit = call_of(timeout, stop, threads, progress), positive_or_none("limit", limit)
    return _core.nonogram_count(puzzle_of(puzzle), limit, call)


def solutions(puzzle: Nonogram, *, timeout: float | None = None) -> Iterator[Nonogram]:
    """Every solution, each found only when it is asked for, in the same order on any CPU.

    The time runs from this call, between steps too. If it runs out, `TimeoutError` is raised.
    """
    return boards_of(_core.NonogramWalk(puzzle_of(puzzle), call_of(timeout), False))
