"""Keywords as the text that gridtune.toml would hold, which the service checks for all."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

import numpy as np

from ._core import Error

Options: TypeAlias = dict[str, list[str]]
Target: TypeAlias = int | tuple[int, int | None] | str
EditKinds: TypeAlias = Literal["auto", "remove", "add", "any"]
Strategy: TypeAlias = Literal["fewest", "canonical", "peel"]


def options_of(keywords: Mapping[str, object]) -> Options:
    """Leaves out those that are None."""
    return {name: _texts(name, value) for name, value in keywords.items() if value is not None}


def seconds_of(time_limit: float | None) -> float | None:
    try:
        return None if time_limit is None else float(time_limit)
    except (TypeError, ValueError, OverflowError):
        raise Error(f"time_limit must be a number of seconds, not {time_limit!r}") from None


def _texts(name: str, value: object) -> list[str]:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [_text(name, value)]
    if name in ("length", "longest"):
        return [_range(name, list(value))]
    texts = [_text(name, each) for each in value]
    return [",".join(texts)] if name == "step_costs" else texts


def _text(name: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    text = str(value).encode(errors="backslashreplace").decode()
    return text.replace("_", "-") if name == "diagonals" else text


def _range(name: str, ends: list[object]) -> str:
    if len(ends) != 2:
        raise Error(f"{name} must be a number or a (least, most) pair, not {len(ends)} values")
    least, most = ends
    is_open = most is None or (isinstance(most, float) and most == np.inf)
    return _text(name, f"{0 if least is None else least}..{'' if is_open else most}")
