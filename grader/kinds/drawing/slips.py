"""Names the simple change that would turn wrong data into right data."""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from grader.kinds.drawing.layer import thinned
from grader.kinds.drawing.seen import Floats

_CLOSE = 0.025
"""How near a change must bring the values, as a share of their range."""
_EXACT = 1e-4


class ShapeMoments(NamedTuple):
    """The centre and covariance of a hill, a cloud or an ellipse."""

    centre: Floats
    covariance: Floats

    def figures_of_note(self) -> list[float]:
        variances = np.diag(self.covariance)
        return [*self.centre, *variances, *np.sqrt(variances)]

    def agree(self, expected: "ShapeMoments", allowed: float) -> bool:
        """In units of the expected spread."""
        whiten = np.linalg.inv(np.linalg.cholesky(expected.covariance))
        shift = whiten @ (self.centre - expected.centre)
        stretch = whiten @ self.covariance @ whiten.T - np.eye(len(shift))
        return bool(np.abs([*shift, *stretch.ravel()]).max() <= allowed)


def value_slip(drawn: Floats, expected: Floats) -> str | None:
    """For values at the right positions."""
    if len(drawn) < 3 or not np.ptp(drawn) or not np.ptp(expected):
        return None
    if line := _straight(expected, drawn):
        slope, offset = line
        if slope < 0:
            return "upside-down"
        if abs(slope - 1) > _CLOSE / 2:
            return "scaled"
        return "shifted" if abs(offset) > _CLOSE / 2 * np.ptp(expected) else None
    products = drawn * expected
    is_constant = products.min() > 0 and np.ptp(products) < 4 * _CLOSE * products.max()
    if is_constant and expected.max() > 2 * expected.min():
        return "reciprocal"
    for values, logarithms in ((expected, drawn), (drawn, expected)):
        is_clear = values > 1e-2 * values.max()
        # Over a short range, any gentle bend is roughly that of a logarithm.
        close = _CLOSE if values.max() > 10 * values.min() else _CLOSE / 10
        if is_clear.sum() > 3 and _straight(np.log(values[is_clear]), logarithms[is_clear], close):
            return "log-scale"
    return None


def list_slip(drawn: Floats, expected: Floats) -> str | None:
    """For as many values as are expected, in order of position."""
    changes = {"flipped": expected[::-1], "cumulative": np.cumsum(expected)}
    if len(expected) > 2 and (np.diff(expected) >= 0).all():
        changes["not-cumulative"] = np.diff(expected, prepend=0)
    for flaw, changed in changes.items():
        if np.abs(drawn - changed).max() <= _CLOSE * np.ptp(changed):
            return flaw
    is_shuffled = np.abs(np.sort(drawn) - np.sort(expected)).max() <= _CLOSE * np.ptp(expected)
    return "order" if is_shuffled else value_slip(drawn, expected)


