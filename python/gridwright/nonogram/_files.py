"""Files of many puzzles."""

import sys
from collections.abc import Iterable

from gridwright import _core
from gridwright._arguments import FilePath, file_source, text_source, text_target
from gridwright.nonogram._nonogram import Nonogram, native_of, read, wrap


def parse_all(text: str | bytes, format: str | None = None) -> list[Nonogram]:
    """Every puzzle in `text`. Raises `Error` if there is none, or at the first malformed one."""
    return [wrap(puzzle) for _, puzzle in read(text_source(text), format, sys.maxsize)]


def load_all(path: FilePath, format: str | None = None) -> list[Nonogram]:
    """As `parse_all`, from a file."""
    return [wrap(puzzle) for _, puzzle in read(file_source(path), format, sys.maxsize)]


def to_text(puzzles: Nonogram | Iterable[Nonogram], format: str = "non") -> str:
    """The text of a file of these puzzles. Raises `Error` if the format cannot hold one."""
    listed = [puzzles] if isinstance(puzzles, Nonogram) else puzzles
    return _core.nonogram_to_text(list(map(native_of, listed)), format)


def save_all(path: FilePath, puzzles: Iterable[Nonogram], format: str | None = None) -> None:
    """As `to_text`, to a file that is replaced atomically, by default in its extension's format."""
    _core.nonogram_save_all(text_target(path, format), list(map(native_of, puzzles)), format)
