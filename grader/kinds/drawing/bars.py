"""Bar charts and histograms."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any

import numpy as np

from grader.kinds.drawing.layer import Layer, draws_behind, finite, tops, whole_counts
from grader.kinds.drawing.lumps import has_lumps
from grader.kinds.drawing.naming import abbreviated, named_by
from grader.kinds.drawing.seen import Axes, Floats, SeenSeries, Shape, Ticks
from grader.kinds.drawing.slips import ShapeMoments, list_slip, moment_slip
from grader.values.errors import UnreadableError
from grader.values.numerals import parse_number
from grader.values.reading import label

MAX_MISPLACED = 0.12
"""The share of a histogram of random draws that may lie where the density does not."""
LEAST_DRAWN = 0.8
"""The share of the draws that must be in a histogram, whose range may leave some out."""
_MIN_BINS = 3
_DRAWS = 10_000


class _Chart(Layer):
    shapes: tuple[Shape, ...] = ("bars",)

    @abstractmethod
    def fits(self, chart: SeenSeries, axes: Axes) -> bool: ...

    def find(self, candidates: list[SeenSeries], axes: Axes) -> list[SeenSeries]:
        found = [parts for chart, parts in _charts(candidates) if self.fits(chart, axes)]
        return [series for parts in found for series in parts]

    def landmarks(self, found: list[SeenSeries], axes: Axes) -> Floats:
        """Just below the top of each bar."""
        x, y = np.vstack([tops(one) for one in found]).T
        places = [0.95 * y, x] if found[0].is_sideways else [x, 0.95 * y]
        return np.column_stack([*places, np.abs(y)])


class Bars(_Chart):
    """Heights at positions or labels, drawn as bars, stems or dots."""

    noun, data = "bars", "[positions or labels, heights]"
    shapes = ("bars", "dots")
    least_in_view = 0.9

    def read(self, data: Any) -> None:
        places, heights = data
        self.heights, self.places = finite(heights), list(places)
        self.labels = [label(place) for place, _ in zip(places, heights, strict=True)]
        is_named = any(isinstance(place, str) for place in places)
        self.positions = None if is_named else finite(places)

    def extent(self) -> Floats:
        places = range(len(self.heights)) if self.positions is None else self.positions
        return np.column_stack([places, self.heights])

    def draw(self, axes: Any, colour: str) -> None:
        positions, number = self.positions, self.number
        if positions is None:
            positions = finite(range(len(self.heights)))
            axes.set_xticks(positions, map(str, self.places))
        width = 0.8 * _spacing(positions) / len(self.peers)
        beside = positions + width * (number - (len(self.peers) - 1) / 2)
        axes.bar(beside, self.heights, width, color=colour, label=self.label)

    def outlines(self, axes: Axes) -> list[Floats]:
        """None where the labels, and not the positions, say which bar is which."""
        if self.positions is None or axes.x_ticks or any(one.is_sideways for one in axes.series):
            return []
        reach = 0.4 * _spacing(self.positions)
        pairs = zip(self.positions, self.heights, strict=True)
        return [np.array([[x - reach, y], [x + reach, y]]) for x, y in pairs]

    def is_attempt(self, series: SeenSeries) -> bool:
        return not series.is_joined

    def fits(self, chart: SeenSeries, axes: Axes) -> bool:
        drawn = self._by_slot(chart, axes)
        return self.is_attempt(chart) and np.abs(drawn - [*self.heights, 0]).max() <= self._allowed

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        order = slice(None) if self.positions is None else np.argsort(self.positions)
        expected, spacing = self.heights[order], _spacing(self.extent()[:, 0])
        for chart, _ in _charts([*filter(self.is_attempt, candidates)]):
            (x, y), slots = tops(chart).T, self._by_slot(chart, axes)
            is_right = np.abs(slots[:-1] - self.heights) <= self._allowed
            if not slots[-1] and is_right.any() and (is_right | (slots[:-1] == 0)).all():
                return "too-short"
            if chart.shape == "bars" and len(y) == 1 and np.ptp(chart.points[0, :2]) > 2 * spacing:
                return "too-coarse"
            if len(y) != len(expected) and (self.positions is not None or slots[-1]):
                continue
            if not np.ptp(y) and np.ptp(expected):
                return "flat"
            if slots[-1] and np.abs(y - expected).max() <= self._allowed:
                return "shifted"
            if self.positions is not None and np.allclose(x, np.sort(expected)):
                return "transposed"
            if flaw := list_slip(y if slots[-1] else slots[:-1][order], expected):
                return flaw
        return None

    def doubt(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        """One more named bar may be a total, or something that should have been left out."""
        for chart, _ in _charts([*filter(self.is_attempt, candidates)]):
            if self.positions is None and len(chart.points) == len(self.heights) + 1:
                drawn = self._by_slot(chart, axes)[:-1]
                if np.abs(drawn - self.heights).max() <= self._allowed:
                    return "extra-bar"
        return super().doubt(candidates, axes)

    def _obstacle(self, found: list[SeenSeries], axes: Axes) -> str | None:
        """However short a bar below zero is, it tells something that the others do not."""
        floor = min(axes.limits[:2] if found[0].is_sideways else axes.limits[2:])
        is_cut_off = self.heights.min() < -self._allowed and floor >= 0
        return "off-axes" if is_cut_off else super()._obstacle(found, axes)

    @property
    def _allowed(self) -> float:
        return float(self.within * np.abs(self.heights).max())

    def _by_slot(self, chart: SeenSeries, axes: Axes) -> Floats:
        """The height drawn for each position. One more slot takes what is not asked for."""
        x, heights = tops(chart).T
        ticks = self._names_along(axes, chart.is_sideways)
        if self.positions is None and 0 < len(ticks) < len(x) and heights.any():
            x, heights = x[heights != 0], heights[heights != 0]  # `hist` leaves bins between names.
        slots = self._slots_by_name(x, ticks)
        if slots is None and self.positions is not None and not ticks:
            gaps = np.abs(x[:, None] - self.positions)
            nearest = (gaps + 1e-9 * (x[:, None] < self.positions)).argmin(axis=1)
            is_near = gaps.min(axis=1) <= 0.501 * _spacing(self.positions)
            slots = np.where(is_near, nearest, -1).tolist()
        if slots is None:  # Labelled in the student's own words, so only the order can tell.
            slots = [n if len(x) == len(self.heights) else -1 for n in range(len(x))]
        drawn = np.zeros(len(self.heights) + 1)
        np.add.at(drawn, slots, heights)
        return drawn

    def _names_along(self, axes: Axes, is_sideways: bool) -> Ticks:
        """The tick labels, unless only the legend has the bars' names."""
        ticks = axes.y_ticks if is_sideways else axes.x_ticks
        singles = [one for one in axes.of_shape(("bars",)) if len(one.points) == 1 and one.label]
        entries = [(float(tops(one)[0, 0]), one.label) for one in singles]

        def named(names: Ticks) -> int:
            return len({slot for _, text in names for slot in named_by(text, self.labels)})

        is_by_legend = self.positions is None and entries and named(entries) > max(named(ticks), 1)
        return entries if is_by_legend else ticks

    def _slots_by_name(self, places: Floats, ticks: Ticks) -> list[int] | None:
        names = [min(ticks, key=lambda tick: abs(tick[0] - x))[1] for x in places] if ticks else []
        spelt = [label(_number_or_text(name)) for name in names]
        if not spelt or len(set(spelt)) < len(spelt):
            return None
        slots = [self.labels.index(name) if name in self.labels else -1 for name in spelt]
        if self.positions is None:
            return self._with_own_words(slots, spelt)
        return slots if 2 * slots.count(-1) < len(slots) else None

    def _with_own_words(self, slots: list[int], names: list[str]) -> list[int]:
        """A label that has one name's words is that bar's. Others go by initials, or by order."""
        for bar, name in enumerate(names):
            meant = named_by(name, self.labels) if slots[bar] < 0 else set()
            if len(meant) == 1 and meant.isdisjoint(slots):
                slots[bar] = meant.pop()
        if len(slots) != len(self.labels):
            return slots
        free = [slot for slot in range(len(self.labels)) if slot not in slots]
        unread = [name for name, slot in zip(names, slots, strict=True) if slot < 0]
        order = abbreviated(unread, [self.labels[slot] for slot in free]) or range(len(free))
        rest = (free[number] for number in order)
        return [slot if slot >= 0 else next(rest) for slot in slots]


