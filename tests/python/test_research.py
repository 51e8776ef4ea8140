import json

import numpy as np
import pytest
from support import UNIQUE, command

from gridwright import Error, nonogram, sudoku


def test_analysis_is_that_of_the_command():
    expected = json.loads(command("sudoku", "analyze", "--to", "json", UNIQUE)[0])
    analysis = sudoku.analyze(UNIQUE)
    for key in ["clues", "minimal", "symmetry", "automorphisms", "depth", "backdoor"]:
        assert getattr(analysis, key) == expected[key]
    clash = "11" + "." * 79
    assert [each.status for each in sudoku.analyze([UNIQUE, clash])] == ["unique", "invalid"]
    with pytest.raises(Error):
        sudoku.analyze(clash)


def test_select_gives_indices_into_an_array():
    puzzles = sudoku.generate(40, seed=1).puzzle
    ratings = sudoku.rate(puzzles).rating
    assert sudoku.select(puzzles, rating=(0, 4.4)) == np.flatnonzero(ratings <= 4.4).tolist()
    assert sudoku.select(puzzles, sort="rating") == np.argsort(ratings, kind="stable").tolist()
    assert sudoku.select(puzzles, exclude=[sudoku.shuffle(puzzles[0], 1)], limit=2) == [1, 2]
    with pytest.raises(TypeError):
        sudoku.select(puzzles, colour="red")


def test_select_takes_nonograms():
    large, small = (nonogram.generate(side, side, seed=1) for side in (8, 5))
    assert nonogram.select([large, small, large], unique=True, sort="size") == [1, 0]
    assert nonogram.select([large, small], exclude=[large]) == [1]


def test_grids_are_counted_listed_and_searched():
    grids = sudoku.Grids(416, 416)
    [grid] = sudoku.find(grids)
    assert grids.count() == 1
    assert sudoku.canonical_form(grid) == grid
    assert sudoku.find(sudoku.AllGridsQuery(80, grids=grids)).found == 81
    with pytest.raises(Error):
        sudoku.Grids(0, 1).count()
    with pytest.raises(TimeoutError):
        sudoku.Grids().count(timeout=0)


def test_the_hardest_come_with_their_ratings():
    found = sudoku.find(sudoku.HardestQuery(seed=2), limit=2)
    assert found.ratings == sudoku.rate(list(found))
