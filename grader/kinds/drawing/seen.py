"""What the probe saw in a student's figures, checked for shape."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, model_validator

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Ticks = list[tuple[float, str]]
Shape = Literal["line", "dots", "bars", "grid", "mesh", "contours", "cloud"]
Tie = Literal["notebook", "section", "cell", "variable"]
"""How a figure is tied to a question, from the loosest tie to the closest."""

# A minus after a digit joins the ends of a range, as in 160-165.
_NUMBER = re.compile(r"(?:(?<![\d.])(?<!\d )-)?\d+(?:\.\d+)?")
# How far beyond their limits, as a share of them, axes still show what is drawn.
_MARGINS = {"rectilinear": 0.005, "3d": 0.3}


class _Seen(BaseModel):
    model_config = ConfigDict(frozen=True)


class SeenSeries(_Seen):
    """One drawn thing, such as a line or the bars of one chart."""

    shape: Shape
    points: Any
    """Rows of (x, y) for a line or dots, (left, right, height) for bars, and else (x, y, z)."""
    count: int = Field(default=0, ge=0, lt=10**12)
    """How many points it had before it was thinned."""
    artist: int = 0
    piece: int = 0
    """Series with the same artist and piece are readings of one thing."""
    style: str = ""
    label: str = ""
    """Its entry in the legend."""
    level: float | None = None
    """The value along a line that is a contour."""
    is_sideways: bool = False
    is_joined: bool = False
    """Whether a line joins the dots."""
    is_placed: bool = True
    """False for a heat map that was given no coordinates."""
    is_invisible: bool = False
    cover: str = ""
    """Where later artists paint over it: a square of 0s and 1s, row by row from the bottom."""

    @model_validator(mode="before")
    @classmethod
    def _with_finite_rows(cls, data: Any) -> Any:
        """A grid arrives as its xs, ys and rows. Its empty cells are zero."""
        try:
            if "grid" in data:
                xs, ys, rows = (np.array(part, dtype=float) for part in data["grid"])
                points = grid_points(xs, ys, np.where(np.isfinite(rows), rows, 0))
            else:
                points = np.array(data["points"], dtype=float)
            points = points.reshape(-1, 2 if data["shape"] in ("line", "dots") else 3)
            return {**data, "points": points[np.isfinite(points).all(axis=1)]}
        except (TypeError, OverflowError, KeyError) as error:
            raise ValueError(error) from None

    def with_points(self, points: Floats, **changes: Any) -> Self:
        return self.model_copy(update={"points": points, **changes})


class Axes(_Seen):
    """What one pair of axes shows."""

    series: list[SeenSeries] = Field(default_factory=list)
    panel: int = 0
    """The same for twin axes, which lie on top of each other."""
    projection: str = "rectilinear"
    x_label: str = ""
    y_label: str = ""
    title: str = ""
    figure_title: str = ""
    legend: bool = False
    x_scale: str = "linear"
    y_scale: str = "linear"
    x_ticks: Ticks = Field(default_factory=list)
    y_ticks: Ticks = Field(default_factory=list)
    """The labels along each axis, where they are not plain positions."""
    limits: tuple[float, float, float, float] = (0, 1, 0, 1)
    z_limits: tuple[float, float] | None = None
    box: tuple[float, float, float, float] | None = None
    """Left, right, bottom and top in the picture. None where an overlay cannot be placed."""

    def of_shape(self, shapes: tuple[Shape, ...]) -> list[SeenSeries]:
        return [one for one in self.series if one.shape in shapes and len(one.points)]

    def shares(self, points: Floats) -> Floats:
        """Where points lie, from 0 to 1 across and up the axes."""
        x = _share(points[:, 0], self.limits[:2], self.x_scale)
        return np.column_stack([x, _share(points[:, 1], self.limits[2:], self.y_scale)])

    def in_view(self, points: Floats) -> Flags:
        reach = 0.5 + _MARGINS.get(self.projection, np.inf)
        return np.asarray(~(np.abs(self.shares(points) - 0.5) > reach).any(axis=1))

    def height_shares(self, series: list[SeenSeries]) -> Floats | None:
        """Where points lie from 0 to 1 along a z axis. None for what is flat."""
        heights = [one.points[:, 2] for one in series if one.shape in ("mesh", "cloud")]
        if self.z_limits is None or not heights:
            return None
        return _share(np.concatenate(heights), self.z_limits, "linear")

    def is_covered(self, points: Floats, series: SeenSeries) -> Flags:
        side = int(len(series.cover) ** 0.5)
        if not side:
            return np.zeros(len(points), dtype=bool)
        columns, rows = (np.nan_to_num(self.shares(points)).clip(0, 0.999) * side).astype(int).T
        return np.asarray(np.array(list(series.cover))[rows * side + columns] == "1")

    def in_pixels(self, lines: list[Floats]) -> list[list[tuple[int, int]]]:
        """The stretches of lines that lie within the axes, unless they are mere scraps."""
        if self.box is None or not np.isfinite(self.box).all():
            return []
        corner, size = np.array(self.box[::2]), np.subtract(self.box[1::2], self.box[::2])
        stretches, whole, drawn = [], 0.0, 0.0
        for line in lines:
            pixels = corner + self.shares(line) * size
            whole += _length(pixels)
            shown = np.flatnonzero(self.in_view(line) & np.isfinite(pixels).all(axis=1))
            for run in np.split(shown, np.flatnonzero(np.diff(shown) > 1) + 1):
                if len(run) > 1:
                    stretches.append([(round(x), round(y)) for x, y in pixels[run]])
                    drawn += _length(pixels[run])
        return stretches if drawn >= 0.35 * whole else []

    @cached_property
    def tick_slopes(self) -> list[Floats | None]:
        """For each axis, the slope and offset from positions to the numbers written there."""
        return [_slope(self.x_ticks), _slope(self.y_ticks)]

    @cached_property
    def readings(self) -> list["Axes"]:
        """Itself, and itself by its tick labels, as pandas and seaborn draw at 0, 1, 2..."""
        if all(slope is None or np.allclose(slope, [1, 0]) for slope in self.tick_slopes):
            return [self]
        across, up = (np.poly1d([1, 0] if slope is None else slope) for slope in self.tick_slopes)
        limits = (*across(self.limits[:2]), *up(self.limits[2:]))
        is_placed = all(slope is not None for slope in self.tick_slopes)
        series = [
            one.with_points(_moved(one, across, up), is_placed=one.is_placed or is_placed)
            for one in self.series
        ]
        fields: dict[str, Any] = {name: getattr(self, name) for name in Axes.model_fields}
        fields |= {"series": series, "limits": limits, "x_ticks": [], "y_ticks": []}
        return [self, Axes.model_construct(**fields)]


class SeenFigure(_Seen):
    """One figure: its picture, and its axes."""

    number: int = 0
    """The same wherever this figure is read in one run."""
    tie: Tie = "section"
    png: str = ""
    width: int = 0
    height: int = 0
    axes: list[Axes]


class SeenFigures(_Seen):
    """The figures that may answer one question."""

    sheets: list[SeenFigure]
    taken: dict[tuple[int, int], str] = Field(default_factory=dict)
    """The axes that answer other questions, by figure and position, with those questions."""


def grid_points(xs: Floats, ys: Floats, rows: Floats) -> Floats:
    x, y = np.meshgrid(xs, ys)
    return np.column_stack([x.ravel(), y.ravel(), rows.ravel()])


def _length(line: Floats) -> float:
    return float(np.nansum(np.hypot(*np.diff(line, axis=0).T)))


def _share(values: Floats, limits: tuple[float, ...], scale: str) -> Floats:
    """NaN, which is never out of view, where a logarithmic axis cannot show a value."""
    if scale == "log":
        values, limits = np.log(np.where(values > 0, values, np.nan)), tuple(np.log(limits))
    return np.asarray((values - limits[0]) / np.float64(limits[1] - limits[0]))


def _slope(ticks: Ticks) -> Floats | None:
    """A label that is a range stands for its middle."""
    read = [(place, _NUMBER.findall(text.replace("−", "-"))) for place, text in ticks]
    pairs = np.array([(place, np.mean([*map(float, found)])) for place, found in read if found])
    if len(pairs) < 2 or not np.isfinite(np.square(pairs).sum()) or not np.ptp(pairs, axis=0).all():
        return None
    places, numbers = pairs.T
    slope = np.cov(places, numbers, bias=True)[0, 1] / places.var()
    line = np.array([slope, numbers.mean() - slope * places.mean()])
    return (
        line if np.abs(np.polyval(line, places) - numbers).max() <= 0.03 * np.ptp(numbers) else None
    )


def _moved(series: SeenSeries, across: Callable[[Any], Any], up: Callable[[Any], Any]) -> Floats:
    first, second, *rest = series.points.T
    if series.shape != "bars":
        return np.column_stack([across(first), up(second), *rest])
    place, length = (up, across) if series.is_sideways else (across, up)
    return np.column_stack([*np.sort([place(first), place(second)], axis=0), length(rest[0])])