class _Binned(_Chart):
    noun = "histogram"
    family = "bins"
    moments: ShapeMoments

    @abstractmethod
    def widest_bin(self) -> float:
        """Beyond this width, the fullest bin says nothing of the shape."""

    @abstractmethod
    def fits_bins(self, heights: Floats, edges: Floats) -> bool: ...

    def may_be_meant(self, heights: Floats) -> bool:
        """Whether a wrong histogram is a try at this layer, and not at another."""
        return len(self.peers) == 1

    def figures_of_note(self) -> list[float]:
        return self.moments.figures_of_note()

    def fits(self, chart: SeenSeries, axes: Axes) -> bool:
        heights = chart.points[:, 2]
        if self._is_coarse(chart):
            return False
        return any(self.fits_bins(heights, edges) for edges in _possible_edges(chart.points))

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        # A line that marks a position can be read as one thin bar.
        if not (candidates := [one for one in candidates if np.ptp(one.points[:, :2])]):
            return None
        for chart, _ in _charts(candidates)[:20]:
            if self._is_coarse(chart):
                return "too-coarse"
            heights = chart.points[:, 2]
            changes = {
                "cumulative": np.diff(heights, prepend=0),
                "flipped": heights[::-1],
                "upside-down": -heights,
            }
            for flaw, changed in changes.items():
                if self.fits(chart.with_points(np.c_[chart.points[:, :2], changed]), axes):
                    return flaw
        x, weights = tops(_charts(candidates)[0][0]).T
        if not self.may_be_meant(weights):
            return None
        if weights.min() < 0 or not weights.any() or not self.moments.covariance.all():
            return None
        centre = np.average(x, weights=weights)
        variance = np.average((x - centre) ** 2, weights=weights)
        seen = ShapeMoments(np.array([centre]), np.array([[variance]]))
        return moment_slip(seen, self.moments, 0.3)

    def _is_coarse(self, chart: SeenSeries) -> bool:
        left, right, heights = chart.points.T
        if len(heights) < _MIN_BINS:  # Only among others in the same bins can so few tell.
            return len(self.peers) == 1 or not 0 < (right - left).max() <= self.widest_bin() / 2
        widths = np.maximum(right - left, np.diff(left).min())
        return bool(widths[np.argmax(heights * widths)] > self.widest_bin())


