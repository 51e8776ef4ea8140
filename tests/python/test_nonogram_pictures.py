import numpy as np
import pytest
from PIL import Image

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
    forms += [rgba[..., 2:], RING.astype(np.uint16), RING.astype(np.uint16) * 257]
    forms += [Image.fromarray(RING).convert(mode) for mode in ["1", "L", "P", "I", "F", "CMYK"]]
    forms += [
        Image.fromarray((RING / 255).astype(np.float32)),
        Image.fromarray(rgba[..., 2:]).convert("La"),
    ]
    made = nonogram.from_image(RING, 15, seed=1)
    assert (made.status, made.puzzle.width) == ("unique", 15)
    assert made.puzzle.height < 15
    assert all(nonogram.from_image(form, 15, seed=1) == made for form in forms)


# No turn or reflection leaves it as it is, and it has no pure black or white.
FLAG = np.where((X < 20) | (Y < 15) | ((X < 50) & (abs(Y - 35) < 5)), 70, 200).astype(np.uint8)
DEEP = FLAG.astype(np.uint16) * 256 + 99


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return {"exif": exif}


@pytest.mark.parametrize(
    ("name", "image", "options"),
    [
        ("deep.png", Image.fromarray(DEEP), {}),
        ("deep.pgm", Image.fromarray(DEEP.astype(np.int32)), {}),
        ("deep-key.png", Image.fromarray(DEEP), {"transparency": int(DEEP.min())}),
        ("deep-turned.png", Image.fromarray(DEEP), turned(6)),
        ("key.png", Image.fromarray(FLAG).convert("RGB"), {"transparency": (70, 70, 70)}),
        ("palette.png", Image.fromarray(FLAG).convert("P"), {"transparency": 70}),
        ("clear.png", Image.fromarray(np.dstack([FLAG * 0, FLAG])), {}),
        ("inks.jpg", Image.fromarray(FLAG).convert("CMYK"), {}),
        *[("turned.jpg", Image.fromarray(FLAG), turned(way)) for way in range(2, 9)],
    ],
)
def test_pillow_gives_what_the_file_gives(name, image, options, tmp_path):
    def made(source):
        return nonogram.from_image(source, 9, 9, threshold=128, crop=False, seed=1)

    image.save(tmp_path / name, **options)
    with Image.open(tmp_path / name) as opened:
        assert made(opened) == made(tmp_path / name)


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
        (Image.fromarray(RING.astype(np.int32) << 12), Error, "from 0 to 65535"),
        (Image.fromarray(RING.astype(np.float32) - 1), Error, "from 0 to 1 or to 255"),
        (RING.ravel(), Error, r"not \(5400,\)"),
        (RING[:0], Error, None),
    ],
)
def test_refuses(image, kind, words):
    with pytest.raises(kind, match=words):
        nonogram.from_image(image, 10)
