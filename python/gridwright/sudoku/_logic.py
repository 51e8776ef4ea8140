"""A person's steps, in words and in pictures."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridwright import _core
from gridwright._arguments import call_of, whole
from gridwright._enums import Status
from gridwright.sudoku._enums import Alphabet, Ladder, Technique
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of
from gridwright.sudoku._rate import Rating
from gridwright.sudoku._state import State, state_of

__all__ = ["Candidate", "ChainLink", "Deduction", "Explanation", "Hint", "Ladder", "NamedHouse"]
__all__ += ["describe", "explain", "hint", "to_svg"]


class Candidate(NamedTuple):
    """A digit in a cell. The row and the column count from 0, though texts count them from 1."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True)
class NamedHouse:
    """A house that a step's reason speaks of."""

    kind: str
    """Such as `row`, `column`, `box`, `region`, `diagonal` or `window`."""
    number: int
    """From 1, as in the step's text; or 0 if houses of its kind have no numbers."""
    cells: list[tuple[int, int]]


@dataclass(frozen=True)
class ChainLink:
    """Each end is a candidate, or a group of one digit's, which is true if any is."""

    from_: list[Candidate]
    to: list[Candidate]
    is_strong: bool
    """If so, `to` is true where `from_` is false. Otherwise `to` is false where `from_` is true."""


@dataclass(frozen=True)
class Deduction:
    """One step of a person's solving, with either one placement or some eliminations."""

    technique: Technique
    rating: float
    """Sudoku Explainer's price for the same deduction, or the nearest."""
    premises: list[Candidate]
    """The candidates and filled cells that the reason speaks of."""
    placements: list[Candidate]
    eliminations: list[Candidate]
    nudge: str
    """Where to look, and no more."""
    text: str
    """The reason and the conclusion in plain English. A chain has a line for each link."""
    focus: Sequence[list[tuple[int, int]]] = ()
    """The houses, clues or cells that the nudge names, each as its cells' rows and columns."""
    houses: Sequence[NamedHouse] = ()
    links: Sequence[ChainLink] = ()
    eureka: str = ""
    """The links in Eureka notation. Empty if there are none, or if they form a net."""
    sets: Sequence[list[tuple[int, int]]] = ()
    """The cells of what the text calls set A, B and so on."""


@dataclass(frozen=True)
class Explanation:
    """What `explain` found."""

    rating: Rating
    """As `rate` gives it, whichever ladder the steps are from."""
    steps: list[Deduction]
    """If a limit was hit, those found until then."""
    solution: Puzzle | None = None
    """Present if the puzzle has exactly one."""


@dataclass(frozen=True)
class Hint:
    """What `hint` found. There are mistakes or steps only if the puzzle's status is `unique`."""

    status: Status
    mistakes: list[Candidate]
    """The state's wrong digits and wrongly removed candidates. With any, there are no steps."""
    steps: list[Deduction]
    """If the state has marks, the one next step. Otherwise the steps that the next digit needs, and
    then the one that places it. None if the state is the solution."""


def explain(
    puzzle: PuzzleLike,
    *,
    ladder: Ladder | str = Ladder.players,
    alphabet: Alphabet | str = Alphabet.digits,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Explanation:
    """Every step from a puzzle to its solution; none unless it has exactly one.

    The ladder `explainer` gives the steps behind `rate`'s figure. `alphabet` is how the words write
    the digits of a grid larger than 9x9.
    """
    return _core.sudoku_explain(
        puzzle_of(puzzle), Ladder(ladder), Alphabet(alphabet), call_of(timeout, stop)
    )


def hint(
    puzzle: PuzzleLike,
    state: State | PuzzleLike | None = None,
    *,
    ladder: Ladder | str = Ladder.players,
    alphabet: Alphabet | str = Alphabet.digits,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Hint:
    """Helps a player who has written `state`, which need not repeat the givens.

    A state that is a puzzle or its text is read as by `State.of`. The options are as in `explain`.
    """
    puzzle = puzzle_of(puzzle)
    return _core.sudoku_hint(
        puzzle, state_of(puzzle, state), Ladder(ladder), Alphabet(alphabet), call_of(timeout, stop)
    )


def to_svg(
    puzzle: PuzzleLike,
    *,
    state: State | PuzzleLike | None = None,
    candidates: bool = False,
    steps: Iterable[Deduction] = (),
    mistakes: Iterable[Candidate] = (),
    alphabet: Alphabet | str = Alphabet.digits,
    title: str = "",
) -> str:
    """A picture of the puzzle: one `svg` element, for a file or for HTML.

    `state` is a solution or what a player has written, drawn lighter than the givens. The last of
    `steps` is marked, on the grid as the others leave it. `mistakes` are those of a `Hint`.
    """
    puzzle = puzzle_of(puzzle)
    last = puzzle.rules.side - 1
    wrong = [
        Candidate(whole("row", r, 0, last), whole("column", c, 0, last), d) for r, c, d in mistakes
    ]
    shown = state_of(puzzle, state)
    return _core.sudoku_to_svg(
        puzzle, shown, bool(candidates), list(steps), wrong, Alphabet(alphabet), title
    )


def describe(technique: Technique | str) -> str:
    """Its name and what it is, in a sentence that gives no step away."""
    return _core.sudoku_describe(Technique(technique))
