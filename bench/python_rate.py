"""Usage: python_rate.py BATCH_PROGRAM FILE...

Prints a Markdown table of Sudoku solved in a second of CPU time, from C++ and from NumPy arrays.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gridwright import Status, sudoku

ROUNDS = 9
SECONDS_A_ROUND = 0.2
MOST_PUZZLES = 1_000_000


def time_python(grids: NDArray[np.integer]) -> tuple[float, int]:
    """CPU seconds, and how many puzzles are unique."""
    start = time.process_time()
    status = sudoku.solve(grids).status
    return time.process_time() - start, int(np.count_nonzero(status == Status.unique))


def time_cpp(program: str, path: str) -> list[tuple[float, int]]:
    lines = subprocess.check_output([program, path], text=True).splitlines()
    return [(float(seconds), int(unique)) for seconds, unique in map(str.split, lines)]


def sample_of(path: str) -> NDArray[np.uint8]:
    """The file's puzzles, repeated or cut to fill a round."""
    grids = sudoku.load_array(path)
    seconds, _ = time_python(grids)
    count = min(MOST_PUZZLES, int(len(grids) * SECONDS_A_ROUND / seconds))
    return np.resize(grids, (count, 9, 9))


def row_for(program: str, path: str) -> str:
    grids = sample_of(path)
    wide = grids.astype(np.int64)
    with tempfile.NamedTemporaryFile() as file:
        sudoku.save_all(file.name, grids)
        rounds = [
            [*time_cpp(program, file.name), time_python(grids), time_python(wide)]
            for _ in range(ROUNDS)
        ]
    if len({unique for runs in rounds for _, unique in runs}) != 1:
        sys.exit(f"{path}: the answers differ")
    batch, slices, *arrays = (
        len(grids) / min(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)
    )
    cells = [Path(path).stem, f"{len(grids):,}", f"{batch:,.0f}", f"{slices:,.0f}"]
    cells += [f"{rate:,.0f} ({rate / batch:.0%}, {rate / slices:.0%})" for rate in arrays]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit("usage: bench/python FILE...")
    print("| Set | Puzzles | C++, one batch | C++, slices | `uint8` array | `int64` array |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in sys.argv[2:]:
        print(row_for(sys.argv[1], path), flush=True)


if __name__ == "__main__":
    main()
