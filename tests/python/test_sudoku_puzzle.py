import errno
import gzip
import os

import numpy as np
import pytest
from support import CLASH, EXAMPLES, SOLUTION, UNIQUE

import gridwright
from gridwright import Error, sudoku
from gridwright.sudoku import Puzzle, Shape

DIGITS = [int(cell) for cell in UNIQUE.replace(".", "0")]


@pytest.mark.parametrize(
    "cells",
    [
        UNIQUE,
        UNIQUE.encode(),
        DIGITS,
        np.reshape(DIGITS, (9, 9)),
        np.reshape(DIGITS, (9, 9)).tolist(),
        np.reshape(DIGITS, (9, 9)).astype(">u2", order="F"),
        Puzzle(UNIQUE),
    ],
)
def test_takes_text_and_digits(cells):
    assert str(Puzzle(cells)) == UNIQUE


def test_cells():
    puzzle = Puzzle(UNIQUE)
    copy = Puzzle(puzzle)
    assert (puzzle.get(0, 3), puzzle.get(0, 0), puzzle.given_count()) == (3, 0, 30)
    puzzle.put(0, 0, np.int64(2))
    assert np.asarray(puzzle)[0].tolist() == [2, 0, 0, 3, 0, 0, 0, 9, 8]
    assert puzzle != copy == Puzzle(UNIQUE)
    assert not puzzle.has_pencil_marks()
    puzzle.set_candidates(0, 1, [5, 4, 5])
    assert puzzle.candidates(0, 1) == {4, 5}
    assert puzzle.has_pencil_marks()
    assert sudoku.candidates(UNIQUE).candidates(0, 0) == {2, 5, 7}
    assert Puzzle(SOLUTION).is_solved()
    assert not puzzle.is_solved()


@pytest.mark.parametrize("shape", [Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(), Shape(4, 4)])
def test_repr_reads_back(shape):
    puzzle = Puzzle(shape=shape)
    puzzle.put(1, 2, shape.side)
    assert eval(repr(puzzle)) == puzzle
    puzzle.set_candidates(0, 0, {1, 3})
    assert eval(repr(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: Puzzle(DIGITS[:80]), Error, r"shape is \(80,\)"),
        (lambda: Puzzle([*DIGITS[:80], 265]), Error, r"the one at \[80\] is 265"),
        (lambda: Puzzle([[1, 2], [3]]), Error, "equally long"),
        (lambda: Puzzle([0.5] * 81), TypeError, "integers, not float64"),
        (lambda: Puzzle(DIGITS, 4), Error, "16 cells, not 81"),
        (lambda: Puzzle(shape=7), Error, "7"),
        (lambda: Shape(1, 9), Error, "at least 2"),
        (lambda: Puzzle().get(9, 0), Error, "0 to 8"),
        (lambda: Puzzle().put(0, 0, 10), Error, "10"),
        (lambda: Puzzle().set_candidates(0, 0, [33]), Error, "at most 9, not 33"),
        (lambda: Puzzle(CLASH).validate(), Error, "row 1"),
        (lambda: Puzzle.parse(UNIQUE, "pdf"), Error, "one of line, sdm"),
        (lambda: Puzzle.parse(f"{UNIQUE}\n{UNIQUE}"), Error, "^line 2: there is more than one"),
        (lambda: Puzzle.parse(7), TypeError, "str or bytes"),
    ],
)
def test_refuses(make, kind, words):
    with pytest.raises(kind, match=words):
        make()


def test_an_error_has_its_place(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.txt")
    path.write_text(f"{UNIQUE}\n{UNIQUE[:70]}\n")
    for load in (sudoku.load_all, sudoku.load_array):
        with pytest.raises(ValueError, match="70") as raised:
            load(path)
        error = raised.value
        assert (error.file, error.line) == (str(path), 2)
        assert str(error) == f"{path}:2: {error.cause}"


def test_a_file_fault_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        Puzzle.load(tmp_path / "absent")
    assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, str(tmp_path / "absent"))
    with pytest.raises(IsADirectoryError):
        sudoku.load_array(tmp_path)
    with pytest.raises(FileNotFoundError):
        Puzzle().save(tmp_path / "absent" / "puzzle.txt")


def test_saves_in_the_format_of_the_extension(tmp_path):
    puzzle = Puzzle.load(EXAMPLES / "puzzle.sdk")
    for name, format in [("a.SDK", "sdk"), ("a.txt", "line"), ("a", "line"), ("a.ss", "ss")]:
        puzzle.save(tmp_path / name)
        assert (tmp_path / name).read_text() == sudoku.to_text(puzzle, format)
        assert Puzzle.load(tmp_path / name) == puzzle


def test_entries_keep_their_details(tmp_path):
    details = sudoku.Details(*(f"é {word}" for word in "abcdefgh"))
    entries = [sudoku.Entry(Puzzle(UNIQUE), details), sudoku.Entry(Puzzle(SOLUTION))]
    sudoku.save_all(tmp_path / "two.csv", entries)
    assert sudoku.load_all(tmp_path / "two.csv") == entries
    assert "#Aé b\n" in sudoku.to_text(entries[0], "sdk")


def test_alphabets():
    puzzle = Puzzle(shape=16)
    puzzle.put(0, 0, 16)
    text = sudoku.to_text(sudoku.Entry(puzzle, alphabet="letters"))
    assert text.startswith("P.")
    assert sudoku.parse_all(text, alphabet="letters")[0].puzzle == puzzle


def test_warns_of_assumptions():
    with pytest.warns(gridwright.AssumptionWarning, match="line 1: .*box") as caught:
        Puzzle("1" + "." * 35)
    assert caught[0].filename == __file__


def test_arrays_go_to_files_and_back(tmp_path):
    array = sudoku.generate(3000, seed=1, minimal=False, min_clues=60).puzzle
    sudoku.save_all(tmp_path / "many.txt", array)
    (tmp_path / "many.gz").write_bytes(gzip.compress((tmp_path / "many.txt").read_bytes(), 1))
    assert np.array_equal(sudoku.load_array(tmp_path / "many.gz"), array)
    with (tmp_path / "many.txt").open("a") as file:
        file.write("1" + "." * 255)
    with pytest.raises(Error, match=r"many\.txt:3001: "):
        sudoku.load_array(tmp_path / "many.txt")


def test_reads_a_named_encoding_and_warns_of_what_is_lost():
    text = b"Bob\x92s\n1.34\n..12\n2.4.\n4..1\n"
    with pytest.warns(gridwright.AssumptionWarning, match="not UTF-8"):
        garbled = sudoku.parse_all(text)
    entries = sudoku.parse_all(text, encoding="windows-1252")
    assert (entries[0].puzzle, entries[0].details.title) == (garbled[0].puzzle, "Bob\u2019s")
    assert sudoku.parse_all(sudoku.to_text(entries, "json")) == entries
    with pytest.warns(gridwright.AssumptionWarning, match="leaves out the title"):
        sudoku.to_text(entries, "line")
