"""How tall and how wide a normal density is."""

from math import sqrt
from statistics import NormalDist

from reference import normal

Normals = dict[str, dict[str, float]]
"""The `mean` and `sd` of each normal, by its name."""


def curves(normals: Normals) -> dict[str, dict[str, normal.Curve]]:
    return {name: {"curve": normal.curve(**one, reach=3)} for name, one in normals.items()}


def peak(normals: Normals, which: str) -> float:
    return normal.density(normals[which]["mean"], **normals[which])


def heights(normals: Normals, at: float) -> list[float]:
    return [normal.density(at, **one) for one in normals.values()]


def p_within(sds: float) -> float:
    return normal.between(-sds, sds, 0, 1)


def sds_holding(share: float) -> float:
    """How far to go on each side of the mean."""
    return NormalDist().inv_cdf((1 + share) / 2)


def central_width(mu: float, sigma: float) -> float:
    return 2 * sds_holding(1 / 2) * sigma


# Mistakes


def _sd_as_variance(normals: Normals) -> Normals:
    return {name: one | {"sd": sqrt(one["sd"])} for name, one in normals.items()}


def curves_with_sd_as_variance(normals: Normals) -> dict[str, dict[str, normal.Curve]]:
    return curves(_sd_as_variance(normals))


def peak_with_sd_as_variance(normals: Normals, which: str) -> float:
    return peak(_sd_as_variance(normals), which)


def heights_with_sd_as_variance(normals: Normals, at: float) -> list[float]:
    return heights(_sd_as_variance(normals), at)


def p_below(sds: float) -> float:
    return normal.below(sds, 0, 1)


def sds_for_one_tail(share: float) -> float:
    return NormalDist().inv_cdf(share)


def half_central_width(mu: float, sigma: float) -> float:
    return central_width(mu, sigma) / 2
