"""Making random puzzles."""

import enum
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridwright import _core
from gridwright._arguments import Bytes, Progress, call_of, positive_or_none, seed_of, whole, wide
from gridwright._names import Names, number_of, number_or_none
from gridwright.sudoku._puzzle import Puzzle, Shape, boxes_of
from gridwright.sudoku._technique import Level, Technique


class Symmetry(Names):
    """A symmetry of the clues' places; their digits are free."""

    none = enum.auto()
    half_turn = enum.auto()
    quarter_turn = enum.auto()
    mirror = enum.auto()
    """Left to right."""
    diagonal = enum.auto()
    """About the diagonal from the top left."""


class Generated(NamedTuple):
    """A puzzle and its only solution."""

    puzzle: Puzzle
    solution: Puzzle


@dataclass(frozen=True, eq=False)
class GeneratedArrays:
    """Puzzles and their solutions, as arrays of shape (n, side, side).

    Indexing it, or a loop over it, gives them as `Generated`.
    """

    puzzle: Bytes
    solution: Bytes
    shape: Shape
    seed: int
    """Makes the same puzzles again."""

    def __len__(self) -> int:
        return len(self.puzzle)

    def __getitem__(self, index: int) -> Generated:
        row = whole("index", index, -(2**63), 2**63 - 1)
        return Generated(
            Puzzle(self.puzzle[row], self.shape), Puzzle(self.solution[row], self.shape)
        )

    def __iter__(self) -> Iterator[Generated]:
        return map(self.__getitem__, range(len(self)))


def generate(
    count: int = 1,
    *,
    shape: Shape | int = 9,
    seed: int | None = None,
    symmetry: Symmetry | str = Symmetry.none,
    min_clues: int = 0,
    max_clues: int | None = None,
    minimal: bool = True,
    unique: bool = False,
    rating: tuple[float, float] | None = None,
    level: Level | str | None = None,
    technique: Technique | str | None = None,
    patience: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> GeneratedArrays:
    """Makes `count` different puzzles with one solution each.

    They are fewer if the time or the patience runs out, or if no more are to be found.

    minimal
        No clue can go, together with its images under the symmetry. If false, each puzzle stops at
        a number of clues drawn from `min_clues` to `max_clues`.
    unique
        Drop each puzzle that is equivalent to an earlier one. For 9x9 only.
    rating, level
        Keep only puzzles from the lowest to the highest of `rating` (9x9 only), or of this level.
    technique
        Keep only puzzles that need it (9x9 only): for the hardest step, or with a rating or a level
        for any step.
    patience
        Give up after this many fruitless attempts in a row. By default that takes up to half a
        minute, and with a time-out, which is for the whole run, it never happens.
    """
    boxes, seed = boxes_of(shape), seed_of(seed)
    form = (
        number_of(Symmetry, symmetry),
        whole("min_clues", min_clues),
        None if max_clues is None else whole("max_clues", max_clues),
        bool(minimal),
        bool(unique),
    )
    difficulty = (_band(rating), number_or_none(Level, level), number_or_none(Technique, technique))
    patience, call = (
        positive_or_none("patience", patience),
        call_of(timeout, stop, threads, progress),
    )
    made = _core.sudoku_generate(
        boxes, wide("count", count), seed, form, difficulty, patience, call
    )
    shape = Shape(*boxes)
    puzzle, solution = (digits.reshape(-1, shape.side, shape.side) for digits in made)
    return GeneratedArrays(puzzle, solution, shape, seed)


def _band(rating: tuple[float, float] | None) -> tuple[float, float] | None:
    if rating is None:
        return None
    try:
        low, high = rating
        return float(low), float(high)
    except (TypeError, ValueError):
        raise TypeError(f"rating must be the lowest and the highest, not {rating!r}") from None
