"""Counting selections, and the number of successes in many trials."""

import math
from fractions import Fraction
from random import Random

from reference import binomial, normal

FAIR = Fraction(1, 2)


def permutations(n: int, k: int) -> int:
    return math.perm(n, k)


def combinations(n: int, k: int) -> int:
    return math.comb(n, k)


def pascal_row(n: int) -> list[int]:
    return [combinations(n, k) for k in range(n + 1)]


def p_heads(heads: int, flips: int) -> Fraction:
    return binomial.p_exactly(heads, flips, FAIR)


def mean(n: int, p: float) -> float:
    return n * p


def variance(n: int, p: float) -> float:
    return n * p * (1 - p)


def exact_range(n: int, p: float, low: int, high: int) -> float:
    return sum(binomial.p_exactly(k, n, p) for k in range(low, high + 1))


def normal_range(n: int, p: float, low: int, high: int) -> float:
    return _normal_area(n, p, low - 0.5, high + 0.5)


def _normal_area(n: int, p: float, low: float, high: float) -> float:
    return normal.between(low, high, mean(n, p), math.sqrt(variance(n, p)))


def draw_range(rng: Random) -> dict[str, float]:
    """A range of counts near the mean, where the normal curve is meant to be used."""
    n, p = rng.randint(40, 120), rng.randint(25, 75) / 100
    low = round(mean(n, p)) - rng.randint(0, 6)
    return {"n": n, "p": p, "low": low, "high": low + rng.randint(1, 9)}


# Mistakes


def picks_with_repeats(n: int, k: int) -> int:
    return math.prod([n] * k)


def row_counted_from_one(n: int) -> list[int]:
    return pascal_row(n - 1)


def p_one_sequence(heads: int, flips: int) -> Fraction:
    return binomial.p_sequence(heads, flips, FAIR)


def p_ordered_picks(heads: int, flips: int) -> Fraction:
    return permutations(flips, heads) * p_one_sequence(heads, flips)


def share_of_flips(heads: int, flips: int) -> Fraction:
    return Fraction(heads, flips)


def range_without_high(n: int, p: float, low: int, high: int) -> float:
    return exact_range(n, p, low, high - 1)


def no_continuity_correction(n: int, p: float, low: int, high: int) -> float:
    return _normal_area(n, p, low, high)


def variance_for_sd(n: int, p: float, low: int, high: int) -> float:
    return normal.between(low - 0.5, high + 0.5, mean(n, p), variance(n, p))
