"""What a cluster may and may not do."""

import shutil
import subprocess
from pathlib import Path

import psutil
import pytest
from clusters import Cluster, wait_for
from kinds import GRID, KINDS, assert_merges_as, gridwright, plan, status, succeed


def start_run(*options):
    return subprocess.Popen(["gridwright", "job", "run", "job", *options])


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_local_cluster_listens_only_on_loopback_and_ends_with_its_coordinator():
    plan(f"sudoku find --grid {GRID} --clues 16 --ranks :")
    with start_run("--dask", "local", "--threads", "1") as run:
        try:
            wait_for(lambda: status()["done"] != "0")
            family = psutil.Process(run.pid).children(recursive=True)
            ours = {process.pid for process in family}
            sockets = [socket for socket in psutil.net_connections() if socket.pid in ours]
        finally:
            run.kill()
    assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}
    wait_for(lambda: not any(map(is_running, family)))


def test_a_unit_that_always_crashes_is_named_and_blocks_no_other(tmp_path):
    """The stand-in for the worker's command dies of any range that holds unit 7."""
    stand_in = tmp_path / "stand-in"
    shutil.copy(Path(__file__).with_name("crash_at_unit_7.py"), stand_in)
    plan(KINDS["nonogram-generate"])
    with Cluster(tmp_path, 1, environment={"GRIDWRIGHT_COMMAND": str(stand_in)}) as cluster:
        result = gridwright("job", "run", "job", "--dask", cluster.address)
        assert result.returncode == 1
        assert b"Unit 7 failed three times" in result.stderr
        assert status()["missing"] == ["7:8"]
        assert [failure["unit"] for failure in status()["failed"]] == ["7"]
        assert gridwright("job", "merge", "job").returncode == 2

        stand_in.write_text("#!/bin/sh\nprintf 'brief 0 6\\n\\0050.0.1' | gridwright job work")
        result = gridwright("job", "run", "job", "--dask", cluster.address)
        assert result.returncode == 2
        assert b"install the same on both" in result.stderr

        stand_in.unlink()
        result = gridwright("job", "run", "job", "--dask", cluster.address)
        assert result.returncode == 2
        assert b"cannot run gridwright" in result.stderr
    succeed("job", "run", "job")
    assert status()["failed"] == []
    assert_merges_as(gridwright(*KINDS["nonogram-generate"].split()))


@pytest.mark.skipif(not shutil.which("openssl"), reason="no openssl to make a certificate")
def test_the_tls_settings_of_dask_are_honoured(tmp_path, monkeypatch):
    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    request = "openssl req -x509 -nodes -subj /CN=test -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True)
    prefix = "DASK_DISTRIBUTED__COMM__"
    settings = {f"{prefix}REQUIRE_ENCRYPTION": "True", f"{prefix}TLS__CA_FILE": certificate}
    for role in ["SCHEDULER", "WORKER", "CLIENT"]:
        settings |= {f"{prefix}TLS__{role}__KEY": key, f"{prefix}TLS__{role}__CERT": certificate}
    plan(KINDS["rate"])
    with Cluster(tmp_path, 1, "tls", settings) as cluster:
        assert cluster.address.startswith("tls://")
        without = gridwright("job", "run", "job", "--dask", cluster.address)
        assert without.returncode == 2
        assert b"cannot use the Dask cluster" in without.stderr
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        succeed("job", "run", "job", "--dask", cluster.address)
    assert_merges_as(gridwright(*KINDS["rate"].split()))
