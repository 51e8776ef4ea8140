"""No call may drop a puzzle's rules."""

import copy
import pickle

import numpy as np
import pytest
from support import UNIQUE

from gridwright import Error, sudoku
from gridwright.sudoku import Constraint, Puzzle, Rules

KINDS = [(6, "diagonal"), (9, "diagonal"), (5, "jigsaw"), (7, "jigsaw"), (6, "jigsaw,diagonal")]
SNAKES = [[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]]


@pytest.fixture(scope="module", params=KINDS, ids=str)
def made(request):
    side, names = request.param
    made = sudoku.generate(2, shape=side, rules=names, seed=1)
    assert set(made[0].puzzle.rules.names) == set(names.split(","))
    return made


def obeys(solution):
    digits, rules = solution.digits(), solution.rules
    regions = np.reshape(rules.regions, digits.shape)
    houses = [*digits, *digits.T, *(digits[regions == number] for number in range(rules.side))]
    if "diagonal" in rules.names:
        houses += [digits.diagonal(), np.fliplr(digits).diagonal()]
    return all(sorted(house) == list(range(1, rules.side + 1)) for house in houses)


def test_answers_obey_the_rules(made):
    puzzle, solution = made[0]
    assert obeys(solution)
    assert sudoku.solve(puzzle) == sudoku.Result("unique", solution)
    assert [result.count for result in sudoku.count(made)] == [1, 1]
    assert list(sudoku.solutions(puzzle)) == [solution]
    assert sudoku.minimize(solution).minimal.rules == puzzle.rules
    assert sudoku.candidates(puzzle).rules == puzzle.rules


def test_every_form_reads_back(made, tmp_path):
    puzzle = made[1].puzzle
    puzzle.save(tmp_path / "one.txt")
    sudoku.save_all(tmp_path / "both.json", made)
    forms = [
        Puzzle(puzzle),
        Puzzle(str(puzzle)),
        Puzzle.parse(puzzle.to_json()),
        Puzzle(puzzle.digits(), rules=puzzle.rules),
        eval(repr(puzzle)),
        copy.copy(puzzle),
        pickle.loads(pickle.dumps(made, 0))[1].puzzle,
        Puzzle.load(tmp_path / "one.txt"),
        sudoku.load_all(tmp_path / "both.json")[1].puzzle,
    ]
    assert forms == [puzzle] * len(forms)


def test_what_cannot_hold_the_rules_refuses(tmp_path):
    puzzle = Puzzle(UNIQUE, rules="diagonal")
    puzzle.save(tmp_path / "variant.txt")
    for lose in (
        lambda: np.asarray(puzzle),
        lambda: sudoku.solve(sudoku.generate(rules="diagonal", seed=1).puzzle),
        lambda: sudoku.load_array(tmp_path / "variant.txt"),
        lambda: sudoku.to_text(puzzle, "sdk"),
        lambda: sudoku.canonical_form(puzzle),
    ):
        with pytest.raises(Error, match="rules"):
            lose()


def test_rules_change_the_count_the_picture_and_equality():
    classic, diagonal = Puzzle(shape=4), Puzzle(shape=4, rules="diagonal")
    assert (sudoku.count(classic).count, sudoku.count(diagonal).count) == (288, 48)
    assert classic != diagonal == Puzzle("." * 16, rules=Rules(4, "diagonal"))
    assert diagonal == Puzzle.parse("." * 16, rules=["diagonal"])
    jigsaw = Puzzle(rules=Rules(4, regions=SNAKES))
    assert len({sudoku.to_svg(puzzle) for puzzle in (classic, diagonal, jigsaw)}) == 3


def test_rules_are_a_value():
    rules = Rules(4, Constraint("diagonal"), regions=SNAKES)
    assert (rules.side, rules.boxes, rules.regions) == (4, None, np.ravel(SNAKES).tolist())
    assert [constraint.kind for constraint in rules.constraints] == ["diagonal"]
    assert {rules, eval(repr(rules)), pickle.loads(pickle.dumps(rules))} == {rules}
    assert Rules(6).boxes == sudoku.Shape(2, 3)
    assert {"diagonal", "jigsaw"} <= set(sudoku.variants())


def caged(total, cells="." * 16):
    return Puzzle(cells, rules=Rules(4, "diagonal", Constraint("killer", np.arange(2), [total])))


def test_constraints_go_in_and_out():
    rules = caged(3).rules
    assert set(rules.constraints) == {Constraint("diagonal"), Constraint("killer", [0, 1], [3])}
    assert rules.with_only(["diagonal"]) == Rules(4, "diagonal")
    assert len(rules.sentences) == 2
    killer = sudoku.generate(shape=6, rules="killer", seed=1)[0].puzzle
    assert killer.given_count() == 0
    assert (
        pickle.loads(pickle.dumps(killer)) == killer == Puzzle(sudoku.to_text(killer, "sudokupad"))
    )


def test_exact_candidates_are_those_of_the_solutions():
    found = sudoku.exact_candidates(caged(3))
    solutions = list(sudoku.solutions(caged(3)))
    assert (found.status, len(solutions)) == ("multiple", 8)
    for cell in np.ndindex(4, 4):
        assert set(found.candidates.candidates(*cell)) == {each.get(*cell) for each in solutions}


def test_diagnose():
    several = sudoku.diagnose(caged(3))
    assert several.best_givens
    for given in several.best_givens:
        puzzle = caged(3)
        puzzle.put(*given)
        assert sudoku.count(puzzle).count == several.solutions_left == 2
    broken = sudoku.diagnose(caged(3, "4..............3"))
    assert (broken.status, broken.contradiction.given_count()) == ("none", 1)
    assert pickle.loads(pickle.dumps([several, broken])) == [several, broken]


def test_minimize_keeps_one_kind_of_clue():
    full = sudoku.solve(caged(3)).solution
    givens = sudoku.minimize(full, keep_givens=True).minimal
    assert (givens.given_count(), givens.rules.names) == (16, ["diagonal"])
    cage = sudoku.minimize([full], keep_constraints=True)[0].minimal
    assert cage.rules == full.rules
    assert cage.given_count() < 4


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: Rules(9, "diagonl"), Error, "diagonl"),
        (lambda: Rules(4, Constraint("killer", [0, 16])), Error, "killer"),
        (lambda: Constraint("killer", [0.5]), TypeError, "cells"),
        (lambda: Rules(4, regions=[0] * 16), Error, "region"),
        (lambda: Puzzle(UNIQUE, rules="jigsaw"), Error, "jigsaw"),
        (lambda: Puzzle(shape=4, rules=Rules(4)), TypeError, "their own shape"),
        (lambda: Puzzle.parse(UNIQUE, rules=Rules()), TypeError, "names of variants"),
        (lambda: sudoku.generate(shape=5), Error, "5"),
    ],
)
def test_refuses(make, kind, words):
    with pytest.raises(kind, match=words):
        make()
