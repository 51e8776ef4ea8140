"""Equivalent puzzles. All are plain 9x9."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gridwright import _core
from gridwright._arguments import seed_of, wide
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["Canonical", "Transformation", "canonical_form", "canonicalize", "distinct", "shuffle"]


@dataclass(frozen=True)
class Transformation:
    """A change that turns every Sudoku into an equivalent one."""

    text: str = "N:r123456789:c123456789:d123456789"
    """`T` if it transposes and `N` if not, then the new order of the rows, columns and digits."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", _core.transformation_parse(self.text))

    @classmethod
    def random(cls, seed: int | None = None, index: int = 0) -> "Transformation":
        """Number `index` of a series in which all transformations are equally likely."""
        return _core.transformation_random(seed_of(seed), wide("index", index))

    def apply(self, puzzle: PuzzleLike) -> Puzzle:
        """The changed puzzle."""
        return _core.transformation_apply(self, puzzle_of(puzzle))

    def inverse(self) -> "Transformation":
        """The one that undoes this."""
        return _core.transformation_inverse(self)

    def then(self, next: "Transformation") -> "Transformation":
        """The one that does this and then `next`."""
        return _core.transformation_then(self, next)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Canonical:
    """What `canonicalize` found."""

    form: Puzzle
    transformation: Transformation
    """Turns the puzzle into `form`."""
    automorphisms: int
    """How many ways to transpose and reorder give the puzzle back once its digits are renamed."""


def canonical_form(puzzle: PuzzleLike) -> Puzzle:
    """The first in dictionary order of all equivalent puzzles, with a blank before 1."""
    return _core.sudoku_canonical_form(puzzle_of(puzzle))


def canonicalize(puzzle: PuzzleLike) -> Canonical:
    """`canonical_form`, with the way there."""
    return _core.sudoku_canonicalize(puzzle_of(puzzle))


def distinct(puzzles: Iterable[PuzzleLike]) -> Iterator[Puzzle]:
    """Each puzzle that is not equivalent to an earlier one. It keeps about 40 bytes for each."""
    return filter(_core.SeenForms().insert, map(puzzle_of, puzzles))


def shuffle(puzzle: PuzzleLike, seed: int | None = None, index: int = 0) -> Puzzle:
    """`Transformation.random(seed, index)` applied to the puzzle."""
    return Transformation.random(seed, index).apply(puzzle)
