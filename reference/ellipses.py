"""From ellipses and ellipsoids to covariance matrices, and back."""

from collections.abc import Sequence
from math import cos, exp, radians, sin, sqrt
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from reference import multinormal, normal
from reference.multinormal import Floats


def density_ratio(level: float) -> float:
    """The density where the squared distance is `level`, over the density at the mean."""
    return exp(-level / 2)


def mass_inside(level: float) -> float:
    """In two dimensions."""
    return 1 - density_ratio(level)


def covariance(a: float, b: float, tilt: float) -> Floats:
    angle = radians(tilt)
    rotation = np.array([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])
    return np.asarray(rotation @ np.diag([a**2, b**2]) @ rotation.T)


def determinant(a: float, b: float, tilt: float) -> float:
    return (a * b) ** 2


def correlation(a: float, b: float, tilt: float) -> float:
    return multinormal.correlation(covariance(a, b, tilt))


def sample_covariance(rows: Floats) -> Floats:
    offsets = rows - rows.mean(axis=0)
    return np.asarray(offsets.T @ offsets / (len(rows) - 1))


def draw_rows(rng: Random) -> dict[str, list[list[int]]]:
    width, length = rng.randint(2, 3), rng.randint(4, 8)
    return {"rows": [[rng.randint(-9, 9) for _ in range(width)] for _ in range(length)]}


def direction(azimuth: float, elevation: float) -> list[float]:
    around, up = radians(azimuth), radians(elevation)
    return [cos(up) * cos(around), cos(up) * sin(around), sin(up)]


def spheroid(long: float, short: float, long_axis: ArrayLike) -> Floats:
    """The covariance whose ellipsoid has one long semi-axis and two equal short ones."""
    axis = np.asarray(long_axis, dtype=float)
    return np.asarray(short**2 * np.eye(3) + (long**2 - short**2) * np.outer(axis, axis))


def spheroid_plot(
    long: float, short: float, azimuth: float, elevation: float
) -> dict[str, dict[str, list[Floats]]]:
    shape = [np.zeros(3), spheroid(long, short, direction(azimuth, elevation))]
    return {"ellipsoid": {"ellipsoid": shape}, "cloud": {"cloud": shape}}


def radius(level: float) -> float:
    return sqrt(level)


def semi_axes(cov: ArrayLike) -> Floats:
    return multinormal.principal_axes(cov)[0]


def semi_axis(cov: ArrayLike, axis: int) -> float:
    """Axis 0 is the longest."""
    return float(semi_axes(cov)[axis])


def eigenvalues(cov: ArrayLike) -> Floats:
    return semi_axes(cov) ** 2


def axis_direction(cov: ArrayLike, axis: int = 0) -> Floats:
    """The unit vector whose first entry is positive."""
    unit = multinormal.principal_axes(cov)[1][axis]
    return np.asarray(unit if unit[0] > 0 else -unit)


def level_sets(level: float, cov: ArrayLike) -> dict[str, dict[str, Sequence[ArrayLike]]]:
    return {
        "circle": {"ellipse": [[0, 0], level * np.eye(2)]},
        "ellipse": {"ellipse": [[0, 0], cov]},
    }


# Mistakes


def mass_inside_in_one_dimension(level: float) -> float:
    return normal.between(-sqrt(level), sqrt(level), 0, 1)


def exponent_not_halved(level: float) -> float:
    return exp(-level)


def turned_clockwise(a: float, b: float, tilt: float) -> Floats:
    return covariance(a, b, -tilt)


def semi_axes_not_squared(a: float, b: float, tilt: float) -> Floats:
    return covariance(sqrt(a), sqrt(b), tilt)


def degrees_as_radians(a: float, b: float, tilt: float) -> Floats:
    return covariance(a, b, float(np.degrees(tilt)))


def product_of_semi_axes(a: float, b: float, tilt: float) -> float:
    return a * b


def covariance_over_n(rows: Floats) -> Floats:
    return sample_covariance(rows) * (len(rows) - 1) / len(rows)


def rows_as_variables(rows: Floats) -> Floats:
    return sample_covariance(rows.T)


def azimuth_from_y(azimuth: float, elevation: float) -> list[float]:
    return direction(90 - azimuth, elevation)


def spheroid_not_squared(long: float, short: float, long_axis: ArrayLike) -> Floats:
    return spheroid(sqrt(long), sqrt(short), long_axis)


def semi_axes_of_the_inverse(cov: ArrayLike) -> Floats:
    return 1 / semi_axes(cov)[::-1]


def eigenvalue_for_semi_axis(cov: ArrayLike, axis: int) -> float:
    return semi_axis(cov, axis) ** 2


def tilt_in_radians(cov: ArrayLike) -> float:
    return radians(multinormal.tilt(cov))


def tilt_of_regression_line(cov: ArrayLike) -> float:
    return float(np.degrees(np.arctan(multinormal.regression_slope(cov))))


def slope_of_major_axis(cov: ArrayLike) -> float:
    return float(np.tan(tilt_in_radians(cov)))
