"""Areas, quantiles and peaks of a density that is 0 outside the range from `low` to `high`."""

from fractions import Fraction
from math import comb
from random import Random
from typing import Any

from reference import moments
from reference.moments import Density


def share_of_area(density: Density, low: float, high: float, a: float, b: float) -> float:
    return moments.integral(density, a, b) / moments.integral(density, low, high)


def quantile(density: Density, low: float, high: float, share: float) -> float:
    from scipy.optimize import brentq

    return float(brentq(lambda x: moments.integral(density, low, x) - share, low, high))


def median(density: Density, low: float, high: float) -> float:
    return quantile(density, low, high, 1 / 2)


def central_width(density: Density, low: float, high: float) -> float:
    return quantile(density, low, high, 3 / 4) - quantile(density, low, high, 1 / 4)


def mode(density: Density, low: float, high: float) -> float:
    """For a single peak. The search never reaches the ends, so they are tried as well."""
    from scipy.optimize import minimize_scalar

    search = minimize_scalar(lambda x: -density(x), bounds=(low, high), options={"xatol": 1e-9})
    return max(low, high, float(search.x), key=density)


def draw_density(rng: Random, area: Fraction = Fraction(1)) -> dict[str, Any]:
    """A lopsided beta density, moved and stretched."""
    low, width = rng.randint(-1, 0), rng.randint(2, 4)
    rise, fall = rng.sample(range(4), 2)
    degree, high = rise + fall, low + width
    scale = area * (degree + 1) * comb(degree, rise) / width ** (degree + 1)
    powers = [(f"(x + {-low})" if low else "x", rise), (f"({high} - x)", fall)]
    factors = [base if power == 1 else f"{base}^{power}" for base, power in powers if power]
    formula = " * ".join([str(scale), *factors])
    return {"density": {"formula": formula, "support": [low, high]}, "low": low, "high": high}


def draw_curve(rng: Random) -> dict[str, Any]:
    return draw_density(rng, area=Fraction(rng.randint(1, 8), 2))


def draw_curve_and_interval(rng: Random) -> dict[str, Any]:
    inputs = draw_curve(rng)
    a, b = sorted(rng.sample(range(4 * inputs["low"], 4 * inputs["high"] + 1), 2))
    return inputs | {"a": a / 4, "b": b / 4}


# Mistakes


def unscaled_area(density: Density, low: float, high: float, a: float, b: float) -> float:
    return moments.integral(density, a, b)


def difference_of_heights(density: Density, low: float, high: float, a: float, b: float) -> float:
    return density(b) - density(a)


def midpoint(density: Density, low: float, high: float) -> float:
    return (low + high) / 2


def peak_height(density: Density, low: float, high: float) -> float:
    return density(mode(density, low, high))


def average_height(density: Density, low: float, high: float) -> float:
    return moments.integral(density, low, high) / (high - low)


def half_the_range(density: Density, low: float, high: float) -> float:
    return (high - low) / 2


def mean_square(density: Density, low: float, high: float) -> float:
    return moments.integral(lambda x: x**2 * density(x), low, high)
