"""The speed of jobs. `bench/jobs` runs this."""

import contextlib
import logging
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from distributed import LocalCluster

COMMAND = os.environ.get("GRIDWRIGHT_COMMAND", "gridwright")


def timed(*words: str) -> float:
    start = time.perf_counter()
    subprocess.run([COMMAND, *words], check=True, capture_output=True)
    return time.perf_counter() - start


def plan_search(folder: str, grids: int) -> list[str]:
    """Plans, and returns, a search of random grids for the 16-clue puzzles that none has."""
    timed("sudoku", "generate", "-n", str(grids), "--seed", "1", "-o", "puzzles.txt")
    timed("sudoku", "solve", "puzzles.txt", "-o", f"{folder}.txt")
    search = ["sudoku", "find", "--grid", f"{folder}.txt", "--clues", "16"]
    timed("job", "plan", folder, "--", *search)
    return search


def compare_speeds(seconds: float) -> None:
    sample = 40
    grids = round(sample * seconds / timed(*plan_search("sample", sample), "--threads", "2"))
    search = plan_search("speed", grids)
    plain = timed(*search, "--threads", "2", "-o", "plain.txt")
    job = timed("job", "run", "speed", "--dask", "local", "--threads", "2")
    job += timed("job", "merge", "speed", "-o", "merged.txt")
    if Path("plain.txt").read_bytes() != Path("merged.txt").read_bytes():
        sys.exit("the job and the plain command differ")
    print(f"{grids} grids: {plain:.1f} s on two threads, and {job:.1f} s on two Dask workers")
    print(f"The job has {plain / job:.1%} of the plain command's speed")


@contextlib.contextmanager
def crowd(threads: int) -> Iterator[str]:
    """A cluster whose scheduler is this process, with far more threads than there are cores."""
    with LocalCluster(
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        n_workers=2,
        threads_per_worker=threads // 2,
        silence_logs=logging.ERROR,
    ) as cluster:
        yield cluster.scheduler_address


def cost_of_a_range() -> None:
    """A crowd asks for short ranges as fast as a large cluster asks for long ones."""
    timed("job", "plan", "cost", "--", "sudoku", "generate", "-n", "1000000", "--seed", "1")
    with crowd(64) as address:
        start = time.process_time()
        command = [COMMAND, "job", "run", "cost", "--dask", address]
        used = {}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
            coordinator = psutil.Process(run.pid)
            while run.poll() is None:
                with contextlib.suppress(psutil.NoSuchProcess, IndexError):
                    used["coordinator"] = sum(coordinator.cpu_times()[:2])
                    used["Dask client"] = sum(coordinator.children()[0].cpu_times()[:2])
                time.sleep(0.2)
            summary = run.communicate()[1]
        used["Dask scheduler"] = time.process_time() - start
    found = re.search(r"in ([\d,]+) ranges", summary)
    if run.returncode != 0 or not found:
        sys.exit(summary)
    ranges = int(found[1].replace(",", ""))
    for name, seconds in used.items():
        print(f"{name}: {1000 * seconds / ranges:.2f} ms of CPU for each of {ranges} ranges")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        compare_speeds(float(sys.argv[1]) if len(sys.argv) > 1 else 120)
        cost_of_a_range()
