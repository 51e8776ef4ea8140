"""What a cluster may and may not do."""

import contextlib
import shutil
import socket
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


def answers_without_a_key(port):
    """Whether a port of our own cluster serves a page, or greets in Dask's plain protocol."""
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall(b"GET /health HTTP/1.0\r\n\r\n")
        with contextlib.suppress(ConnectionError):
            answer = connection.recv(4096)
            return b"200 OK" in answer or b"pickle-protocol" in answer
    return False


def test_a_local_cluster_is_closed_to_others_and_ends_with_its_coordinator(tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    plan(f"sudoku find --grid {GRID} --clues 16 --ranks :")
    with start_run("--dask", "local", "--threads", "1") as run:
        try:
            wait_for(lambda: status()["done"] != "0")
            family = psutil.Process(run.pid).children(recursive=True)
            ours = {process.pid for process in family}
            sockets = [each for each in psutil.net_connections() if each.pid in ours]
            listening = [each.laddr for each in sockets if each.status == "LISTEN"]
            assert {address.ip for address in listening} == {"127.0.0.1"}
            assert not any(answers_without_a_key(address.port) for address in listening)
            assert {path.stat().st_mode & 0o077 for path in scratch.iterdir()} == {0}
        finally:
            run.kill()
    wait_for(lambda: not any(map(is_running, family)))
    assert list(scratch.iterdir()) == []


def test_a_worker_with_another_python_is_named_and_lives_on(tmp_path):
    """It only says that it has another, which is all that the coordinator can know."""
    pretence = tmp_path / "pretence.py"
    pretence.write_text(
        "import distributed.versions as versions\n"
        "said = versions.get_system_info() | {'python': '3.99.0.final.0'}\n"
        "versions.get_system_info = said.copy\n"
    )
    plan(f"sudoku find --grid {GRID} --clues 16 --ranks :")
    with Cluster(tmp_path, 0) as cluster:
        cluster.workers.append(cluster.start_worker("--preload", str(pretence)))
        # The first run may start before the worker has joined.
        for _ in range(2):
            done = status()["done"]
            result = gridwright("job", "run", "job", "--dask", cluster.address, "--timeout", "60")
            assert result.returncode == 2
            assert b"has Python 3.99 with Dask" in result.stderr
        assert status()["done"] == done
        assert cluster.workers[0].poll() is None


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
