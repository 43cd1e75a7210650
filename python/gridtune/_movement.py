"""How the player moves, from keywords."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Cells, Mask, Shape, cells_of, numbers_of, some_cells_of
from ._core import Board, Error, max_cost
from ._options import options_of


class Movement(TypedDict, total=False):
    """The keywords that say how the player moves. Without them a move goes up, down, left or right.

    Wherever cells are asked for, give one ``(row, column)``, a list of them, or a mask.
    """

    diagonals: Literal["never", "no-walls", "one-wall", "always"]
    """How many walls a diagonal move may pass."""
    step_costs: tuple[int, int]
    """Of a straight and a diagonal step."""
    cost: ArrayLike | Mapping[int, ArrayLike]
    """Entering a cell costs this many times the step: a number for each, or ``{3: cells}``."""
    no_entry: Mapping[str, ArrayLike]
    """The sides through which cells cannot be entered, as in ``{"left,up": cells}``."""
    no_exit: Mapping[str, ArrayLike]
    """Those through which they cannot be left."""
    fence: Mapping[str, ArrayLike]
    """Those that are crossed in neither direction."""
    link: Sequence[tuple[ArrayLike, ArrayLike]]
    """Pairs of cells: one step leads from any of the first to any of the second."""
    key: Sequence[tuple[ArrayLike, ArrayLike]]
    """Pairs of cells: the second are doors, which open once one of the first has been stood on."""
    via: Sequence[ArrayLike]
    """Waypoints: a route stands on one cell of each, in this order."""


def set_movement(board: Board, walls: Mask, movement: Movement) -> None:
    if unknown := sorted(movement.keys() - Movement.__optional_keys__):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    shape = walls.shape
    board.set_movement(
        options_of({name: movement.get(name) for name in ("diagonals", "step_costs")}),
        _terrain(movement.get("cost"), walls),
        _sides(movement.get("no_entry"), shape, "no_entry"),
        _sides(movement.get("no_exit"), shape, "no_exit"),
        _sides(movement.get("fence"), shape, "fence"),
        _pairs(movement.get("link"), shape, "link"),
        _pairs(movement.get("key"), shape, "key"),
        [some_cells_of(each, shape, "via") for each in _items(movement.get("via"), 1, "via")],
    )


def _terrain(cost: object, walls: Mask) -> list[tuple[int, Cells]]:
    if cost is None:
        return []
    if not isinstance(cost, Mapping):
        factors = np.array(numbers_of(cost, "cost"))
        if factors.shape != walls.shape:
            raise Error(f"cost must have the shape {walls.shape}, not {factors.shape}")
        # People give a wall 0, infinity or NaN; but a cost counts there if the wall is removed.
        factors[walls & ~(np.isfinite(factors) & (factors.real >= 1))] = 1
        distinct = [_factor(each) for each in np.unique(factors).tolist()]
        if len(distinct) > 256:
            raise Error("there are more than 255 costs of terrain")
        cost = {each: factors == each for each in distinct if each != 1}
    return [(_factor(each), cells_of(cells, walls.shape, "cost")) for each, cells in cost.items()]


def _factor(value: Any) -> int:
    if isinstance(value, int | float | np.integer) and 1 <= value <= max_cost and value % 1 == 0:
        return int(value)
    raise Error(f"a cost must be a whole number from 1 to {max_cost:,}, not {value!r}")


def _sides(given: object, shape: Shape, name: str) -> list[tuple[str, Cells]]:
    if given is None:
        return []
    if not isinstance(given, Mapping) or not all(isinstance(sides, str) for sides in given):
        raise Error(f"{name} must give cells by their sides, as in {{'left,up': cells}}")
    return [
        (ascii(sides).strip("'"), cells_of(cells, shape, name)) for sides, cells in given.items()
    ]


def _pairs(given: object, shape: Shape, name: str) -> list[tuple[Cells, Cells]]:
    pairs = []
    for pair in _items(given, 2, name):
        if not isinstance(pair, Sequence | np.ndarray) or len(pair) != 2:
            raise Error(f"{name} must be a list of pairs, as in [((0, 0), (5, 5))]")
        pairs.append((cells_of(pair[0], shape, name), cells_of(pair[1], shape, name)))
    return pairs


def _items(given: Any, depth: int, name: str) -> list[Any]:
    """A list as it is; or a list of `given` alone, if its numbers lie only `depth` deep."""
    if given is None:
        return []
    if not isinstance(given, Iterable) or isinstance(given, str | Mapping):
        raise Error(f"{name} must be a list, not {type(given).__name__}")
    is_mask = isinstance(given, np.ndarray) and given.dtype == np.bool_ and given.ndim == 2
    items = list(np.atleast_1d(given) if isinstance(given, np.ndarray) else given)
    first: object = items
    for _ in range(depth):
        first = first[0] if isinstance(first, Sequence | np.ndarray) and len(first) > 0 else None
    return [items] if is_mask or isinstance(first, int | np.integer) else items
