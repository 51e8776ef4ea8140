"""Making random puzzles."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import (
    Progress,
    band_or_none,
    call_of,
    positive_or_none,
    seed_of,
    whole,
    wide,
)
from gridwright.sudoku._enums import Ladder, Level, Symmetry, Technique
from gridwright.sudoku._puzzle import Puzzle
from gridwright.sudoku._rules import Rules, Shape, Variants, names_of, rules_of, shape_of

__all__ = ["Generated", "GeneratedArrays", "Symmetry", "generate"]


class Generated(NamedTuple):
    """A puzzle and its only solution."""

    puzzle: Puzzle
    solution: Puzzle


@dataclass(frozen=True, eq=False)
class GeneratedArrays:
    """Puzzles and their solutions, as arrays of shape (n, side, side).

    Indexing it, or a loop over it, gives them as `Generated`. Digits alone would lose the rules of
    a variant, so there the arrays have the shape (n,), and hold each as a `Puzzle`.
    """

    puzzle: NDArray[Any]
    solution: NDArray[Any]
    shape: Shape | None
    """None for a variant."""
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
    rules: Rules | Variants = (),
    seed: int | None = None,
    symmetry: Symmetry | str = Symmetry.none,
    min_clues: int = 0,
    max_clues: int | None = None,
    minimal: bool | None = None,
    unique: bool = False,
    rating: tuple[float, float] | None = None,
    level: Level | str | None = None,
    technique: Technique | str | None = None,
    effort: tuple[float, float] | None = None,
    ladder: Ladder | str | None = None,
    patience: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> GeneratedArrays:
    """Makes `count` different puzzles with one solution each.

    They are fewer if the time or the patience runs out, or if no more are to be found.

    rules
        Names of variants to add to `shape`; with `jigsaw` each puzzle gets regions of its own, and
        the side may be a prime. Or else whole `Rules`, which stand in place of `shape`.
    minimal
        No clue can go, together with its images under the symmetry. If false, each puzzle stops at
        a number of clues drawn from `min_clues` to `max_clues`. By default it is false with a
        level, and true otherwise.
    unique
        Drop each puzzle that is equivalent to an earlier one. For 9x9 only.
    rating, effort
        Keep only puzzles from the lowest to the highest of these. A rating is for classic 9x9.
    level
        Keep only puzzles of this level. Unless they are `minimal` or have a range of clues, they
        get about as many as in a newspaper, and an effort from the middle of the level's.
    technique, ladder
        Keep only puzzles that need it: for the hardest step, or with a rating or a level for any
        step. By default it is looked for on the ladder `explainer`, unless only `players` has it.
    patience
        Give up after this many fruitless attempts in a row. By default that takes up to half a
        minute, and with a time-out, which is for the whole run, it never happens.
    """
    base, names = rules_to_make(shape, rules)
    seed = seed_of(seed)
    puzzle, solution, with_rules = _core.sudoku_generate(
        base,
        names,
        wide("count", count),
        seed,
        Symmetry(symmetry),
        whole("min_clues", min_clues),
        None if max_clues is None else whole("max_clues", max_clues),
        None if minimal is None else bool(minimal),
        bool(unique),
        band_or_none("rating", rating),
        Level.or_none(level),
        Technique.or_none(technique),
        band_or_none("effort", effort),
        Ladder.or_none(ladder),
        positive_or_none("patience", patience),
        call_of(timeout, stop, threads, progress),
    )
    if names or not base._native.is_classic():
        puzzles, solutions = (
            np.fromiter((made[part] for made in with_rules), object) for part in (0, 1)
        )
        return GeneratedArrays(puzzles, solutions, None, seed)
    grids = -1, base.side, base.side
    return GeneratedArrays(puzzle.reshape(grids), solution.reshape(grids), base.boxes, seed)


def rules_to_make(shape: Shape | int, rules: Rules | Variants) -> tuple[Rules, list[str]]:
    """The rules to start from, and the names of the variants to add to each puzzle."""
    if isinstance(rules, Rules):
        return rules, []
    names = names_of(rules)
    return rules_of(shape if names else shape_of(shape)), names
