"""The normal distribution in one dimension."""

from statistics import NormalDist

Curve = tuple[list[float], list[float]]


def density(x: float, mean: float, sd: float) -> float:
    return NormalDist(mean, sd).pdf(x)


def below(x: float, mean: float, sd: float) -> float:
    return NormalDist(mean, sd).cdf(x)


def between(low: float, high: float, mean: float, sd: float) -> float:
    return below(high, mean, sd) - below(low, mean, sd)


def curve(mean: float, sd: float, reach: float = 5) -> Curve:
    """The density, out to `reach` standard deviations."""
    xs = [mean + sd * step / 40 for step in range(-round(40 * reach), round(40 * reach) + 1)]
    return xs, [density(x, mean, sd) for x in xs]
