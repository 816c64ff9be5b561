"""Telling the sexes apart by which of their normal fits has the higher density."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from reference import bayes, body, multinormal
from reference.multinormal import Floats

Columns = Sequence[str]
Score = Callable[[ArrayLike, Floats, Floats], Floats]
"""How well points suit a mean and a covariance. The higher score wins."""


def accuracy(columns: Columns, *, data_folder: Path) -> float:
    return _accuracy(_log_density, data_folder, columns)


def better(accuracy_girths: float, accuracy_height: float) -> str:
    return "girths" if accuracy_girths > accuracy_height else "height"


def crossing(data_folder: Path, columns: Columns) -> float:
    """How far from the women's mean towards the men's the two densities are equal."""
    return _crossing(_log_density, data_folder, columns)


def between_means(data_folder: Path, columns: Columns, t: float) -> Floats:
    women, men = (body.mean(data_folder, sex, columns) for sex in ("women", "men"))
    return women + t * (men - women)


def p_man_on_surface(share_of_men: float) -> float:
    """The two densities are equal there, and their common value cancels."""
    return bayes.updated(share_of_men, 1, 1)


def _log_density(points: ArrayLike, mean: Floats, cov: Floats) -> Floats:
    return np.log(multinormal.density(points, mean, cov))


def _lead_of_men(score: Score, data_folder: Path, columns: Columns, points: ArrayLike) -> Floats:
    men, women = (score(points, *body.fit(data_folder, sex, columns)) for sex in ("men", "women"))
    return men - women


def _accuracy(score: Score, data_folder: Path, columns: Columns) -> float:
    men, women = (
        _lead_of_men(score, data_folder, columns, body.rows(data_folder, sex, columns))
        for sex in ("men", "women")
    )
    return float(np.concatenate([men > 0, women < 0]).mean())


def _crossing(score: Score, data_folder: Path, columns: Columns) -> float:
    """Along a line the lead is a quadratic, which three points fix."""
    ts = [0, 0.5, 1]
    points = [between_means(data_folder, columns, t) for t in ts]
    roots = np.roots(np.polyfit(ts, _lead_of_men(score, data_folder, columns, points), 2))
    [t] = roots[(roots >= 0) & (roots <= 1)]
    return float(t)


# Mistakes


def accuracy_if_independent(columns: Columns, *, data_folder: Path) -> float:
    def score(points: ArrayLike, mean: Floats, cov: Floats) -> Floats:
        return _log_density(points, mean, np.diag(np.diag(cov)))

    return _accuracy(score, data_folder, columns)


def accuracy_without_determinants(columns: Columns, *, data_folder: Path) -> float:
    return _accuracy(_nearness, data_folder, columns)


def crossing_without_determinants(data_folder: Path, columns: Columns) -> float:
    return _crossing(_nearness, data_folder, columns)


def always_even(share_of_men: float) -> float:
    return 1 / 2


def _nearness(points: ArrayLike, mean: Floats, cov: Floats) -> Floats:
    return -multinormal.squared_distance(points, mean, cov)
