"""Writes what is read off the native module: its stub, and the package's enumerations.

The build runs it with the package's folder, where that module is by then.
"""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from nanobind.stubgen import StubGen

HEADING = """\
# Made by the build from the library's tables. Some members hide methods of `str`.
# mypy: disable-error-code="assignment"
from gridwright._names import Grades, Names
"""


def write_enums(core: ModuleType, package: Path) -> None:
    """As source, so that type checkers know their members."""
    sources: dict[Path, str] = {}
    for full_name, base, docstring, members in core.enum_tables():
        _, *folders, name = full_name.split(".")
        path = package.joinpath(*folders, "_enums.py")
        lines = [f"\n\nclass {name}({base}):", f"    {docstring!r}\n"]
        lines += [f"    {member.replace('-', '_')} = {member!r}" for member in members]
        sources[path] = sources.get(path, HEADING) + "\n".join(lines) + "\n"
    for path, source in sources.items():
        path.write_text(source)


def main(package: Path) -> None:
    sys.path.insert(0, str(package))
    core = importlib.import_module("_core")
    write_enums(core, package)
    # The stub names the package's types. Importing those would need NumPy, which a build lacks.
    sys.modules["gridwright"] = ModuleType("gridwright")
    stub = StubGen(core, quiet=True)
    stub.put(core)
    (package / "_core.pyi").write_text(stub.get())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
