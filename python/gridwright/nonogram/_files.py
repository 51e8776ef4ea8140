"""Files of many puzzles."""

import sys
from collections.abc import Iterable

from gridwright import _core
from gridwright._arguments import FilePath, file_source, text_source, text_target
from gridwright.nonogram._nonogram import (
    Nonogram,
    encoding_of,
    native_of,
    read,
    warn_of_losses,
    wrap,
)


def parse_all(
    text: str | bytes, format: str | None = None, *, encoding: str | None = None
) -> list[Nonogram]:
    """Every puzzle in `text`. Raises `Error` if there is none, or at the first malformed one.

    `encoding` is that of bytes that are not UTF-8 and have no byte-order mark.
    """
    found = read(text_source(text), format, encoding_of(text, encoding), sys.maxsize)
    return [wrap(puzzle) for _, puzzle in found]


def load_all(
    path: FilePath, format: str | None = None, *, encoding: str | None = None
) -> list[Nonogram]:
    """As `parse_all`, from a file."""
    return [wrap(puzzle) for _, puzzle in read(file_source(path), format, encoding, sys.maxsize)]


def to_text(puzzles: Nonogram | Iterable[Nonogram], format: str = "non") -> str:
    """The text of a file of these puzzles. Raises `Error` if the format cannot hold one.

    It warns of details, shades or a saved board for which the format has no place.
    """
    natives = list(map(native_of, [puzzles] if isinstance(puzzles, Nonogram) else puzzles))
    text = _core.nonogram_to_text(natives, format)
    warn_of_losses(natives, format)
    return text


def save_all(path: FilePath, puzzles: Iterable[Nonogram], format: str | None = None) -> None:
    """As `to_text`, to a file that is replaced atomically, by default in its extension's format."""
    name, natives = text_target(path, format), list(map(native_of, puzzles))
    chosen = format or _core.nonogram_format_of_file(name) or "non"
    warn_of_losses(natives, chosen)
    _core.nonogram_save_all(name, natives, chosen)
