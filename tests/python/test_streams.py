import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import CLASH, MULTIPLE, SOLUTION, UNIQUE, command

from gridwright import nonogram, sudoku


def test_each_sudoku_has_a_result_or_an_error(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join([UNIQUE, UNIQUE[:70], CLASH, *[MULTIPLE] * 1500]))
    answers = list(sudoku.stream(path, sudoku.solve))
    assert [answer.line for answer in answers] == list(range(1, 1504))
    assert str(answers[0].result.solution) == SOLUTION
    for bad in answers[1:3]:
        assert (bad.result, bad.error.file, bad.error.line) == (None, str(path), bad.line)
    assert {answer.result.status for answer in answers[3:]} == {"multiple"}


def test_each_nonogram_has_a_result_or_an_error(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text("2x2:1/1/1/1\n2x2:3/1/1/1\n2x2:2/2/2/2\n")
    first, bad, last = nonogram.stream(path, nonogram.count)
    assert (first.result.count, bad.error.line, last.result.count) == (2, 2, 1)
    with pytest.raises(FileNotFoundError):
        next(nonogram.stream(tmp_path / "absent", nonogram.count))


def test_an_answer_does_not_wait_for_the_end_of_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    answers = sudoku.stream(tmp_path / "pipe", str)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(next, answers)
        with (tmp_path / "pipe").open("w") as pipe:
            print(UNIQUE, file=pipe, flush=True)
            assert first.result(timeout=60).result == UNIQUE
    assert not list(answers)


def test_repeats_are_dropped():
    puzzles = [UNIQUE, sudoku.shuffle(UNIQUE, seed=1), MULTIPLE, UNIQUE]
    assert list(map(str, sudoku.distinct(puzzles))) == [UNIQUE, MULTIPLE]
    plain = command("nonogram", "generate", "--size", "2x2", "-n", 40, "--seed", 1, "--to", "non")
    made = list(nonogram.series(2, 2, 40, seed=1))
    assert len(set(map(str, made))) == len(made) < 16
    assert list(map(str, made)) == list(map(str, nonogram.parse_all("\n".join(plain))))
