"""Files, arrays and Pillow images as the pixels that the library takes."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._arguments import Bytes, check_range, file_source, integer_array
from gridwright._errors import Error


def pixels_of(image: object) -> _core.Pixels:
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
