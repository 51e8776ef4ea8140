import os
import shutil
import threading

import pytest
from support import EXAMPLES, SOLUTION, command

from gridwright import Error, jobs

GENERATE = "sudoku generate -n 30 --seed 1"


@pytest.mark.parametrize("in_processes", [False, True])
def test_a_job_merges_as_the_plain_command(tmp_path, monkeypatch, in_processes):
    plain = command(*GENERATE.split())
    program = shutil.which("gridwright") if in_processes else None
    monkeypatch.setenv("PATH", "")
    said, progress = [], []
    assert jobs.plan(tmp_path, GENERATE, on_message=said.append).missing == [range(30)]
    assert said == [f"Planned 30 units in {tmp_path}."]

    assert jobs.run(tmp_path, units=range(10, 20), program=program).complete
    assert jobs.status(tmp_path).missing == [range(10), range(20, 30)]
    with pytest.raises(Error, match="not complete"):
        jobs.merge(tmp_path)

    assert jobs.run(tmp_path, threads=2, on_progress=lambda *now: progress.append(now)).complete
    assert progress[-1] == (20, 1)
    merged = jobs.merge(tmp_path)
    assert (merged.results.decode().splitlines(), merged.exit_status) == (plain, 0)


def test_the_command_finishes_a_job_and_a_file_takes_its_results(tmp_path):
    words = ["sudoku", "count", EXAMPLES / "three.txt"]
    jobs.plan(tmp_path / "job", words)
    jobs.run(tmp_path / "job")
    assert command("job", "merge", tmp_path / "job") == command(*words)
    assert jobs.merge(tmp_path / "job", tmp_path / "counts.txt").results == b""
    assert (tmp_path / "counts.txt").read_text().splitlines() == command(*words)


def test_a_stop_or_a_failing_callback_ends_a_run_and_keeps_its_work(tmp_path):
    def fail_once_there_is_work(done, _):
        if done:
            raise LookupError

    jobs.plan(tmp_path, f"sudoku find --grid {SOLUTION} --clues 16 --ranks :")
    with pytest.raises(LookupError):
        jobs.run(tmp_path, on_progress=fail_once_there_is_work)
    assert jobs.status(tmp_path).done > 0
    stop = threading.Event()
    stop.set()
    assert not jobs.run(tmp_path, stop=stop).complete


def test_refuses(tmp_path):
    with pytest.raises(Error, match="a job can be made of"):
        jobs.plan(tmp_path / "job", "sudoku convert")
    assert not os.listdir(tmp_path)
    with pytest.raises(Error, match="steps of 1"):
        jobs.run(tmp_path, units=range(0, 9, 2))
