"""Rating puzzles."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of
from gridwright._errors import Error, error_of
from gridwright._names import Status
from gridwright.sudoku import _batches
from gridwright.sudoku._batches import Array, One
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, native_of
from gridwright.sudoku._technique import Technique

_TECHNIQUE_NAMES = np.array(["", *(technique.value for technique in Technique)])


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is for a person, on the scale of Sudoku Explainer 1.2.1.

    The ratings are 0 unless the status is `unique`, and for a grid that is full already.
    """

    status: Status
    rating: float = 0
    """ER: that of the hardest step."""
    pearl: float = 0
    """EP: that of the hardest step up to the first that places a digit."""
    diamond: float = 0
    """ED: that of the first step."""
    technique: Technique | None = None
    """That of the hardest step."""
    error: Error | None = None
    """Present for `invalid`."""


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


def rating_of(native: tuple[str, float, float, float, str | None, str | None]) -> Rating:
    status, rating, pearl, diamond, name, cause = native
    technique = None if name is None else Technique(name)
    return Rating(Status[status], rating, pearl, diamond, technique, error_of(cause))


def _rate_array(puzzles: Array, call: _core.Call) -> RatingArrays:
    grids, _ = _batches.grids_of(puzzles)
    statuses = _batches.fresh_statuses(len(grids))
    ratings, techniques = np.zeros((3, len(grids))), np.zeros(len(grids), np.uint8)
    causes = _core.sudoku_rate_array(grids, call, statuses, ratings, techniques)
    rating, pearl, diamond = ratings
    status, technique = _batches.status_names(statuses), _TECHNIQUE_NAMES.take(techniques)
    return RatingArrays(status, rating, pearl, diamond, technique, _batches.errors_of(causes))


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
    """Rates a plain 9x9 puzzle, or each in a list or an array. Clashes are as in `solve`."""
    call = call_of(timeout, stop, threads, progress)
    if isinstance(puzzles, Puzzle | str):
        return rating_of(_core.sudoku_rate(native_of(puzzles), call))
    if _batches.is_array(puzzles):
        return _rate_array(puzzles, call)
    return list(map(rating_of, _core.sudoku_rate_list(_batches.natives_of(puzzles), call)))
