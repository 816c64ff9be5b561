"""Means, variances and covariances: sums for discrete variables, and quadrature for densities."""

from collections.abc import Callable, Sequence
from itertools import product
from math import sqrt

from reference import tables
from reference.tables import Rows, Table

Numbers = Sequence[float]
Density = Callable[[float], float]
JointDensity = Callable[[float, float], float]


def mean(values: Numbers, pmf: Numbers) -> float:
    return sum(value * p for value, p in zip(values, pmf, strict=True))


def covariance(xs: Numbers, ys: Numbers, pmf: Numbers) -> float:
    """The pair (xs[i], ys[i]) has the probability pmf[i]."""
    x_mean, y_mean = mean(xs, pmf), mean(ys, pmf)
    return mean([(x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True)], pmf)


def variance(values: Numbers, pmf: Numbers) -> float:
    return covariance(values, values, pmf)


def mean_vector(points: Rows, pmf: Numbers) -> list[float]:
    return [mean(coordinate, pmf) for coordinate in tables.transposed(points)]


def covariance_matrix(points: Rows, pmf: Numbers) -> Table:
    coordinates = tables.transposed(points)
    return [[covariance(xs, ys, pmf) for ys in coordinates] for xs in coordinates]


def table_covariance(joint: Rows, row_values: Numbers, column_values: Numbers) -> float:
    xs, ys = tables.transposed(list(product(row_values, column_values)))
    return covariance(xs, ys, [p for row in joint for p in row])


def integral(density: Density, low: float, high: float) -> float:
    """Either limit may be infinite."""
    from scipy.integrate import quad

    return float(quad(density, low, high)[0])


def density_mean(density: Density, low: float, high: float) -> float:
    return integral(lambda x: x * density(x), low, high)


def density_variance(density: Density, low: float, high: float) -> float:
    centre = density_mean(density, low, high)
    return integral(lambda x: (x - centre) ** 2 * density(x), low, high)


def density_sd(density: Density, low: float, high: float) -> float:
    return sqrt(density_variance(density, low, high))


def double_integral(density: JointDensity, low: float, high: float) -> float:
    """Here and below, both variables run from `low` to `high`."""
    return integral(marginal_densities(density, low, high)[0], low, high)


def marginal_densities(density: JointDensity, low: float, high: float) -> list[Density]:
    return [
        lambda x: integral(lambda y: density(x, y), low, high),
        lambda y: integral(lambda x: density(x, y), low, high),
    ]


def joint_means(density: JointDensity, low: float, high: float) -> list[float]:
    return [density_mean(one, low, high) for one in marginal_densities(density, low, high)]


def joint_variances(density: JointDensity, low: float, high: float) -> list[float]:
    return [density_variance(one, low, high) for one in marginal_densities(density, low, high)]


def joint_covariance(density: JointDensity, low: float, high: float) -> float:
    x_mean, y_mean = joint_means(density, low, high)
    return double_integral(lambda x, y: (x - x_mean) * (y - y_mean) * density(x, y), low, high)
