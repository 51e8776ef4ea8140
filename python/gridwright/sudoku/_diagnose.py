"""For setters: why a puzzle does not have exactly one solution."""

import threading
from dataclasses import dataclass

from gridwright import _core
from gridwright._arguments import call_of
from gridwright._enums import Status
from gridwright.sudoku._logic import Candidate
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of

__all__ = ["Diagnosis", "ExactCandidates", "diagnose", "exact_candidates"]


@dataclass(frozen=True)
class ExactCandidates:
    """What `exact_candidates` found. The status is as from `solve`."""

    status: Status
    candidates: Puzzle | None
    """Each cell has the digits that it has in some solution. None for `unknown`."""


def exact_candidates(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> ExactCandidates:
    """The digits that each cell has in some solution. Raises `Error` if two givens clash."""
    return _core.sudoku_exact_candidates(puzzle_of(puzzle), call_of(timeout, stop))


@dataclass(frozen=True)
class Diagnosis:
    """What `diagnose` found."""

    status: Status
    """As from `solve`, but a puzzle whose givens clash has `none`."""
    best_givens: list[Candidate]
    """For `multiple`: each single given that leaves fewest solutions, if that is at most 1,000."""
    solutions_left: int
    """How many each of those leaves: 1 if it makes the puzzle unique."""
    contradiction: Puzzle | None
    """For `none`: a minimal set of givens and constraints that contradict each other."""


def diagnose(
    puzzle: PuzzleLike, *, timeout: float | None = None, stop: threading.Event | None = None
) -> Diagnosis:
    """The givens that would make a puzzle unique, or the clues that contradict each other."""
    return _core.sudoku_diagnose(puzzle_of(puzzle), call_of(timeout, stop))
