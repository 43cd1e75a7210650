"""Keywords as the text that gridtune.toml would hold, which the service checks for all."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

import numpy as np

from ._core import Error

Options: TypeAlias = dict[str, list[str]]
_Whole: TypeAlias = "float | np.integer[Any] | np.floating[Any]"
Target: TypeAlias = "_Whole | tuple[_Whole, _Whole | None] | range | str"
EditKinds: TypeAlias = Literal["auto", "remove", "add", "any"]
Strategy: TypeAlias = Literal["fewest", "canonical", "peel"]


def options_of(keywords: Mapping[str, object]) -> Options:
    """Leaves out those that are None."""
    return {name: _texts(name, value) for name, value in keywords.items() if value is not None}


def seconds_of(time_limit: float | None) -> float | None:
    if time_limit is None:
        return None
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        if not np.isnan(seconds := float(time_limit)):
            return seconds
    raise Error(f"time_limit must be a number of seconds, not {time_limit!r}")


def _texts(name: str, value: object) -> list[str]:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if name in ("length", "longest") and not isinstance(value, str):
        return [_target(name, value)]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [_text(name, value)]
    texts = [_text(name, each) for each in value]
    return [",".join(texts)] if name == "step_costs" else texts


def _text(name: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, float | np.floating) and float(value).is_integer():
        value = int(value)
    text = str(value).encode(errors="backslashreplace").decode()
    return text.replace("_", "-") if name == "diagonals" else text


def _target(name: str, value: object) -> str:
    match value:
        case range(step=1):
            ends: list[Any] = [value.start, value.stop - 1]
        case list() | tuple():
            ends = list(value)
        case _:
            ends = [value, value]
    if len(ends) == 2:
        least = _text(name, 0 if ends[0] is None else ends[0])
        most = _text(name, np.inf if ends[1] is None else ends[1])
        if least.isdecimal() and (most.isdecimal() or most == "inf"):
            return f"{least}..{most.removesuffix('inf')}"
    raise Error(f"{name} must be a whole number or a (least, most) pair, not {value!r}")
