"""What `select` takes for both puzzles."""

import threading
from typing import NamedTuple, TypedDict

from gridwright import _core
from gridwright._arguments import Progress, call_of, positive_or_none, whole
from gridwright._enums import SortKey


class ListCriteria(NamedTuple):
    min_clues: int
    max_clues: int | None
    unique: bool
    sort: SortKey | None
    reverse: bool
    limit: int | None


class ListOptions(TypedDict, total=False):
    min_clues: int
    max_clues: int | None
    unique: bool
    sort: SortKey | str | None
    reverse: bool
    limit: int | None
    threads: int
    timeout: float | None
    stop: threading.Event | None
    progress: Progress | None


def list_terms(
    *,
    min_clues: int = 0,
    max_clues: int | None = None,
    unique: bool = False,
    sort: SortKey | str | None = None,
    reverse: bool = False,
    limit: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> tuple[ListCriteria, _core.Call]:
    criteria = ListCriteria(
        whole("min_clues", min_clues),
        None if max_clues is None else whole("max_clues", max_clues),
        bool(unique),
        SortKey.or_none(sort),
        bool(reverse),
        positive_or_none("limit", limit),
    )
    return criteria, call_of(timeout, stop, threads, progress)
