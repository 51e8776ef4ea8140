"""The bases of enumerations, and the public names of what private modules define."""

import enum
import inspect
from typing import Any, Self

from gridwright._errors import Error


class Names(enum.StrEnum):
    """Members equal the words of the command line. The build writes them, in `_enums.py`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str) and value.lower().replace("-", "_") in cls.__members__:
            return cls[value.lower().replace("-", "_")]
        raise Error(f"unknown {cls.__name__.lower()} {value!r} (there are {', '.join(cls)})")

    @classmethod
    def or_none(cls, name: str | None) -> Self | None:
        return None if name is None else cls(name)


class Grades(Names):
    """Names that compare by their order, and not by their spelling."""

    def _beyond(self, other: str) -> int:
        members = list(type(self))
        return members.index(self) - members.index(type(self)(other))

    def __lt__(self, other: str) -> bool:
        return self._beyond(other) < 0

    def __le__(self, other: str) -> bool:
        return self._beyond(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._beyond(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._beyond(other) >= 0


def publish(package: dict[str, Any]) -> None:
    """Makes a package the home of all that it exports, so that no pickle names a private module."""
    package["__all__"] = sorted(name for name in package if not name.startswith("_"))
    for name in package["__all__"]:
        if not inspect.ismodule(package[name]):
            package[name].__module__ = package["__name__"]
