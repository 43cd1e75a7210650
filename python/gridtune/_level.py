"""Levels in files."""

from __future__ import annotations

import os
import warnings
from typing import Any, TypeVar

from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import Cells, Mask, cells_of
from ._boards import measures_of
from ._core import Error
from ._options import EditKinds, Strategy, Target, options_of, seconds_of
from ._results import Measures, Tuning, tuning_of

_Array = TypeVar("_Array", bound=NDArray[Any])

# The options that take cells as well as selectors.
_ROLES = ("start", "finish", "fire", "lock", "unlock", "edit_only")


def load(
    path: str | os.PathLike[str],
    *,
    config: str | os.PathLike[str] | None = None,
    no_config: bool = False,
    **options: object,
) -> Level:
    """Reads a level from any file that the command line can.

    The options are the keys of gridtune.toml with underscores, as in
    ``load("town.tmx", walls="layer:Collision", diagonals="no-walls")``. A list gives one several
    times. Those for markers and locks also take a ``(row, column)``, a list of them or a
    mask, instead of selectors.

    The nearest gridtune.toml applies, unless `config` names another or `no_config` is true.
    """
    return Level(
        _whole_path(path), None if config is None else _whole_path(config), bool(no_config), options
    )


class Level:
    """A level from `load`. `tune` changes it, and `save` writes the changes to a file.

    Its arrays are read-only. A maze with thin walls shows with a cell for each room, wall and
    corner, but its lengths count rooms.
    """

    notes: list[str]
    """What was chosen or skipped on your behalf as it was read."""
    _file: _core.File
    _board: _core.Board

    def __init__(
        self, path: bytes, config: bytes | None, no_config: bool, options: dict[str, object]
    ) -> None:
        self._path, self._config, self._no_config = path, config, no_config
        cells = {name: options.pop(name) for name in _ROLES if _is_cells(options.get(name))}
        self._options = options_of(options)
        self._read()
        if cells:
            # Only now is it known where the file has its cell (0, 0).
            self._options |= {name: self._selectors(each, name) for name, each in cells.items()}
            self._read()

    @property
    def walls(self) -> Mask:
        return _read_only(self._board.walls())

    @property
    def starts(self) -> Cells:
        """An (n, 2) array, as are `finishes` and `fires`."""
        return _read_only(self._board.starts())

    @property
    def finishes(self) -> Cells:
        return _read_only(self._board.finishes())

    @property
    def fires(self) -> Cells:
        return _read_only(self._board.fires())

    @property
    def length(self) -> int | None:
        """Of the shortest route, by the level's own rules of movement."""
        return self._board.length()

    def measure(self) -> Measures:
        """As `gridtune.measure`, by the level's own rules of movement."""
        return measures_of(self._board)

    def tune(
        self,
        *,
        length: Target | None = None,
        longest: Target | None = None,
        connect: bool | None = None,
        locked: ArrayLike | None = None,
        free_edge: bool | None = None,
        allow_pinches: bool | None = None,
        seed: int | None = None,
        edits: EditKinds | None = None,
        effort: float | None = None,
        alternatives: int | None = None,
        strategy: Strategy | None = None,
        time_limit: float | None = None,
        repaint: bool | None = None,
    ) -> Tuning:
        """As `gridtune.tune`, and makes the edits in this level. No file changes until `save`.

        What is left as None comes from `load` or gridtune.toml. With `repaint`, it makes only edits
        that the game's art can show, and `save` changes the art too.
        """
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
        if repaint is not None:
            self._file = self._file.repainting(bool(repaint), self.notes)
            self._options |= options_of({"repaint": bool(repaint)})
        board = held = self._board
        if locked is not None:
            cells = cells_of(locked, self.walls.shape, "locked", is_usually_mask=True)
            held = board.with_locks(cells)
        self._board, fields = self._file.tune(
            board, held, options_of(options), seconds_of(time_limit)
        )
        return tuning_of(fields)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the level in the format that it came in, with all but the edits as they were.

        `path` may be the level's own file, unless someone else has changed that since it was read.
        Warns of anything to look at, such as art that no longer matches the walls.
        """
        notes: list[str] = []
        if self._file.save(self._board, _whole_path(path), notes):
            self._read()
        for note in notes:
            warnings.warn(note, stacklevel=2)

    def png(self) -> bytes:
        """The level in its own art with its route, as the bytes of a file."""
        return self._file.drawing(self._board).png()

    _repr_png_ = png

    def __repr__(self) -> str:
        return f"<gridtune.Level {os.fsdecode(self._path)!r} of shape {self.walls.shape}>"

    def _read(self) -> None:
        self.notes = []
        self._file = _core.File.open(
            self._path, self._options, self._config, self._no_config, self.notes
        )
        self._board = self._file.board()

    def _selectors(self, given: object, name: str) -> list[str]:
        cells = cells_of(given, self.walls.shape, name, is_usually_mask=name == "lock")
        if self._file.has_thin_walls():
            if (cells % 2 == 0).any():
                raise Error(f"{name} must be rooms, whose rows and columns are both odd")
            cells //= 2
        top, left = self._file.origin()
        return [f"{column + left},{row + top}" for row, column in cells.tolist()] or ["none"]


def _whole_path(path: str | os.PathLike[str]) -> bytes:
    """A level may be saved after the working folder has changed."""
    if not isinstance(path, str | bytes | os.PathLike) or b"\0" in os.fsencode(path):
        raise Error(f"{path!r} is not the name of a file")
    return os.path.join(os.getcwdb(), os.fsencode(path))


def _is_cells(value: object) -> bool:
    if isinstance(value, list | tuple):
        return not all(isinstance(each, str) for each in value)
    return value is not None and not isinstance(value, str)


def _read_only(array: _Array) -> _Array:
    array.flags.writeable = False
    return array
