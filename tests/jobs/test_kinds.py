"""Each kind of job gives the bytes and the exit status of its plain command."""

import itertools
import os
import random
import re
import subprocess
from pathlib import Path

import pytest
from kinds import KINDS, assert_merges_as, gridwright, plan, status, succeed


@pytest.fixture(params=KINDS)
def plain(request):
    """Plans the job, and gives what the plain command does."""
    plan(KINDS[request.param])
    result = gridwright(*KINDS[request.param].split())
    assert result.stdout or request.param == "find-ranks"
    return result


def test_locally(plain):
    succeed("job", "run", "job")
    assert_merges_as(plain)


def test_in_overlapping_parts_in_any_order(plain):
    total = int(status()["total"])
    cuts = sorted({0, 1, 2, 5, 13, total})
    parts = [f"{first}:{last + 1}" for first, last in itertools.pairwise(cuts)]
    random.Random(total).shuffle(parts)
    for part in [*parts, parts[0]]:
        succeed("job", "run", "job", "--units", part)
    assert not Path("job/ledger.sqlite").exists()
    assert_merges_as(plain)


# One kind for each way in which inputs travel, since Dask's client takes a second or two to start.
TRAVELLING = ["solve-stdin", "solve-variants", "generate-unique", "find-grids", "find-pattern"]
TRAVELLING += ["find-near", "grids-count", "nonogram-state", "nonogram-generate"]


@pytest.mark.parametrize("plain", TRAVELLING, indirect=True)
def test_on_a_cluster(plain, cluster):
    succeed("job", "run", "job", "--dask", cluster.address)
    assert_merges_as(plain)


def test_a_worker_gets_the_rules_of_each_puzzle():
    """Under classic rules the first has 288 solutions, and the second has no clash."""
    plan(KINDS["count-diagonal"])
    succeed("job", "run", "job")
    assert gridwright("job", "merge", "job").stdout == b"48\ninvalid\n"


@pytest.mark.parametrize(
    "command",
    ["sudoku generate", "sudoku generate --size 5 --rules jigsaw", "nonogram generate --size 8x8"],
)
def test_a_book_goes_where_the_plan_says(command):
    command += " -n 9 --seed 1 -o book.pdf"
    succeed(*command.split())
    os.rename("book.pdf", "plain.pdf")
    plan(command)
    succeed("job", "run", "job")
    assert not Path("book.pdf").exists()
    succeed("job", "merge", "job")
    assert Path("book.pdf").read_bytes() == Path("plain.pdf").read_bytes()


def test_the_slurm_script_does_the_same_part_when_only_some_are_submitted():
    manual = (Path(__file__).parents[2] / "docs/jobs.md").read_text()
    Path("search.sh").write_text(re.search(r"```sh\n(#!/bin/bash\n#SBATCH.*?)```", manual, re.S)[1])
    os.symlink("job", "search")
    plan(KINDS["generate"])
    for index in ["7", "99"]:
        slurm = {"ARRAY_TASK_ID": index, "ARRAY_TASK_COUNT": "2", "CPUS_PER_TASK": "1"}
        environment = os.environ | {f"SLURM_{name}": value for name, value in slurm.items()}
        subprocess.run(["bash", "search.sh", "300"], env=environment, check=True)
    assert status()["missing"] == ["0:21", "24:297"]
