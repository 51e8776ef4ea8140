"""A thousand SIGKILLs of workers and coordinators lose no finished unit, and change no byte."""

import contextlib
import json
import random
import subprocess
import tempfile
import time

import psutil
import pytest

GRID = "254367198376189425189542673492736581617895342538214769763921854941658237825473916"
COMMANDS = [
    "sudoku generate -n 100000 --seed 1",
    "sudoku rate --to json puzzles.txt",
    f"sudoku find --grid {GRID} --clues 30 --limit 50000",
    "sudoku grids --band 300:302 --count",
    "nonogram generate --size 15x15 -n 3000 --seed 1",
]
KILLS_EACH = 200


def gridwright(line):
    return subprocess.run(["gridwright", *line.split()], capture_output=True, check=True).stdout


def status(job):
    return json.loads(gridwright(f"job status {job} --to json"))


def kill_a_worker(run, rng):
    with contextlib.suppress(psutil.NoSuchProcess, IndexError):
        rng.choice(psutil.Process(run.pid).children()).kill()
        return 1
    return 0


def run_until_killed(job, rng):
    """Kills up to two workers, and then the coordinator. Returns the number of kills."""
    kills = 0
    command = ["gridwright", "job", "run", job, "--threads", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as run:
        for _ in range(rng.randrange(3)):
            time.sleep(rng.uniform(0, 0.08))
            kills += kill_a_worker(run, rng)
        time.sleep(rng.uniform(0, 0.15))
        run.kill()
    return kills + (run.returncode < 0)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_job_outlasts_many_kills(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gridwright("sudoku generate -n 5000 --seed 1 -o puzzles.txt")
    plain = gridwright(command)
    rng = random.Random(command)
    kills = 0
    while kills < KILLS_EACH:
        job, done = tempfile.mkdtemp(dir=".") + "/job", 0
        gridwright(f"job plan {job} -- {command}")
        while kills < KILLS_EACH and not (now := status(job))["complete"]:
            assert int(now["done"]) >= done
            done = int(now["done"])
            kills += run_until_killed(job, rng)
        gridwright(f"job run {job}")
        assert gridwright(f"job merge {job}") == plain
