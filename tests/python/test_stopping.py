"""Each call here would run for hours if it did not stop."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import SOLUTION, UNIQUE

from gridwright import nonogram, sudoku
from gridwright.nonogram import Nonogram
from gridwright.sudoku import GridQuery, Puzzle

SPARSE = Nonogram.random(150, 150, seed=1, fill=0.3, cluster=False)
LOOSE = Nonogram([[1]] * 200, [[1]] * 200)
EMPTY_GRIDS = np.zeros((100_000, 81), np.uint8)

ENDLESS = {
    "count": lambda **options: sudoku.count(Puzzle(shape=16), **options),
    "count list": lambda **options: sudoku.count([Puzzle(shape=16)] * 2, threads=2, **options),
    "count array": lambda **options: sudoku.count(EMPTY_GRIDS, **options),
    "generate": lambda **options: sudoku.generate(10**12, threads=2, **options),
    "find": lambda **options: sudoku.find(GridQuery(SOLUTION, 22), **options),
    "nonogram solve": lambda **options: nonogram.solve(SPARSE, **options),
    "nonogram count": lambda **options: nonogram.count(LOOSE, **options),
    "nonogram rate": lambda **options: nonogram.rate(SPARSE, **options),
    "nonogram explain": lambda **options: nonogram.explain(SPARSE, **options),
    "nonogram hint": lambda **options: nonogram.hint(SPARSE, **options),
    "nonogram repair": lambda **options: nonogram.repair(SPARSE.emptied(), **options),
}
each_endless = pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)


def press_ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


@pytest.fixture(autouse=True)
def _heed_ctrl_c():
    """A process that was started in the background inherits a SIGINT that is ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def check_ctrl_c_stops(call):
    """The timer is a Python thread, so this also shows that the GIL is released."""
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        threading.Timer(0.03, press_ctrl_c).start()
        call()


@each_endless
def test_ctrl_c(call):
    check_ctrl_c_stops(call)


def test_ctrl_c_between_solutions():
    check_ctrl_c_stops(lambda: next(nonogram.solutions(SPARSE)))
    check_ctrl_c_stops(lambda: all(sudoku.solutions(Puzzle())))


@pytest.mark.parametrize("load", [Puzzle.load, sudoku.load_array, Nonogram.load])
def test_ctrl_c_at_a_silent_pipe(load, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    check_ctrl_c_stops(lambda: load(tmp_path / "pipe"))


@each_endless
def test_an_event_stops_a_call_on_another_thread(call):
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(call, stop=stop)
        assert not stop.wait(0.02)
        assert not future.done()
        stop.set()
        assert future.result() is not None


@pytest.mark.parametrize("ask", [sudoku.solve, sudoku.rate])
def test_a_stopped_array_leaves_the_rest_unknown(ask):
    stop = threading.Event()
    stop.set()
    assert set(ask(np.array([Puzzle(UNIQUE)] * 3000), stop=stop).status) == {"unknown"}


@pytest.mark.parametrize("timeout", [0, 0.0005, 0.02])
def test_a_time_out_gives_unknown(timeout):
    assert sudoku.count(Puzzle(shape=16), timeout=timeout) == sudoku.CountResult("unknown")
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(nonogram.solve, SPARSE, timeout=timeout).result()
    assert (result.status, result.known.width) == ("unknown", 150)


def test_an_endless_time_out_is_none():
    assert sudoku.generate(2, timeout=float("inf")).puzzle.shape == (2, 9, 9)


@pytest.mark.parametrize("ask", [sudoku.solve, sudoku.count, sudoku.rate])
def test_progress_counts_up_to_the_total(ask):
    calls = []
    ask(np.array([Puzzle(SOLUTION)] * 3000), threads=2, progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[-1] == (3000, 3000)


def test_a_callback_that_raises_ends_the_call():
    def fail(*_):
        raise LookupError

    with pytest.raises(LookupError):
        ENDLESS["generate"](progress=fail)
    with pytest.raises(LookupError):
        sudoku.find(GridQuery(SOLUTION, 40), on_puzzle=fail)
    with pytest.raises(LookupError), ThreadPoolExecutor(1) as pool:
        pool.submit(ENDLESS["generate"], progress=fail).result()


def test_python_exits_while_daemon_threads_work():
    program = """if True:
        import threading, time
        from gridwright import sudoku
        for work in (
            lambda: sudoku.count(sudoku.Puzzle(shape=16)),
            lambda: sudoku.count(sudoku.Puzzle(shape=16), stop=threading.Event()),
            lambda: sudoku.generate(10**12, threads=2, progress=lambda *_: time.sleep(0.001)),
            lambda: all(sudoku.solve("." * 81) for _ in range(10**12)),
        ):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.05)
    """
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
