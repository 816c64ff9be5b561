"""Values over a plane, and shapes in space."""

from typing import Any

import numpy as np

from grader.kinds.drawing.bars import MAX_MISPLACED
from grader.kinds.drawing.layer import Layer, finite, thinned, without_gaps
from grader.kinds.drawing.seen import Axes, Floats, Grid

_MIN_POINTS = 20
# Contours are interpolated on the student's grid, so they get this many times the allowance.
_CONTOUR_FACTOR = 5


class _Field(Layer):
    data = "[xs, ys, values], with one row of values for each y"

    def read(self, data: Any) -> None:
        self.x, self.y, self.z = map(finite, data)
        if self.z.shape != (len(self.y), len(self.x)) or min(self.z.shape) < 2:
            raise ValueError

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.grids or axes.surfaces)

    def draw(self, axes: Any) -> None:
        axes.pcolormesh(self.x, self.y, self.z, shading="nearest")

    def at(self, x: Floats, y: Floats) -> Floats:
        """Interpolated, and NaN outside the reference's grid."""
        from scipy.ndimage import map_coordinates

        rows, columns = (
            np.interp(values, axis, np.arange(len(axis)), left=np.nan, right=np.nan)
            for values, axis in ((y, self.y), (x, self.x))
        )
        heights = map_coordinates(self.z, np.nan_to_num([rows, columns]), order=1, mode="nearest")
        return np.where(np.isnan(rows + columns), np.nan, heights)

    def point_sets(self, axes: Axes) -> list[Floats]:
        return axes.surfaces + [_as_points(grid) for grid in _grids(axes) if grid.is_placed]


class Cells(_Field):
    """A table of values on known cells, as in a 2-D histogram."""

    noun = "grid of values"

    def is_in(self, axes: Axes) -> bool:
        allowed = self.within * np.abs(self.z).max()
        unplaced = (np.nan_to_num(grid.z) for grid in _grids(axes) if not grid.is_placed)
        if any(
            z.shape == self.z.shape and np.abs(z - self.z).max() <= allowed
            for u in unplaced
            for z in (u, u.T)
        ):
            return True
        return any(self._fits(points, allowed) for points in self.point_sets(axes))

    def _fits(self, points: Floats, allowed: float) -> bool:
        """Each point goes to its cell. A cell with none is empty, as `cmin` or `bar3d` leave it."""
        points = without_gaps(points)
        columns, rows = (
            _cell_of(points[:, number], axis) for number, axis in enumerate((self.x, self.y))
        )
        inside = (columns >= 0) & (rows >= 0)
        drawn = np.zeros_like(self.z)
        drawn[rows[inside], columns[inside]] = points[inside, 2]
        stray = np.abs(points[~inside, 2]).max(initial=0)
        return bool(max(np.abs(drawn - self.z).max(), stray) <= allowed)


class Surface(_Field):
    """A smooth function, as a surface, wireframe, heat map or contours, on any grid."""

    noun = "surface"

    def is_in(self, axes: Axes) -> bool:
        return any(self._fits(thinned(without_gaps(p), 5000)) for p in self.point_sets(axes))

    def _fits(self, points: Floats) -> bool:
        expected = self.at(points[:, 0], points[:, 1])
        points, expected = points[np.isfinite(expected)], expected[np.isfinite(expected)]
        if len(points) < _MIN_POINTS:
            return False
        errors = np.abs(points[:, 2:] - expected[:, None]).min(axis=1) / (np.ptp(self.z) or 1)
        # A low plain fits any peak that lies elsewhere, so the drawing must climb it too.
        climbs = np.ptp([*expected, self.z.min()]) >= 0.5 * np.ptp(self.z)
        is_contours = len(np.unique(points[:, 2])) <= len(points) / 8
        allowed = self.within * (_CONTOUR_FACTOR if is_contours else 2)
        return bool(climbs and np.quantile(errors, 0.95 if is_contours else 0.995) <= allowed)


