"""What the two puzzles do alike."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from gridwright._errors import Error

_Board_co = TypeVar("_Board_co", covariant=True)

# Pickles are kept in files. A change of form takes a new number, and the old forms stay readable.
PICKLE_VERSION = 1


def check_pickle_version(version: object) -> None:
    if version != PICKLE_VERSION:
        raise Error(f"this puzzle was pickled by a newer Gridwright, in form {version!r}")


class _Walk(Protocol[_Board_co]):
    def next(self) -> _Board_co | None: ...
    def interrupted(self) -> bool: ...


def boards_of(walk: _Walk[_Board_co]) -> Iterator[_Board_co]:
    while (board := walk.next()) is not None:
        yield board
    if walk.interrupted():
        raise TimeoutError("the time ran out before all solutions were listed")


def count_of(decimal: str | None) -> int | None:
    """In parts, since Python refuses to read more than some thousands of digits at once."""
    if decimal is None:
        return None
    count, step = 0, 500
    for start in range(0, len(decimal), step):
        part = decimal[start : start + step]
        count = count * 10 ** len(part) + int(part)
    return count
