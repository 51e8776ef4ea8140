"""Files of many puzzles."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from gridwright import _core
from gridwright._arguments import Bytes, FilePath, file_source, text_source, text_target
from gridwright._errors import warn_of
from gridwright._names import number_of
from gridwright.sudoku._puzzle import (
    Alphabet,
    Choices,
    Puzzle,
    PuzzleLike,
    Shape,
    format_for,
    native_of,
    read_choices,
    wrap,
)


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
    entries, assumptions = _core.sudoku_read_entries(source, choices)
    warn_of(assumptions, source)
    alphabets = list(Alphabet)
    return [
        Entry(wrap(puzzle), Details(*details) if details else _NO_DETAILS, alphabets[alphabet])
        for puzzle, details, alphabet in entries
    ]


def parse_all(
    text: str | bytes,
    format: str | None = None,
    *,
    shape: Shape | int | None = None,
    alphabet: Alphabet | str | None = None,
    encoding: str | None = None,
) -> list[Entry]:
    """Every puzzle in `text`. Raises `Error` if there is none, or at the first malformed one."""
    return _read(text_source(text), read_choices(format, shape, alphabet, encoding, text))


def load_all(
    path: FilePath,
    format: str | None = None,
    *,
    shape: Shape | int | None = None,
    alphabet: Alphabet | str | None = None,
    encoding: str | None = None,
) -> list[Entry]:
    """As `parse_all`, from a file."""
    return _read(file_source(path), read_choices(format, shape, alphabet, encoding))


def load_array(path: FilePath, format: str | None = None, *, encoding: str | None = None) -> Bytes:
    """A file's puzzles as an array of shape (n, 9, 9), far faster than `load_all`.

    Raises `Error` at the first that is malformed, of another size, or has pencil marks.
    """
    source = file_source(path)
    digits, assumptions = _core.sudoku_read_array(
        source, read_choices(format, None, None, encoding)
    )
    warn_of(assumptions, source)
    return digits.reshape(-1, 9, 9)


def _native_entry(entry: Entry | PuzzleLike) -> tuple[_core.Puzzle, list[str] | None, int]:
    if isinstance(entry, Entry):
        details = None if entry.details == _NO_DETAILS else list(astuple(entry.details))
        return native_of(entry.puzzle), details, number_of(Alphabet, entry.alphabet)
    return native_of(entry), None, 0


def to_text(entries: Entry | Puzzle | Iterable[Entry | PuzzleLike], format: str = "line") -> str:
    """The text of a file of these entries or puzzles, which may be the rows of an array.

    Raises `Error` if the format cannot hold a puzzle. Warns of details with no place in it.
    """
    listed = [entries] if isinstance(entries, Entry | Puzzle | str) else entries
    text, lost = _core.sudoku_to_text([_native_entry(entry) for entry in listed], format)
    if lost:
        warn_of([(0, f"the format {format} leaves out the {', '.join(lost)}")], b"")
    return text


def save_all(
    path: FilePath,
    entries: Entry | Puzzle | Iterable[Entry | PuzzleLike],
    format: str | None = None,
) -> None:
    """As `to_text`, to a file that is replaced atomically. `format` is as in `Puzzle.save`."""
    _core.write_file(text_target(path, format), to_text(entries, format_for(path, format)).encode())
