"""Files of many puzzles."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from gridwright import _core
from gridwright._arguments import Bytes, FilePath, file_source, text_source, text_target
from gridwright._errors import warn_of, warn_of_losses
from gridwright._shared import Answer, answers_of
from gridwright.sudoku._enums import Alphabet
from gridwright.sudoku._puzzle import Choices, Puzzle, PuzzleLike, puzzle_of, read_choices
from gridwright.sudoku._rules import Shape, Variants

__all__ = [
    "Details",
    "Entry",
    "load_all",
    "load_array",
    "parse_all",
    "save_all",
    "stream",
    "to_text",
]

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Details:
    """What a file says about a puzzle."""

    title: str = ""
    author: str = ""
    description: str = ""
    comment: str = ""
    date: str = ""
    origin: str = ""
    level: str = ""
    url: str = ""


_NO_DETAILS = Details()


@dataclass(frozen=True)
class Entry:
    """One puzzle of a file."""

    puzzle: Puzzle
    details: Details = _NO_DETAILS
    alphabet: Alphabet = Alphabet.digits


def _read(source: bytes | str, choices: Choices) -> list[Entry]:
    entries, assumptions = _core.sudoku_read(source, choices, False)
    warn_of(assumptions, source)
    return entries


def parse_all(
    text: str | bytes,
    format: str | None = None,
    *,
    shape: Shape | int | None = None,
    alphabet: Alphabet | str | None = None,
    encoding: str | None = None,
    rules: Variants = (),
) -> list[Entry]:
    """Every puzzle in `text`. Raises `Error` if there is none, or at the first malformed one."""
    return _read(text_source(text), read_choices(format, shape, alphabet, encoding, rules, text))


def load_all(
    path: FilePath,
    format: str | None = None,
    *,
    shape: Shape | int | None = None,
    alphabet: Alphabet | str | None = None,
    encoding: str | None = None,
    rules: Variants = (),
) -> list[Entry]:
    """As `parse_all`, from a file."""
    return _read(file_source(path), read_choices(format, shape, alphabet, encoding, rules))


def load_array(path: FilePath, format: str | None = None, *, encoding: str | None = None) -> Bytes:
    """A file's puzzles as an array of shape (n, 9, 9), far faster than `load_all`.

    Raises `Error` at the first that is malformed, or is no plain 9x9 puzzle.
    """
    source = file_source(path)
    digits, assumptions = _core.sudoku_read_array(
        source, read_choices(format, None, None, encoding, ())
    )
    warn_of(assumptions, source)
    return digits.reshape(-1, 9, 9)


def stream(
    path: FilePath,
    ask: Callable[[Puzzle], _Result],
    format: str | None = None,
    *,
    shape: Shape | int | None = None,
    alphabet: Alphabet | str | None = None,
    encoding: str | None = None,
    rules: Variants = (),
) -> Iterator[Answer[_Result]]:
    """`ask`, such as `solve`, for each puzzle of a file or pipe, in memory that does not grow.

    A puzzle that is malformed, or for which `ask` raises `Error`, has an error, and the rest go on.
    """
    name = file_source(path)
    native = _core.SudokuStream(name, read_choices(format, shape, alphabet, encoding, rules))
    return answers_of(native.next, lambda entry: ask(entry.puzzle), name)


def entry_of(entry: Entry | PuzzleLike) -> Entry:
    if isinstance(entry, Entry):
        return Entry(puzzle_of(entry), entry.details, Alphabet(entry.alphabet))
    return Entry(puzzle_of(entry))


def to_text(entries: Entry | Puzzle | Iterable[Entry | PuzzleLike], format: str = "line") -> str:
    """The text of a file of these entries or puzzles, which may be the rows of an array.

    Raises `Error` if the format cannot hold a puzzle. Warns of details with no place in it.
    """
    listed = [entries] if isinstance(entries, Entry | Puzzle | str) else entries
    items = [entry_of(one) if isinstance(one, Entry) else puzzle_of(one) for one in listed]
    text, lost = _core.sudoku_to_text(items, format)
    warn_of_losses(lost, format)
    return text


def save_all(
    path: FilePath,
    entries: Entry | Puzzle | Iterable[Entry | PuzzleLike],
    format: str | None = None,
) -> None:
    """As `to_text`, to a file that is replaced atomically. `format` is as in `Puzzle.save`."""
    name = text_target(path, format)
    _core.write_file(name, to_text(entries, format or _core.sudoku_format_of_file(name)).encode())
