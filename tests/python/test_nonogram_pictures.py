import numpy as np
import pytest

from gridwright import Error, nonogram
from gridwright.nonogram import Nonogram

Y, X = np.mgrid[:60, :90]
RING = np.where(abs(np.hypot(X - 45, (Y - 30) * 1.5) - 30) < 8, 0, 255).astype(np.uint8)
PGM = b"P5 90 60 255\n" + RING.tobytes()


def test_repair_edits_or_reveals():
    loose = Nonogram.from_picture(np.eye(4, dtype=bool))
    mended = nonogram.repair(loose, seed=1)
    assert (mended.status, mended.original, mended.revealed) == ("unique", loose, [])
    assert nonogram.nearest_solution(mended.puzzle).solution == mended.puzzle
    changed = np.argwhere(np.asarray(mended.puzzle) != np.asarray(loose)).tolist()
    assert [[mark.y, mark.x] for mark in mended.edits] == changed != []
    revealed = nonogram.repair(loose, seed=1, reveal=True)
    assert (revealed.edits, str(revealed.puzzle)) == ([], str(loose))
    assert np.count_nonzero(revealed.puzzle.givens != 255) == len(revealed.revealed) > 0


@pytest.mark.parametrize("soft", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_repair_changes_the_soft_cell(soft):
    firmness = np.full((2, 2), 255)
    firmness[soft] = 0
    [edit] = nonogram.repair(Nonogram.from_picture("#./.#"), seed=1, firmness=firmness).edits
    assert (edit.y, edit.x) == soft


def test_an_image_in_any_form(tmp_path):
    (tmp_path / "ring.pgm").write_bytes(PGM)
    rgb = np.dstack([RING] * 3)
    rgba = np.dstack([rgb, np.full_like(RING, 255)])
    forms = [PGM, str(tmp_path / "ring.pgm"), tmp_path / "ring.pgm", RING.tolist(), rgb, rgba]
    made = nonogram.from_image(RING, 15, seed=1)
    assert (made.status, made.puzzle.width) == ("unique", 15)
    assert made.puzzle.height < 15
    assert all(nonogram.from_image(form, 15, seed=1) == made for form in forms)


def test_each_option_shows():
    def picture(**options):
        return str(nonogram.from_image(RING, 12, 12, seed=1, **options).original)

    choices = [{}, {"threshold": 20}, {"invert": True}, {"crop": False}, {"pad": True}]
    assert len({picture(**options) for options in choices}) == len(choices)


@pytest.mark.parametrize(
    ("image", "kind", "words"),
    [
        (PGM[:100], Error, None),
        ("absent.png", FileNotFoundError, "absent.png"),
        (RING / 255, TypeError, "integers, not float64"),
        (RING > 0, TypeError, "from_picture"),
        (RING.astype(int) + 1, Error, r"at \[0, 0\] is 256"),
        (RING.ravel(), Error, r"not \(5400,\)"),
        (RING[:0], Error, None),
    ],
)
def test_refuses(image, kind, words):
    with pytest.raises(kind, match=words):
        nonogram.from_image(image, 10)
