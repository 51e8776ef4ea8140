"""Checks that the package is whole in this Python's environment, and solves each kind of puzzle."""

import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import gridwright
from gridwright import nonogram, sudoku

folder = Path(gridwright.__file__).parent
assert folder.is_relative_to(sys.prefix)
assert (folder / "py.typed").exists()
assert (folder / "_core.pyi").exists()
assert metadata.version("gridwright") == gridwright.__version__
assert Path(sysconfig.get_path("scripts"), "gridwright").read_bytes().startswith(b"\x7fELF")

made = sudoku.generate(10, seed=1)
assert (sudoku.solve(made.puzzle).solution == made.solution).all()
killer = sudoku.Puzzle.parse("2x2k:p,aa_____aaaaaa_a_,6a6a7a4_3a7d7a")
assert sudoku.solve(killer).solution.digits()[0].tolist() == [1, 3, 2, 4]
assert str(nonogram.solve(nonogram.Nonogram([[2], [1]], [[2], [1]])).solution) == "##/#."
