"""A person's steps, in words and in pictures."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gridwright import _core
from gridwright._arguments import call_of
from gridwright._names import Status, number_of
from gridwright.sudoku._puzzle import Alphabet, Puzzle, PuzzleLike, native_of
from gridwright.sudoku._rate import Rating, rating_of
from gridwright.sudoku._technique import Technique

_Triples: TypeAlias = list[tuple[int, int, int]]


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


def _candidates(triples: _Triples) -> list[Candidate]:
    return [Candidate(*triple) for triple in triples]


def _step(native: tuple[str, float, _Triples, _Triples, _Triples, str, str]) -> Deduction:
    premises, placements, eliminations = map(_candidates, native[2:5])
    return Deduction(
        Technique(native[0]), native[1], premises, placements, eliminations, *native[5:]
    )


def explain(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Explanation:
    """Every step from a plain 9x9 puzzle to its solution; none unless it has exactly one."""
    rating, steps = _core.sudoku_explain(native_of(puzzle), call_of(timeout, stop))
    return Explanation(rating_of(rating), list(map(_step, steps)))


def hint(
    puzzle: PuzzleLike,
    state: PuzzleLike | None = None,
    *,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Hint:
    """Helps a player who has filled in the digits of `state`, which need not repeat the givens."""
    filled = native_of(Puzzle() if state is None else state)
    status, mistakes, steps = _core.sudoku_hint(native_of(puzzle), filled, call_of(timeout, stop))
    return Hint(Status[status], _candidates(mistakes), list(map(_step, steps)))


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
    drawn_steps = [
        (number_of(Technique, step.technique), step.premises, step.placements, step.eliminations)
        for step in steps
    ]
    return _core.sudoku_to_svg(
        native_of(puzzle),
        None if state is None else native_of(state),
        bool(candidates),
        drawn_steps,
        list(mistakes),
        number_of(Alphabet, alphabet),
        title,
    )
