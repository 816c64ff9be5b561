"""The posterior of a coin's chance of heads, theta, from a uniform prior."""

from fractions import Fraction
from math import exp, lgamma, log, sqrt
from random import Random

from reference import binomial
from reference.normal import Curve


def p_data_if_fair(heads: int, tosses: int) -> Fraction:
    return binomial.p_exactly(heads, tosses, Fraction(1, 2))


def likelihood(theta: float, heads: int, tosses: int) -> float:
    """The binomial probability, through logarithms so that long runs of tosses do not overflow."""
    tails = tosses - heads
    if theta in (0, 1):
        return float(heads == theta * tosses)
    orders = lgamma(tosses + 1) - lgamma(heads + 1) - lgamma(tails + 1)
    return exp(orders + heads * log(theta) + tails * log(1 - theta))


def evidence(heads: int, tosses: int) -> float:
    """Before tossing, every number of heads is equally likely."""
    return 1 / (tosses + 1)


def density(theta: float, heads: int, tosses: int) -> float:
    return likelihood(theta, heads, tosses) / evidence(heads, tosses)


def mode(heads: int, tosses: int) -> float:
    return heads / tosses


def mean(heads: int, tosses: int) -> float:
    return (heads + 1) / (tosses + 2)


def sd(heads: int, tosses: int) -> float:
    centre = mean(heads, tosses)
    return sqrt(centre * (1 - centre) / (tosses + 3))


def p_above(theta: float, heads: int, tosses: int) -> float:
    """Integrating the density by parts leaves a binomial tail, with one more toss."""
    return sum(likelihood(theta, count, tosses + 1) for count in range(heads + 1))


def p_favours_heads(heads: int, tosses: int) -> float:
    return p_above(1 / 2, heads, tosses)


def p_nearly_fair(heads: int, tosses: int, margin: float) -> float:
    return p_above(1 / 2 - margin, heads, tosses) - p_above(1 / 2 + margin, heads, tosses)


def conclusion(p_favours_heads: float, heads: int, tosses: int, margin: float, sure: float) -> str:
    if p_nearly_fair(heads, tosses, margin) >= sure:
        return "fair"
    return "biased" if max(p_favours_heads, 1 - p_favours_heads) >= sure else "undecided"


def density_ratio(theta: float, other: float, heads: int, tosses: int) -> float:
    return density(theta, heads, tosses) / density(other, heads, tosses)


def even_sds(runs: list[int]) -> list[float]:
    """For runs of tosses in which half are heads."""
    return [sd(tosses // 2, tosses) for tosses in runs]


def even_p_nearly_fair(runs: list[int], margin: float) -> list[float]:
    return [p_nearly_fair(tosses // 2, tosses, margin) for tosses in runs]


def even_ratio(theta: float, other: float, tosses: int) -> float:
    return density_ratio(theta, other, tosses // 2, tosses)


def even_curves(runs: list[int]) -> dict[str, dict[str, Curve]]:
    grid = [step / 800 for step in range(801)]
    return {
        f"{tosses}_tosses": {"curve": (grid, [density(x, tosses // 2, tosses) for x in grid])}
        for tosses in runs
    }


def draw_tosses(rng: Random) -> dict[str, int]:
    tosses = rng.randint(3, 30)
    return {"heads": rng.randint(1, tosses - 1), "tosses": tosses}


def draw_theta_and_tosses(rng: Random) -> dict[str, float]:
    drawn = draw_tosses(rng)
    return {"theta": round(mean(**drawn) * rng.uniform(0.7, 1), 2), **drawn}


# Mistakes


def one_sequence_if_fair(heads: int, tosses: int) -> Fraction:
    return binomial.p_sequence(heads, tosses, Fraction(1, 2))


def one_sequence_evidence(heads: int, tosses: int) -> float:
    return binomial.p_sequence(heads, tosses, 1 / 2) / density(1 / 2, heads, tosses)


def sds_of_the_share(runs: list[int]) -> list[float]:
    return [1 / (2 * sqrt(tosses)) for tosses in runs]
