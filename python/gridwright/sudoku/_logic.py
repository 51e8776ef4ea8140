"""A person's solving: its difficulty, and its steps in words and in pictures."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import CallOptions, Progress, call_of, whole
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright.sudoku._batches import Array, One, grids_of, is_array, puzzles_of, status_names
from gridwright.sudoku._enums import Alphabet, Level, Technique
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["Candidate", "Deduction", "Explanation", "Hint", "Level", "Rating", "RatingArrays"]
__all__ += ["Technique", "band_of", "describe", "explain", "hint", "level_of", "rate", "to_svg"]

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
        return _core.sudoku_rate(puzzle_of(puzzles), call)
    if not is_array(puzzles):
        return _core.sudoku_rate(puzzles_of(puzzles), call)
    grids, _ = grids_of(puzzles)
    statuses, techniques = np.zeros((2, len(grids)), np.uint8)
    rating, pearl, diamond = ratings = np.zeros((3, len(grids)))
    errors = _core.sudoku_rate_array(grids, call, statuses, ratings, techniques)
    technique = _TECHNIQUE_NAMES.take(techniques)
    return RatingArrays(status_names(statuses), rating, pearl, diamond, technique, dict(errors))


class Candidate(NamedTuple):
    """A digit in a cell. The row and the column count from 0, though texts count them from 1."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True)
class Deduction:
    """One step of a person's solving, with either one placement or some eliminations."""

    technique: Technique
    rating: float
    premises: list[Candidate]
    """The candidates and filled cells that the reason speaks of."""
    placements: list[Candidate]
    eliminations: list[Candidate]
    nudge: str
    """Where to look, and no more."""
    text: str
    """The reason and the conclusion in plain English. A chain has a line for each link."""
    focus: Sequence[list[tuple[int, int]]] = ()
    """The houses or single cells that the nudge names, each as its cells' rows and columns."""


@dataclass(frozen=True)
class Explanation:
    """What `explain` found."""

    rating: Rating
    steps: list[Deduction]
    """If a limit was hit, those found until then."""


@dataclass(frozen=True)
class Hint:
    """What `hint` found. There are mistakes or steps only if the puzzle's status is `unique`."""

    status: Status
    mistakes: list[Candidate]
    """The digits of the state that are wrong. If there are any, there are no steps."""
    steps: list[Deduction]
    """Any steps that remove candidates, then one that places a digit. None if it is solved."""


def explain(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Explanation:
    """Every step from a plain 9x9 puzzle to its solution; none unless it has exactly one."""
    return _core.sudoku_explain(puzzle_of(puzzle), call_of(timeout, stop))


def hint(
    puzzle: PuzzleLike,
    state: PuzzleLike | None = None,
    *,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Hint:
    """Helps a player who has filled in the digits of `state`, which need not repeat the givens."""
    filled = puzzle_of(Puzzle() if state is None else state)
    return _core.sudoku_hint(puzzle_of(puzzle), filled, call_of(timeout, stop))


def to_svg(
    puzzle: PuzzleLike,
    *,
    state: PuzzleLike | None = None,
    candidates: bool = False,
    steps: Iterable[Deduction] = (),
    mistakes: Iterable[Candidate] = (),
    alphabet: Alphabet | str = Alphabet.digits,
    title: str = "",
) -> str:
    """A picture of the puzzle: one `svg` element, for a file or for HTML.

    `state` is a solution or a player's digits, drawn lighter than the givens. The last of `steps`
    is marked, on the grid as the others leave it, and `mistakes` are struck out.
    """
    wrong = [Candidate(whole("row", r, 0, 8), whole("column", c, 0, 8), d) for r, c, d in mistakes]
    shown = None if state is None else puzzle_of(state)
    return _core.sudoku_to_svg(
        puzzle_of(puzzle), shown, bool(candidates), list(steps), wrong, Alphabet(alphabet), title
    )


def describe(technique: Technique | str) -> str:
    """Its name and what it is, in a sentence that gives no step away."""
    return _core.sudoku_describe(Technique(technique))


def band_of(level: Level | str) -> tuple[float, float]:
    """The lowest and the highest rating of a level."""
    return _core.sudoku_band_of(Level(level))


def level_of(rating: float) -> Level:
    """The level whose band holds a rating."""
    return _core.sudoku_level_of(float(rating))
