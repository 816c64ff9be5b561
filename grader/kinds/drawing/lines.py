"""Curves, outlines and points. Distances are shares of the layer's own width and height."""

from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer, finite, thinned, top_centres, without_gaps
from grader.kinds.drawing.seen import Axes, Floats

# Between its points, a line drawn on a coarse grid may stray this far.
_CHORD = 0.05
_MAX_POINTS = 400
_MAX_SEGMENTS = 1000
_MIN_DOTS = 8


def distances(points: Floats, line: Floats) -> Floats:
    """From each point to the nearest place on a line of segments."""
    line = thinned(line, _MAX_SEGMENTS) if len(line) > 1 else np.repeat(line, 2, axis=0)
    (x, y), (run, rise) = line[:-1].T, np.diff(line, axis=0).T
    across, up = points[:, :1] - x, points[:, 1:] - y
    along = ((across * run + up * rise) / np.maximum(run**2 + rise**2, 1e-300)).clip(0, 1)
    return np.asarray(np.sqrt(((across - along * run) ** 2 + (up - along * rise) ** 2).min(axis=1)))


class Outline(Layer):
    """Any line, such as a contour. It may be drawn in pieces."""

    noun, data = "outline", "[xs, ys]"
    coverage = 0.95
    log_y = False

    def read(self, data: Any) -> None:
        xs, ys = data
        self.line = np.column_stack([finite(xs), finite(ys)])

    def scaled(self, points: Floats) -> Floats:
        line = self.line
        if self.log_y:
            line, points = (np.column_stack([p[:, 0], np.log(p[:, 1])]) for p in (line, points))
            line = without_gaps(line)
        size = np.ptp(line, axis=0)
        size = np.where(size > 1e-9 * np.abs(line).max(axis=0), size, np.abs(line).max(axis=0))
        return without_gaps((points - line.min(axis=0)) / np.where(size > 0, size, 1))

    def pieces(self, axes: Axes) -> list[Floats]:
        return [self.scaled(path) for path in axes.paths + axes.marks]

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.paths or axes.marks)

    def draw(self, axes: Any) -> None:
        axes.plot(*self.line.T)

    def is_in(self, axes: Axes) -> bool:
        return self.covered(axes) >= self.coverage

    def covered(self, axes: Axes) -> float:
        """The share of the line that is followed by pieces that stay on it."""
        line = self.scaled(self.line)
        fine = _subdivided(line)
        middles, weights = (fine[1:] + fine[:-1]) / 2, self.weights(np.diff(fine, axis=0))
        near = np.zeros(len(middles), dtype=bool)
        for piece in self.pieces(axes):
            if len(piece) > 1 and self._stays_on(self.relevant(piece), line):
                near |= distances(middles, piece) <= max(_CHORD, self.within)
        return float(weights[near].sum() / weights.sum())

    def relevant(self, piece: Floats) -> Floats:
        return piece

    def weights(self, steps: Floats) -> Floats:
        return np.asarray(np.hypot(*steps.T))

    def fault(self, all_axes: list[Axes]) -> str:
        if any(self.covered(axes) > 0.25 for axes in all_axes):
            return f"Only part of {self.name} is drawn. Use a wider range, or more points."
        return super().fault(all_axes)

    def outlines(self) -> list[Floats]:
        return [thinned(self.line, _MAX_POINTS)]

    def _stays_on(self, points: Floats, line: Floats) -> bool:
        # A few points first: most pieces are some other line.
        trials = (thinned(points, most) for most in (8, _MAX_POINTS))
        return not len(points) or all(distances(t, line).max() <= self.within for t in trials)


class Curve(Outline):
    """y against x, on whatever grid and over whatever range takes in most of its rise and fall."""

    noun = "curve"
    coverage = 0.85

    def read(self, data: Any) -> None:
        super().read(data)
        self.line = _left_to_right(self.line)

    def join(self, layers: list[Layer], log_y: bool) -> None:
        self.log_y = log_y

    def pieces(self, axes: Axes) -> list[Floats]:
        dotted = [marks for marks in axes.marks if len(marks) >= _MIN_DOTS]
        pieces = [self.scaled(_left_to_right(path)) for path in axes.paths + dotted]
        return [_clipped(piece) for piece in pieces if len(piece)]

    def relevant(self, piece: Floats) -> Floats:
        """Without the ends that clipping made, unless the piece is a straight line across."""
        inner = piece[(piece[:, 0] > 0) & (piece[:, 0] < 1)]
        return np.asarray(inner if len(inner) > 2 else piece)

    def weights(self, steps: Floats) -> Floats:
        run, rise = np.abs(steps.T)
        return np.asarray(np.where(run > 0, rise + run / 10, 0))  # A jump need not be drawn.


