import copy
import pickle

import numpy as np
import pytest
from support import CLASH, ROOT, SOLUTION, UNIQUE

from gridwright import Error, nonogram, sudoku
from gridwright.nonogram import Colour, Details, Nonogram
from gridwright.sudoku import Puzzle, Shape


def marked_sudoku():
    puzzle = Puzzle(shape=Shape(3, 2))
    puzzle.put(0, 1, 6)
    puzzle.set_candidates(2, 3, {1, 4})
    puzzle.set_candidates(5, 5, set())
    return puzzle


def colour_nonogram():
    puzzle = Nonogram.from_picture("rb./.bb", [Colour("r", 0xFF0000, "red"), Colour("b", 0xFF)])
    puzzle.givens = "r??/???"
    puzzle.set(2, 0, nonogram.Cell.unknown)
    puzzle.details = Details("Tïtle", "author", "copyright", "licence", "catalogue")
    return puzzle


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_values_survive(protocol):
    values = [
        Puzzle(CLASH),
        marked_sudoku(),
        colour_nonogram(),
        Nonogram([[1], []], [[1]]),
        sudoku.solve(UNIQUE),
        sudoku.explain(UNIQUE),
        sudoku.lessons(technique="skyscraper", seed=1),
        sudoku.canonicalize(UNIQUE),
        sudoku.GridQuery(Puzzle(SOLUTION), 17),
        nonogram.explain(colour_nonogram()),
    ]
    stored = pickle.dumps(values, protocol)
    assert pickle.loads(stored) == values
    assert b"._" not in stored  # Private modules may be renamed.


def test_errors_survive():
    error = pickle.loads(pickle.dumps(Error("cause", "file", 3)))
    assert (str(error), error.line) == ("file:3: cause", 3)
    result = pickle.loads(pickle.dumps(sudoku.solve(np.array([Puzzle(CLASH)]))))
    assert "row 1" in result.errors[0].cause


def test_form_1_stays_readable():
    puzzles = pickle.loads((ROOT / "tests/python/form_1.pickle").read_bytes())
    assert puzzles == [Puzzle(UNIQUE), marked_sudoku(), colour_nonogram()]
    assert puzzles[2].details == colour_nonogram().details


def test_a_nonogram_of_form_2_stays_readable():
    colouring = [("r", 0xFF0000, "red"), ("b", 0xFF, "")], [b"\1", b"\2"], [b"\1\2"]
    boards = b"\1\xff", b"", b"\xff\2"
    puzzle = Nonogram.__new__(Nonogram)
    puzzle.__setstate__((2, ([[1], [1]], [[1, 1]]), colouring, *boards, (0, 7), list("abcdef")))
    assert (str(puzzle), puzzle.palette[0].name, puzzle.shades.background) == ("r/?", "red", 7)
    assert (puzzle.saved.tolist(), puzzle.details) == ([[255], [2]], Details(*"abcdef"))


@pytest.mark.parametrize("kind", [Puzzle, Nonogram])
def test_a_later_form_is_refused(kind):
    with pytest.raises(Error, match="newer Gridwright, in form 3"):
        kind.__new__(kind).__setstate__((3, "anything"))


def test_copies_are_independent():
    puzzle, picture = marked_sudoku(), colour_nonogram()
    copy.copy(puzzle).put(0, 0, 1)
    copy.copy(picture).set(0, 0, 0)
    assert (puzzle, picture) == (marked_sudoku(), colour_nonogram())
