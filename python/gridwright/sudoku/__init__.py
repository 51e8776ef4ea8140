"""Sudoku from 4x4 to 25x25. Rating, explaining, comparing and finding puzzles is for 9x9 only.

Wherever a `Puzzle` is wanted, its text will do. `help(gridwright)` has the options of long calls.
"""

from gridwright._names import publish as _publish
from gridwright.sudoku._canon import (
    Canonical,
    Transformation,
    canonical_form,
    canonicalize,
    shuffle,
)
from gridwright.sudoku._count import CountArrays, CountResult, count
from gridwright.sudoku._explain import (
    Candidate,
    Deduction,
    Explanation,
    Hint,
    explain,
    hint,
    to_svg,
)
from gridwright.sudoku._files import (
    Details,
    Entry,
    load_all,
    load_array,
    parse_all,
    save_all,
    to_text,
)
from gridwright.sudoku._find import (
    FindSummary,
    GridQuery,
    NearQuery,
    PatternQuery,
    Query,
    WalkQuery,
    find,
)
from gridwright.sudoku._generate import Generated, GeneratedArrays, Symmetry, generate
from gridwright.sudoku._minimize import Minimized, RedundantClues, minimize, redundant_clues
from gridwright.sudoku._puzzle import Alphabet, Puzzle, Shape, candidates
from gridwright.sudoku._rate import Rating, RatingArrays, rate
from gridwright.sudoku._solve import Result, ResultArrays, kernel_name, solutions, solve
from gridwright.sudoku._technique import Level, Technique, band_of, describe, level_of

__all__ = [
    "Alphabet",
    "Candidate",
    "Canonical",
    "CountArrays",
    "CountResult",
    "Deduction",
    "Details",
    "Entry",
    "Explanation",
    "FindSummary",
    "Generated",
    "GeneratedArrays",
    "GridQuery",
    "Hint",
    "Level",
    "Minimized",
    "NearQuery",
    "PatternQuery",
    "Puzzle",
    "Query",
    "Rating",
    "RatingArrays",
    "RedundantClues",
    "Result",
    "ResultArrays",
    "Shape",
    "Symmetry",
    "Technique",
    "Transformation",
    "WalkQuery",
    "band_of",
    "candidates",
    "canonical_form",
    "canonicalize",
    "count",
    "describe",
    "explain",
    "find",
    "generate",
    "hint",
    "kernel_name",
    "level_of",
    "load_all",
    "load_array",
    "minimize",
    "parse_all",
    "rate",
    "redundant_clues",
    "save_all",
    "shuffle",
    "solutions",
    "solve",
    "to_svg",
    "to_text",
]

_publish(globals())
