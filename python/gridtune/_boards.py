"""The calls that take arrays."""

from __future__ import annotations

import numbers
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import (
    Cells,
    Mask,
    cells_of,
    in_rows_and_columns,
    mask_of,
    numbers_of,
    require_board,
    some_cells_of,
    walls_of,
)
from ._core import Error
from ._movement import Movement, set_movement
from ._options import EditKinds, Strategy, Target, options_of, seconds_of
from ._results import Checkerboard, Escape, Measures, Race, Tuning, tuning_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A batch is copied this many cells at a time: a tenth of a second's work, and little memory.
_CELLS_PER_SLICE = 1 << 24
# As many as the command line takes.
_MOST_THREADS = 1024


def distances(
    walls: ArrayLike, start: ArrayLike, **movement: Unpack[Movement]
) -> NDArray[np.int32]:
    """The distance to every cell from the nearest of `start`; -1 for walls and out of reach."""
    return _board(walls_of(walls), movement, start=start).distances()


def length(
    walls: ArrayLike, start: ArrayLike, finish: ArrayLike, **movement: Unpack[Movement]
) -> int | None:
    """The length of a shortest route, or None if there is no route."""
    return _board(walls_of(walls), movement, start=start, finish=finish).length()


def route(
    walls: ArrayLike, start: ArrayLike, finish: ArrayLike, **movement: Unpack[Movement]
) -> Cells:
    """The cells of a shortest route with both its ends, as an (n, 2) array; n is 0 if none."""
    return _board(walls_of(walls), movement, start=start, finish=finish).route()


def longest_route(walls: ArrayLike, **movement: Unpack[Movement]) -> Cells:
    """As `route`, between the two cells that are farthest apart."""
    return _board(walls_of(walls), movement).longest_route()


