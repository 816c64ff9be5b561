"""What more features buy in telling two classes apart, and what they cost in data."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from reference import multinormal, normal


def lowest_error(
    mean_a: ArrayLike, mean_b: ArrayLike, cov: ArrayLike, features: Sequence[int]
) -> float:
    """For two equally common normals with one covariance, seen through these features."""
    return normal.below(-_distance(mean_a, mean_b, cov, features) / 2, 0, 1)


def cube_volume(side: int, dimensions: int) -> int:
    return int(side**dimensions)


def boundary_dimensions(feature_counts: Sequence[int]) -> list[int]:
    return [count - 1 for count in feature_counts]


def points_in_a_plane(points_1d: int) -> int:
    return cube_volume(points_1d, 2)


def _distance(
    mean_a: ArrayLike, mean_b: ArrayLike, cov: ArrayLike, features: Sequence[int]
) -> float:
    a, b = np.take(mean_a, features), np.take(mean_b, features)
    seen = np.asarray(cov, dtype=float)[np.ix_(features, features)]
    return float(np.sqrt(multinormal.squared_distance(a, b, seen)))


# Mistakes


def boundary_at_the_other_mean(
    mean_a: ArrayLike, mean_b: ArrayLike, cov: ArrayLike, features: Sequence[int]
) -> float:
    return normal.below(-_distance(mean_a, mean_b, cov, features), 0, 1)


def error_ignoring_covariance(
    mean_a: ArrayLike, mean_b: ArrayLike, cov: ArrayLike, features: Sequence[int]
) -> float:
    return lowest_error(mean_a, mean_b, np.diag(np.diag(cov)), features)


def dimensions_of_the_space(feature_counts: Sequence[int]) -> list[int]:
    return list(feature_counts)


def twice_the_points(points_1d: int) -> int:
    return 2 * points_1d
