"""Files of many puzzles."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from gridwright import _core
from gridwright._arguments import FilePath, encoding_of, file_source, text_source, text_target
from gridwright._shared import Answer, answers_of
from gridwright.nonogram._nonogram import Nonogram, puzzle_of, read, warn_of_details

__all__ = ["load_all", "parse_all", "save_all", "stream", "to_text"]

_Result = TypeVar("_Result")


def parse_all(
    text: str | bytes, format: str | None = None, *, encoding: str | None = None
) -> list[Nonogram]:
    """Every puzzle in `text`. Raises `Error` if there is none, or at the first malformed one.

    `encoding` is that of bytes that are not UTF-8 and have no byte-order mark.
    """
    return read(text_source(text), format, encoding_of(text, encoding), only_one=False)


def load_all(
    path: FilePath, format: str | None = None, *, encoding: str | None = None
) -> list[Nonogram]:
    """As `parse_all`, from a file."""
    return read(file_source(path), format, encoding, only_one=False)


def stream(
    path: FilePath,
    ask: Callable[[Nonogram], _Result],
    format: str | None = None,
    *,
    encoding: str | None = None,
) -> Iterator[Answer[_Result]]:
    """`ask`, such as `solve`, for each puzzle of a file or pipe, in memory that does not grow.

    A puzzle that is malformed, or for which `ask` raises `Error`, has an error, and the rest go on.
    """
    name = file_source(path)
    return answers_of(_core.NonogramStream(name, (format or "", encoding or "")).next, ask, name)


def to_text(puzzles: Nonogram | Iterable[Nonogram], format: str = "non") -> str:
    """The text of a file of these puzzles. Raises `Error` if the format cannot hold one.

    It warns of details, shades or a saved board for which the format has no place.
    """
    listed = list(map(puzzle_of, [puzzles] if isinstance(puzzles, Nonogram) else puzzles))
    text = _core.nonogram_to_text(listed, format)
    warn_of_details(listed, format)
    return text


def save_all(path: FilePath, puzzles: Iterable[Nonogram], format: str | None = None) -> None:
    """As `to_text`, to a file that is replaced atomically, by default in its extension's format."""
    name, listed = text_target(path, format), list(map(puzzle_of, puzzles))
    chosen = format or _core.nonogram_format_of_file(name) or "non"
    warn_of_details(listed, chosen)
    _core.nonogram_save_all(name, listed, chosen)