def measure(walls: ArrayLike, threads: int | None = None, **movement: Unpack[Movement]) -> Measures:
    """The number of regions and the exact length of the longest route.

    `walls` is one board, or a batch of shape (N, H, W). A batch is shared between `threads`, which
    by default are one for each core.
    """
    if threads is not None and not (
        isinstance(threads, numbers.Integral) and 1 <= threads <= _MOST_THREADS
    ):
        raise Error(f"threads must be None or from 1 to {_MOST_THREADS}, not {threads!r}")
    batch = numbers_of(walls, "walls")
    if batch.ndim == 2:
        return measures_of(_board(walls_of(batch), movement))
    if batch.ndim != 3:
        raise Error(f"walls must have the shape (H, W) or (N, H, W), not {batch.shape}")

    # The view keeps its shape, whatever becomes of the original.
    batch = batch.view()
    count, height, width = batch.shape
    require_board((height, width))
    like = _board(np.zeros((height, width), np.bool_), movement)
    found = np.empty((2, count), np.int32)
    step = max(_CELLS_PER_SLICE // (height * width), threads or 1)
    for first in range(0, count, step):
        boards = mask_of(batch[first : first + step], "walls", first)
        found[:, first : first + step] = like.measure_batch(boards, threads or 0).T
    return Measures(found[0], found[1])


def tune(
    walls: ArrayLike,
    start: ArrayLike | None = None,
    finish: ArrayLike | None = None,
    *,
    length: Target | None = None,
    longest: Target | None = None,
    connect: bool = False,
    locked: ArrayLike | None = None,
    free_edge: bool = False,
    allow_pinches: bool = False,
    seed: int = 0,
    edits: EditKinds = "auto",
    effort: float = 1,
    alternatives: int = 1,
    strategy: Strategy = "fewest",
    time_limit: float | None = None,
    **movement: Unpack[Movement],
) -> Tuning:
    """Looks for the fewest walls to add or remove so that the board meets every target given.

    A target is a number or a ``(least, most)`` pair, in which `most` may be None.

    Args:
        length: The target for the shortest route from `start` to `finish`.
        longest: The target for the longest route, which needs neither.
        connect: Makes all floor one region. Otherwise floor that the start does not reach, or with
            no start all but the largest region, stays sealed.
        locked: A mask or a list of the cells that must not change.
        free_edge: Lets cells on the edge change.
        allow_pinches: Lets an edit leave two walls that touch only at a corner.
        seed: The same board, options and seed give the same edits on any machine.
        edits: Which kinds may be made.
        effort: Multiplies the work that the search may do.
        alternatives: How many solutions to look for in all.
        strategy: The contest's methods, instead of the search for the fewest edits.
        time_limit: Stops after this many seconds, with the best answer so far.
    """
    mask = walls_of(walls)
    board = _board(mask, movement, **_those_given(start=start, finish=finish))
    if locked is not None:
        board = board.with_locks(cells_of(locked, mask.shape, "locked", is_usually_mask=True))
    options = {
        "length": length,
        "longest": longest,
        "connect": connect,
        "free_edge": free_edge,
        "allow_pinches": allow_pinches,
        "seed": seed,
        "edits": edits,
        "effort": effort,
        "alternatives": alternatives,
        "strategy": strategy,
    }
    result = tuning_of(board.tune(options_of(options), seconds_of(time_limit)))
    if result.reason is not None:
        result.reason, result.summary = map(in_rows_and_columns, (result.reason, result.summary))
    return result


def escape(
    walls: ArrayLike,
    start: ArrayLike,
    fire: ArrayLike | None,
    finish: ArrayLike | None = None,
    *,
    exits: Literal["auto", "edge"] = "auto",
    spread_every: int = 1,
    fire_delay: int = 0,
    tie_at_exit: bool = False,
    **movement: Unpack[Movement],
) -> Escape:
    """The quickest way to `finish`, or else off the edge, ahead of a fire that spreads from `fire`.

    Args:
        exits: ``edge`` leaves by the edge even if there is a finish.
        spread_every: The minutes that the fire takes to a cell. The player takes one.
        fire_delay: The minutes that it waits before it spreads.
        tie_at_exit: The player may reach an exit in the same minute as the fire.
    """
    markers = _those_given(fire=fire, finish=finish)
    options = {
        "exits": exits,
        "spread_every": spread_every,
        "fire_delay": fire_delay,
        "tie_at_exit": tie_at_exit,
    }
    fields = _board(walls_of(walls), movement, start=start, **markers).escape(options_of(options))
    fields["summary"] = in_rows_and_columns(fields["summary"])
    fields["lost_exits"] = [Race(*each) for each in fields["lost_exits"]]
    fields["closest_call"] = fields["closest_call"] and Race(*fields["closest_call"])
    return Escape(**fields)


def checkerboard(rows: str | Iterable[Iterable[str]]) -> Checkerboard:
    """Fills in each ``?`` with ``#`` or ``.`` so that neighbours always differ.

    `rows` are strings, or one string with a line for each.
    """
    try:
        text = rows if isinstance(rows, str) else "\n".join("".join(row) for row in rows)
    except TypeError:
        raise Error("rows must be strings of #, . and ?") from None
    return Checkerboard(**_core.checkerboard(text.encode(errors="replace").decode()))


def measures_of(board: _core.Board) -> Measures:
    regions, longest, drawing = board.measure()
    return Measures(regions, longest, drawing=drawing)


def _those_given(**markers: object) -> dict[str, object]:
    return {name: cells for name, cells in markers.items() if cells is not None}


def _board(walls: Mask, movement: Movement, **markers: object) -> _core.Board:
    """`markers` are any of start, finish and fire."""
    board = _core.Board(walls)
    cells = {
        name: (cells_of if name == "fire" else some_cells_of)(given, walls.shape, name)
        for name, given in markers.items()
    }
    try:
        if "start" in cells:
            board.set_starts(cells["start"])
        if "finish" in cells:
            board.set_finishes(cells["finish"])
        if "fire" in cells:
            board.set_fires(cells["fire"])
        if movement:
            set_movement(board, walls, movement)
    except Error as error:
        raise Error(in_rows_and_columns(str(error))) from None
    return board
