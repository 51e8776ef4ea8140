"""Fair puzzles from pictures."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridwright import _core
from gridwright._arguments import (
    Bytes,
    FilePath,
    Progress,
    call_of,
    check_range,
    file_source,
    integer_array,
    seed_of,
    whole,
)
from gridwright._enums import Status
from gridwright._errors import Error
from gridwright.nonogram._enums import Level, Style
from gridwright.nonogram._logic import Mark
from gridwright.nonogram._nonogram import Nonogram, board_bytes, puzzle_of

__all__ = ["Repair", "Style", "from_image", "repair"]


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
    call, cells = (
        call_of(timeout, stop, progress=progress),
        board_bytes(puzzle_of(puzzle), firmness),
    )
    return _core.nonogram_repair(puzzle, seed_of(seed), Level(level), bool(reveal), cells, call)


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
    fit: bool = False,
    area: tuple[int, int, int, int] | None = None,
    palette: Sequence[str] = (),
    style: Style | str = Style.tone,
    title: str = "",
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
    fit
        With both sides given, make one of them smaller rather than stretch the picture.
    area
        The only pixels to use: their left, top, width and height.
    palette
        In place of `colours`: use only these, such as `"#e33"` or `"red"`.
    style
        For black and white: `tone`, `outline` or `silhouette`.
    """
    return _core.nonogram_from_image(
        _pixels_of(image),
        whole("width", width or 0),
        whole("height", height or 0),
        whole("colours", colours),
        None if threshold is None else whole("threshold", threshold),
        None if invert is None else bool(invert),
        bool(crop),
        bool(pad),
        bool(fit),
        None if area is None else _area_of(*area),
        [palette] if isinstance(palette, str) else list(palette),
        Style(style),
        title,
        seed_of(seed),
        Level(level),
        bool(reveal),
        call_of(timeout, stop, progress=progress),
    )


def _area_of(left: int, top: int, width: int, height: int) -> tuple[int, int, int, int]:
    return whole("area", left), whole("area", top), whole("area", width), whole("area", height)


def _pixels_of(image: object) -> _core.Pixels:
    if isinstance(image, bytes):
        return _core.Pixels.decode(image)
    if isinstance(image, str | os.PathLike):
        return _core.Pixels.load(file_source(image))
    return _core.Pixels.from_rgba(_rgba(_of_pillow(image) if hasattr(image, "getexif") else image))


def _of_pillow(source: Any) -> Bytes:
    """As an array it would not be upright, and might hold places in a palette, or inks."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(source)
    if image.mode != "F" and not image.mode.startswith("I"):
        return np.asarray((image.convert("LA") if image.mode == "La" else image).convert("RGBA"))
    # `convert` would clip these greys at 255, and not scale them.
    values = np.asarray(image)
    brightest = values.max(initial=0)
    if image.mode == "F":
        if not 0 <= values.min(initial=0) <= brightest <= 255:
            raise Error("the values of an image of mode F must be from 0 to 1 or to 255")
        grey = np.rint(values * 255 if brightest <= 1 else values)
    elif image.mode == "I" and source.format is None and brightest <= 255:
        check_range(values, 255, "an image's value")
        grey = values  # as `convert("I")` leaves them
    else:
        grey = _of_16_bits(values)
    opacity = np.where(values == image.info.get("transparency", -1), 0, 255)
    return np.dstack([grey.astype(np.uint8), opacity.astype(np.uint8)])


def _of_16_bits(values: NDArray[Any]) -> NDArray[Any]:
    """Rounded as in reading a file."""
    check_range(values, 65535, "an image's value")
    return (values.astype(np.uint32) + 128) // 257


def _rgba(image: object) -> Bytes:
    values = integer_array(image, "an image's values")
    if values.dtype == np.bool_:
        raise TypeError("booleans could mean black or white; for cells, use Nonogram.from_picture")
    channels = values[..., np.newaxis] if values.ndim == 2 else values
    if channels.ndim != 3 or not 1 <= channels.shape[2] <= 4:
        raise Error(f"an image's shape must be (h, w) or (h, w, 1 to 4), not {values.shape}")
    if values.dtype.str[1:] == "u2" and values.max(initial=0) > 255:
        channels = _of_16_bits(channels)
    else:
        check_range(values, 255, "an image's value")
    rgba = np.full((*channels.shape[:2], 4), 255, np.uint8)
    rgba[..., :3] = channels[..., : 3 if channels.shape[2] >= 3 else 1]
    if channels.shape[2] % 2 == 0:
        rgba[..., 3] = channels[..., -1]
    return rgba
