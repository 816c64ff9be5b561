"""Separate points, and straight lines that mark a position."""

from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer, evenly_weighted, finite, thinned, tops
from grader.kinds.drawing.lines import MAX_POINTS, subdivided
from grader.kinds.drawing.seen import Axes, Floats, SeenSeries
from grader.kinds.drawing.slips import list_slip

_MAX_EXPLAINED = 40


class Points(Layer):
    """Separate points, as in a scatter plot."""

    noun, data = "points", "[xs, ys]"
    shapes = ("dots", "line", "bars")

    def read(self, data: Any) -> None:
        xs, ys = data
        self.points = np.column_stack([finite(xs), finite(ys)])
        size = np.ptp(self.points, axis=0)
        self.size = np.where(size > 0, size, np.maximum(np.abs(self.points).max(axis=0), 1e-300))

    def extent(self) -> Floats:
        return self.points

    def draw(self, axes: Any, colour: str) -> None:
        axes.scatter(*self.points.T, color=colour, label=self.label)

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        fitting = self._fitting(candidates)
        is_whole = fitting and self._among(self.points, np.vstack([*map(tops, fitting)]))
        return fitting if is_whole else []

    def landmarks(self, found: list[SeenSeries], axes: Axes) -> Floats:
        return evenly_weighted(self.points[:, ::-1] if found[0].is_sideways else self.points)

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        expected = self.points[np.lexsort(self.points.T[::-1])]
        for series in _with_step_corners(candidates[:_MAX_EXPLAINED]):
            drawn = tops(series)
            if len(drawn) != len(expected):
                continue
            if self._among(expected, drawn[:, ::-1]):
                return "transposed"
            x, y = drawn[np.lexsort(drawn.T[::-1])].T
            same_x, same_y = (np.abs(np.c_[x, y] - expected) <= self.within * self.size).all(axis=0)
            if same_x and not np.ptp(y):
                return "flat"
            if same_x and (flaw := list_slip(y, expected[:, 1])):
                return flaw
            if same_y and x[0] in (0, 1) and (np.diff(x) == 1).all():
                return "no-coordinates"
            if same_y:
                return "shifted" if np.ptp(x - expected[:, 0]) < 0.1 * self.size[0] else "stretched"
        return "too-short" if self._fitting(candidates) else None

    def outlines(self, axes: Axes) -> list[Floats]:
        return [np.array([point, point]) for point in thinned(self.points, MAX_POINTS)]

    def _fitting(self, candidates: list[SeenSeries]) -> list[SeenSeries]:
        """One scatter may hold the points of several layers, told apart by colour."""
        allowed = np.vstack([peer.points for peer in self.peers])
        ours = [one for one in _with_step_corners(candidates) if self._among(tops(one), allowed)]
        return [one for one in ours if self._among(tops(one), self.points, any)]

    def _among(self, points: Floats, others: Floats, how_many: Any = all) -> bool:
        gaps = (np.abs(others - point) / self.size for point in thinned(points, MAX_POINTS))
        return bool(how_many(gap.max(axis=1).min() <= self.within for gap in gaps))


def _with_step_corners(candidates: list[SeenSeries]) -> list[SeenSeries]:
    """A line of steps has its points at every other corner. It may first rise from the ground."""
    corners = [
        one.with_points(one.points[start::2])
        for one in candidates
        if one.shape == "line" and len(one.points) > 4
        if (np.diff(one.points, axis=0) == 0).any(axis=1).all() and np.ptp(one.points, axis=0).all()
        for start in range(3)
    ]
    return [*candidates, *corners]


class Vertical(Layer):
    """A line that marks a position."""

    noun, data = "vertical line", "a number"
    family = "rule"
    shapes = ("line",)
    least_in_view = 0.01
    axis = 0

    def read(self, data: Any) -> None:
        self.position = float(finite(data))

    def figures_of_note(self) -> list[float]:
        return [self.position]

    def extent(self) -> Floats:
        return np.roll([[self.position, np.nan]], self.axis)

    def draw(self, axes: Any, colour: str) -> None:
        rule = axes.axhline if self.axis else axes.axvline
        rule(self.position, color=colour, linestyle="--", label=self.label)

    def is_attempt(self, series: SeenSeries) -> bool:
        size = np.ptp(series.points, axis=0)
        return bool(size[self.axis] <= 1e-12 * abs(self.position) and size[1 - self.axis] > 0)

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        low, high = axes.limits[2 * self.axis : 2 * self.axis + 2]
        allowed = self.within * min(abs(high - low), abs(self.position) or np.inf)
        lines = filter(self.is_attempt, candidates)
        return [one for one in lines if abs(one.points[0, self.axis] - self.position) <= allowed]

    def landmarks(self, found: list[SeenSeries], axes: Axes) -> Floats:
        longest = max(found, key=lambda one: np.ptp(one.points, axis=0).max()).points.copy()
        longest[:, self.axis] = longest[0, self.axis]
        return evenly_weighted(subdivided(longest))

    def rivalry(self, other: SeenSeries, found: list[SeenSeries]) -> float:
        """Short lines, as in a rug, mark no position."""
        length = max(np.ptp(one.points[:, 1 - self.axis]) for one in found)
        return float(self.is_attempt(other) and np.ptp(other.points[:, 1 - self.axis]) > length / 2)

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        if any(map(self.is_attempt, candidates)):
            return "shifted"
        turned = [one.with_points(one.points[:, ::-1]) for one in candidates]
        return "transposed" if self.find(turned, axes) else None

    def outlines(self, axes: Axes) -> list[Floats]:
        ends = axes.limits[:2] if self.axis else axes.limits[2:]
        line = np.array([[self.position, reach] for reach in np.linspace(*ends, 3)])
        return [line[:, ::-1] if self.axis else line]


class Horizontal(Vertical):
    """A horizontal line."""

    noun = "horizontal line"
    axis = 1
