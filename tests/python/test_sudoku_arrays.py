import numpy as np
import pytest
from support import CLASH, MULTIPLE, NONE, UNIQUE

from gridwright import Error, Status, sudoku
from gridwright.sudoku import Puzzle

FOUR = np.array([Puzzle(text) for text in (UNIQUE, MULTIPLE, NONE, CLASH)])
STATUSES = ["unique", "multiple", "none", "invalid"]


def damaged(count):
    """Seeded puzzles of every status."""
    random = np.random.default_rng(1)
    grids = sudoku.generate(count, seed=1, minimal=False, min_clues=32, max_clues=40).puzzle
    for _ in range(3):
        rows, columns = random.integers(9, size=(2, count))
        digits = random.integers(-40, 10, size=count).clip(0)
        grids[np.arange(count), rows, columns] = digits
    return grids


def grid_or_zeros(puzzle):
    return np.asarray(Puzzle() if puzzle is None else puzzle)


@pytest.mark.parametrize(("first", "threads"), [(False, 1), (False, 3), (True, 0)])
def test_solve_agrees_with_a_list(first, threads):
    grids = damaged(2500)
    arrays = sudoku.solve(grids, first=first, threads=threads)
    results = sudoku.solve(map(Puzzle, grids), first=first)
    assert set(arrays.status) == ({"solved", "none", "invalid"} if first else set(STATUSES))
    assert arrays.status.tolist() == [result.status for result in results]
    assert np.array_equal(arrays.solution, [grid_or_zeros(result.solution) for result in results])
    assert np.array_equal(arrays.other, [grid_or_zeros(result.other) for result in results])
    assert [(row, error.cause) for row, error in arrays.errors.items()] == [
        (row, result.error.cause) for row, result in enumerate(results) if result.error
    ]


def test_count_agrees_with_a_list():
    grids = damaged(300)
    arrays, results = sudoku.count(grids, limit=3), sudoku.count(list(grids), limit=3)
    assert arrays.count.dtype == np.int64
    assert set(arrays.count) == {-1, 0, 1, 2, 3}
    assert arrays.count.tolist() == [-1 if one.count is None else one.count for one in results]
    assert arrays.limit_reached.tolist() == [one.limit_reached for one in results]
    assert arrays.status.tolist() == [one.status for one in results]


def test_a_count_beyond_64_bits_stays_exact():
    counts = sudoku.count(np.array([Puzzle(UNIQUE), Puzzle()])).count
    assert counts.tolist() == [1, 6670903752021072936960]


def test_rate_agrees_with_a_list():
    grids = np.concatenate([FOUR, sudoku.generate(20, seed=1).puzzle])
    arrays, ratings = sudoku.rate(grids), sudoku.rate(list(grids))
    for field in ("status", "rating", "pearl", "diamond", "effort"):
        assert getattr(arrays, field).tolist() == [getattr(one, field) for one in ratings]
    assert arrays.technique.tolist() == [one.technique or "" for one in ratings]
    assert arrays.level.tolist() == [one.level or "" for one in ratings]
    assert list(arrays.errors) == [3]


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", ">i2", "u4", "i4", "u8", "i8", ">u8"])
@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
def test_any_integers_in_any_layout(dtype, shape):
    plain = FOUR.reshape(shape).astype(dtype)
    frozen = plain.copy()
    frozen.flags.writeable = False
    spread = np.repeat(plain, 2, axis=-1)[..., ::2]
    for grids in (plain, frozen, spread, np.asfortranarray(plain), plain[::-1].copy()[::-1]):
        result = sudoku.solve(grids)
        assert result.status.tolist() == STATUSES
        assert np.array_equal(result.solution, sudoku.solve(FOUR).solution.reshape(shape))


@pytest.mark.parametrize("dtype", [str, bytes, object])
def test_a_column_of_texts(dtype):
    status = sudoku.solve(np.array([UNIQUE, MULTIPLE, NONE, CLASH], dtype)).status
    assert status.tolist() == STATUSES
    assert (status == Status.none).tolist() == [False, False, True, False]


@pytest.mark.parametrize("ask", [sudoku.solve, sudoku.count, sudoku.rate])
def test_no_puzzles(ask):
    assert ask(FOUR[:0]).status.shape == (0,)


@pytest.mark.parametrize(
    ("dtype", "value"), [("u1", 10), ("i1", -1), ("i2", 257), (">i4", -256), ("u8", 2**63)]
)
def test_names_a_bad_value(dtype, value):
    grids = np.zeros((3000, 9, 9), dtype)
    grids[2500, 3, 4] = value
    with pytest.raises(Error, match=rf"from 0 to 9, but the one at \[2500, 3, 4\] is {value}$"):
        sudoku.solve(grids)


def test_refuses_other_arrays():
    for shape in [(9, 9), (81,), (2, 80), (2, 16, 16), ()]:
        with pytest.raises(Error, match=r"\(n, 81\) or \(n, 9, 9\)"):
            sudoku.solve(np.zeros(shape, int))
    with pytest.raises(TypeError, match="integers, not float64"):
        sudoku.solve(FOUR.astype(float))


def test_a_batch_takes_what_the_package_and_tables_give():
    made = sudoku.generate(2, seed=1)
    solutions = [one.solution for one in made]
    for batch in (made, sudoku.parse_all(sudoku.to_text(made))):
        assert [result.solution for result in sudoku.solve(batch)] == solutions
    assert np.array_equal(sudoku.solve(made.puzzle.astype(object)).solution, made.solution)
    with pytest.raises(Error, match=r"the puzzle at \[1\] is missing"):
        sudoku.solve(np.array([str(made[0].puzzle), np.nan], dtype=object))
