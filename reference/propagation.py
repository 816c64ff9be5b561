"""The mean and covariance of y = Mx, from those of x."""

from random import Random

import numpy as np

from reference.multinormal import Floats
from reference.tables import Rows


def mean(matrix: Floats, mean_x: Floats) -> Floats:
    return matrix @ mean_x


def cov(matrix: Floats, cov_x: Floats) -> Floats:
    return matrix @ cov_x @ matrix.T


def dice_mean(matrix: Rows, faces: int) -> Floats:
    return mean(np.array(matrix), np.full(2, (faces + 1) / 2))


def dice_cov(matrix: Rows, faces: int) -> Floats:
    return cov(np.array(matrix), np.eye(2) * _die_variance(faces))


def dice_draws(n: int, rng: np.random.Generator, matrix: Rows, faces: int) -> Floats:
    return np.asarray(rng.integers(1, faces + 1, (n, 2)) @ np.transpose(matrix), dtype=float)


def draw_matrix_and_mean(rng: Random) -> dict[str, object]:
    matrix = _draw_matrix(rng, rng.randint(2, 4), rng.randint(2, 3))
    return {"matrix": matrix, "mean_x": [rng.randint(-50, 50) / 10 for _ in matrix[0]]}


def draw_matrix_and_cov(rng: Random) -> dict[str, object]:
    size = rng.randint(2, 3)
    root = np.array(_draw_matrix(rng, size, size))
    cov_x = root @ root.T + np.eye(size)
    return {"matrix": _draw_matrix(rng, rng.randint(2, 4), size), "cov_x": cov_x.tolist()}


def _draw_matrix(rng: Random, rows: int, columns: int) -> Rows:
    return [[rng.randint(-3, 3) for _ in range(columns)] for _ in range(rows)]


def _die_variance(faces: int) -> float:
    return (faces**2 - 1) / 12


# Mistakes


def entry_by_entry(matrix: Floats, mean_x: Floats) -> Floats:
    return matrix * mean_x


def cov_from_variances_alone(matrix: Floats, cov_x: Floats) -> Floats:
    return cov(matrix, np.diag(np.diag(cov_x)))


def matrix_applied_once(matrix: Floats, cov_x: Floats) -> Floats:
    return matrix @ cov_x


def cov_of_one_die_used_twice(matrix: Rows, faces: int) -> Floats:
    return cov(np.array(matrix), np.full((2, 2), _die_variance(faces)))
