import subprocess

import pytest
from support import CLASH, EXAMPLES, MULTIPLE, UNIQUE

from gridwright import Error, nonogram, sudoku
from gridwright.books import Book


def test_a_book_is_that_of_the_command(tmp_path):
    words = ["--title", "Two", "--paper", "a5", "--per-page", "2", "--candidates"]
    printed = tmp_path / "command.svg"
    subprocess.run(
        ["gridwright", "sudoku", "print", *words, "-o", printed, UNIQUE, UNIQUE], check=True
    )
    book = Book("Two", paper="a5", per_page=2, candidates=True)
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
    with pytest.raises(Error, match="unknown paper"):
        Book(paper="foolscap")
