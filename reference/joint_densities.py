"""A joint density of two variables that both run from `low` to `high`."""

from fractions import Fraction
from random import Random
from typing import Any

from reference import densities, moments
from reference.moments import JointDensity


def first_marginal(density: JointDensity, low: float, high: float, x1: float) -> float:
    return moments.marginal_densities(density, low, high)[0](x1)


def draw_density(rng: Random, volume: Fraction = Fraction(1)) -> dict[str, Any]:
    """A polynomial that changes if its variables are swapped, and does not factorise."""
    high, weight = rng.randint(1, 3), rng.randint(2, 4)
    terms = rng.choice([[(1, 0), (0, 1)], [(2, 0), (0, 1)], [(1, 0), (0, 2)], [(0, 0), (2, 1)]])
    first, second = (Fraction(high ** (i + j + 2), (i + 1) * (j + 1)) for i, j in terms)
    scale = volume / (first + weight * second)
    formula = f"{scale} * ({_monomial(*terms[0])} + {weight} * {_monomial(*terms[1])})"
    density = {"formula": formula, "of": ["x1", "x2"], "support": [0, high]}
    return {"density": density, "low": 0, "high": high}


def draw_surface(rng: Random) -> dict[str, Any]:
    return draw_density(rng, volume=Fraction(rng.randint(1, 8), 2))


def draw_density_and_point(rng: Random) -> dict[str, Any]:
    inputs = draw_density(rng)
    return inputs | {"x1": rng.randint(1, 10 * inputs["high"] - 1) / 10}


def _monomial(*powers: int) -> str:
    pairs = zip(["x1", "x2"], powers, strict=True)
    return " * ".join(x if power == 1 else f"{x}^{power}" for x, power in pairs if power) or "1"


# Mistakes


def second_marginal(density: JointDensity, low: float, high: float, x1: float) -> float:
    return moments.marginal_densities(density, low, high)[1](x1)


def means_swapped(density: JointDensity, low: float, high: float) -> list[float]:
    return moments.joint_means(density, low, high)[::-1]


def variances_swapped(density: JointDensity, low: float, high: float) -> list[float]:
    return moments.joint_variances(density, low, high)[::-1]


def mean_squares(density: JointDensity, low: float, high: float) -> list[float]:
    marginals = moments.marginal_densities(density, low, high)
    return [densities.mean_square(marginal, low, high) for marginal in marginals]


def mean_product(density: JointDensity, low: float, high: float) -> float:
    return moments.double_integral(lambda x1, x2: x1 * x2 * density(x1, x2), low, high)
