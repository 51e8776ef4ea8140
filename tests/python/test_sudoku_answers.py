import itertools
import xml.etree.ElementTree as ET

import pytest
from support import CLASH, MULTIPLE, NONE, SOLUTION, UNIQUE, command, records

from gridwright import Error, Status, sudoku
from gridwright.sudoku import Candidate, Puzzle


def test_solve():
    assert sudoku.solve(UNIQUE) == sudoku.Result(Status.unique, Puzzle(SOLUTION))
    assert sudoku.solve(NONE) == sudoku.Result(Status.none)
    assert sudoku.solve(UNIQUE, first=True) == sudoku.Result(Status.solved, Puzzle(SOLUTION))
    several, [twin] = sudoku.solve(MULTIPLE), records("sudoku", "solve", MULTIPLE)
    assert several == sudoku.Result("multiple", Puzzle(twin["solution"]), Puzzle(twin["other"]))


@pytest.mark.parametrize("ask", [sudoku.solve, sudoku.count, sudoku.rate, sudoku.minimize])
def test_a_list_answers_as_single_calls_do(ask):
    *good, bad = ask(text for text in [UNIQUE, Puzzle(MULTIPLE), NONE, CLASH])
    assert good == [ask(UNIQUE), ask(MULTIPLE), ask(NONE)]
    with pytest.raises(Error) as raised:
        ask(CLASH)
    assert (bad.status, bad.error.cause) == ("invalid", raised.value.cause)
    assert ask([]) == []


def test_other_sizes_and_pencil_marks():
    small = sudoku.generate(shape=sudoku.Shape(3, 2), seed=1)[0]
    marks = sudoku.candidates(UNIQUE)
    results = sudoku.solve([small.puzzle, marks])
    assert [result.solution for result in results] == [small.solution, Puzzle(SOLUTION)]
    with pytest.raises(Error, match="plain 9x9 puzzle, not one of 6x6"):
        sudoku.redundant_clues(small.puzzle)


def test_count():
    assert sudoku.count(Puzzle(shape=4)) == sudoku.CountResult(Status.multiple, 288)
    assert sudoku.count(Puzzle(), limit=5) == sudoku.CountResult(Status.multiple, 5, True)
    assert sudoku.count(NONE).count == 0


def test_solutions_are_lazy_and_complete():
    assert len(set(map(str, sudoku.solutions(Puzzle(shape=4))))) == 288
    for side in (9, 16):
        first, second = itertools.islice(sudoku.solutions(Puzzle(shape=side)), 2)
        assert sudoku.solve(Puzzle(shape=side)) == sudoku.Result("multiple", first, second)
    with pytest.raises(TimeoutError):
        all(sudoku.solutions(Puzzle(), timeout=0.01))
    with pytest.raises(Error):
        sudoku.solutions(CLASH)


def test_minimize():
    minimal = sudoku.minimize(SOLUTION).minimal
    assert [str(minimal)] == command("sudoku", "minimize", SOLUTION)
    assert sudoku.minimize(SOLUTION, seed=1).minimal not in (minimal, None)
    assert sudoku.redundant_clues(minimal).cells == []
    assert minimal.get(0, 1) == 0
    minimal.put(0, 1, 5)
    assert (0, 1) in sudoku.redundant_clues(minimal).cells


def test_equivalence():
    shuffled = sudoku.shuffle(UNIQUE, 1)
    assert shuffled not in (Puzzle(UNIQUE), sudoku.shuffle(UNIQUE, 1, 1))
    assert [str(sudoku.canonical_form(shuffled))] == command("sudoku", "canon", UNIQUE)
    there, back = sudoku.canonicalize(shuffled), sudoku.canonicalize(UNIQUE)
    assert (there.form, there.automorphisms) == (back.form, 1)
    assert str(there.transformation.then(back.transformation.inverse()).apply(shuffled)) == UNIQUE
    assert sudoku.Transformation().apply(shuffled) == shuffled
    with pytest.raises(Error):
        sudoku.Transformation("upside down")


def test_each_option_shows_in_the_picture():
    choices = [
        {},
        {"state": SOLUTION},
        {"candidates": True},
        {"steps": sudoku.hint(UNIQUE).steps},
        {"mistakes": [Candidate(0, 1, 2)]},
        {"title": "<&>"},
    ]
    pictures = [sudoku.to_svg(UNIQUE, **options) for options in choices]
    assert len(set(pictures)) == len(choices)
    assert all(ET.fromstring(picture).tag.endswith("svg") for picture in pictures)
    assert Puzzle(UNIQUE)._repr_svg_() == pictures[0]


@pytest.mark.parametrize(
    ("ask", "kind", "words"),
    [
        (lambda: sudoku.solve(None), TypeError, "not NoneType"),
        (lambda: sudoku.solve([UNIQUE, None]), TypeError, "not None"),
        (lambda: sudoku.solve([[0] * 9] * 9), Error, r"Puzzle\(digits\)"),
        (lambda: sudoku.solve([UNIQUE, UNIQUE[:70]]), Error, r"the puzzle at \[1\]: .*70"),
        (lambda: sudoku.solve(UNIQUE, threads=-1), Error, "threads must be at least 0, not -1"),
        (lambda: sudoku.solve(UNIQUE, threads=1.5), TypeError, "threads must be an integer"),
        (lambda: sudoku.solve(UNIQUE, timeout=float("nan")), Error, "timeout"),
        (lambda: sudoku.solve(UNIQUE, progress=True), TypeError, "progress must be a function"),
        (lambda: sudoku.count(UNIQUE, limit=0), Error, "limit must be at least 1"),
        (lambda: sudoku.describe("guess"), Error, r"technique 'guess' \(there are full-house"),
    ],
)
def test_refuses(ask, kind, words):
    with pytest.raises(kind, match=words):
        ask()