class Histogram(_Binned):
    """Known data in whatever bins the student chose, as counts, shares or a density."""

    data = "a list of the data"

    def read(self, data: Any) -> None:
        self.values = np.sort(finite(data).ravel())
        self.moments = ShapeMoments(
            self.values.mean(keepdims=True), np.array([[self.values.var()]])
        )

    def widest_bin(self) -> float:
        """Histograms may share their bins, and data such as tosses has gaps as wide as a bin."""
        shared = np.ptp(np.concatenate([peer.values for peer in self.peers]))
        return float(max(0.9 * np.ptp(self.values), 0.4 * shared, 1.01 * _spacing(self.values)))

    def may_be_meant(self, heights: Floats) -> bool:
        return super().may_be_meant(heights) or heights.sum() == len(self.values)

    def figures_of_note(self) -> list[float]:
        return [*super().figures_of_note(), len(self.values)]

    def _is_coarse(self, chart: SeenSeries) -> bool:
        """Data with only two values, such as tosses, needs only a bin for each."""
        left, right, heights = chart.points.T
        is_each_apart = (
            len(heights) == np.count_nonzero(heights) == 2 == len(np.unique(self.values))
        )
        if is_each_apart and (right - left).max() <= self.widest_bin():
            return False
        return super()._is_coarse(chart)

    def extent(self) -> Floats:
        return np.array([[self.values[0], 0], [self.values[-1], len(self.values)]])

    def draw(self, axes: Any, colour: str) -> None:
        axes.hist(self.values, color=colour, alpha=0.6, label=self.label)

    def fits_bins(self, heights: Floats, edges: Floats) -> bool:
        # A value on an edge may have gone either way, and the edges were rounded on their way.
        blur = 1e-5 * np.diff(edges).min() + 1e-8 * np.abs(edges).max()
        below, through = (np.searchsorted(self.values, edges + shift) for shift in (-blur, blur))
        fewest, most = below[1:] - through[:-1], through[1:] - below[:-1]
        inside, slack = through[-1] - below[0], self.within * most.max()
        if inside < 0.9 * len(self.values) - 1 or not inside or heights.sum() <= 0:
            return False
        totals = {inside, below[-1] - below[0], through[-1] - through[0]}
        masses = (heights, heights * np.diff(edges))
        counts = [mass * total / mass.sum() for mass in masses for total in totals]
        return any(((one >= fewest - slack) & (one <= most + slack)).all() for one in counts)