class Ellipse(Outline):
    """An ellipse, given by its centre and its shape."""

    noun, data = "ellipse", "[centre, covariance]"

    def read(self, data: Any) -> None:
        centre, covariance = map(finite, data)
        angles = np.linspace(0, 2 * np.pi, 241)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        self.line = centre + circle @ np.linalg.cholesky(covariance).T


class Points(Layer):
    """Separate points, as in a scatter plot."""

    noun, data = "points", "[xs, ys]"

    def read(self, data: Any) -> None:
        xs, ys = data
        self.points = self.allowed = np.column_stack([finite(xs), finite(ys)])
        size = np.ptp(self.points, axis=0)
        self.size = np.where(size > 0, size, np.maximum(np.abs(self.points).max(axis=0), 1e-300))

    def join(self, layers: list[Layer], log_y: bool) -> None:
        """One scatter may hold the points of several layers, told apart by colour."""
        self.allowed = np.vstack([layer.points for layer in layers if isinstance(layer, Points)])

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.marks or axes.paths or axes.bars)

    def draw(self, axes: Any) -> None:
        axes.scatter(*self.points.T)

    def is_in(self, axes: Axes) -> bool:
        tops = [top_centres(bars) for bars in axes.bars]
        series = [without_gaps(points) for points in axes.marks + axes.paths + tops]
        fitting = [points for points in series if len(points) and self._among(points, self.allowed)]
        return bool(fitting) and self._among(self.points, np.vstack(fitting))

    def outlines(self) -> list[Floats]:
        return [np.array([point, point]) for point in thinned(self.points, _MAX_POINTS)]

    def _among(self, points: Floats, others: Floats) -> bool:
        gaps = (np.abs(others - point) / self.size for point in thinned(points, _MAX_POINTS))
        return all(gap.max(axis=1).min() <= self.within for gap in gaps)


class Vertical(Layer):
    """A line that marks a position."""

    noun, data = "vertical line", "a number"
    axis = 0

    def read(self, data: Any) -> None:
        self.position = float(finite(data))

    def has_candidates(self, axes: Axes) -> bool:
        return bool(self._positions(axes))

    def draw(self, axes: Any) -> None:
        (axes.axhline if self.axis else axes.axvline)(self.position)

    def is_in(self, axes: Axes) -> bool:
        low, high = axes.limits[2 * self.axis : 2 * self.axis + 2]
        allowed = self.within * min(abs(high - low), abs(self.position) or np.inf)
        return any(abs(position - self.position) <= allowed for position in self._positions(axes))

    def outlines(self) -> list[Floats]:
        line = np.array([[self.position, reach] for reach in (-1e30, 1e-30, 1e30)])
        return [line[:, ::-1] if self.axis else line]

    def _positions(self, axes: Axes) -> list[float]:
        sizes = ((path, np.ptp(path, axis=0)) for path in axes.paths if len(path))
        return [p[0, self.axis] for p, size in sizes if size[self.axis] == 0 < size[1 - self.axis]]


class Horizontal(Vertical):
    """A horizontal line."""

    noun = "horizontal line"
    axis = 1


def _left_to_right(points: Floats) -> Floats:
    points = without_gaps(points)
    if (
        len(points) and points[0, 0] > points[-1, 0]
    ):  # Reversed first, so that steps keep their order.
        points = points[::-1]
    return np.asarray(points[np.argsort(points[:, 0], kind="stable")])


def _clipped(piece: Floats) -> Floats:
    """The part between x = 0 and 1: beyond the reference's range, nothing is known."""
    x, y = piece.T
    left = [[0, np.interp(0, x, y)]] if x[0] < 0 < x[-1] else []
    right = [[1, np.interp(1, x, y)]] if x[0] < 1 < x[-1] else []
    return np.array([*left, *piece[(x >= 0) & (x <= 1)], *right]).reshape(-1, 2)


def _subdivided(line: Floats) -> Floats:
    """The same line in a few hundred short steps."""
    line = thinned(line, _MAX_POINTS)
    positions = np.linspace(0, len(line) - 1, (len(line) - 1) * -(-200 // len(line)) + 1)
    return np.column_stack([np.interp(positions, range(len(line)), axis) for axis in line.T])
