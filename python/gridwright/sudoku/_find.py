"""Searches for puzzles. All are plain 9x9."""

import abc
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import Unpack

from gridwright import _core
from gridwright._arguments import (
    LARGEST_UINT64,
    Bytes,
    CallOptions,
    Progress,
    call_of,
    callback,
    positive_or_none,
    seed_of,
    whole,
    wide,
)
from gridwright.sudoku import _batches
from gridwright.sudoku._batches import Array
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of
from gridwright.sudoku._rate import Rating

__all__ = ["FindSummary", "GridQuery", "NearQuery", "PatternQuery", "Query", "WalkQuery", "find"]
__all__ += ["AllGridsQuery", "Grids", "HardestQuery"]

_MOST_SUBSETS = 2**81


def _rows_of(given: Puzzle | str | Iterable[PuzzleLike] | Array) -> Bytes:
    puzzles = [given] if isinstance(given, Puzzle | str) else given
    rows = puzzles if _batches.is_array(puzzles) else _batches.rows_of(puzzles)
    return _batches.grids_of(rows)[0]


def _pattern_of(pattern: PuzzleLike) -> Puzzle:
    if isinstance(pattern, str) and set(pattern).isdisjoint("123456789"):
        pattern = pattern.lower().replace("x", "1")
    return puzzle_of(pattern)


class Query(abc.ABC):
    """What `find` looks for, as a sequence of numbered units that are the same on any machine."""

    @abc.abstractmethod
    def _finder(self) -> _core.Finder: ...

    def unit_count(self) -> int:
        """How many units the search has."""
        return self._finder().unit_count()

    def estimate(self) -> float:
        """Seconds for the whole search on one core, good to a factor of ten or so."""
        return self._finder().estimate()


@dataclass(frozen=True)
class GridQuery(Query):
    """Every puzzle with exactly `clues` givens whose only solution is `grid`."""

    grid: PuzzleLike
    clues: int
    _: KW_ONLY
    minimal: bool = False
    """Keep only puzzles from which no clue can go."""
    singles: bool = False
    """Keep only puzzles that naked singles solve."""
    within: PuzzleLike | None = None
    """Take clues only from the givens of this puzzle, which must agree with `grid`."""

    def _terms(self) -> tuple[Puzzle, int, bool, bool, Puzzle | None]:
        within = None if self.within is None else puzzle_of(self.within)
        clues = whole("clues", self.clues)
        return puzzle_of(self.grid), clues, bool(self.minimal), bool(self.singles), within

    def _finder(self) -> _core.Finder:
        return _core.Finder.in_grid(self._terms())


@dataclass(frozen=True)
class WalkQuery(Query):
    """The puzzles of a `GridQuery`, by trying each subset of the cells: slow, but in any slice."""

    puzzles: GridQuery
    first_rank: int = 0
    last_rank: int | None = None
    """The first rank that is not tried. Left out, the walk goes to the end."""

    def _finder(self) -> _core.Finder:
        first = whole("first_rank", self.first_rank, 0, _MOST_SUBSETS)
        last = self.last_rank
        end = None if last is None else whole("last_rank", last, 0, _MOST_SUBSETS)
        return _core.Finder.by_walk(self.puzzles._terms(), first, end)


@dataclass(frozen=True)
class NearQuery(Query):
    """Every puzzle with one solution that is one of `puzzles`, less `remove` clues, plus `add`.

    No result is equivalent to an earlier one, or to one of `puzzles`.
    """

    puzzles: Puzzle | str | Iterable[PuzzleLike] | Array
    _: KW_ONLY
    remove: int = 0
    add: int = 0
    minimal: bool = False
    """Keep only puzzles from which no clue can go."""

    def __post_init__(self) -> None:
        if isinstance(self.puzzles, Iterator):  # A query may be used more than once.
            object.__setattr__(self, "puzzles", list(self.puzzles))

    def _finder(self) -> _core.Finder:
        remove, add = whole("remove", self.remove), whole("add", self.add)
        return _core.Finder.near(_rows_of(self.puzzles), remove, add, bool(self.minimal))


