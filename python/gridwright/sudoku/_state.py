"""What a player has written into a puzzle."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gridwright import _core
from gridwright._arguments import check_range, integer_array, whole
from gridwright._errors import Error
from gridwright.sudoku._enums import Alphabet
from gridwright.sudoku._puzzle import Puzzle, PuzzleLike, puzzle_of
from gridwright.sudoku._rules import Rules

__all__ = ["State"]


@dataclass(frozen=True)
class State:
    """A player's digits and pencil marks. Each list is empty, or has every cell in row order."""

    digits: Sequence[int] = ()
    """0 for a blank. They need not repeat the givens."""
    marks: Sequence[Collection[int]] = ()
    """A lone mark is only a mark. A blank cell with none has all that its peers allow."""

    @staticmethod
    def of(written: PuzzleLike) -> "State":
        """Takes a lone candidate for an entered digit, and a cell with all of them for unmarked."""
        return _core.sudoku_state_of(puzzle_of(written))

    @staticmethod
    def parse(
        text: str, rules: Rules | None = None, *, alphabet: Alphabet | str = Alphabet.digits
    ) -> "State":
        """Reads what the command's `--state` takes: JSON with `digits` and `marks`, or a grid.

        `rules` are the puzzle's, by default classic 9x9.
        """
        return _core.sudoku_state_parse(text, rules or Puzzle().rules, Alphabet(alphabet))


def _written_on(puzzle: Puzzle, cells: PuzzleLike) -> Puzzle:
    """Bare cells take the puzzle's rules, so that nothing has to be assumed of their boxes."""
    if isinstance(cells, str | list | np.ndarray):
        with suppress(Error):
            return Puzzle(cells, rules=puzzle.rules)
    return puzzle_of(cells)


def state_of(puzzle: Puzzle, state: State | PuzzleLike | None) -> State:
    if state is None:
        return State()
    if not isinstance(state, State):
        return State.of(_written_on(puzzle, state))
    side, digits = puzzle.rules.side, integer_array(state.digits, "a state's digits")
    check_range(digits, side, "a digit")
    marks = [{whole("a mark", digit, 1, side) for digit in cell} for cell in state.marks]
    return State(digits.ravel().tolist(), marks)
