"""Telling two normal groups apart by a threshold between them."""

from collections.abc import Mapping
from math import log, sqrt

from reference import normal

Group = Mapping[str, float]
"""A normal distribution, as its `mean` and `sd`."""


def crossing(lower: Group, upper: Group, ratio: float = 1) -> float:
    """Where the upper group's density rises through `ratio` times the lower group's.

    The logarithm of their ratio is quadratic in the distance from the lower mean.
    """
    gap, variance = upper["mean"] - lower["mean"], upper["sd"] ** 2
    a = (1 / lower["sd"] ** 2 - 1 / variance) / 2
    b = gap / variance
    c = log(lower["sd"] / upper["sd"] / ratio) - gap**2 / (2 * variance)
    # This form of the root also holds for equal spreads, where a is 0.
    return lower["mean"] - 2 * c / (b + sqrt(b**2 - 4 * a * c))


def shares_below(cuts: list[float], group: Group) -> list[float]:
    return [normal.below(cut, **group) for cut in cuts]


def shares_above(cuts: list[float], group: Group) -> list[float]:
    return [1 - share for share in shares_below(cuts, group)]


def summed_error(best_threshold: float, lower: Group, upper: Group) -> float:
    return 1 - normal.below(best_threshold, **lower) + normal.below(best_threshold, **upper)


def p_error(best_threshold: float, lower: Group, upper: Group) -> float:
    """The share misjudged, if the groups are equally common."""
    return summed_error(best_threshold, lower, upper) / 2


def density_at_crossing(lower: Group, upper: Group) -> float:
    return normal.density(crossing(lower, upper), **lower)


# Mistakes


def midpoint(lower: Group, upper: Group) -> float:
    return (lower["mean"] + upper["mean"]) / 2
