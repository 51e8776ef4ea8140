"""Filtering and sorting lists of Sudoku."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from gridwright import _core
from gridwright._arguments import band_or_none
from gridwright._lists import ListCriteria, ListOptions, list_terms
from gridwright.sudoku._batches import Array, puzzles_of
from gridwright.sudoku._enums import Level, Technique
from gridwright.sudoku._puzzle import PuzzleLike

__all__ = ["select"]


class Criteria(NamedTuple):
    level: Level | None
    rating: tuple[float, float] | None
    technique: Technique | None
    list: ListCriteria


def select(
    puzzles: Iterable[PuzzleLike] | Array,
    *,
    level: Level | str | None = None,
    rating: tuple[float, float] | None = None,
    technique: Technique | str | None = None,
    exclude: Iterable[PuzzleLike] | Array = (),
    **options: Unpack[ListOptions],
) -> list[int]:
    """The indices of the puzzles that meet all that is given, as for `table.iloc` or an array.

    It also takes `min_clues`, `max_clues`, `unique`, `sort`, `reverse` and `limit`. `unique` and
    `exclude` compare plain 9x9 puzzles up to equivalence. The `technique` must be needed for the
    hardest step, or with a rating or a level for any step.
    """
    shared, call = list_terms(**options)
    band = band_or_none("rating", rating)
    criteria = Criteria(Level.or_none(level), band, Technique.or_none(technique), shared)
    return _core.sudoku_select(puzzles_of(puzzles), criteria, puzzles_of(exclude), call)