class Density2D(_Field):
    """A 2-D histogram of the student's own random draws, on any bins."""

    noun = "2-D histogram"

    def draw(self, axes: Any) -> None:
        points = _as_points(Grid(x=list(self.x), y=list(self.y), z=self.z))
        rng, steps = np.random.default_rng(0), [np.diff(self.x).mean(), np.diff(self.y).mean()]
        draws = rng.choice(points[:, :2], 10_000, p=points[:, 2] / points[:, 2].sum())
        axes.hist2d(*(draws + rng.uniform(-0.5, 0.5, draws.shape) * steps).T, bins=25)

    def is_in(self, axes: Axes) -> bool:
        expected = _moments(_as_points(Grid(x=list(self.x), y=list(self.y), z=self.z)))
        for points in (without_gaps(points) for points in self.point_sets(axes)):
            if len(points) >= _MIN_POINTS and points[:, 2].sum() > 0 and self._is_rough(points):
                mean, covariance = _moments(points)
                # Binning adds a twelfth of the squared width to each variance.
                widths = [
                    np.diff(np.unique(axis.round(6)), append=np.inf).min() for axis in points.T[:2]
                ]
                blur = np.diag(np.square(widths) / 12)
                if _agree((mean, covariance - blur), expected, 1.5 * MAX_MISPLACED):
                    return True
        return False

    def _is_rough(self, points: Floats) -> bool:
        """Draws scatter about the density. A plot of the density itself does not."""
        errors = np.nan_to_num(points[:, 2] - self.at(points[:, 0], points[:, 1]))
        return bool(np.abs(errors).max() > self.within * self.z.max())


class _Gaussian(Layer):
    data = "[centre, covariance]"

    def read(self, data: Any) -> None:
        self.centre, self.covariance = map(finite, data)
        self.is_3d = len(self.centre) == 3
        self.whiten = np.linalg.inv(np.linalg.cholesky(self.covariance))


class Ellipsoid(_Gaussian):
    """The surface one standard deviation from the centre, in three dimensions."""

    noun = "ellipsoid"

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.surfaces)

    def draw(self, axes: Any) -> None:
        turn, tilt = np.meshgrid(np.linspace(0, 2 * np.pi, 30), np.linspace(0, np.pi, 15))
        ball = np.dstack([np.cos(turn) * np.sin(tilt), np.sin(turn) * np.sin(tilt), np.cos(tilt)])
        axes.plot_wireframe(*(self.centre + ball @ np.linalg.inv(self.whiten).T).T)

    def is_in(self, axes: Axes) -> bool:
        for points in (without_gaps(points)[:, :3] for points in axes.surfaces + axes.clouds):
            if len(points) >= _MIN_POINTS:
                ball = (points - self.centre) @ self.whiten.T
                is_round = np.abs(np.linalg.norm(ball, axis=1) - 1).max() <= 2 * self.within
                if is_round and np.ptp(ball, axis=0).min() > 1.6:
                    return True
        return False


class Cloud(_Gaussian):
    """A scatter of the student's own random draws, in two or three dimensions."""

    noun = "cloud of points"

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.clouds if self.is_3d else axes.marks)

    def draw(self, axes: Any) -> None:
        draws = np.random.default_rng(0).multivariate_normal(self.centre, self.covariance, 1000)
        axes.scatter(*draws.T)

    def is_in(self, axes: Axes) -> bool:
        return any(
            # Seven standard errors of a variance, the noisiest of the statistics.
            _agree(
                (p.mean(0), np.cov(p.T)), (self.centre, self.covariance), 7 * (2 / len(p)) ** 0.5
            )
            for p in map(without_gaps, axes.clouds if self.is_3d else axes.marks)
            if len(p) >= 5 * _MIN_POINTS
        )


def _grids(axes: Axes) -> list[Grid]:
    return [grid for grid in axes.grids if grid.z.shape == (len(grid.y), len(grid.x))]


def _as_points(grid: Grid) -> Floats:
    x, y = np.meshgrid(grid.x, grid.y)
    return np.column_stack([x.ravel(), y.ravel(), grid.z.ravel(), grid.z.ravel()])


def _cell_of(values: Floats, centres: Floats) -> Any:
    """The index of each value's cell, or -1. A bar may stand on its cell's lower edge."""
    gaps = np.abs(values[:, None] + 1e-4 * np.diff(centres).min() - centres)
    return np.where(gaps.min(axis=1) <= 0.5 * np.diff(centres).max(), gaps.argmin(axis=1), -1)


def _moments(points: Floats) -> tuple[Floats, Floats]:
    weights = np.abs(points[:, 2])
    mean = np.average(points[:, :2], axis=0, weights=weights)
    return mean, np.cov(points[:, :2].T, aweights=weights, bias=True)


def _agree(seen: tuple[Floats, Floats], expected: tuple[Floats, Floats], allowed: float) -> bool:
    """Means and covariances, in units of the expected spread."""
    whiten = np.linalg.inv(np.linalg.cholesky(expected[1]))
    shift = whiten @ (seen[0] - expected[0])
    stretch = whiten @ seen[1] @ whiten.T - np.eye(len(shift))
    return bool(np.abs([*shift, *stretch.ravel()]).max() <= allowed)
