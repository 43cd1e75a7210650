"""What the calls return. Each shows as a picture in a notebook, and can be pickled without it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import InitVar, dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._arrays import Cells, Mask
from ._core import Drawing, Error


@dataclass(eq=False)
class _Pictured:
    # No field, so that `dataclasses.asdict` and pandas see only the answers.
    drawing: InitVar[Drawing | None] = field(default=None, kw_only=True)

    def __post_init__(self, drawing: Drawing | None) -> None:
        self._drawing = drawing

    def png(self) -> bytes:
        """The picture that the command line's ``--image`` draws, as the bytes of a file."""
        if self._drawing is None:
            raise Error("a batch has no picture, and nor has a result that was pickled or copied")
        return self._drawing.png()

    def _repr_png_(self) -> bytes | None:
        return None if self._drawing is None else self.png()

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_drawing": None}


@dataclass(eq=False)
class Measures(_Pictured):
    """Numbers for a board, and ``int32`` arrays for a batch. It unpacks as ``regions, longest``."""

    regions: Any
    """How many areas of floor there are that moves join."""
    longest: Any
    """The greatest length of a shortest route between two cells; 0 with no floor."""

    def __iter__(self) -> Iterator[Any]:
        return iter((self.regions, self.longest))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Measures) and all(map(np.array_equal, self, other))


@dataclass(eq=False)
class Solution:
    """One way to meet a target."""

    walls: Mask = field(repr=False)
    """The board with the edits made."""
    edits: Cells
    """An (n, 2) array of the cells that changed."""
    length: int | None
    """From the start to the finish, if there is such a route."""
    longest: int | None
    """Of the longest route, if that had a target."""


@dataclass(eq=False, repr=False)
class Tuning(Solution, _Pictured):
    """The best solution that `tune` found.

    If there is none, `walls` are as they were given and there are no `edits`. After ``not-found``,
    `length` and `longest` are the closest that the search came.
    """

    status: Literal["tuned", "impossible", "not-found"]
    """``impossible`` is proved, and ``not-found`` is not."""
    length_before: int | None
    longest_before: int | None
    edit_kinds: Literal["remove", "add", "any"]
    """The edits that `status`, `lower_bound` and `optimal` speak of."""
    lower_bound: int | None
    """No solution has fewer edits. None if there is none at all."""
    optimal: bool
    """The edits are proved fewest."""
    reason: str | None
    """Why there is no solution, and what would allow one."""
    nearest: list[int]
    """If `length` is impossible, those to try instead."""
    alternatives: list[Solution]
    stopped_early: bool
    """The time limit ended the search."""
    summary: str
    """The line that the command prints."""
    mixed_edits: int | None = None
    """If the edits are of one kind and ``edits="any"`` would take far fewer: at most this many."""

    def __repr__(self) -> str:
        return f"<gridtune.Tuning: {self.summary}>"


def tuning_of(fields: dict[str, Any]) -> Tuning:
    fields["alternatives"] = [Solution(**each) for each in fields["alternatives"]]
    return Tuning(**fields)


class Race(NamedTuple):
    """The minutes at which the player and the fire first reach a cell."""

    cell: tuple[int, int]
    player: int
    fire: float


@dataclass(eq=False, repr=False)
class Escape(_Pictured):
    """The quickest way out ahead of a fire."""

    escapes: bool
    time: int | None
    """The fewest minutes to get out."""
    route: Cells
    """An (n, 2) array from the start to the exit cell, which is empty with no escape."""
    max_wait: float | None
    """The most minutes one can stand at the start and still get out; it may be ``math.inf``."""
    closest_call: Race | None
    """Where the route is fewest minutes ahead of the fire."""
    floor_cells: int
    doomed_cells: int
    """Floor from which even someone who leaves at once cannot get out."""
    lost_exits: list[Race]
    """With no escape, the exits that could be walked to, nearest miss first."""
    fire_arrives: NDArray[np.int64]
    """The minute for each cell: -1 on a wall, and `UNBOUNDED` for never."""
    latest_departure: NDArray[np.int64]
    """The last minute at which someone on each cell can leave, or -1 if there is none."""
    summary: str

    @property
    def reason(self) -> str | None:
        """Why there is no escape."""
        return None if self.escapes else self.summary

    def __repr__(self) -> str:
        return f"<gridtune.Escape: {self.summary}>"


@dataclass(eq=False)
class Checkerboard(_Pictured):
    """A completed checkerboard, or why there is none."""

    possible: bool
    rows: list[str] | None
    clash: Cells | None
    """Two given cells that no checkerboard has together."""
    repaints: Cells
    """The fewest given cells whose repainting makes the board possible."""
