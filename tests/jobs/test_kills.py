"""SIGKILL at a seeded moment loses no finished work, and changes no byte.

GRIDWRIGHT_KILLS is the number of moments; the default is one for each victim.
"""

import contextlib
import os
import random
import subprocess

import psutil
import pytest
from clusters import wait_for
from kinds import assert_merges_as, gridwright, plan, status, succeed

VICTIMS = ["worker", "coordinator", "scheduler", "local worker", "local coordinator"]
COMMAND = "sudoku generate -n 200000 --seed 1"


@pytest.fixture(scope="module")
def plain():
    return gridwright(*COMMAND.split())


def kill(victim, run, cluster):
    if victim == "worker":
        doomed = cluster.workers.pop(0)
        doomed.kill()
        doomed.wait()
        cluster.workers.append(cluster.start_worker())
    elif victim == "scheduler":
        cluster.scheduler.kill()
    elif victim == "local worker":
        with contextlib.suppress(psutil.NoSuchProcess):
            psutil.Process(run.pid).children()[0].kill()
    else:
        run.kill()


@pytest.mark.parametrize("seed", range(int(os.environ.get("GRIDWRIGHT_KILLS", len(VICTIMS)))))
def test_a_killed_run_goes_on(seed, plain, cluster):
    victim = VICTIMS[seed % len(VICTIMS)]
    where = [] if victim.startswith("local") else ["--dask", cluster.address]
    plan(COMMAND)
    total = int(status()["total"])
    moment = random.Random(seed).uniform(0, 0.3) * total
    command = ["gridwright", "job", "run", "job", "--threads", "2", *where]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as run:
        try:
            wait_for(lambda: int(status()["done"]) > moment)
            done = int(status()["done"])
            kill(victim, run, cluster)
            errors = run.communicate(timeout=120)[1]
        finally:
            run.kill()
    assert done < total, "the job ended before the kill"
    assert int(status()["done"]) >= done
    if victim.endswith("worker"):
        assert run.returncode == 0, errors
    else:
        if victim == "scheduler":
            assert run.returncode == 2
            assert b"lost the Dask scheduler" in errors
            cluster.stop()
            cluster.start()
            where[1] = cluster.address
        assert gridwright("job", "merge", "job").returncode == 2
        succeed("job", "run", "job", *where)
    assert_merges_as(plain)
