import math

import numpy as np
import pytest
from support import SOLUTION, UNIQUE, command

from gridwright import Error, sudoku
from gridwright.sudoku import GridQuery, NearQuery, PatternQuery, Puzzle, WalkQuery


def texts(puzzles):
    return [str(Puzzle(puzzle)) for puzzle in puzzles]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        *(({"symmetry": name}, f"--symmetry {name}") for name in sudoku.Symmetry),
        ({"min_clues": 25, "max_clues": 25}, "--clues 25:25"),
        ({"min_clues": 36, "max_clues": 40, "minimal": False}, "--clues 36:40 --no-minimal"),
        ({"level": "medium", "threads": 2}, "--level medium"),
        ({"level": "easy", "minimal": True}, "--level easy --minimal"),
        ({"level": "medium", "shape": 6}, "--level medium --size 6"),
        ({"rating": (2, 2.3)}, "--rating 2:2.3"),
        ({"technique": sudoku.Technique.pointing}, "--technique pointing"),
        ({"shape": 6}, "--size 6"),
        ({"unique": True}, "--unique"),
    ],
)
def test_generate_agrees_with_the_command(options, flags):
    made = sudoku.generate(3, seed=7, **options)
    assert texts(made.puzzle) == command("sudoku", "generate", "-n", 3, "--seed", 7, *flags.split())
    assert [sudoku.solve(puzzle).solution for puzzle, _ in made] == [one.solution for one in made]


def test_generate_keeps_to_an_effort_and_a_ladder():
    assert all(
        20 <= effort <= 30
        for effort in sudoku.rate(sudoku.generate(3, seed=1, effort=(20, 30)).puzzle).effort
    )
    [(puzzle, _)] = sudoku.generate(seed=1, technique="naked-pair", ladder="players")
    assert sudoku.find_lesson(puzzle, "naked-pair")
    with pytest.raises(Error, match="not on the ladder explainer"):
        sudoku.generate(technique="skyscraper", ladder="explainer")
    with pytest.raises(Error, match="goes with a technique"):
        sudoku.generate(ladder="players")


def test_a_fresh_seed_is_reported():
    made = sudoku.generate()
    assert made.seed != sudoku.generate().seed
    assert sudoku.generate(seed=made.seed)[0] == made[-1]


def test_generate_gives_up():
    made = sudoku.generate(5, seed=1, max_clues=18, patience=10)
    assert (len(made), made.puzzle.shape) == (0, (0, 9, 9))
    with pytest.raises(TypeError, match="lowest and the highest"):
        sudoku.generate(rating=7)


@pytest.mark.parametrize("options", [{}, {"minimal": True}, {"singles": True}])
def test_find_in_a_grid_agrees_with_the_command(options):
    within = SOLUTION[:9] + UNIQUE[9:]
    found = sudoku.find(GridQuery(SOLUTION, 27, within=within, **options), limit=20)
    flags = ["--grid", SOLUTION, "--clues", 27, "--within", within, "--limit", 20]
    assert texts(found) == command("sudoku", "find", *flags, *(f"--{name}" for name in options))


def test_slices_of_a_search_add_up():
    query = GridQuery(SOLUTION, 27, within=UNIQUE)
    whole = sudoku.find(query)
    assert (whole.found, whole.exhaustive) == (len(whole.puzzles), True)
    assert whole.next_unit == query.unit_count()
    assert query.estimate() > 0
    middle = query.unit_count() // 2
    halves = [*sudoku.find(query, last_unit=middle), *sudoku.find(query, first_unit=middle)]
    assert halves == list(whole) != []
    middle = math.comb(30, 27) // 2
    walks = [*sudoku.find(WalkQuery(query, 0, middle)), *sudoku.find(WalkQuery(query, middle))]
    assert sorted(texts(walks)) == sorted(texts(whole))


def test_find_streams_up_to_a_limit():
    query, taken = GridQuery(SOLUTION, 27, within=UNIQUE), []
    found = sudoku.find(query, limit=5, on_puzzle=taken.append)
    assert (found.found, found.exhaustive, len(found.puzzles)) == (5, False, 0)
    assert taken == list(sudoku.find(query))[:5]


def test_find_near():
    expected = command("sudoku", "find", "--near", UNIQUE, "--remove", 1, "--add", 0)
    for puzzles in (UNIQUE, [UNIQUE], iter([Puzzle(UNIQUE)]), np.array([Puzzle(UNIQUE)])):
        query = NearQuery(puzzles, remove=1)
        assert query.unit_count() > 0
        assert texts(sudoku.find(query)) == expected


def test_find_on_a_pattern():
    mask = np.asarray(Puzzle(UNIQUE)) > 0
    text = "".join(".x"[cell] for cell in mask.ravel().tolist())
    expected = command("sudoku", "find", "--pattern", text, "--limit", 2, "--seed", 3)
    for pattern in (UNIQUE, mask, text):
        assert texts(sudoku.find(PatternQuery(pattern, seed=3), limit=2)) == expected


def test_find_refuses():
    with pytest.raises(Error):
        sudoku.find(GridQuery(UNIQUE, 20))
    with pytest.raises(TypeError, match="GridQuery"):
        sudoku.find(SOLUTION)
