"""Nonograms of up to 1000x1000 cells, in black and white or in up to 26 colours.

`help(gridwright)` has the options of long calls.
"""

from gridwright._names import publish as _publish
from gridwright.nonogram._files import *
from gridwright.nonogram._logic import *
from gridwright.nonogram._nonogram import *
from gridwright.nonogram._repair import *
from gridwright.nonogram._select import *
from gridwright.nonogram._solve import *

_publish(globals())
