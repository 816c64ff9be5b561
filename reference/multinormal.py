"""The normal distribution in several dimensions, and the ellipses of its covariance."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def squared_distance(points: ArrayLike, mean: ArrayLike, cov: ArrayLike) -> Floats:
    """(x − μ)ᵀ Σ⁻¹ (x − μ), for one point or for rows of points."""
    offsets = np.asarray(points, dtype=float) - np.asarray(mean, dtype=float)
    precision = np.linalg.inv(np.asarray(cov, dtype=float))
    return np.asarray(((offsets @ precision) * offsets).sum(axis=-1))


def density(points: ArrayLike, mean: ArrayLike, cov: ArrayLike) -> Floats:
    volume = np.sqrt(np.linalg.det(2 * np.pi * np.asarray(cov, dtype=float)))
    return np.asarray(np.exp(-squared_distance(points, mean, cov) / 2) / volume)


def principal_axes(cov: ArrayLike) -> tuple[Floats, Floats]:
    """The semi-axes, longest first, and their unit directions as rows."""
    variances, directions = np.linalg.eigh(np.asarray(cov, dtype=float))
    return np.sqrt(variances[::-1]), directions.T[::-1]


def tilt(cov: ArrayLike) -> float:
    """The major axis's angle from the first axis, in degrees, above −90 and up to 90."""
    (xx, xy), (_, yy) = np.asarray(cov, dtype=float)
    return float(np.degrees(np.arctan2(2 * xy, xx - yy)) / 2)


def correlation(cov: ArrayLike) -> float:
    (xx, xy), (_, yy) = np.asarray(cov, dtype=float)
    return float(xy / np.sqrt(xx * yy))


def regression_slope(cov: ArrayLike) -> float:
    """Of the second variable on the first."""
    variance, covariance = np.asarray(cov, dtype=float)[0]
    return float(covariance / variance)