def curve_slip(drawn: Floats, line: Floats) -> str | None:
    """For a graph on any grid. Both run from left to right."""
    x, y = thinned(drawn, 200).T
    (low, high), heights = line[[0, -1], 0], line[:, 1]
    if not (np.ptp(x) and np.ptp(y) and high > low and np.ptp(heights)):
        return None
    is_counted = len(x) > 3 and np.array_equal(drawn[:, 0], np.arange(len(drawn)))
    right, own = _straight(line[:, 0], heights, _EXACT), _straight(x, y, _EXACT)
    if right and own:
        ends = heights[[0, -1]]
        flaw = _line_slip(np.polyval(own, [low, high]), ends)
        has_right_ends = np.allclose(y[[0, -1]], ends, 0, _CLOSE * np.ptp(ends))
        return "no-coordinates" if flaw and is_counted and has_right_ends else flaw
    if len(x) < 4:
        return None

    def compared(places: Floats, values: Floats = heights) -> tuple[Floats, Floats] | None:
        inside = (places >= low) & (places <= high)
        expected = np.interp(places[inside], line[:, 0], values)
        is_telling = inside.sum() > 3 and np.ptp(expected) >= 0.4 * np.ptp(values)
        return (y[inside], expected) if is_telling else None

    def factor(places: Floats, values: Floats = heights) -> float:
        """By which the heights differ if the shapes agree, and else 0."""
        pair = compared(places, values)
        return found[0] if pair and (found := _straight(pair[1], pair[0])) else 0

    if (pair := compared(x)) and (flaw := value_slip(*pair)):
        return flaw
    if pair and np.abs(pair[0] - pair[1]).max() < _CLOSE / 2 * np.ptp(heights):
        return None
    if any(abs(factor(mirror - x) - 1) < 0.1 for mirror in (0, x[0] + x[-1], low + high)):
        return "flipped"
    is_density = 0 <= heights.min() < 0.1 * heights.max()
    if is_density and factor(x, np.cumsum(heights * np.gradient(line[:, 0]))) > 0:
        return "cumulative"
    runs, rises = np.diff(line, axis=0).T
    is_a_total = (runs > 0).all() and (rises >= 0).all() and 0 <= heights[0] < 0.1 * heights[-1]
    if is_a_total and abs(factor(x, np.gradient(heights, line[:, 0])) - 1) < 0.1:
        return "not-cumulative"
    for flaw, start in _moves(np.column_stack([x, y]), line):
        places = _best_places(x, y, line, start, can_stretch=flaw == "stretched")
        if (found := factor(places)) > 0 and np.abs(places - x).max() > 0.005 * (high - low):
            if is_counted:
                return "no-coordinates"
            if flaw == "stretched" or abs(found - 1) < 0.1:
                return flaw
    summit, peak = x[y.argmax()], line[heights.argmax(), 0]
    is_a_hill = heights.max() - max(heights[0], heights[-1]) > 0.5 * np.ptp(heights)
    return "wrong-peak" if is_a_hill and abs(summit - peak) > 0.05 * (high - low) else None


def moment_slip(seen: ShapeMoments, expected: ShapeMoments, allowed: float) -> str | None:
    """For anything that has a centre and a covariance."""
    centre, covariance = expected
    if not np.isfinite(seen.covariance).all() or seen.agree(expected, allowed):
        return None
    for order in map(list, permutations(range(len(centre)))):
        turned = ShapeMoments(seen.centre[order], seen.covariance[np.ix_(order, order)])
        if turned.agree(expected, allowed):
            return "transposed"
    ratio = np.trace(seen.covariance) / np.trace(covariance)
    is_similar = ShapeMoments(centre, seen.covariance / ratio).agree(expected, allowed)
    if not ShapeMoments(seen.centre, covariance).agree(expected, max(3 * allowed, 0.3)):
        return "shifted" if is_similar else None
    if is_similar:
        return "stretched" if abs(ratio - 1) > allowed else "shifted"
    here, upright = ShapeMoments(centre, seen.covariance), np.diag(np.diag(covariance))
    if here.agree(ShapeMoments(centre, upright), allowed):
        return "no-tilt"
    if len(centre) == 2 and here.agree(ShapeMoments(centre, 2 * upright - covariance), allowed):
        return "flipped"
    lengths = np.linalg.eigvalsh(seen.covariance) / np.linalg.eigvalsh(covariance)
    return "rotated" if np.abs(lengths - 1).max() <= allowed else "wrong-spread"


