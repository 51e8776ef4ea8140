"""A real Dask scheduler and its workers, as processes on loopback."""

import json
import os
import subprocess
import sys
import time


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


class Cluster:
    """The workers run in a folder of their own, so that they cannot see a job's inputs."""

    def __init__(self, folder, workers=2, protocol="tcp", environment=None):
        self.folder = folder
        self.environment = os.environ | (environment or {})
        self.protocol = protocol
        self.scheduler = None
        self.workers = []
        self._size = workers

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._file.unlink(missing_ok=True)
        self.scheduler = self._start("scheduler", "--port", "0")
        self.workers = [self.start_worker() for _ in range(self._size)]
        self.address = wait_for(self._address)

    def start_worker(self, *more):
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", ".", *more]
        return self._start("worker", *options)

    def stop(self):
        for process in [self.scheduler, *self.workers]:
            if process:
                process.kill()
                process.wait()

    @property
    def _file(self):
        return self.folder / "scheduler.json"

    def _address(self):
        assert self.scheduler.poll() is None, (self.folder / "log").read_text()
        try:
            return json.loads(self._file.read_text())["address"]
        except (OSError, ValueError):
            return None

    def _start(self, role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *options]
        command += ["--host", "127.0.0.1", "--protocol", self.protocol]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command += ["--scheduler-file", self._file]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
