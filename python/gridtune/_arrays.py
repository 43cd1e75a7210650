"""From whatever the caller has to arrays that the library can trust.

Each function returns a new array, so what another thread does to the original cannot matter.
"""

from __future__ import annotations

import re
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import Error, max_cells

Mask: TypeAlias = NDArray[np.bool_]
Cells: TypeAlias = NDArray[np.int32]
Shape: TypeAlias = tuple[int, ...]


def numbers_of(given: object, name: str) -> NDArray[Any]:
    """`given` as an array of any number type. This alone may not be a copy."""
    if type(given) is not np.ndarray and np.ma.is_masked(given):
        raise Error(f"{name} has masked values; say what they are, as with .filled(True)")
    try:
        array = np.asarray(given)
        if array.dtype.kind == "O" and given is not None:
            array = array.astype(np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise Error(f"{name} is not an array of numbers: {error}") from None
    if array.dtype.kind not in "biufc":
        raise Error(f"{name} must hold numbers or booleans, not {array.dtype.name}")
    return array


def require_board(shape: Shape) -> None:
    """Refuses a shape before anything of that size is made."""
    if len(shape) != 2:
        raise Error(f"walls must have two dimensions, but its shape is {shape}")
    if 0 in shape:
        raise Error(f"a board of shape {shape} has no cells")
    if shape[0] * shape[1] > max_cells:
        raise Error(f"a board of shape {shape} is past the limit of 2^28 cells")


def mask_of(array: NDArray[Any], name: str, first: int = 0) -> Mask:
    """Where `array` is true. If it is a slice of a batch, `first` is where that begins."""
    if array.dtype.kind in "fc" and (unknown := np.isnan(array)).any():
        index = np.unravel_index(unknown.argmax(), array.shape)
        raise Error(f"{name} has NaN at {(int(index[0]) + first, *map(int, index[1:]))}")
    return array.astype(np.bool_, order="C")


def walls_of(given: ArrayLike) -> Mask:
    array = numbers_of(given, "walls")
    require_board(array.shape)
    return mask_of(array, "walls")


def cells_of(given: object, shape: Shape, name: str, *, is_usually_mask: bool = False) -> Cells:
    """One cell, several or a mask, as an (n, 2) array of cells that are all on the board."""
    if _is_cell_on(given, shape):
        return np.array((given,), np.int32)
    array = np.array(numbers_of(_listed(given, name), name))
    is_list = array.ndim in (1, 2) and array.shape[-1] == 2 and array.dtype.kind != "b"
    # Only on a board two cells wide could the same numbers be either.
    if array.shape == shape and (is_usually_mask or not is_list):
        return np.argwhere(mask_of(array, name)).astype(np.int32, order="C")
    if array.size == 0:
        return np.empty((0, 2), np.int32)
    if not is_list:
        raise Error(
            f"{name} must be a (row, column), a list of those or a mask of shape {shape},"
            f" but its shape is {array.shape}"
        )

    cells = array.reshape(-1, 2)
    if cells.dtype.kind == "c" or (cells.dtype.kind == "f" and (cells != np.floor(cells)).any()):
        raise Error(f"the rows and columns of {name} must be whole numbers")
    is_off = ((cells < 0) | (cells >= shape)).any(axis=1)
    if is_off.any():
        cell = tuple(cells[is_off.argmax()].tolist())
        raise Error(f"{name} has the cell {cell}, which is off a board of shape {shape}")
    return cells.astype(np.int32, order="C")


def some_cells_of(given: object, shape: Shape, name: str) -> Cells:
    cells = cells_of(given, shape, name)
    if len(cells) == 0:
        raise Error(f"{name} has no cells")
    return cells


def in_rows_and_columns(text: str) -> str:
    """Rewrites each cell that the library names, as in "at 3,4" and "the start 3,4"."""
    return re.sub(r"\b(at|the [a-z]+) (\d+),(\d+)\b", r"\1 (\3, \2)", text)


def _listed(given: object, name: str) -> object:
    """The cells of a set, or of the rows and columns that `np.nonzero` gives; else `given`."""
    match given:
        case set():
            return list(given)
        case tuple((np.ndarray(shape=(count,)) as rows, np.ndarray() as columns)):
            if count == 2:
                raise Error(
                    f"{name} could be two cells, or the rows and the columns of two;"
                    " give a list of cells or a mask"
                )
            return list(zip(rows, columns, strict=True)) if columns.shape == (count,) else given
    return given


def _is_cell_on(given: object, shape: Shape) -> bool:
    """The usual case, which is decided in a tenth of the time that NumPy takes."""
    if type(given) is not tuple or len(given) != 2:
        return False
    row, column = given
    return type(row) is type(column) is int and 0 <= row < shape[0] and 0 <= column < shape[1]
