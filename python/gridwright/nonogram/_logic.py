"""A person's solving: its difficulty, its steps in words and in pictures, and puzzles for it."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridwright import _core
from gridwright._arguments import call_of, seed_of, whole, wide
from gridwright._enums import Status
from gridwright.nonogram._enums import Axis, Level, Technique
from gridwright.nonogram._nonogram import BoardLike, Nonogram, board_bytes, puzzle_of

__all__ = ["Deduction", "Explanation", "Hint", "Level", "Mark", "Rating", "Technique"]
__all__ += ["describe", "explain", "generate", "hint", "rate", "series", "to_svg"]


class Mark(NamedTuple):
    """A cell of the board, from 0 at the top left, and a value for it."""

    x: int
    y: int
    cell: int


@dataclass(frozen=True)
class Deduction:
    """One step of a person's solving."""

    technique: Technique
    axis: Axis
    index: int
    """With `axis`, the line whose clue forces the step."""
    premises: list[Mark]
    """The decided cells that the argument uses."""
    supposed: list[Mark]
    """Any assumption, and then what would follow from it."""
    placements: list[Mark]
    """The cells that it decides."""
    eliminations: list[Mark]
    """In a colour puzzle, values that cells which stay undecided cannot have."""
    nudge: str
    """Where to look, and no more."""
    text: str
    """The argument in English, counting from 1."""


@dataclass(frozen=True)
class Rating:
    """What `rate` found. Only a `unique` puzzle has a level and an effort."""

    status: Status
    level: Level | None = None
    effort: float = 0.0
    """The work of the whole solution: more for more hard steps, and for fewer ways forward."""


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
    mistakes: list[Mark]
    """The state's wrong cells, as it has them. If there are any, there are no steps."""
    steps: list[Deduction]
    """One step, after any that only rule colours out. None if the state is solved."""


def describe(technique: Technique | str) -> str:
    """Its name and what it is, in a sentence that gives no step away."""
    return _core.nonogram_describe(Technique(technique))


def rate(
    puzzle: Nonogram, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Rating:
    """How hard the puzzle is for a person."""
    return _core.nonogram_rate(puzzle_of(puzzle), call_of(timeout, stop))


def explain(
    puzzle: Nonogram, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Explanation:
    """Every step from the givens to the solution, each by the easiest technique that works."""
    return _core.nonogram_explain(puzzle_of(puzzle), call_of(timeout, stop))


def hint(
    puzzle: Nonogram,
    state: BoardLike | None = None,
    *,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Hint:
    """Helps a player who has decided the cells of `state`.

    That is a `Nonogram`'s board, an array of cells, or rows of text with `?` for an unknown cell.
    """
    return _core.nonogram_hint(
        puzzle_of(puzzle), board_bytes(puzzle, state), call_of(timeout, stop)
    )


def to_svg(
    puzzle: Nonogram,
    *,
    clues: bool = True,
    steps: Iterable[Deduction] = (),
    mistakes: Iterable[Mark] = (),
    title: str = "",
) -> str:
    """A picture of the puzzle and its board: one `svg` element, for a file or for HTML.

    The last of `steps` is marked, on the board as the others leave it. `mistakes` are struck out.
    """
    wrong = [Mark(*mark) for mark in mistakes]
    return _core.nonogram_to_svg(puzzle_of(puzzle), bool(clues), list(steps), wrong, title)


def generate(
    width: int,
    height: int,
    *,
    seed: int | None = None,
    index: int = 0,
    level: Level | str | None = None,
    fill: float | None = None,
    cluster: bool = True,
    colours: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Nonogram | None:
    """Puzzle `index` of a seed's series, with its only solution on its board.

    With no `level` it needs only line logic. `fill`, `cluster` and `colours` are as in
    `Nonogram.random`. Gives None at a limit, or after a fixed amount of fruitless work: a tiny or a
    nearly full board cannot be hard. On a small board, two indices may give the same puzzle.
    """
    return _core.nonogram_generate(
        whole("width", width),
        whole("height", height),
        seed_of(seed),
        wide("index", index),
        Level.or_none(level),
        fill,
        bool(cluster),
        whole("colours", colours),
        call_of(timeout, stop),
    )


def series(
    width: int,
    height: int,
    count: int,
    *,
    seed: int | None = None,
    level: Level | str | None = None,
    fill: float | None = None,
    cluster: bool = True,
    colours: int = 1,
    timeout: float | None = None,
) -> Iterator[Nonogram]:
    """The puzzles of `generate` from index 0 on, without repeats, each made when it is asked for.

    They are fewer than `count` if no more are to be found, or if the time for them all runs out.
    """
    made = _core.NonogramSeries(
        whole("width", width),
        whole("height", height),
        whole("count", count, 0, 10**12),
        seed_of(seed),
        Level.or_none(level),
        fill,
        bool(cluster),
        whole("colours", colours),
        call_of(timeout),
    )
    # Unlike `iter` alone, a generator refuses a second thread.
    return (puzzle for puzzle in iter(made.next, None))
