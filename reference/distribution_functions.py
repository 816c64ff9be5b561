"""Mass functions, densities and cumulative distribution functions of one variable."""

import math
from random import Random

from reference import binomial, moments, sampling
from reference.moments import Density


def is_pmf(numbers: list[float]) -> bool:
    return min(numbers) >= 0 and abs(sum(numbers) - 1) <= 1e-9


def p_both_values(pmf: list[float], i: int, j: int) -> float:
    return sum(pmf[value] for value in {i} & {j})


def p_either_value(pmf: list[float], i: int, j: int) -> float:
    return sum(pmf[value] for value in {i} | {j})


def uniform_p(size: int) -> float:
    return 1 / size


def uniform_mean(size: int) -> float:
    return moments.mean(range(1, size + 1), [uniform_p(size)] * size)


def binomial_cdf(v: float, n: int, p: float) -> float:
    return sum(mass for k, mass in enumerate(binomial.pmf(n, p)) if k <= v)


def decay_area(height: float, rate: float) -> float:
    return height / rate


def decay_cdf(v: float, rate: float) -> float:
    return 1 - math.exp(-rate * v) if v >= 0 else 0


def decay_density(v: float, rate: float) -> float:
    return rate * math.exp(-rate * v) if v >= 0 else 0


def draw_candidate(rng: Random) -> dict[str, list[float]]:
    """A pmf, half of the time with one entry changed."""
    percents = [round(100 * share) for share in sampling.shares(rng, rng.randint(2, 5))]
    percents[0] += rng.choice([0, 0, -5, 5])
    return {"numbers": [percent / 100 for percent in percents]}


def draw_interval(rng: Random) -> dict[str, object]:
    rate, low = rng.randint(1, 6) / 2, rng.randint(1, 10) / 10
    formula = rng.choice([f"{rate} exp(-{rate} x)", f"{rate**2} x exp(-{rate} x)"])
    high = round(low + rng.randint(2, 15) / 10, 1)
    return {"density": {"formula": formula, "support": [0, math.inf]}, "low": low, "high": high}


# Mistakes


def signs_unchecked(numbers: list[float]) -> bool:
    return abs(sum(numbers) - 1) <= 1e-9


def values_multiplied(pmf: list[float], i: int, j: int) -> float:
    return pmf[i] * pmf[j]


def values_added(pmf: list[float], i: int, j: int) -> float:
    return pmf[i] + pmf[j]


def either_if_independent(pmf: list[float], i: int, j: int) -> float:
    return values_added(pmf, i, j) - values_multiplied(pmf, i, j)


def half_the_size(size: int) -> float:
    return size / 2


def pmf_without_orders(n: int, p: float) -> list[float]:
    return [binomial.p_sequence(k, n, p) for k in range(n + 1)]


def pmf_without_last(n: int, p: float) -> list[float]:
    return binomial.pmf(n, p)[:-1]


def pmf_of_failures(n: int, p: float) -> list[float]:
    return binomial.pmf(n, 1 - p)


def sum_without_bound(v: float, n: int, p: float) -> float:
    return sum(binomial.pmf(n, p))


def heights_subtracted(density: Density, low: float, high: float) -> float:
    return density(low) - density(high)


def cdf_formula_everywhere(v: float, rate: float) -> float:
    return 1 - math.exp(-rate * v)


def slope_without_rate(v: float, rate: float) -> float:
    return decay_density(v, rate) / rate
