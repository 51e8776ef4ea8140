"""Carries a job's assignments to a Dask cluster, and their results back.

`job run --dask` holds this text and runs it as a child, with the arguments ADDRESS WORKERS COMMAND.
All decisions are the parent's: workers.hpp has what the two say to each other. The text travels to
the workers too, so that they need only the `gridwright` command.
"""

from __future__ import annotations

import contextlib
import functools
import logging
import os
import select
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator
from typing import IO, Any

Message = tuple[str, int, bytes]

# A task is this expression, and not a function: the bytecode of one Python ends a worker that has
# another, and such a worker may join, and be given a task, before its version has been seen.
TASK = """exec(shared[0], scope := {"__name__": "gridwright"}) or \
    scope["run_assignment"]((run, ticket), shared[1], assignment)"""


def read_message(stream: IO[bytes]) -> Message | None:
    """The next message, or None if the stream ends before it does."""
    heading = stream.readline()
    if not heading.endswith(b"\n"):
        return None
    kind, number, length = heading.decode().split()
    body = stream.read(int(length))
    return (kind, int(number), body) if len(body) == int(length) else None


def write_message(stream: IO[bytes], kind: str, number: int, body: bytes) -> None:
    stream.write(f"{kind} {number} {len(body)}\n".encode())
    stream.write(body)
    stream.flush()


def find_command() -> str | None:
    """The worker's own `gridwright`: the one asked for, its package's, or any on the path."""
    chosen = os.environ.get("GRIDWRIGHT_COMMAND")
    own = shutil.which("gridwright", path=sysconfig.get_path("scripts"))
    return chosen or own or shutil.which("gridwright")


def await_output(stream: IO[bytes], worker: Any) -> bool:
    """Returns False if the run has ended first: Dask cannot stop a task, so the task must look."""
    key = worker.get_current_task()
    poll = select.poll()
    poll.register(stream, select.POLLIN)
    while not poll.poll(250):
        if getattr(worker.state.tasks.get(key), "state", "cancelled") == "cancelled":
            return False
    return True


def consult(
    child: subprocess.Popen[bytes], message: Message, worker: Any
) -> tuple[str, bytes] | None:
    """The child's answer, or None if it has ended."""
    assert child.stdin is not None
    assert child.stdout is not None
    with contextlib.suppress(BrokenPipeError):
        write_message(child.stdin, *message)
    if not await_output(child.stdout, worker):
        return "failed", b"it was cancelled"
    answer = read_message(child.stdout)
    return answer and (answer[0], answer[2])


def idle_children(worker: Any) -> dict[tuple[str, int], subprocess.Popen[bytes]]:
    """By run and ticket. Whoever pops one owns it."""
    idle: dict[Any, Any] = vars(worker).setdefault("gridwright_idle", {})
    return idle


def take_idle_child(worker: Any, run: str) -> subprocess.Popen[bytes] | None:
    idle = idle_children(worker)
    claims = (idle.pop(key, None) for key in list(idle) if key[0] == run)
    return next(filter(None, claims), None)


def keep_for_a_moment(child: subprocess.Popen[bytes], worker: Any, key: tuple[str, int]) -> None:
    """The run's next range then finds the search prepared."""

    def dismiss() -> None:
        if unclaimed := idle_children(worker).pop(key, None):
            unclaimed.communicate()

    idle_children(worker)[key] = child
    timer = threading.Timer(5, dismiss)
    timer.daemon = True
    timer.start()


def run_assignment(key: tuple[str, int], setup: bytes, assignment: bytes) -> tuple[str, bytes]:
    """Runs on a worker, and returns the kind and body of the message for the coordinator."""
    from distributed import get_worker

    worker = get_worker()
    name = f"the worker at {worker.address}"
    child = take_idle_child(worker, key[0])
    ready = child is not None
    if child is None:
        command = find_command()
        if command is None:
            return "fatal", f"{name} has no gridwright command; install the package there".encode()
        pipe = subprocess.PIPE
        try:
            child = subprocess.Popen([command, "job", "work"], stdin=pipe, stdout=pipe, stderr=pipe)
        except (FileNotFoundError, PermissionError) as error:
            return "fatal", f"{name} cannot run gridwright: {error}".encode()
    try:
        ready = ready or consult(child, ("setup", 0, setup), worker) is not None
        answer = consult(child, ("work", 0, assignment), worker) if ready else None
    except BaseException:
        child.communicate()
        raise
    if answer and answer[0] == "done":
        keep_for_a_moment(child, worker, key)
        return answer
    last_words = child.communicate()[1].strip().rpartition(b"\n")[2]
    if answer:
        return answer
    if child.returncode < 0 or child.returncode > 128:
        return "failed", f"{name} stopped: signal {abs(child.returncode) % 128}".encode()
    verdict = f"{name} stopped: " if ready else f"{name} could not start: "
    return "failed" if ready else "fatal", verdict.encode() + last_words


def software(versions: dict[str, Any]) -> str:
    """What all of a cluster must share, from one member's report of its versions."""
    python = ".".join(versions["host"]["python"].split(".")[:2])
    return f"Python {python} with Dask {versions['packages']['distributed']}"


