import json
import subprocess

import pytest
from support import CLASH, EXAMPLES, MULTIPLE, UNIQUE

from gridwright import Error, nonogram, sudoku
from gridwright.books import Book


def test_a_book_is_that_of_the_command(tmp_path):
    words = ["--title", "Two", "--paper", "7x10in", "--per-page", "2", "--candidates"]
    printed = tmp_path / "command.svg"
    subprocess.run(
        ["gridwright", "sudoku", "print", *words, "-o", printed, UNIQUE, UNIQUE], check=True
    )
    book = Book("Two", paper="7x10in", per_page=2, candidates=True)
    assert [book.add(UNIQUE), book.add(sudoku.parse_all(UNIQUE)[0])] == ["unique"] * 2
    paths = book.save(tmp_path / "book.svg")
    assert [path.name for path in paths] == ["book.svg", "book-2.svg"]
    assert paths[0].read_bytes() == printed.read_bytes()


def test_it_takes_both_puzzles_and_variants():
    book = Book(answers=False, per_page=1)
    book.add(nonogram.Nonogram.load(EXAMPLES / "house.non"), "Our house")
    assert book.add(sudoku.generate(shape=5, rules="jigsaw", seed=1)[0]) == "unique"
    assert book.add(MULTIPLE) == "multiple"
    pages = book.render("svg")
    assert len(pages) == 3
    assert b"Our house" in pages[0]
    assert book.render()[0].startswith(b"%PDF")


@pytest.mark.parametrize("side", [6, 9])
def test_steps_are_printed_as_by_the_command(side, tmp_path):
    def printed(*arguments):
        path = tmp_path / "command.svg"
        subprocess.run(
            ["gridwright", "sudoku", *map(str, arguments), "--paper", "a4", "-o", path], check=True
        )
        return path.read_bytes()

    [lesson] = sudoku.lessons(technique="xy-wing", shape=side, seed=1)
    puzzle, state = lesson.puzzle, lesson.state
    written = json.dumps({"digits": state.digits, "marks": [[*cell] for cell in state.marks]})
    hints, steps, lessons = (Book(paper="a4") for _ in range(3))
    hints.add_hint(puzzle, state, sudoku.hint(puzzle, state))
    steps.add_explanation(puzzle, sudoku.explain(puzzle))
    lessons.add_lesson(lesson)
    assert hints.render("svg")[0] == printed("hint", puzzle.to_json(), "--state", written)
    assert steps.render("svg")[0] == printed("explain", puzzle.to_json())
    assert lessons.render("svg")[0] == printed(
        "lessons", "--technique", "xy-wing", "--size", side, "--seed", 1, "-n", 1
    )


def test_refuses(tmp_path):
    book = Book()
    with pytest.raises(Error, match="row 1"):
        book.add(CLASH)
    book.add(UNIQUE)
    with pytest.raises(Error, match="pdf, svg or png"):
        book.render("gif")
    with pytest.raises(TimeoutError):
        book.save(tmp_path / "book.svg", timeout=0)
    assert not list(tmp_path.iterdir())
    with pytest.raises(Error, match="expected a4"):
        Book(paper="foolscap")
