"""Positions at which to practise a technique."""

import threading
from dataclasses import dataclass

from gridwright import _core
from gridwright._arguments import Progress, call_of, positive_or_none, seed_of, whole
from gridwright.sudoku._enums import Alphabet, Ladder, Level, Technique
from gridwright.sudoku._generate import rules_to_make
from gridwright.sudoku._logic import Deduction
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of
from gridwright.sudoku._rules import Rules, Shape, Variants
from gridwright.sudoku._state import State

__all__ = ["Lesson", "find_lesson", "lessons"]


@dataclass(frozen=True)
class Lesson:
    """A position at which some technique is the next step."""

    puzzle: Puzzle
    state: State
    """All its digits, the givens included, and the marks of every blank cell."""
    step: Deduction
    """The answer."""


def find_lesson(
    puzzle: PuzzleLike,
    technique: Technique | str,
    *,
    ladder: Ladder | str = Ladder.players,
    alphabet: Alphabet | str = Alphabet.digits,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Lesson | None:
    """The first such position among the steps of `explain`.

    None if there is none, if the puzzle has not exactly one solution, or if a limit is hit.
    """
    return _core.sudoku_find_lesson(
        puzzle_of(puzzle),
        Technique(technique),
        Ladder(ladder),
        Alphabet(alphabet),
        call_of(timeout, stop),
    )


def lessons(
    count: int = 1,
    *,
    technique: Technique | str,
    shape: Shape | int = 9,
    rules: Rules | Variants = (),
    seed: int | None = None,
    level: Level | str | None = None,
    ladder: Ladder | str | None = None,
    patience: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> list[Lesson]:
    """Makes `count` lessons, each from another puzzle, or fewer as `generate` does.

    The options are those of `generate`, but `ladder` is `players` if that has the technique.
    """
    return _core.sudoku_lessons(
        *rules_to_make(shape, rules),
        whole("count", count),
        seed_of(seed),
        Technique(technique),
        Level.or_none(level),
        Ladder.or_none(ladder),
        positive_or_none("patience", patience),
        call_of(timeout, stop, threads, progress),
    )
