"""Drawing and evaluating normal densities."""

import math
from random import Random

import numpy as np

from reference import multinormal, normal
from reference.multinormal import Floats


def plot(mean: float, sd: float) -> dict[str, normal.Curve]:
    return {"curve": normal.curve(mean, sd)}


def densities(points: list[float], mean: float, sd: float) -> list[float]:
    return [normal.density(point, mean, sd) for point in points]


def joint_density(x: Floats, mean: Floats, cov: Floats) -> float:
    return float(multinormal.density(x, mean, cov))


def draw_joint(rng: Random) -> dict[str, object]:
    size = rng.randint(2, 4)
    root = np.array([[rng.randint(-1, 1) for _ in range(size)] for _ in range(size)])
    mean = [rng.randint(-3, 3) for _ in range(size)]
    return {
        "x": [centre + rng.randint(-3, 3) / 2 for centre in mean],
        "mean": mean,
        # A matrix times its transpose, plus the identity, is always a valid covariance.
        "cov": (root @ root.T + np.eye(size)).tolist(),
    }


# Mistakes


def peak_scaled_to_one(points: list[float], mean: float, sd: float) -> list[float]:
    return [height / normal.density(mean, mean, sd) for height in densities(points, mean, sd)]


def areas_below(points: list[float], mean: float, sd: float) -> list[float]:
    return [normal.below(point, mean, sd) for point in points]


def sd_read_as_variance(x: float, mean: float, sd: float) -> float:
    return normal.density(x, mean, math.sqrt(sd))


def not_divided_by_sd(x: float, mean: float, sd: float) -> float:
    return normal.density(x, mean, sd) * sd


def determinant_without_root(x: Floats, mean: Floats, cov: Floats) -> float:
    return joint_density(x, mean, cov) / math.sqrt(np.linalg.det(cov))


def covariances_ignored(x: Floats, mean: Floats, cov: Floats) -> float:
    return joint_density(x, mean, np.diag(np.diag(cov)))


def one_dimensional_constant(x: Floats, mean: Floats, cov: Floats) -> float:
    return joint_density(x, mean, cov) * math.sqrt(math.tau ** (len(x) - 1))
