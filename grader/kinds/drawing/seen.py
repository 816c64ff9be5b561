"""What the probe saw in a student's figures, checked for shape."""

from functools import partial
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Floats = NDArray[np.float64]
_FAR_PIXELS = 1e5


def _floats(rows: Any, columns: int) -> Floats:
    try:
        array = np.array(rows, dtype=float)
    except (TypeError, OverflowError) as error:
        raise ValueError(error) from None
    return array.reshape(-1, columns) if columns else array.reshape(len(array), -1)


Pairs = Annotated[Any, BeforeValidator(partial(_floats, columns=2))]
Triples = Annotated[Any, BeforeValidator(partial(_floats, columns=3))]
Quadruples = Annotated[Any, BeforeValidator(partial(_floats, columns=4))]
Matrix = Annotated[Any, BeforeValidator(partial(_floats, columns=0))]


class _Seen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Grid(_Seen):
    """Values at the centres of cells, with one row for each y."""

    x: list[float]
    y: list[float]
    z: Matrix
    is_placed: bool = True
    """False for an image that was given no extent, whose coordinates mean nothing."""


class Axes(_Seen):
    """What one pair of axes shows."""

    x_label: str = ""
    y_label: str = ""
    title: str = ""
    legend: bool = False
    x_scale: str = "linear"
    y_scale: str = "linear"
    limits: tuple[float, float, float, float] = (0, 1, 0, 1)
    box: tuple[float, float, float, float] | None = None
    """Left, right, bottom and top in the picture. None where an overlay cannot be placed."""
    ticks: list[tuple[float, str]] = Field(default_factory=list)
    """The labels along the bars' axis, where they are not plain positions."""
    paths: list[Pairs] = Field(default_factory=list)
    marks: list[Pairs] = Field(default_factory=list)
    bars: list[Triples] = Field(default_factory=list)
    """Series of (left, right, height)."""
    grids: list[Grid] = Field(default_factory=list)
    surfaces: list[Quadruples] = Field(default_factory=list)
    """Sets of (x, y, z, other z): a filled contour's edge lies at one of two levels."""
    clouds: list[Triples] = Field(default_factory=list)

    def in_pixels(self, lines: list[Floats]) -> list[list[tuple[int, int]]]:
        if self.box is None:
            return []
        pixels = []
        for line in lines:
            x = _placed(line[:, 0], self.limits[:2], self.box[:2], self.x_scale)
            y = _placed(line[:, 1], self.limits[2:], self.box[2:], self.y_scale)
            points = np.column_stack([x, y]).clip(-_FAR_PIXELS, _FAR_PIXELS)
            pixels.append([(round(a), round(b)) for a, b in points if np.isfinite(a + b)])
        return pixels


class SeenFigure(_Seen):
    """One figure: its picture, and its axes."""

    png: str = ""
    width: int = 0
    height: int = 0
    axes: list[Axes]


class SeenFigures(_Seen):
    """The figures that may answer one question."""

    sheets: list[SeenFigure]
    is_elsewhere: bool = False
    """Neither the variable nor the section points at these: they are all the notebook's figures."""


def _placed(
    values: Floats, limits: tuple[float, ...], box: tuple[float, ...], scale: str
) -> Floats:
    low, high = np.log(limits) if scale == "log" else np.array(limits)
    share = ((np.log(values) if scale == "log" else values) - low) / (high - low)
    return np.asarray(box[0] + share * (box[1] - box[0]))