def quadric(points: Floats, heights: Floats | None = None) -> ShapeMoments | None:
    """The ellipse or ellipsoid through points, or the bell with these heights, if one fits."""
    size = points.shape[1]
    if len(points) < 12 or not np.isfinite(spread := points.std(axis=0)).all() or not spread.all():
        return None
    unit = (points - points.mean(axis=0)) / spread
    rows, columns = np.triu_indices(size)
    terms = np.column_stack([unit[:, rows] * unit[:, columns], unit])
    target = np.ones(len(unit)) if heights is None else -2 * np.log(heights)
    if heights is not None:
        terms = np.column_stack([terms, np.ones(len(unit))])
    solution = np.linalg.lstsq(terms, target, rcond=None)[0]
    form = np.zeros((size, size))
    form[rows, columns] = solution[: len(rows)] / 2
    form += form.T
    if np.linalg.eigvalsh(form).min() <= 1e-9 or np.std(terms @ solution - target) > 0.12:
        return None
    centre = -np.linalg.solve(form, solution[len(rows) : len(rows) + size]) / 2
    covariance = np.linalg.inv(form) * (1 + centre @ form @ centre if heights is None else 1)
    return ShapeMoments(
        points.mean(axis=0) + centre * spread, covariance * np.outer(spread, spread)
    )


def first_slip(
    shapes: list[ShapeMoments | None], expected: ShapeMoments, allowed: float
) -> str | None:
    """The nearest shape is the likeliest to be meant."""
    known = sorted(filter(None, shapes), key=lambda one: np.abs(one.centre - expected.centre).sum())
    return next(filter(None, (moment_slip(one, expected, allowed) for one in known)), None)


def _line_slip(drawn: Floats, expected: Floats) -> str | None:
    """By the heights at both ends. Any two straight lines have the same shape."""
    near = _CLOSE / 2 * np.ptp(expected)
    if np.ptp(drawn - expected) <= near:
        return "shifted" if np.abs(drawn - expected).max() > near else None
    if np.ptp(drawn + expected) <= near:
        return "upside-down"
    factor = drawn @ expected / (expected @ expected)
    is_in_proportion = np.abs(drawn - factor * expected).max() <= 10 * _EXACT * np.ptp(drawn)
    return "scaled" if is_in_proportion and factor > 0 else "wrong-slope"


def _straight(xs: Floats, ys: Floats, close: float = _CLOSE) -> tuple[float, float] | None:
    """The slope and offset, if the points lie on a line that is not flat."""
    slope = np.mean((xs - xs.mean()) * (ys - ys.mean())) / xs.var()
    offset = ys.mean() - slope * xs.mean()
    is_straight = np.abs(slope * xs + offset - ys).max() < close * np.ptp(ys)
    return (float(slope), float(offset)) if is_straight else None


def _moves(drawn: Floats, line: Floats) -> list[tuple[str, Floats]]:
    """First guesses at where each drawn x belongs, from where the two graphs rise and fall."""
    (centre, width), (right_centre, right_width) = map(_activity, (drawn, line))
    x = drawn[:, 0]
    return [
        ("shifted", x - centre + right_centre),
        ("stretched", (x - centre) * right_width / width + right_centre),
    ]


def _activity(line: Floats) -> tuple[float, float]:
    middles, rises = (line[1:, 0] + line[:-1, 0]) / 2, np.abs(np.diff(line[:, 1]))
    centre = np.average(middles, weights=rises)
    return centre, np.average((middles - centre) ** 2, weights=rises) ** 0.5


def _best_places(x: Floats, y: Floats, line: Floats, start: Floats, can_stretch: bool) -> Floats:
    """Slides the drawn graph along the right one, and stretches it, until the shapes agree best."""
    along = (x - x.mean()) / np.ptp(x)
    step = 0.1 * _activity(line)[1]
    moves = np.linspace(-3, 3, 7)
    stretches = 4 * moves if can_stretch else np.zeros(1)
    trials = (moves[:, None, None] + stretches[:, None] * along).reshape(-1, len(x))
    centred = y - y.mean()
    for _ in range(10):
        places = start + step * trials
        heights = np.interp(places, line[:, 0], line[:, 1])
        heights -= heights.mean(axis=1, keepdims=True)
        likeness = heights @ centred / np.linalg.norm(heights, axis=1)
        start, step = places[np.nan_to_num(likeness, nan=-np.inf).argmax()], step * 0.7
    return start
