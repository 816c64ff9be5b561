"""Bar charts and histograms."""

from contextlib import suppress
from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer, finite, top_centres, without_gaps
from grader.kinds.drawing.seen import Axes, Floats
from grader.values.errors import UnreadableError
from grader.values.numerals import parse_number
from grader.values.reading import label

MAX_MISPLACED = 0.12
"""The share of a histogram of random draws that may lie where the density does not."""
_MIN_BINS = 3
_DRAWS = 10_000


def series_in(axes: Axes) -> list[Floats]:
    """Each series, and all together: bars may have been drawn one by one."""
    series = [without_gaps(bars) for bars in axes.bars]
    series += [np.vstack(series)] if len(series) > 1 else []
    return [bars[np.argsort(bars[:, 0])] for bars in series if len(bars)]


class Bars(Layer):
    """Heights at positions or labels, drawn as bars, stems or dots."""

    noun, data = "bars", "[positions or labels, heights]"

    def read(self, data: Any) -> None:
        places, heights = data
        self.heights = finite(heights)
        self.labels = [label(place) for place, _ in zip(places, heights, strict=True)]
        is_named = any(isinstance(place, str) for place in places)
        self.positions = None if is_named else finite(places)

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.bars or axes.marks)

    def draw(self, axes: Any) -> None:
        positions = self.positions
        width = 0.8 if positions is None else 0.8 * _spacing(positions)
        axes.bar(self.labels if positions is None else positions, self.heights, width)

    def is_in(self, axes: Axes) -> bool:
        tops = [top_centres(bars) for bars in series_in(axes)]
        dots = [points for points in map(without_gaps, axes.marks) if len(points)]
        return any(self._fits(points, axes.ticks) for points in tops + dots)

    def outlines(self) -> list[Floats]:
        positions = finite(range(len(self.heights))) if self.positions is None else self.positions
        reach = 0.4 * _spacing(positions)
        pairs = zip(positions, self.heights, strict=True)
        return [np.array([[x - reach, y], [x + reach, y]]) for x, y in pairs]

    def _fits(self, tops: Floats, ticks: list[tuple[float, str]]) -> bool:
        tops = tops[np.argsort(tops[:, 0])]
        names = (
            [min(ticks, key=lambda tick: abs(tick[0] - x))[1] for x in tops[:, 0]] if ticks else []
        )
        slots = self._slots_by_name(names)
        if slots is None and self.positions is not None and not ticks:
            gaps = np.abs(tops[:, :1] - self.positions)
            is_near = gaps.min(axis=1) <= 0.501 * _spacing(self.positions)
            slots = np.where(
                is_near, (gaps + 1e-9 * (tops[:, :1] < self.positions)).argmin(1), -1
            ).tolist()
        if slots is None:  # Labelled in the student's own words, so only the order can tell.
            slots = list(range(len(tops))) if len(tops) == len(self.heights) else [-1] * len(tops)
        drawn = np.zeros(len(self.heights) + 1)  # The last slot takes what is not asked for.
        np.add.at(drawn, slots, tops[:, 1])
        allowed = self.within * np.abs(self.heights).max()
        return bool(np.abs(drawn - [*self.heights, 0]).max() <= allowed)

    def _slots_by_name(self, names: list[str]) -> list[int] | None:
        spelt = [label(_number_or_text(name)) for name in names]
        if len(set(spelt)) < len(spelt) or 2 * len({*spelt} & {*self.labels}) <= len(spelt):
            return None
        return [self.labels.index(name) if name in self.labels else -1 for name in spelt]


class Histogram(Layer):
    """Known data in whatever bins the student chose, as counts, shares or a density."""

    noun, data = "histogram", "a list of the data"

    def read(self, data: Any) -> None:
        self.values = np.sort(finite(data).ravel())

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.bars)

    def draw(self, axes: Any) -> None:
        axes.hist(self.values)

    def is_in(self, axes: Axes) -> bool:
        return any(len(bars) >= _MIN_BINS and self._fits(bars) for bars in series_in(axes))

    def _fits(self, bars: Floats) -> bool:
        for edges in _possible_edges(bars):
            # A value on an edge may have gone either way, and the edges were rounded on their way.
            blur = 1e-5 * np.diff(edges).min() + 1e-8 * np.abs(edges).max()
            below, through = (
                np.searchsorted(self.values, edges + shift) for shift in (-blur, blur)
            )
            fewest, most = below[1:] - through[:-1], through[1:] - below[:-1]
            inside = through[-1] - below[0]
            for mass in (bars[:, 2], bars[:, 2] * np.diff(edges)):
                counts = mass * inside / mass.sum()
                slack = self.within * most.max()
                is_close = ((counts >= fewest - slack) & (counts <= most + slack)).all()
                if is_close and inside >= 0.9 * len(self.values):
                    return True
        return False


class Density(Layer):
    """A histogram of the student's own random draws, which should follow a known density."""

    noun, data = "histogram", "[xs, densities]"

    def read(self, data: Any) -> None:
        xs, ys = data
        self.curve = np.column_stack([finite(xs), finite(ys)])
        x, y = self.curve.T
        areas = np.cumsum([0, *(np.diff(x) * (y[1:] + y[:-1]) / 2)])
        self.cumulative = areas / areas[-1]

    def has_candidates(self, axes: Axes) -> bool:
        return bool(axes.bars)

    def draw(self, axes: Any) -> None:
        shares = np.random.default_rng(0).random(_DRAWS)
        axes.hist(np.interp(shares, self.cumulative, self.curve[:, 0]), bins=30, density=True)

    def is_in(self, axes: Axes) -> bool:
        for bars in (bars for bars in series_in(axes) if len(bars) >= _MIN_BINS):
            for edges in _possible_edges(bars):
                mass = bars[:, 2] * np.diff(edges)
                drawn = np.cumsum([0, *mass]) / mass.sum()
                expected = np.interp(edges, self.curve[:, 0], self.cumulative)
                # Sums, in which the noise of narrow bins cancels.
                if np.ptp([0, *(drawn - expected)]) <= MAX_MISPLACED:
                    return True
        return False

    def outlines(self) -> list[Floats]:
        return [self.curve]


def _possible_edges(bars: Floats) -> list[Floats]:
    """Touching bars show their bins. Narrowed or side-by-side bars sit somewhere within them."""
    left, right = bars[:, 0], bars[:, 1]
    if np.diff(left).min() <= 0:
        return []
    if np.allclose(left[1:], right[:-1], rtol=0, atol=1e-3 * (right - left).min()):
        return [np.append(left, right[-1])]
    step = np.diff(left).mean()
    starts = np.append(left, left[-1] + step)
    width = (right - left).mean()
    shifts = [(step - width) / 2, 0, *(0.1 * step + width * np.arange(4))]
    return [starts - shift for shift in shifts if shift < step]


def _spacing(positions: Floats) -> float:
    return float(np.diff(np.unique(positions)).min()) if len(set(positions)) > 1 else 1.0


def _number_or_text(name: str) -> object:
    with suppress(UnreadableError):
        return float(parse_number(name))
    return name
