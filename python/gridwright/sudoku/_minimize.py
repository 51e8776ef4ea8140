"""Taking clues away."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack, overload

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of, wide
from gridwright._errors import Error, error_of
from gridwright._names import Status
from gridwright.sudoku._batches import One, natives_of
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, native_of, wrap_or_none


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


def _result(status: str, minimal: _core.Puzzle | None, cause: str | None) -> Minimized:
    return Minimized(Status[status], wrap_or_none(minimal), error_of(cause))


@overload
def minimize(  # type: ignore[overload-overlap]
    puzzles: One, *, seed: int | None = ..., **options: Unpack[CallOptions]
) -> Minimized: ...
@overload
def minimize(
    puzzles: Iterable[PuzzleLike], *, seed: int | None = ..., **options: Unpack[CallOptions]
) -> list[Minimized]: ...
def minimize(
    puzzles: One | Iterable[PuzzleLike],
    *,
    seed: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Minimized | list[Minimized]:
    """Removes clues from a puzzle, or from each of many, until none can go.

    They are tried in row order, or in an order drawn from `seed`.
    """
    call = call_of(timeout, stop, threads, progress)
    seed = None if seed is None else wide("seed", seed)
    if isinstance(puzzles, Puzzle | str):
        return _result(*_core.sudoku_minimize(native_of(puzzles), seed, call))
    return [_result(*one) for one in _core.sudoku_minimize_list(natives_of(puzzles), seed, call)]


def redundant_clues(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> RedundantClues:
    """The clues of a plain 9x9 puzzle that it does not need. It is minimal if there are none."""
    status, cells = _core.sudoku_redundant_clues(native_of(puzzle), call_of(timeout, stop))
    return RedundantClues(Status[status], cells)