class Coordinator:
    """The parent process."""

    def __init__(self) -> None:
        # Neither a library's prints nor the workers of a local cluster may get at the pipes.
        self._from = os.fdopen(os.dup(0), "rb")
        self._to = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()

    def messages(self) -> Iterator[Message]:
        while message := read_message(self._from):
            yield message
        # Closing a Dask client can hang, and a parent that was killed cannot end this process.
        signal.alarm(15)

    def tell(self, kind: str, number: int = 0, body: bytes = b"") -> None:
        with self._lock, contextlib.suppress(BrokenPipeError):
            write_message(self._to, kind, number, body)

    def give_up(self, cause: str) -> None:
        self.tell("fatal", body=cause.encode(errors="replace"))


class Relay:
    """Submits assignments and reports on them, and on the cluster."""

    def __init__(self, coordinator: Coordinator, client: Any, address: str) -> None:
        self._coordinator = coordinator
        self._client = client
        self._lost = f"lost the Dask scheduler at {address}; run the job again to go on"
        self._name = f"gridwright-{uuid.uuid4().hex}"
        self._futures: dict[int, Any] = {}
        self._checked: set[str] = set()

    def run(self, source: str) -> None:
        threading.Thread(target=self._watch_cluster, daemon=True).start()
        submit = self._client.submit
        setup, shared = b"", None
        for kind, ticket, body in self._coordinator.messages():
            if kind == "setup":
                setup = body
                continue
            # As a task, what all ranges share is sent once, and made again if its worker dies.
            shared = shared or submit(list, [source, setup], key=f"setup-{self._name}")
            names = {"shared": shared, "run": self._name, "ticket": ticket, "assignment": body}
            future = submit(eval, TASK, names, key=f"{self._name}-{ticket}", priority=-ticket)
            self._futures[ticket] = future
            future.add_done_callback(functools.partial(self._report, ticket))

    def _report(self, ticket: int, future: Any) -> None:
        try:
            kind, body = future.result()
            self._coordinator.tell(kind, ticket, body)
        except BaseException as error:  # A cancelled future's is no Exception.
            if future.status == "error":
                self._coordinator.tell("failed", ticket, str(error).encode(errors="replace"))
            else:
                self._coordinator.give_up(self._lost)
        del self._futures[ticket]

    def _watch_cluster(self) -> None:
        """The parent hands out nothing until it hears of the slots."""
        with contextlib.suppress(Exception):
            while self._client.status == "running":
                threads = self._client.nthreads()
                if mismatch := self._find_mismatch(set(threads)):
                    self._coordinator.give_up(mismatch)
                    return
                self._coordinator.tell("slots", sum(threads.values()))
                time.sleep(0.5)
        self._coordinator.give_up(self._lost)

    def _find_mismatch(self, workers: set[str]) -> str | None:
        """Asks the scheduler, and each worker that is new, with no task."""
        from distributed.versions import get_versions

        ask, scheduler = self._client.sync, self._client.scheduler
        members = {} if self._checked else {"the Dask scheduler": ask(scheduler.versions)}
        if new := list(workers - self._checked):
            answers = ask(
                scheduler.broadcast, msg={"op": "versions"}, workers=new, on_error="ignore"
            )
            members |= {f"the worker at {address}": answers[address] for address in answers}
            self._checked.update(answers)
        ours = software(get_versions())
        for name, versions in members.items():
            if software(versions) != ours:
                return (
                    f"{name} has {software(versions)}, but {sys.executable} is {ours}; "
                    "install the same on both, or name another Python in GRIDWRIGHT_PYTHON"
                )
        return None


@contextlib.contextmanager
def local_cluster(workers: int, command: str) -> Iterator[Any]:
    """A cluster that no other user of the machine can reach: only its members have its key."""
    import dask
    from distributed import LocalCluster

    # Dask imports modules from its scratch folder, whose usual name another user could take first.
    with tempfile.TemporaryDirectory(prefix="gridwright-", ignore_cleanup_errors=True) as scratch:
        dask.config.set(
            {
                "temporary-directory": scratch,
                # Web servers start in any case, and ask for no key.
                "distributed.scheduler.http.routes": [],
                "distributed.worker.http.routes": [],
                # Nobody looks at these measurements, and they cost each process 4% of a core.
                "distributed.worker.profile.enabled": False,
                "distributed.admin.tick.interval": "1s",
                "distributed.admin.system-monitor.interval": "10s",
            }
        )
        os.environ["GRIDWRIGHT_COMMAND"] = command
        with LocalCluster(
            security=True,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            dashboard=False,
            n_workers=workers,
            threads_per_worker=1,
            memory_limit=0,
            silence_logs=logging.ERROR,
        ) as cluster:
            yield cluster


def main(address: str, workers: str, command: str) -> None:
    source = os.environ.pop("GRIDWRIGHT_RUNNER")
    coordinator = Coordinator()
    try:
        from distributed import Client
    except ImportError:
        coordinator.give_up(
            f"--dask needs Dask, which {sys.executable} lacks; install 'gridwright[dask]' there, "
            "or name another Python in GRIDWRIGHT_PYTHON"
        )
        return
    with contextlib.ExitStack() as stack:
        try:
            cluster = address
            if address == "local":
                cluster = stack.enter_context(local_cluster(int(workers), command))
            client = stack.enter_context(Client(cluster))
            Relay(coordinator, client, client.scheduler.address).run(source)
        except Exception as error:
            coordinator.give_up(f"cannot use the Dask cluster at {address}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
    # Python would wait for the thread of `_report`, which may be asking the closed client.
    os._exit(0)
