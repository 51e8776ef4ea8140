"""Sudoku from 4x4 to 25x25, with variants.

Comparing and finding puzzles is for plain 9x9 only.
Wherever a `Puzzle` is wanted, its text will do. `help(gridwright)` has the options of long calls.
"""

from gridwright._names import publish as _publish
from gridwright.sudoku._analyze import *
from gridwright.sudoku._canon import *
from gridwright.sudoku._diagnose import *
from gridwright.sudoku._files import *
from gridwright.sudoku._find import *
from gridwright.sudoku._generate import *
from gridwright.sudoku._lessons import *
from gridwright.sudoku._logic import *
from gridwright.sudoku._puzzle import *
from gridwright.sudoku._rate import *
from gridwright.sudoku._rules import *
from gridwright.sudoku._select import *
from gridwright.sudoku._solve import *
from gridwright.sudoku._state import *

_publish(globals())
