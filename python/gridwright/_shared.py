"""What the two puzzles do alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from gridwright._errors import Error, warn_of

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Board_co = TypeVar("_Board_co", covariant=True)

# Pickles are kept in files. A change of form takes a new number, and the old forms stay readable.
PICKLE_VERSION = 2


def pickle_form(state: tuple[object, ...]) -> object:
    if state[0] not in (1, PICKLE_VERSION):
        raise Error(f"this puzzle was pickled by a newer Gridwright, in form {state[0]!r}")
    return state[0]


class _Walk(Protocol[_Board_co]):
    def next(self) -> _Board_co | None: ...
    def interrupted(self) -> bool: ...


def boards_of(walk: _Walk[_Board_co]) -> Iterator[_Board_co]:
    while (board := walk.next()) is not None:
        yield board
    if walk.interrupted():
        raise TimeoutError("the time ran out before all solutions were listed")


@dataclass(frozen=True)
class Answer(Generic[_Result]):
    """What came of one puzzle of a stream: a result, or else an error."""

    line: int
    """Where the puzzle starts, or where its fault is."""
    result: _Result | None = None
    error: Error | None = None


def answers_of(
    read: Callable[[], tuple[list[tuple[int, _Item | Error]], list[tuple[int, str]]]],
    ask: Callable[[_Item], _Result],
    file: str,
) -> Iterator[Answer[_Result]]:
    while True:
        items, assumptions = read()
        warn_of(assumptions, file)
        if not items:
            return
        for line, item in items:
            if isinstance(item, OSError):
                raise item
            if isinstance(item, Error):
                yield Answer(line, error=item)
                continue
            try:
                answer = Answer(line, ask(item))
            except Error as error:
                answer = Answer(line, error=Error(error.cause, file, line))
            yield answer


def count_of(decimal: str) -> int:
    """For the native module. In parts, since Python refuses to read many thousands of digits."""
    count, step = 0, 500
    for start in range(0, len(decimal), step):
        part = decimal[start : start + step]
        count = count * 10 ** len(part) + int(part)
    return count
