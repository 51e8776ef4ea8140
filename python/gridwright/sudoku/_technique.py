"""The techniques and levels of a person's solving."""

import enum

from gridwright import _core
from gridwright._names import Grades, Names, number_of


class Technique(Names):
    """The ways in which a person solves, in the order in which they are tried."""

    full_house = enum.auto()
    hidden_single = enum.auto()
    direct_pointing = enum.auto()
    direct_claiming = enum.auto()
    direct_hidden_pair = enum.auto()
    naked_single = enum.auto()
    direct_hidden_triple = enum.auto()
    pointing = enum.auto()
    claiming = enum.auto()
    naked_pair = enum.auto()
    x_wing = enum.auto()
    hidden_pair = enum.auto()
    naked_triple = enum.auto()
    swordfish = enum.auto()
    hidden_triple = enum.auto()
    xy_wing = enum.auto()
    xyz_wing = enum.auto()
    unique_rectangle = enum.auto()
    unique_loop = enum.auto()
    naked_quad = enum.auto()
    jellyfish = enum.auto()
    hidden_quad = enum.auto()
    bug = enum.auto()
    aligned_pair = enum.auto()
    x_cycle = enum.auto()
    y_cycle = enum.auto()
    x_chain = enum.auto()
    xy_cycle = enum.auto()
    forcing_chain = enum.auto()
    aligned_triple = enum.auto()
    nishio = enum.auto()
    multiple_chains = enum.auto()
    dynamic_chains = enum.auto()
    dynamic_chains_plus = enum.auto()
    nested_chains = enum.auto()


class Level(Grades):
    """A band of ratings; see `band_of`. A harder level compares as greater."""

    easy = enum.auto()
    medium = enum.auto()
    hard = enum.auto()
    expert = enum.auto()
    extreme = enum.auto()


def describe(technique: Technique | str) -> str:
    """Its name and what it is, in a sentence that gives no step away."""
    return _core.sudoku_describe(number_of(Technique, technique))


def band_of(level: Level | str) -> tuple[float, float]:
    """The lowest and the highest rating of a level."""
    return _core.sudoku_band_of(number_of(Level, level))


def level_of(rating: float) -> Level:
    """The level whose band holds a rating."""
    return Level(_core.sudoku_level_of(float(rating)))
