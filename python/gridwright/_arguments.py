"""Checks of the arguments that both puzzles share."""

import operator
import os
import secrets
import threading
from collections.abc import Callable
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from gridwright import _core
from gridwright._errors import Error

FilePath: TypeAlias = str | os.PathLike[str]
Progress: TypeAlias = Callable[[int, int], object]
Bytes: TypeAlias = NDArray[np.uint8]

LARGEST_UINT64 = 2**64 - 1
_LARGEST_INT = 2**31 - 1
MOST_THREADS = 4096


class CallOptions(TypedDict, total=False):
    """For overloads, which would otherwise each repeat these."""

    threads: int
    timeout: float | None
    stop: threading.Event | None
    progress: Progress | None


def whole(name: str, value: int, low: int = 0, high: int = _LARGEST_INT) -> int:
    """Checks that `value` is an integer from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        bound = f"at least {low}" if number < low else f"at most {high}"
        raise Error(f"{name} must be {bound}, not {number}")
    return number


def wide(name: str, value: int) -> int:
    return whole(name, value, 0, LARGEST_UINT64)


def positive_or_none(name: str, value: int | None) -> int | None:
    return None if value is None else whole(name, value, 1, LARGEST_UINT64)


def band_or_none(name: str, band: tuple[float, float] | None) -> tuple[float, float] | None:
    if band is None:
        return None
    try:
        low, high = band
        return float(low), float(high)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be the lowest and the highest, not {band!r}") from None


def seed_of(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else wide("seed", seed)


def call_of(
    timeout: float | None = None,
    stop: threading.Event | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> _core.Call:
    if timeout is not None and not timeout >= 0:
        raise Error(f"timeout must be a number of seconds from 0 up, not {timeout}")
    return _core.Call(
        whole("threads", threads, 0, MOST_THREADS),
        timeout,
        None if stop is None else stop.is_set,
        callback("progress", progress),
    )


def callback(name: str, function: Callable[..., object] | None) -> Callable[..., object] | None:
    if function is not None and not callable(function):
        raise TypeError(f"{name} must be a function, not {type(function).__name__}")
    return function


def text_source(text: str | bytes) -> bytes:
    """The native readers take bytes for a text, and a string for a file's name."""
    if isinstance(text, str):
        return text.encode(errors="surrogateescape")
    if isinstance(text, bytes | bytearray | memoryview):
        return bytes(text)
    raise TypeError(f"a text must be str or bytes, not {type(text).__name__}")


def encoding_of(text: str | bytes, encoding: str | None) -> str:
    if encoding and isinstance(text, str):
        raise TypeError("an encoding is for bytes, not for a str")
    return "UTF-8" if isinstance(text, str) else encoding or ""


def file_source(path: FilePath) -> str:
    name = os.fsdecode(path)
    if "\0" in name:
        raise Error("a file's name cannot hold a null character")
    return name


def text_target(path: FilePath, format: str | None) -> str:
    """The name of a file to save puzzles in, which must not promise a picture."""
    name = file_source(path)
    if format is None and name.lower().endswith((".pdf", ".png", ".svg")):
        raise Error(f"{name} names a picture: write what to_svg gives, or make a Book")
    return name


def integer_array(values: object, what: str) -> NDArray[Any]:
    """Any array or nested list of integers or booleans. An array is not copied."""
    try:
        array = np.asarray(values)
        array = np.asarray(array.tolist()) if array.dtype == object else array
    except ValueError:
        raise Error(f"the rows of {what} must be equally long") from None
    if array.size > 0 and array.dtype.kind not in "iub":
        if array.ndim == 0:
            raise TypeError(f"{what} must be a sequence of integers, not {type(values).__name__}")
        raise TypeError(f"{what} must be integers, not {array.dtype}")
    return array


def check_range(array: NDArray[Any], high: int, what: str, first_row: int = 0) -> None:
    """Raises an error that names the first value outside 0 to `high`, and its index."""
    if array.size == 0:
        return
    # Seen as unsigned, a negative number is a large one, so one pass finds both kinds.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if unsigned.max() <= high and (array.dtype != np.int8 or high < 128 or array.min() >= 0):
        return
    index = np.argwhere((array < 0) | (array > high))[0]
    value = array[tuple(index)]
    index[0] += first_row
    raise Error(f"{what} must be from 0 to {high}, but the one at {index.tolist()} is {value}")


def as_array(array: Bytes, dtype: object, copy: bool | None) -> NDArray[Any]:
    """The end of an `__array__` method, given a fresh copy of the cells."""
    if copy is False:
        raise ValueError("a puzzle's cells cannot be had without a copy")
    return array if dtype is None else array.astype(dtype)  # type: ignore[call-overload]
