"""Making random puzzles."""

import threading

from gridwright import _core
from gridwright._arguments import call_of, seed_of, whole, wide
from gridwright._names import number_or_none
from gridwright.nonogram._logic import Level
from gridwright.nonogram._nonogram import Nonogram, wrap_or_none


def generate(
    width: int,
    height: int,
    *,
    seed: int | None = None,
    index: int = 0,
    level: Level | str | None = None,
    fill: float | None = None,
    cluster: bool = True,
    colours: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> Nonogram | None:
    """Puzzle `index` of a seed's series, with its only solution on its board.

    With no `level` it needs only line logic. `fill`, `cluster` and `colours` are as in
    `Nonogram.random`. Gives None at a limit, or after a fixed amount of fruitless work: a tiny or a
    nearly full board cannot be hard. On a small board, two indices may give the same puzzle.
    """
    made = _core.nonogram_generate(
        whole("width", width),
        whole("height", height),
        seed_of(seed),
        wide("index", index),
        number_or_none(Level, level),
        fill,
        bool(cluster),
        whole("colours", colours),
        call_of(timeout, stop),
    )
    return wrap_or_none(made)
