"""The measures that researchers take of a plain 9x9 puzzle."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack, overload

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright.sudoku._batches import Array, One, puzzles_of
from gridwright.sudoku._enums import PatternSymmetry
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["Analysis", "PatternSymmetry", "analyze"]


@dataclass(frozen=True)
class Analysis:
    """What `analyze` found. `minimal`, `depth` and `backdoor` are present for `unique`."""

    status: Status
    clues: int
    symmetry: PatternSymmetry
    automorphisms: int
    minimal: bool | None
    depth: int | None
    """Of trial and error over singles: 0 if singles solve it."""
    backdoor: int | None
    """The fewest digits of the solution with which singles solve it."""
    error: Error | None
    """Present for `invalid`."""


@overload
def analyze(puzzles: One, **options: Unpack[CallOptions]) -> Analysis: ...  # type: ignore[overload-overlap]
@overload
def analyze(
    puzzles: Array | Iterable[PuzzleLike], **options: Unpack[CallOptions]
) -> list[Analysis]: ...
def analyze(
    puzzles: One | Array | Iterable[PuzzleLike],
    *,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Analysis | list[Analysis]:
    """Analyses a puzzle, or each in a list or an array. Clashes are as in `solve`."""
    call = call_of(timeout, stop, threads, progress)
    if not isinstance(puzzles, Puzzle | str):
        return _core.sudoku_analyze(puzzles_of(puzzles), call)
    [analysis] = _core.sudoku_analyze([puzzle_of(puzzles)], call)
    if analysis.error is not None:
        raise analysis.error
    return analysis
