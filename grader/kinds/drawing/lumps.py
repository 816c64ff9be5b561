"""Tells fresh random draws from a small sample that was drawn from again and again.

Such a sample has the right centre and spread, but its bins stray from the density by the
noise of the few, and not of the many.
"""

from itertools import combinations_with_replacement

import numpy as np

from grader.kinds.drawing.layer import distinct
from grader.kinds.drawing.seen import Floats

_FEWEST_EXPECTED = 5
_MISFIT = 0.003
"""Chi-square for each draw that small errors, such as those of integration, may add."""


def has_lumps(counts: Floats, shares: Floats, places: Floats, degree: int) -> bool:
    """Whether counts stray from the bins' shares in more than a smooth way, and than chance does.

    A polynomial of `degree` in the bins' places is smooth. Empty bins may just not be drawn.
    """
    is_shown = (counts > 0) & (shares > 0)
    expected = shares * counts[is_shown].sum() / shares[is_shown].sum()
    used = is_shown & (expected >= _FEWEST_EXPECTED)
    if used.sum() < 2:
        return False
    counts, expected, places = counts[used], expected[used], places[used]
    unit = (places - places.mean(axis=0)) / np.maximum(places.std(axis=0), 1e-300)
    factors = [np.ones(len(unit)), *unit.T]
    terms = [np.prod(some, axis=0) for some in combinations_with_replacement(factors, degree)]
    smooth, errors = (terms * np.sqrt(expected)).T, (counts - expected) / np.sqrt(expected)
    if (freedom := len(errors) - len(terms)) < 1 or not np.isfinite(smooth).all():
        return False
    rough = errors - smooth @ np.linalg.lstsq(smooth, errors, rcond=None)[0]
    chance = 2 * freedom + 30  # Chi-square passes this less than once in a million times.
    return bool(rough @ rough > chance + _MISFIT * counts.sum())


def has_repeats(points: Floats) -> bool:
    """Whether most points repeat others, without lying on a lattice as whole numbers do."""
    count = len(distinct(points))
    lattice = np.prod([float(len(np.unique(axis))) for axis in points.T])
    return bool(2 * count < len(points) and lattice > 10 * count)
