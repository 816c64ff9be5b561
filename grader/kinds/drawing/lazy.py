"""Figures that take no thought, for `verify` to try on an author's questions."""

from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer
from grader.kinds.drawing.seen import Floats, grid_points

_FAN = 100


def lazy_figures(layers: list[Layer]) -> dict[str, dict[str, Any]]:
    """Each as the probe would report it, over the range of the key, under its description."""
    known = np.vstack([layer.extent() for layer in layers])
    (left, bottom), (right, top) = np.fmin.reduce(known), np.fmax.reduce(known)
    left, right = _widened(left, right)
    bottom, top = _widened(bottom, top)
    xs, ys, width = np.linspace(left, right, 50), np.linspace(bottom, top, 50), right - left

    def flat(y: float) -> tuple[str, Floats]:
        return "line", np.column_stack([xs, np.full(len(xs), y)])

    def upright(x: float) -> tuple[str, Floats]:
        return "line", np.array([[x, bottom], [x, top]])

    huge = left + width * np.array([-4, -1, 2, 5])
    drawings = {
        "a blank figure": [],
        "a flat line": [flat(0), flat((bottom + top) / 2)],
        "one straight line from corner to corner": [("line", np.column_stack([xs, ys]))],
        "a fan of guesses": [
            *map(flat, np.linspace(bottom, top, _FAN)),
            *map(upright, np.linspace(left, right, _FAN)),
        ],
        "one huge bin": [("bars", np.column_stack([huge[:-1], huge[1:], [0, top, 0]]))],
        "an empty heat map": [("grid", grid_points(xs, ys, np.zeros(len(xs) * len(ys))))],
    }
    limits = (left - width, right + width, min(bottom, 0), max(top, 0))
    return {name: _figure(series, limits) for name, series in drawings.items()}


def _widened(low: float, high: float) -> tuple[float, float]:
    """A range, even round a single value, which is then not its middle."""
    if not np.isfinite(low):
        return 0, 1
    return (low, high) if high > low else (low - (abs(low) or 1), low + 2 * (abs(low) or 1))


def _figure(series: list[tuple[str, Floats]], limits: tuple[float, ...]) -> dict[str, Any]:
    drawn = [
        {"shape": shape, "points": points, "artist": number}
        for number, (shape, points) in enumerate(series)
    ]
    return {"sheets": [{"axes": [{"series": drawn, "limits": limits}]}]}
