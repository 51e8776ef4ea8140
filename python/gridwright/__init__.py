"""Solves, counts, finds, rates, explains and generates Sudoku and nonograms.

Everything is in the modules `sudoku`, `nonogram`, `books` and `jobs`. Long calls release the GIL,
end at Ctrl-C, and take those of these options that apply:

timeout
    Seconds for each puzzle. A puzzle that needs more gets the status `unknown`.
stop
    A `threading.Event` that ends the whole call in the same way.
threads
    How many threads may share the work; 0 means one for each core. Answers do not depend on it.
progress
    Called now and then with `(done, total)`, on another thread. If it raises, so does the call.
seed
    The same seed gives the same puzzles everywhere. Left out, a fresh one is drawn.
"""

from gridwright import _core, books, jobs, nonogram, sudoku
from gridwright._enums import SortKey, Status
from gridwright._errors import AssumptionWarning, Error
from gridwright._names import publish as _publish
from gridwright._shared import Answer

__all__ = [
    "Answer",
    "AssumptionWarning",
    "Error",
    "SortKey",
    "Status",
    "books",
    "jobs",
    "nonogram",
    "sudoku",
]
__version__: str = _core.version()

_publish(globals())
