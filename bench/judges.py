"""Checks of answers. They work on text, and share nothing with the engines or the readers."""

import functools
import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
PENCIL_MARKS = 729
Case = TypeVar("Case")


class Failure(Exception):
    """A wrong answer, or a run or a set that is of no use."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


def check_lines(
    output: str, cases: Sequence[Case], is_right: Callable[[str, Case], bool], copies: int = 1
) -> None:
    """Requires a right line for each case of each copy."""
    lines, size = output.splitlines(), len(cases)
    require(len(lines) == size * copies, f"{len(lines)} answers to {size * copies} puzzles")
    for index, line in enumerate(lines):
        if (index < size or line != lines[index - size]) and not is_right(
            line, cases[index % size]
        ):
            raise Failure(f"wrong answer to puzzle {index % size + 1}")


@dataclass(frozen=True)
class Sudoku:
    """81, 256 or 625 characters with `.` for a blank, or the 729 pencil marks of a 9x9 puzzle."""

    text: str
    solutions: int = 1

    @property
    def cells(self) -> int:
        return 81 if len(self.text) == PENCIL_MARKS else len(self.text)


def load_sudoku(path: Path) -> list[Sudoku]:
    """Each has one solution, unless a `.counts` file lies beside the set."""
    lines = path.read_text().split()
    counts = path.with_suffix(".counts")
    solutions = counts.read_text().split() if counts.exists() else ["1"] * len(lines)
    require(lines and len(solutions) == len(lines), f"{path}: no puzzle, or not a count for each")
    return [Sudoku(line, int(count)) for line, count in zip(lines, solutions, strict=True)]


@functools.cache
def houses(side: int) -> list[Callable[[str], Sequence[str]]]:
    """For each row, column and box, a function that picks its cells from a grid."""
    box = math.isqrt(side)
    cells: list[list[int]] = [[] for _ in range(3 * side)]
    for cell in range(side * side):
        row, column = divmod(cell, side)
        for house in (row, side + column, 2 * side + row // box * box + column // box):
            cells[house].append(cell)
    return [operator.itemgetter(*house) for house in cells]


def solves_sudoku(grid: str, puzzle: Sudoku) -> bool:
    side = math.isqrt(puzzle.cells)
    digits = set(SYMBOLS[:side])
    if len(grid) != puzzle.cells or any(set(house(grid)) != digits for house in houses(side)):
        return False
    if len(puzzle.text) == PENCIL_MARKS:
        return all(digit in puzzle.text[9 * cell : 9 * cell + 9] for cell, digit in enumerate(grid))
    return all(given in (".", digit) for given, digit in zip(puzzle.text, grid, strict=True))


def is_our_solution(line: str, puzzle: Sudoku) -> bool:
    """Whether `line` is just what `sudoku solve` must print, verdict included."""
    if puzzle.solutions == 0:
        return line == "none"
    verdict = " multiple" if puzzle.solutions > 1 else ""
    return line[puzzle.cells :] == verdict and solves_sudoku(line[: puzzle.cells], puzzle)


def holds_solution(line: str, puzzle: Sudoku) -> bool:
    """Whether a solution stands anywhere in `line`, if the puzzle has one."""
    grids = re.finditer(f"(?=([{SYMBOLS}]{{{puzzle.cells}}}))", line)
    return puzzle.solutions == 0 or any(solves_sudoku(grid[1], puzzle) for grid in grids)


def nine_by_nine(output: str) -> list[str]:
    lines = output.splitlines()
    require(all(re.fullmatch("[.1-9]{81}", line) for line in lines), "a line is no 9x9 puzzle")
    return lines


@dataclass(frozen=True)
class Nonogram:
    rows: list[list[int]]
    columns: list[list[int]]
    #: `unique`, `multiple`, `none`, `solved`, or `unknown` where any verdict may be right.
    verdict: str


def parse_clues(text: str) -> list[list[int]]:
    lines = [line for line in text.splitlines() if line[:1].isdigit()]
    return [[int(run) for run in re.findall(r"[1-9]\d*", line)] for line in lines]


def load_nonograms(folder: Path) -> dict[Path, Nonogram]:
    """The `.non` files that the folder's `expected.tsv` lists, and that are present."""
    puzzles = {}
    for line in (folder / "expected.tsv").read_text().splitlines():
        name, *fields = line.split("\t")
        if name.endswith(".non") and (folder / name).exists():
            parts = re.split("^(rows|columns)$", (folder / name).read_text("latin-1"), flags=re.M)
            clues = dict(zip(parts[1::2], map(parse_clues, parts[2::2]), strict=True))
            require(len(clues) == 2, f"{folder / name}: expected rows and columns")
            puzzles[folder / name] = Nonogram(clues["rows"], clues["columns"], fields[2])
    require(puzzles, f"{folder}: no .non file")
    return puzzles


def parse_tournament(entry: str) -> Nonogram:
    """A square puzzle: a `$` line, the columns and the rows. An empty line is an empty clue."""
    clues = [[int(run) for run in line.split() if run != "0"] for line in entry.splitlines()[1:]]
    side = len(clues) // 2
    return Nonogram(clues[side : 2 * side], clues[:side], "solved")


def solves_nonogram(picture: Sequence[str], puzzle: Nonogram) -> bool:
    def runs(lines: Sequence[Sequence[str]]) -> list[list[int]]:
        return [[len(run) for run in re.findall("[#X]+", "".join(line))] for line in lines]

    return (
        all(re.fullmatch(f"[#X.]{{{len(puzzle.columns)}}}", row) for row in picture)
        and runs(picture) == puzzle.rows
        and runs(list(zip(*picture, strict=True))) == puzzle.columns
    )


def is_our_picture(line: str, puzzle: Nonogram) -> bool:
    """Whether `line` is what `nonogram solve` must print, verdict included."""
    verdict, _, picture = line.partition(" ")
    if puzzle.verdict not in (verdict, "unknown"):
        return False
    return line == "none" or solves_nonogram(picture.split("/"), puzzle)


def holds_picture(output: str, puzzle: Nonogram) -> bool:
    """Whether some lines of `output` draw a solution, if the puzzle has one."""
    lines, height = output.splitlines(), len(puzzle.rows)
    pictures = (lines[top : top + height] for top in range(len(lines)))
    return puzzle.verdict == "none" or any(solves_nonogram(each, puzzle) for each in pictures)
