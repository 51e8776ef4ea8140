"""A person's solving: its techniques, its difficulty, and its steps in words and in pictures."""

import enum
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gridwright import _core
from gridwright._arguments import call_of
from gridwright._names import Grades, Names, Status, number_of
from gridwright.nonogram._nonogram import Axis, BoardLike, Nonogram, board_bytes, native_of

Triples: TypeAlias = list[tuple[int, int, int]]


class Technique(Names):
    """The ways in which a person decides cells, easiest first; see `describe`."""

    completed_line = enum.auto()
    exact_fit = enum.auto()
    overlap = enum.auto()
    edge = enum.auto()
    completed_run = enum.auto()
    gap_too_small = enum.auto()
    out_of_reach = enum.auto()
    join = enum.auto()  # type: ignore[assignment]
    split = enum.auto()  # type: ignore[assignment]
    anchor = enum.auto()
    line_argument = enum.auto()
    contradiction = enum.auto()
    search = enum.auto()


class Level(Grades):
    """Set by the hardest technique that a puzzle needs. A harder level compares as greater."""

    easy = enum.auto()
    """Up to `gap_too_small`."""
    medium = enum.auto()
    """Up to `line_argument`: all that line logic solves."""
    hard = enum.auto()
    """`contradiction`."""
    expert = enum.auto()
    """`search`."""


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
    """For a contradiction, the assumption and then what would follow from it."""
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
    """What `rate` found. Only a `unique` puzzle has a level."""

    status: Status
    level: Level | None = None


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


def marks_of(triples: Triples) -> list[Mark]:
    return [Mark(*triple) for triple in triples]


def _rating(status: str, level: str | None) -> Rating:
    return Rating(Status[status], None if level is None else Level(level))


def _step(native: tuple[str, int, int, Triples, Triples, Triples, Triples, str, str]) -> Deduction:
    technique, axis, index = Technique(native[0]), list(Axis)[native[1]], native[2]
    premises, supposed, placements, eliminations = map(marks_of, native[3:7])
    return Deduction(
        technique, axis, index, premises, supposed, placements, eliminations, *native[7:]
    )


def describe(technique: Technique | str) -> str:
    """Its name and what it is, in a sentence that gives no step away."""
    return _core.nonogram_describe(number_of(Technique, technique))


def rate(
    puzzle: Nonogram, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Rating:
    """How hard the puzzle is for a person."""
    return _rating(*_core.nonogram_rate(native_of(puzzle), call_of(timeout, stop)))


def explain(
    puzzle: Nonogram, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Explanation:
    """Every step from the givens to the solution, each by the easiest technique that works."""
    rating, steps = _core.nonogram_explain(native_of(puzzle), call_of(timeout, stop))
    return Explanation(_rating(*rating), list(map(_step, steps)))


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
    native, call = native_of(puzzle), call_of(timeout, stop)
    status, mistakes, steps = _core.nonogram_hint(native, board_bytes(native, state), call)
    return Hint(Status[status], marks_of(mistakes), list(map(_step, steps)))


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
    drawn_steps = [
        (
            number_of(Technique, step.technique),
            number_of(Axis, step.axis),
            step.index,
            step.premises,
            step.supposed,
            step.placements,
            step.eliminations,
        )
        for step in steps
    ]
    return _core.nonogram_to_svg(native_of(puzzle), bool(clues), drawn_steps, list(mistakes), title)
