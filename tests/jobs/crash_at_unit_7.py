#!/usr/bin/env -S python3 -S
"""Stands in for `gridwright job work` on a Dask worker, for a job of fewer than 128 units."""

import os
import signal
import subprocess
import sys

real = subprocess.Popen(["gridwright", *sys.argv[1:]], stdin=subprocess.PIPE)
while heading := sys.stdin.buffer.readline():
    body = sys.stdin.buffer.read(int(heading.split()[2]))
    if heading.startswith(b"work") and body[0] <= 7 < body[1]:
        os.kill(os.getpid(), signal.SIGKILL)
    real.stdin.write(heading + body)
    real.stdin.flush()