class Density(_Binned):
    """A histogram of the student's own random draws, which should follow a known density."""

    data = "[xs, densities]"

    def read(self, data: Any) -> None:
        xs, ys = data
        self.curve = np.column_stack([finite(xs), finite(ys)])
        x, y = self.curve.T
        areas = np.cumsum([0, *(np.diff(x) * (y[1:] + y[:-1]) / 2)])
        self.cumulative = finite(areas / areas[-1])
        quantiles = np.interp(np.linspace(0.0005, 0.9995, 1000), self.cumulative, x)
        self.reach = float(np.ptp(quantiles))
        self.moments = ShapeMoments(quantiles.mean(keepdims=True), np.array([[quantiles.var()]]))

    def widest_bin(self) -> float:
        return 0.34 * self.reach

    def extent(self) -> Floats:
        return self.curve

    def draw(self, axes: Any, colour: str) -> None:
        shares = np.random.default_rng(0).random(max(_DRAWS, self.demands.draws))
        draws = np.interp(shares, self.cumulative, self.curve[:, 0])
        axes.hist(draws, bins=30, density=True, color=colour, alpha=0.6, label=self.label)

    def fits_bins(self, heights: Floats, edges: Floats) -> bool:
        is_enough = draws_behind(heights) >= LEAST_DRAWN * self.demands.draws
        return is_enough and self._follows(heights, edges)

    def slip(self, candidates: list[SeenSeries], axes: Axes) -> str | None:
        for chart, _ in _charts(candidates):
            edges = [] if self._is_coarse(chart) else _possible_edges(chart.points)
            if any(self._follows(chart.points[:, 2], one) for one in edges):
                return "too-few-draws"
        return super().slip(candidates, axes)

    def outlines(self, axes: Axes) -> list[Floats]:
        """Only over a histogram that is itself a density."""
        areas = [
            np.diff(bars.points[:, :2]).T @ bars.points[:, 2] for bars in axes.of_shape(("bars",))
        ]
        return [self.curve] if np.isclose(areas, 1, atol=0.1).any() else []

    def is_lumpy(self, found: list[SeenSeries]) -> bool:
        return bool(self.demands.draws) and all(map(self._has_lumps, found))

    def _has_lumps(self, chart: SeenSeries) -> bool:
        bars = chart.points[np.argsort(chart.points[:, 0])]
        counts = whole_counts(bars[:, 2])
        readings = _possible_edges(bars) if len(bars) >= _MIN_BINS else []
        if (
            counts is None
            or not readings
            or np.std(widths := np.diff(readings[0])) > 1e-3 * widths[0]
        ):
            return False
        # A sum of a few terms is a little skewed and is still meant as normal, hence the degree.
        shares = (np.diff(np.interp(one, self.curve[:, 0], self.cumulative)) for one in readings)
        return all(has_lumps(counts, one, bars[:, :1], degree=4) for one in shares)

    def _follows(self, heights: Floats, edges: Floats) -> bool:
        mass = heights * np.diff(edges)
        drawn = np.cumsum([0, *mass]) / mass.sum()
        expected = np.interp(edges, self.curve[:, 0], self.cumulative)
        # Sums, in which the noise of narrow bins cancels.
        is_close = np.ptp([0, *(drawn - expected)]) <= MAX_MISPLACED
        return bool(is_close and (heights > 0).sum() >= _MIN_BINS)


def _charts(candidates: list[SeenSeries]) -> list[tuple[SeenSeries, list[SeenSeries]]]:
    """Each series, and those of one shape together, as bars may have been drawn one by one."""
    groups = [[one] for one in candidates]
    for shape in ("bars", "dots"):
        if len(alike := [one for one in candidates if one.shape == shape]) > 1:
            singles = [one for one in alike if len(one.points) == 1]
            groups += [alike, singles] if 1 < len(singles) < len(alike) else [alike]
    charts = []
    for parts in sorted(groups, key=lambda parts: len(parts) == len(parts[0].points) == 1):
        points = np.vstack([one.points for one in parts])
        charts.append((parts[0].with_points(points[np.argsort(points[:, 0])]), parts))
    return charts


def _possible_edges(bars: Floats) -> list[Floats]:
    """Touching bars show their bins. Narrowed or side-by-side bars sit somewhere within them."""
    left, right = bars[:, 0], bars[:, 1]
    if (np.diff(left) <= 0).any():
        return []
    if np.allclose(left[1:], right[:-1], rtol=0, atol=1e-3 * abs(right - left).min()):
        touching = np.append(left, right[-1])
        return [
            touching,
            touching + (right - left).mean() / 2,
        ]  # `bar` centres on what it is given.
    step = np.diff(left).mean()
    starts = np.append(left, left[-1] + step)
    width = (right - left).mean()
    shifts = [(step - width) / 2, 0, -width / 2, *(0.1 * step + width * np.arange(4))]
    return [starts - shift for shift in shifts if shift < step]


def _spacing(positions: Floats) -> float:
    return float(np.diff(np.unique(positions)).min()) if len(set(positions)) > 1 else 1.0


def _number_or_text(name: str) -> object:
    with suppress(UnreadableError):
        return float(parse_number(name))
    return name
