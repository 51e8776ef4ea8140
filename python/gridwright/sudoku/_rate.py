"""How hard a puzzle is for a person."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright.sudoku._batches import Array, One, grids_of, is_array, puzzles_of, status_names
from gridwright.sudoku._enums import Level, Technique
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["Level", "Rating", "RatingArrays", "Technique", "band_of", "level_of", "rate"]

_LEVEL_NAMES = np.array(["", *(level.value for level in Level)])
_TECHNIQUE_NAMES = np.array(["", *(technique.value for technique in Technique)])


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is for a person.

    The numbers are 0 unless the status is `unique`, and for a grid that is full already. ER, EP and
    ED are on the scale of Sudoku Explainer 1.2.1, and None for a puzzle that is not classic 9x9.
    """

    status: Status
    rating: float | None = 0
    """ER: that of the hardest step."""
    pearl: float | None = 0
    """EP: that of the hardest step up to the first that places a digit."""
    diamond: float | None = 0
    """ED: that of the first step."""
    technique: Technique | None = None
    """That of the hardest step."""
    error: Error | None = None
    """Present for `invalid`."""
    level: Level | None = None
    """Present for `unique`."""
    effort: float = 0
    """The work of the whole solution: more for more hard steps, and for fewer ways forward."""


@dataclass(frozen=True, eq=False)
class RatingArrays:
    """The fields of `Rating` for an array of puzzles."""

    status: NDArray[np.str_]
    rating: NDArray[np.float64]
    pearl: NDArray[np.float64]
    diamond: NDArray[np.float64]
    technique: NDArray[np.str_]
    """Empty where there is none."""
    errors: dict[int, Error]
    """By the index of each `invalid` puzzle."""
    level: NDArray[np.str_]
    """Empty where there is none."""
    effort: NDArray[np.float64]


@overload
def rate(puzzles: One, **options: Unpack[CallOptions]) -> Rating: ...  # type: ignore[overload-overlap]
@overload
def rate(puzzles: Array, **options: Unpack[CallOptions]) -> RatingArrays: ...
@overload
def rate(puzzles: Iterable[PuzzleLike], **options: Unpack[CallOptions]) -> list[Rating]: ...
def rate(
    puzzles: One | Array | Iterable[PuzzleLike],
    *,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Rating | RatingArrays | list[Rating]:
    """Rates a puzzle, or each in a list or an array. Clashes are as in `solve`."""
    call = call_of(timeout, stop, threads, progress)
    if isinstance(puzzles, Puzzle | str):
        return _core.sudoku_rate(puzzle_of(puzzles), call)
    if not is_array(puzzles):
        return _core.sudoku_rate(puzzles_of(puzzles), call)
    grids, _ = grids_of(puzzles)
    statuses, techniques, levels = np.zeros((3, len(grids)), np.uint8)
    rating, pearl, diamond, effort = ratings = np.zeros((4, len(grids)))
    errors = dict(_core.sudoku_rate_array(grids, call, statuses, ratings, techniques, levels))
    status = status_names(statuses)
    technique, level = _TECHNIQUE_NAMES.take(techniques), _LEVEL_NAMES.take(levels)
    return RatingArrays(status, rating, pearl, diamond, technique, errors, level, effort)


def band_of(level: Level | str) -> tuple[float, float]:
    """The lowest and the highest rating of a level."""
    return _core.sudoku_band_of(Level(level))


def level_of(rating: float) -> Level:
    """The level whose band holds a rating."""
    return _core.sudoku_level_of(float(rating))
