"""Long commands, cut into units whose results are kept in a folder, as `gridwright job` does.

`on_message` gets each line that the command would print on standard error.
"""

import os
import shlex
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from gridwright import _core
from gridwright._arguments import MOST_THREADS, FilePath, call_of, callback, file_source, whole
from gridwright._errors import Error

__all__ = ["Failure", "JobStatus", "Merged", "merge", "plan", "run", "status"]

_OnMessage: TypeAlias = Callable[[str], object] | None


@dataclass(frozen=True)
class Failure:
    """A unit that failed three times, and was left for the next run."""

    unit: int
    cause: str


@dataclass(frozen=True)
class JobStatus:
    """How far a job, or a part of it, has got."""

    done: int
    total: int
    exact: bool
    """If false, `total` is only a bound: the job ends once its first units give enough."""
    needed: float | None
    """Then an estimate of the true total, once there is one."""
    rate: float | None
    """Units a second while any worker was busy."""
    seconds_to_go: float | None
    missing: list[range]
    failed: list[Failure]

    @property
    def complete(self) -> bool:
        """Whether no unit is missing."""
        return not self.missing


@dataclass(frozen=True)
class Merged:
    """What `merge` gave."""

    results: bytes
    """Empty if they went to a file."""
    exit_status: int
    """That of the plain command."""


def plan(
    folder: FilePath, command: str | Iterable[FilePath], *, on_message: _OnMessage = None
) -> JobStatus:
    """Makes a job in a new or empty folder.

    `command` is what would follow `gridwright`, as words or as a shell's line: a `find`, `count`,
    `generate`, `solve` or `rate`.
    """
    words = shlex.split(command) if isinstance(command, str) else command
    encoded = [os.fsencode(file_source(word)) for word in words]
    return _core.job_plan(file_source(folder), encoded, _by_line(on_message), call_of())


def run(
    folder: FilePath,
    *,
    units: range | None = None,
    salvage: bool = False,
    program: FilePath | None = None,
    dask: str | None = None,
    on_message: _OnMessage = None,
    on_progress: Callable[[int, float], object] | None = None,
    threads: int = 1,
    timeout: float | None = None,
    stop: threading.Event | None = None,
) -> JobStatus:
    """Runs the units that are left, on threads. What it finishes is kept, even at Ctrl-C.

    units
        Run only these, as a part with a ledger of its own. The status is then the part's.
    salvage
        First replace a damaged ledger with what is intact in it.
    program, dask
        The path of a `gridwright` program, whose processes are then the workers; and with it the
        address of a Dask scheduler, or `local` for a new cluster.
    on_progress
        Gets the units that this run has done, and the share of the job that is done.
    """
    if units is not None and (units.step != 1 or not 0 <= units.start <= units.stop < 2**64):
        raise Error(f"units must rise in steps of 1, from 0 or more, not {units}")
    return _core.job_run(
        file_source(folder),
        units,
        whole("threads", threads, 0, MOST_THREADS),
        bool(salvage),
        None if program is None else file_source(program),
        dask,
        _by_line(on_message),
        callback("on_progress", on_progress),
        call_of(timeout, stop),
    )


def status(folder: FilePath) -> JobStatus:
    """How far the job has got. It is safe to ask beside a run."""
    return _core.job_status(file_source(folder), call_of())


def merge(
    folder: FilePath, output: FilePath | None = None, *, on_message: _OnMessage = None
) -> Merged:
    """The plain command's results, for `output` or the planned `-o` if there is either.

    Raises `Error` while units are missing.
    """
    target = None if output is None else file_source(output)
    return Merged(*_core.job_merge(file_source(folder), target, _by_line(on_message), call_of()))


def _by_line(on_message: _OnMessage) -> Callable[[bytes], object] | None:
    tell = callback("on_message", on_message)
    if tell is None:
        return None
    return lambda lines: [tell(line) for line in lines.decode(errors="replace").splitlines()]
