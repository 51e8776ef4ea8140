"""Checks that a Dask worker needs only the package, even with its command off the PATH."""

import os
import shutil
import subprocess
import sysconfig
import tempfile

from distributed import LocalCluster

os.environ["PATH"] = "/nowhere"
os.environ.pop("GRIDWRIGHT_COMMAND", None)
os.environ.pop("GRIDWRIGHT_PYTHON", None)
command = shutil.which("gridwright", path=sysconfig.get_path("scripts"))
plain = ["sudoku", "generate", "-n", "100", "--seed", "1"]


def run(*arguments):
    return subprocess.check_output([command, *arguments], timeout=120)


with (
    tempfile.TemporaryDirectory() as scratch,
    LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        processes=False,
        n_workers=1,
    ) as cluster,
):
    job = f"{scratch}/job"
    run("job", "plan", job, "--", *plain)
    run("job", "run", job, "--dask", cluster.scheduler_address)
    assert run("job", "merge", job) == run(*plain) != b""
