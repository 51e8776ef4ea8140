import inspect
import re
import tomllib

import pytest
from support import ROOT, command

import gridwright
from gridwright import _shared, books, jobs, nonogram, sudoku

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_versions_agree_with_the_command():
    [line] = command("--version")
    assert gridwright.__version__ in line.split()
    assert sudoku.kernel_name() in line


@pytest.mark.parametrize("module", [gridwright, sudoku, nonogram, books, jobs])
def test_all_that_is_public_is_documented(module):
    page = (ROOT / "docs/python.md").read_text()
    for name in module.__all__:
        value = getattr(module, name)
        assert value.__doc__, name
        assert not name.islower() or re.search(rf"[`.]{name}\b", page), name
        for member in vars(value).values() if inspect.isclass(value) else ():
            if inspect.isfunction(member) and member.__name__[0] != "_":
                assert member.__doc__, member


def test_counts_of_any_length():
    assert _shared.count_of("12" + "0" * 10_000 + "3") == 12 * 10**10_001 + 3


def test_a_failed_install_names_every_package():
    script = (ROOT / "scripts/packages.sh").read_text()
    needed = set(" ".join(re.findall(r"^build_packages\+?=\((.*)\)", script, re.M)).split())
    assert "libsqlite3-dev" in needed
    message = PROJECT["tool"]["scikit-build"]["messages"]["after-failure"]
    for text in message, (ROOT / "docs/python.md").read_text():
        assert needed - set(text.split()) <= {"cmake", "ninja-build"}  # pip fetches these


def test_the_checkout_installs_what_the_package_asks_for():
    project, script = PROJECT["project"], (ROOT / "scripts/python-env").read_text()
    asked = PROJECT["build-system"]["requires"] + project["dependencies"]
    for requirement in asked + project["optional-dependencies"]["dask"]:
        assert f"'{requirement}'" in script


@pytest.mark.parametrize("level", [sudoku.Level, nonogram.Level])
def test_levels_compare_by_difficulty(level):
    assert level.easy < level.medium < level.hard < level.expert
    assert sorted(level) == list(level)
    assert [one for one in level if "medium" <= one <= "hard"] == ["medium", "hard"]
    assert max(level) > "hard"


@pytest.mark.parametrize("name", ["a.svg", "a.PNG", "a.pdf"])
def test_text_is_not_saved_under_a_pictures_name(tmp_path, name):
    for package, puzzle in ((sudoku, sudoku.Puzzle()), (nonogram, nonogram.Nonogram([[1]], [[1]]))):
        with pytest.raises(gridwright.Error, match="names a picture"):
            puzzle.save(tmp_path / name)
        with pytest.raises(gridwright.Error, match="names a picture"):
            package.save_all(tmp_path / name, [puzzle])
    assert not list(tmp_path.iterdir())
