"""Fair puzzles from pictures."""

import threading
from dataclasses import dataclass

from numpy.typing import ArrayLike

from gridwright import _core
from gridwright._arguments import (
    FilePath,
    Progress,
    call_of,
    seed_of,
    whole,
)
from gridwright._names import Status, number_of
from gridwright.nonogram._logic import Level, Mark, Triples, marks_of
from gridwright.nonogram._nonogram import Nonogram, board_bytes, native_of, wrap_or_none
from gridwright.nonogram._pixels import pixels_of


@dataclass(frozen=True)
class Repair:
    """What `repair` or `from_image` made."""

    status: Status
    """`unique` if there is a `puzzle`, `none` if the clues have no solution, or `unknown`."""
    puzzle: Nonogram | None
    """With its only solution on its board."""
    original: Nonogram | None
    """The picture before the edits."""
    edits: list[Mark]
    """The changed cells, with their new values."""
    revealed: list[Mark]
    """The new givens."""
    finished: bool
    """Whether the search came to its end. If a limit cut it short, the puzzle is still fair."""


def _repair(
    native: tuple[str, _core.Nonogram | None, _core.Nonogram | None, Triples, Triples, bool],
) -> Repair:
    status, puzzle, original, edits, revealed, finished = native
    boards = wrap_or_none(puzzle), wrap_or_none(original)
    return Repair(Status[status], *boards, marks_of(edits), marks_of(revealed), finished)


def repair(
    puzzle: Nonogram,
    *,
    seed: int | None = None,
    level: Level | str = Level.medium,
    reveal: bool = False,
    firmness: ArrayLike | None = None,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Repair:
    """Gives a puzzle one solution, no harder than `level`, by as few changes as can be found.

    The picture is the board if that is solved, and otherwise one of the solutions. With `reveal` it
    is kept, and givens are added. `firmness` has a number for each cell, from 0 if a change would
    hardly show to 255.
    """
    native, call = native_of(puzzle), call_of(timeout, stop, progress=progress)
    terms = seed_of(seed), number_of(Level, level), bool(reveal)
    return _repair(_core.nonogram_repair(native, terms, board_bytes(native, firmness), call))


def from_image(
    image: FilePath | bytes | ArrayLike,
    width: int | None = None,
    height: int | None = None,
    *,
    colours: int = 1,
    threshold: int | None = None,
    invert: bool | None = None,
    crop: bool = True,
    pad: bool = False,
    seed: int | None = None,
    level: Level | str = Level.medium,
    reveal: bool = False,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Repair:
    """Scales a picture to `width` by `height` cells, and repairs it. One side may be left out.

    image
        A PNG, JPEG or PNM file or its bytes, a Pillow image, or an array of values from 0 to 255:
        grey or RGB, with or without opacity. An array of `uint16` may go up to 65535.
    colours
        Up to this many, the background apart.
    threshold
        For black and white: fill exactly the cells that are darker. Left out, it is chosen.
    invert
        Whether the dark parts are the background. Left out, they are if they surround the subject.
    crop
        Cut off plain margins.
    pad
        With both sides given, add empty cells rather than stretch the picture.
    """
    call = call_of(timeout, stop, progress=progress)
    size = whole("width", width or 0), whole("height", height or 0), whole("colours", colours)
    shades = (
        None if threshold is None else whole("threshold", threshold),
        None if invert is None else bool(invert),
    )
    terms = seed_of(seed), number_of(Level, level), bool(reveal)
    frame = bool(crop), bool(pad)
    return _repair(_core.nonogram_from_image(pixels_of(image), size, shades, frame, terms, call))
