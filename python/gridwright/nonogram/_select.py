"""Filtering and sorting lists of nonograms."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from gridwright import _core
from gridwright._lists import ListCriteria, ListOptions, list_terms
from gridwright.nonogram._enums import Level, Technique
from gridwright.nonogram._nonogram import Nonogram, puzzle_of

__all__ = ["select"]


class Criteria(NamedTuple):
    level: Level | None
    technique: Technique | None
    list: ListCriteria


def select(
    puzzles: Iterable[Nonogram],
    *,
    level: Level | str | None = None,
    technique: Technique | str | None = None,
    exclude: Iterable[Nonogram] = (),
    **options: Unpack[ListOptions],
) -> list[int]:
    """The indices of the puzzles that meet all that is given.

    It also takes `min_clues`, `max_clues`, `unique`, `sort`, `reverse` and `limit`. The `technique`
    must be needed for the hardest step, or with a level for any step.
    """
    shared, call = list_terms(**options)
    criteria = Criteria(Level.or_none(level), Technique.or_none(technique), shared)
    own, excluded = list(map(puzzle_of, puzzles)), list(map(puzzle_of, exclude))
    return _core.nonogram_select(own, criteria, excluded, call)
