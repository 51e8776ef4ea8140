"""The exceptions and warnings of the package."""

import errno
import os
import sys
import warnings
from collections.abc import Iterable

_SYSTEM_FAULTS = {
    f"cannot {verb}: {os.strerror(code)}": code
    for verb in ("read", "write")
    for code in errno.errorcode
}


class Error(ValueError):
    """Bad input or a bad argument. It reads `FILE:LINE: cause`, less the parts that are not known.

    A file that cannot be read or written raises `OSError` instead.
    """

    cause: str
    file: str | None
    line: int | None
    """Counted from 1."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        return _placed(self.cause, self.file, self.line)


class AssumptionWarning(UserWarning):
    """A reader had to assume something about its input, or passed over a part of it."""


def _placed(text: str, file: str | None, line: int | None) -> str:
    if line:
        return f"{file}:{line}: {text}" if file else f"line {line}: {text}"
    return f"{file}: {text}" if file else text


def from_native(cause: bytes, file: bytes, line: int) -> Exception:
    """The exception for a `gridwright::Error`. The native module calls this."""
    text, name = cause.decode(errors="replace"), os.fsdecode(file) or None
    if code := _SYSTEM_FAULTS.get(text):
        return OSError(code, os.strerror(code), name)
    return Error(text, name, line or None)


def warn_of(assumptions: Iterable[tuple[int, str]], source: bytes | str) -> None:
    """Warns of what a reader assumed in a text, which is bytes, or in a named file."""
    for line, text in assumptions:
        message = _placed(text, source if isinstance(source, str) else None, line)
        warnings.warn(message, AssumptionWarning, stacklevel=_depth_in_package())


def warn_of_losses(names: Iterable[str], format: str) -> None:
    if lost := ", ".join(names):
        warn_of([(0, f"the format {format} leaves out the {lost}")], b"")


def _depth_in_package() -> int:
    """The `stacklevel` at which this function's caller blames the user's line."""
    depth, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals["__name__"].startswith("gridwright."):
        depth, frame = depth + 1, frame.f_back
    return depth
