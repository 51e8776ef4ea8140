"""Nonograms of up to 1000x1000 cells, in black and white or in up to 26 colours.

`help(gridwright)` has the options of long calls.
"""

from gridwright._names import publish as _publish
from gridwright.nonogram._files import load_all, parse_all, save_all, to_text
from gridwright.nonogram._generate import generate
from gridwright.nonogram._logic import (
    Deduction,
    Explanation,
    Hint,
    Level,
    Mark,
    Rating,
    Technique,
    describe,
    explain,
    hint,
    rate,
    to_svg,
)
from gridwright.nonogram._nonogram import Axis, Cell, Colour, Colouring, Details, Nonogram, Shades
from gridwright.nonogram._repair import Repair, from_image, repair
from gridwright.nonogram._solve import (
    CountResult,
    Result,
    count,
    nearest_solution,
    solutions,
    solve,
)

__all__ = [
    "Axis",
    "Cell",
    "Colour",
    "Colouring",
    "CountResult",
    "Deduction",
    "Details",
    "Explanation",
    "Hint",
    "Level",
    "Mark",
    "Nonogram",
    "Rating",
    "Repair",
    "Result",
    "Shades",
    "Technique",
    "count",
    "describe",
    "explain",
    "from_image",
    "generate",
    "hint",
    "load_all",
    "nearest_solution",
    "parse_all",
    "rate",
    "repair",
    "save_all",
    "solutions",
    "solve",
    "to_svg",
    "to_text",
]

_publish(globals())