@dataclass(frozen=True)
class PatternQuery(Query):
    """Puzzles with one solution and clues in exactly the cells that `pattern` fills.

    No result is equivalent to an earlier one.
    """

    pattern: PuzzleLike
    """A puzzle whose digits do not matter, an array of booleans, or a text of `x` and `.`."""
    _: KW_ONLY
    exhaustive: bool = False
    """Walk every filling. The default, a random search, finds puzzles far sooner but never ends."""
    minimal: bool = False
    """Keep only puzzles from which no clue can go."""
    seed: int = field(default_factory=lambda: seed_of(None))

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", seed_of(self.seed))

    def _finder(self) -> _core.Finder:
        flags = bool(self.exhaustive), bool(self.minimal)
        return _core.Finder.on_pattern(_pattern_of(self.pattern), *flags, self.seed)


@dataclass(frozen=True, kw_only=True)
class HardestQuery(Query):
    """Each new puzzle that reaches the best rating so far. The search has no end.

    It starts from random puzzles, unless it has `near` or `pattern`.
    """

    near: Puzzle | str | Iterable[PuzzleLike] | Array = ()
    pattern: PuzzleLike | None = None
    """As in a `PatternQuery`."""
    minimal: bool = False
    """On a pattern, keep only puzzles from which no clue can go. The others always are such."""
    seed: int = field(default_factory=lambda: seed_of(None))

    def __post_init__(self) -> None:
        object.__setattr__(self, "near", _rows_of(self.near))
        object.__setattr__(self, "seed", seed_of(self.seed))

    def _finder(self) -> _core.Finder:
        pattern = None if self.pattern is None else _pattern_of(self.pattern)
        return _core.Finder.hardest(_rows_of(self.near), pattern, bool(self.minimal), self.seed)


@dataclass(frozen=True)
class Grids(Query):
    """The essentially different solved grids, as canonical forms, by their first bands."""

    first_band: int = 1
    last_band: int = 416
    """It is included."""

    def _bands(self) -> tuple[int, int]:
        return whole("first_band", self.first_band), whole("last_band", self.last_band)

    def _finder(self) -> _core.Finder:
        return _core.Finder.of_grids(*self._bands())

    def count(self, **options: Unpack[CallOptions]) -> int:
        """Their number. Raises `TimeoutError` if the time-out or `stop` ends it first."""
        count = _core.sudoku_count_grids(*self._bands(), call_of(**options))
        if count is None:
            raise TimeoutError("the grids were not all counted")
        return count


@dataclass(frozen=True)
class AllGridsQuery(Query):
    """A `GridQuery` in each of `grids` in turn."""

    clues: int
    _: KW_ONLY
    grids: Grids = field(default_factory=Grids)
    minimal: bool = False
    singles: bool = False

    def _finder(self) -> _core.Finder:
        terms = whole("clues", self.clues), bool(self.minimal), bool(self.singles)
        first, last = self.grids._bands()
        return _core.Finder.in_all_grids(first, last, *terms)


@dataclass(frozen=True, eq=False)
class FindSummary:
    """What `find` found. A loop over it gives each of `puzzles` as a `Puzzle`."""

    puzzles: Bytes
    """Of shape (n, 9, 9), in the search's fixed order. Empty if they went to `on_puzzle`."""
    found: int
    exhaustive: bool
    """Whether all the units that were asked for ran to their end, with no puzzle left out."""
    next_unit: int
    """Every puzzle of the units before this one was reported, so a later run may start here."""
    ratings: list[Rating] = field(default_factory=list)
    """One for each puzzle found, if the query is for the hardest."""

    def __iter__(self) -> Iterator[Puzzle]:
        return map(Puzzle, self.puzzles)


def find(
    query: Query,
    *,
    limit: int | None = None,
    first_unit: int = 0,
    last_unit: int | None = None,
    on_puzzle: Callable[[Puzzle], object] | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> FindSummary:
    """Runs the units of a search from `first_unit` up to, but not including, `last_unit`.

    It stops after `limit` puzzles. The time-out is for the whole run. `on_puzzle` gets each puzzle
    as it is found, on another thread, so that none is lost at Ctrl-C and memory does not grow.
    """
    if not isinstance(query, Query):
        raise TypeError(f"expected a query such as GridQuery, not {type(query).__name__}")
    digits, found, exhaustive, next_unit, ratings = query._finder().run(
        positive_or_none("limit", limit),
        wide("first_unit", first_unit),
        LARGEST_UINT64 if last_unit is None else wide("last_unit", last_unit),
        callback("on_puzzle", on_puzzle),
        call_of(timeout, stop, threads, progress),
    )
    return FindSummary(digits.reshape(-1, 9, 9), found, exhaustive, next_unit, ratings)
