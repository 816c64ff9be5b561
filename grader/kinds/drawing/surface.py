"""Smooth functions of two variables, drawn as surfaces or contours."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from grader.kinds.drawing.fields import MAX_EXPLAINED, PlaneLayer, interpolated, shades
from grader.kinds.drawing.layer import distinct, evenly_weighted, thinned
from grader.kinds.drawing.seen import Axes, Floats, SeenSeries, grid_points
from grader.kinds.drawing.slips import ShapeMoments, first_slip, quadric, value_slip

_MIN_POINTS = 20


class Surface(PlaneLayer):
    """A smooth function, as a surface, wireframe, heat map or contours, on any grid."""

    noun = "surface"
    shapes = ("grid", "mesh", "contours", "line")

    def draw(self, axes: Any, colour: str) -> None:
        levels = np.linspace(self.z.min(), self.z.max(), 8)[1:-1]
        if np.ptp(levels):
            shade = "black" if axes.collections and not axes.lines else colour
            axes.contour(self.x, self.y, self.z, levels, colors=shade, linewidths=1.2)
            axes.plot([], [], color=shade, label=self.label)
        else:
            axes.pcolormesh(self.x, self.y, self.z, shading="nearest", cmap=shades(colour))

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        fields = [one for one in candidates if one.shape != "line" and not one.is_contoured]
        return super().find(fields, axes) or self._level_lines(candidates)

    def is_attempt(self, series: SeenSeries) -> bool:
        is_ring = series.level is None and np.allclose(series.points[0], series.points[-1])
        return series.shape != "line" or (is_ring and len(series.points) > _MIN_POINTS)

    def rivalry(self, other: SeenSeries, found: list[SeenSeries]) -> float:
        return float(other.shape != "line")

    def landmarks(self, found: list[SeenSeries], axes: Axes) -> Floats:
        if self._is_hill:
            return grid_points(self.x, self.y, self.z - self.z.min())
        drawn = np.vstack([one.points[:, :2] for one in found])
        return evenly_weighted(drawn)

    def fits(self, series: SeenSeries) -> bool:
        return self._has_values(series) and self._shortcoming(series) is None

    def distortion(self, attempts: list[SeenSeries]) -> str | None:
        for series in attempts:
            if self._has_values(series):
                return self._shortcoming(series)
            points = thinned(series.points, 2000)
            expected = self.at(points)
            if np.abs(points[:, 2] - np.nan_to_num(expected)).max() < self.within * np.ptp(self.z):
                return "too-coarse" if len(distinct(points)) < 100 else "too-short"
            total = np.nansum([peer.at(points) for peer in self.peers], axis=0)
            is_total = np.abs(points[:, 2] - total).max() < 0.05 * np.ptp(self.z) < np.ptp(total)
            if is_total and np.nanmax(total - np.nan_to_num(expected)) > 0.1 * np.ptp(self.z):
                return "added"
            is_known = np.isfinite(expected)
            if flaw := value_slip(points[is_known, 2], expected[is_known]):
                return flaw
        bell = _bell(self.points)
        for points in (thinned(one.points, 2000) for one in attempts if bell):
            # The logarithm of a bell is nowhere near the bell, so `value_slip` may not see it.
            shape = quadric(points[:, :2], np.exp(points[:, 2].clip(-700, 700)))
            if bell and shape and shape.agree(bell, 0.1):
                return "log-scale"
        return bell and first_slip([_bell(one.points) for one in attempts], bell, 0.1)

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        if flaw := super().slip([one for one in candidates if not one.is_contoured], axes):
            return flaw
        left, right, bottom, top = axes.limits
        if (left, bottom, right % 1, top % 1) == (0, 0, 0, 0) and not axes.in_view(
            self.points
        ).all():
            return "no-coordinates" if any(one.shape == "contours" for one in candidates) else None
        rings, bell = [one for one in candidates if one.shape == "line"], _bell(self.points)
        shapes = [quadric(one.points) for one in rings[:MAX_EXPLAINED] if one.level is None]
        return bell and first_slip(shapes, bell, 0.1)

    def figures_of_note(self) -> list[float]:
        return [*self.points[self.points[:, 2].argmax(), :2]]

    @cached_property
    def _is_hill(self) -> bool:
        border = np.concatenate([self.z[0], self.z[-1], self.z[:, 0], self.z[:, -1]])
        return bool(border.max() - self.z.min() < 0.1 * np.ptp(self.z))

    def _has_values(self, series: SeenSeries) -> bool:
        points = thinned(series.points, 5000)
        expected = self.at(points)
        is_known, size = np.isfinite(expected), np.ptp(self.z) or 1
        if is_known.sum() < (_MIN_POINTS // 2 if series.shape == "contours" else _MIN_POINTS):
            return False
        readings = chain([expected], self._other_readings(series, points))
        errors = (np.abs(points[:, 2] - np.where(np.isnan(one), expected, one)) for one in readings)
        share, factor = (0.95, 3) if series.shape == "contours" else (0.995, 2)
        # A low plain fits any peak that lies elsewhere, so the drawing must climb it too.
        climb = np.ptp(np.append(expected[is_known], self.z.min())) / size
        climbs = climb >= (0.1 if series.shape == "contours" else 0.5) or not np.ptp(self.z)
        allowed = factor * self.within * size
        return climbs and any(np.quantile(one[is_known], share) <= allowed for one in errors)

    def _other_readings(self, series: SeenSeries, points: Floats) -> Iterator[Floats]:
        """What else the heights at some of a right drawing's points may be."""
        if len(self.peers) > 1:  # Opaque surfaces look the same as the highest of them.
            yield np.fmax.reduce([peer.at(points) for peer in self.peers])
        if series.shape == "contours" and (grid := self._their_grid(points)):
            yield interpolated(*grid, points)
        if series.shape == "grid":  # `imshow` is mostly given the outermost points as its edges.
            middle = series.points[:, :2].mean(axis=0)
            counts = np.array([len(np.unique(axis)) for axis in series.points.T[:2]])
            yield self.at(middle + (points[:, :2] - middle) * counts / (counts - 1))

    def _their_grid(self, points: Floats) -> tuple[Floats, Floats, Floats] | None:
        """The function on the grid from which a student's contours were interpolated.

        Each of their points lies on a line of that grid, so its lines are the values that repeat.
        """
        lines = []
        for values in distinct(points).T[:2]:
            values, counts = np.unique(values.round(9), return_counts=True)
            if len(repeated := values[counts > 1]) < 2:
                return None
            step = np.median(np.diff(repeated))
            count = min(round(np.ptp(repeated) / step), 300)
            lines.append(repeated[0] + step * np.arange(-2, count + 3))
        nodes = grid_points(lines[0], lines[1], np.zeros(len(lines[0]) * len(lines[1])))
        heights = np.nan_to_num(self.at(nodes), nan=self.z.min()).reshape(len(lines[1]), -1)
        return lines[0], lines[1], heights

    def _shortcoming(self, series: SeenSeries) -> str | None:
        """What is wrong with a drawing that is right as far as it goes."""
        if not self._is_hill:
            return None
        foot = self.z.min() + 0.1 * np.ptp(self.z)
        if series.shape != "contours":
            if len(distinct(series.points[self.at(series.points) > foot])) < 5:
                return "too-coarse"
        elif (grid := self._their_grid(thinned(series.points, 5000))) and (
            grid[2] > foot
        ).sum() < 5:
            return "too-coarse"
        return None if self._takes_in_the_hill(series) else "too-short"

    def _takes_in_the_hill(self, series: SeenSeries) -> bool:
        """Whether the drawing goes all round the summit."""
        heights = (self.points[:, 2] - self.z.min()) / np.ptp(self.z)
        summit, drawn = self.points[heights > 0.75, :2], series.points[:, :2]
        inside = ((summit >= drawn.min(axis=0)) & (summit <= drawn.max(axis=0))).all(axis=1)
        return bool(inside.mean() >= 0.8)

    def _level_lines(self, candidates: list[SeenSeries]) -> list[SeenSeries]:
        """Rings round a hill, as at 1, 2 and 3 σ, which are its contours however they were made."""
        rings, depths = [], []
        for line in (one for one in candidates if one.shape == "line" and self._is_hill):
            heights = (self.at(thinned(line.points, 100)) - self.z.min()) / np.ptp(self.z)
            # For a bell, this is the distance from the centre in standard deviations.
            distances = np.sqrt(-2 * np.log(heights))
            depth = float(np.median(distances))
            if len(heights) < _MIN_POINTS // 2 or not np.ptp(distances) < 0.1 + 0.05 * depth:
                continue
            meanings = np.array([depth, depth**2, depth**2 / 2])
            if line.level is None or np.isclose(line.level, meanings, rtol=0.1).any():
                rings.append(line)
                depths.append(depth)
        if len(rings) < 2 or np.ptp(depths) < 0.3:
            return []
        whole = rings[0].with_points(np.vstack([ring.points for ring in rings]))
        return rings if self._takes_in_the_hill(whole) else []


def _bell(points: Floats) -> ShapeMoments | None:
    """The centre and covariance, if the heights are those of a bell."""
    high = thinned(points[points[:, 2] > 0.05 * np.abs(points[:, 2]).max()], 2000)
    return quadric(high[:, :2], high[:, 2])
