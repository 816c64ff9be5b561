"""Shapes that a centre and a covariance describe: ellipsoids, and clouds of random draws."""

from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer, evenly_weighted, finite
from grader.kinds.drawing.lumps import has_repeats
from grader.kinds.drawing.seen import Axes, Floats, SeenSeries
from grader.kinds.drawing.slips import ShapeMoments, first_slip, quadric

_FEWEST_DRAWS = 100


class _Gaussian(Layer):
    data = "[centre, covariance]"

    def read(self, data: Any) -> None:
        self.moments = ShapeMoments(*map(finite, data))
        self.is_3d = self.fills_its_panel = len(self.moments.centre) == 3
        self.stretch = np.linalg.cholesky(self.moments.covariance)

    def extent(self) -> Floats:
        spread = np.sqrt(np.diag(self.moments.covariance))
        return np.asarray(self.moments.centre + np.outer([-3, 3], spread))[:, :2]

    def figures_of_note(self) -> list[float]:
        return [*self.moments.centre]

    def landmarks(self, found: list[SeenSeries], axes: Axes) -> Floats:
        return evenly_weighted(np.vstack([one.points for one in found]))


class Ellipsoid(_Gaussian):
    """The surface one standard deviation from the centre, in three dimensions."""

    noun = "ellipsoid"
    shapes = ("mesh", "cloud")

    def draw(self, axes: Any, colour: str) -> None:
        turn, tilt = np.meshgrid(np.linspace(0, 2 * np.pi, 30), np.linspace(0, np.pi, 15))
        ball = np.dstack([np.cos(turn) * np.sin(tilt), np.sin(turn) * np.sin(tilt), np.cos(tilt)])
        surface = (self.moments.centre + ball @ self.stretch.T).T
        axes.plot_wireframe(*surface, color=colour, linewidth=0.6, label=self.label)

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        """A wireframe may be drawn line by line."""
        found = self._on_it(candidates)
        ball = np.vstack([np.zeros((1, 3)), *map(self._on_unit_ball, found)])
        return found if len(ball) > 20 and np.ptp(ball, axis=0).min() > 1.6 else []

    def rivalry(self, other: SeenSeries, found: list[SeenSeries]) -> float:
        return float(other.shape == "mesh")

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        if any(len(one.points) > 20 for one in self._on_it(candidates)):
            return "too-short"
        return first_slip([quadric(one.points) for one in candidates[:6]], self.moments, 0.05)

    def _on_it(self, candidates: list[SeenSeries]) -> list[SeenSeries]:
        radii = (np.linalg.norm(self._on_unit_ball(one), axis=1) for one in candidates)
        pairs = zip(candidates, radii, strict=True)
        return [one for one, radius in pairs if np.abs(radius - 1).max() <= 2 * self.within]

    def _on_unit_ball(self, series: SeenSeries) -> Floats:
        return np.asarray((series.points - self.moments.centre) @ np.linalg.inv(self.stretch).T)


class Cloud(_Gaussian):
    """A scatter of the student's own random draws, in two or three dimensions."""

    noun = "cloud of points"

    def read(self, data: Any) -> None:
        super().read(data)
        self.shapes = ("cloud",) if self.is_3d else ("dots",)
        self.fewest = self.demands.draws or _FEWEST_DRAWS

    def draw(self, axes: Any, colour: str) -> None:
        draws = np.random.default_rng(0).multivariate_normal(*self.moments, max(self.fewest, 1000))
        axes.scatter(*draws.T, s=3, color=colour, alpha=0.5, label=self.label)

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        """The draws may be split, say to colour those inside an ellipse."""
        groups = [[one] for one in candidates] + [candidates]
        enough = (g for g in groups if sum(max(s.count, len(s.points)) for s in g) >= self.fewest)
        return next((group for group in enough if self._is_alike(group)), [])

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        clouds = [one for one in candidates if len(one.points) >= 10]
        if any(len(one.points) < self.fewest and self._is_alike([one]) for one in clouds):
            return "too-few-draws"
        slips = (first_slip([_spread([one])], self.moments, _noise([one]) / 1.5) for one in clouds)
        return next(filter(None, slips), None)

    def is_lumpy(self, found: list[SeenSeries]) -> bool:
        # A scatter in several colours is read both whole and colour by colour.
        wholes = {one.artist: one.points for one in sorted(found, key=lambda one: one.count)}
        return has_repeats(np.vstack([*wholes.values()]))

    def _is_alike(self, group: list[SeenSeries]) -> bool:
        return _spread(group).agree(self.moments, _noise(group))


def _spread(group: list[SeenSeries]) -> ShapeMoments:
    points = np.vstack([one.points for one in group])
    return ShapeMoments(points.mean(axis=0), np.cov(points.T, bias=True))


def _noise(group: list[SeenSeries]) -> float:
    """Five and a half standard errors of a variance, the noisiest of the statistics."""
    return float(5.5 * (2 / sum(len(one.points) for one in group)) ** 0.5)
