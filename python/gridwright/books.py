"""Books of Sudoku and nonograms, with their levels and answers, as PDF, SVG or PNG."""

import threading
import warnings
from collections.abc import Iterable
from pathlib import Path

from gridwright import _core
from gridwright._arguments import FilePath, Progress, call_of, file_source, positive_or_none, whole
from gridwright._enums import Status
from gridwright._errors import AssumptionWarning
from gridwright.nonogram import Nonogram
from gridwright.sudoku import Alphabet, Entry, Explanation, Hint, Lesson, State
from gridwright.sudoku._files import entry_of
from gridwright.sudoku._puzzle import PuzzleLike, puzzle_of
from gridwright.sudoku._state import state_of

__all__ = ["Book", "publish"]


class Book:
    """Puzzles of either kind in the order of adding, then their answers, steps and lessons."""

    def __init__(
        self,
        title: str = "",
        *,
        paper: str | None = None,
        per_page: int | None = None,
        first_number: int | None = None,
        answers: bool = True,
        only_answers: bool = False,
        levels: bool = True,
        candidates: bool = False,
        dpi: int = 192,
        gutter: str = "0in",
        answers_per_page: int | None = None,
        first_page: int = 1,
        large_print: bool = False,
        titles: bool = False,
    ) -> None:
        """The options are those of the command `print`, and have its defaults."""
        self._lock = threading.Lock()
        self._native = _core.Book.make(
            title,
            paper,
            None if per_page is None else whole("per_page", per_page),
            positive_or_none("first_number", first_number),
            not answers,
            bool(only_answers),
            not levels,
            bool(candidates),
            whole("dpi", dpi),
            gutter,
            None if answers_per_page is None else whole("answers_per_page", answers_per_page),
            whole("first_page", first_page),
            bool(large_print),
            bool(titles),
        )

    def add(
        self,
        puzzle: Nonogram | Entry | PuzzleLike,
        caption: str | None = None,
        *,
        threads: int = 1,
        timeout: float | None = None,
        stop: threading.Event | None = None,
    ) -> Status:
        """Solves and rates a puzzle, and adds it under `caption` or its own title.

        Unless its status is `unique`, it is printed with words that say so, and has no answer.
        """
        call = call_of(timeout, stop, threads)
        with self._lock:
            if isinstance(puzzle, Nonogram):
                return self._native.add(puzzle, caption, call)
            return self._native.add(entry_of(puzzle), caption, call)

    def add_hint(
        self,
        puzzle: PuzzleLike,
        state: State | PuzzleLike | None,
        hint: Hint,
        words: str = "",
        *,
        alphabet: Alphabet | str = Alphabet.digits,
    ) -> None:
        """Each step or mistake of a Sudoku's hint. Any `words` stand in place of the steps."""
        puzzle = puzzle_of(puzzle)
        with self._lock:
            self._native.add_hint(puzzle, state_of(puzzle, state), hint, words, Alphabet(alphabet))

    def add_explanation(
        self,
        puzzle: PuzzleLike,
        explanation: Explanation,
        *,
        alphabet: Alphabet | str = Alphabet.digits,
    ) -> None:
        """Each step of a Sudoku's explanation, with its picture."""
        with self._lock:
            self._native.add_explanation(puzzle_of(puzzle), explanation, Alphabet(alphabet))

    def add_lesson(self, lesson: Lesson) -> None:
        """The position with its marks and the technique's idea, and at the back its one step."""
        with self._lock:
            self._native.add_lesson(lesson)

    def render(self, format: str = "pdf", *, timeout: float | None = None) -> list[bytes]:
        """The one PDF, or each page of `svg` or `png`. Raises `TimeoutError` if time runs out."""
        with self._lock:
            files, report = self._native.render(format, call_of(timeout))
        _heed(*report)
        return files

    def save(
        self, path: FilePath, format: str | None = None, *, timeout: float | None = None
    ) -> list[Path]:
        """As `render`, by default in the extension's format. Returns the files that it wrote.

        Later pages of `book.svg` are `book-2.svg` and so on. None is replaced until all are drawn.
        """
        with self._lock:
            paths, report = self._native.save(file_source(path), format, call_of(timeout))
        _heed(*report)
        return paths


def publish(
    plan: FilePath,
    output: FilePath | None = None,
    *,
    exclude: Iterable[FilePath] = (),
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> list[Path]:
    """Makes the book that a TOML file plans, as `gridwright book` does, and returns its files.

    `exclude` has the lists of earlier books. Raises `TimeoutError` if time runs out.
    """
    paths, report = _core.publish_book(
        file_source(plan),
        None if output is None else file_source(output),
        [file_source(path) for path in exclude],
        call_of(timeout, stop, threads, progress),
    )
    _heed(*report)
    return paths


def _heed(finished: bool, problems: list[str]) -> None:
    if not finished:
        raise TimeoutError("the time ran out before all pages were drawn")
    for problem in problems:
        warnings.warn(problem, AssumptionWarning, stacklevel=3)
