"""Measures tile maps, and changes them as little as possible to meet a target.

A cell is ``(row, column)``, as NumPy indexes it. ``walls`` is any 2-D array or nested list in which
true is a wall, and it is never changed.

>>> import gridtune
>>> walls = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
>>> gridtune.length(walls, (0, 0), (0, 2))
6
>>> gridtune.tune(walls, (0, 0), (0, 2), length=4).edits.tolist()
[[1, 1]]
"""

from . import _core
from ._boards import checkerboard, distances, escape, length, longest_route, measure, route, tune
from ._core import Error
from ._level import Level, load
from ._movement import Movement
from ._results import Checkerboard, Escape, Measures, Race, Solution, Tuning

__version__: str = _core.version

UNBOUNDED: int = _core.unbounded
"""In the arrays of an `Escape`, the minute that never comes."""

__all__ = [
    "UNBOUNDED",
    "Checkerboard",
    "Error",
    "Escape",
    "Level",
    "Measures",
    "Movement",
    "Race",
    "Solution",
    "Tuning",
    "checkerboard",
    "distances",
    "escape",
    "length",
    "load",
    "longest_route",
    "measure",
    "route",
    "tune",
]
