"""The normal distribution fitted to each sex: its density, its ellipse and draws from it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from reference import body, body_joint, body_summaries, multinormal
from reference.body_summaries import Edges
from reference.multinormal import Floats

Columns = Sequence[str]
Layers = dict[str, dict[str, list[Floats]]]


def density(data_folder: Path, sex: str, columns: Columns, at: ArrayLike) -> float:
    return float(multinormal.density(at, *body.fit(data_folder, sex, columns)))


def peak(data_folder: Path, sex: str, columns: Columns) -> float:
    return density(data_folder, sex, columns, body.mean(data_folder, sex, columns))


def max_gap(data_folder: Path, sex: str, columns: Columns, edges: Sequence[Edges]) -> float:
    """Between the histogram and the fit, at the centres of the bins."""
    grid = np.stack(np.meshgrid(*body_summaries.centres(edges), indexing="ij"), axis=-1)
    fitted = multinormal.density(grid, *body.fit(data_folder, sex, columns))
    return float(np.abs(body_summaries.histogram(data_folder, sex, columns, edges) - fitted).max())


def tilt(data_folder: Path, sex: str, columns: Columns) -> float:
    return multinormal.tilt(body.covariance(data_folder, sex, columns))


def semi_axis(data_folder: Path, sex: str, columns: Columns, axis: int) -> float:
    """Axis 0 is the longest."""
    return float(multinormal.principal_axes(body.covariance(data_folder, sex, columns))[0][axis])


def men_slope(men_cov: ArrayLike) -> float:
    return body_joint.regression_slope(men_cov)


def women_slope(women_cov: ArrayLike) -> float:
    return body_joint.regression_slope(women_cov)


def men_eigenvalues(men_cov: ArrayLike) -> Floats:
    return multinormal.principal_axes(men_cov)[0] ** 2


def women_eigenvalues(women_cov: ArrayLike) -> Floats:
    return multinormal.principal_axes(women_cov)[0] ** 2


def men_main_axis(men_cov: ArrayLike) -> Floats:
    return _direction(men_cov, 0)


def women_main_axis(women_cov: ArrayLike) -> Floats:
    return _direction(women_cov, 0)


def draws(
    data_folder: Path, sex: str, columns: Columns, n: int, rng: np.random.Generator
) -> Floats:
    return rng.multivariate_normal(*body.fit(data_folder, sex, columns), size=n)


def covariance_of_draws(
    data_folder: Path, sex: str, columns: Columns, n: int, rng: np.random.Generator
) -> Floats:
    return np.asarray(np.cov(draws(data_folder, sex, columns, n, rng), rowvar=False))


def surfaces(data_folder: Path, columns: Columns) -> Layers:
    return {
        f"{sex}'s fit": {"surface": _field(data_folder, sex, columns)} for sex in body.SEX_CODES
    }


def histograms_on_surfaces(data_folder: Path, columns: Columns, edges: Sequence[Edges]) -> Layers:
    histograms = body_summaries.histogram_plot(data_folder, columns, edges)
    return histograms | surfaces(data_folder, columns)


def histograms_of_draws(data_folder: Path, columns: Columns) -> Layers:
    return {
        f"{sex}'s draws": {"density2d": _field(data_folder, sex, columns)} for sex in body.SEX_CODES
    }


def draws_on_surfaces(data_folder: Path, columns: Columns) -> Layers:
    return histograms_of_draws(data_folder, columns) | surfaces(data_folder, columns)


def ellipses(data_folder: Path, columns: Columns) -> Layers:
    return {
        f"{sex}'s ellipse": {"ellipse": list(body.fit(data_folder, sex, columns))}
        for sex in body.SEX_CODES
    }


def _direction(cov: ArrayLike, axis: int) -> Floats:
    """A principal axis, with its first entry positive."""
    direction = multinormal.principal_axes(cov)[1][axis]
    return np.asarray(direction if direction[0] > 0 else -direction)


def _field(data_folder: Path, sex: str, columns: Columns) -> list[Floats]:
    """The density on a grid, out to four standard deviations."""
    mean, cov = body.fit(data_folder, sex, columns)
    xs, ys = (mean + np.outer(np.linspace(-4, 4, 101), np.sqrt(np.diag(cov)))).T
    return [xs, ys, multinormal.density(np.stack(np.meshgrid(xs, ys), axis=-1), mean, cov)]


# Mistakes


def covariance_over_n(data_folder: Path, sex: str, columns: Columns) -> Floats:
    return np.asarray(np.cov(body.rows(data_folder, sex, columns), rowvar=False, ddof=0))


def variances_only(data_folder: Path, sex: str, columns: Columns) -> Floats:
    return np.diag(np.diag(body.covariance(data_folder, sex, columns)))


def scaled_by_the_covariance(data_folder: Path, sex: str, columns: Columns) -> Floats:
    """The covariance of Σz, for standard normal z."""
    cov = body.covariance(data_folder, sex, columns)
    return cov @ cov


def density_if_independent(data_folder: Path, sex: str, columns: Columns, at: ArrayLike) -> float:
    mean = body.mean(data_folder, sex, columns)
    return float(multinormal.density(at, mean, variances_only(data_folder, sex, columns)))


def peak_if_independent(data_folder: Path, sex: str, columns: Columns) -> float:
    return density_if_independent(data_folder, sex, columns, body.mean(data_folder, sex, columns))


def peak_without_the_root(data_folder: Path, sex: str, columns: Columns) -> float:
    return float(1 / (2 * np.pi * np.linalg.det(body.covariance(data_folder, sex, columns))))


def tilt_in_radians(data_folder: Path, sex: str, columns: Columns) -> float:
    return float(np.radians(tilt(data_folder, sex, columns)))


def tilt_of_regression_line(data_folder: Path, sex: str, columns: Columns) -> float:
    slope = body_joint.regression_slope(body.covariance(data_folder, sex, columns))
    return float(np.degrees(np.arctan(slope)))


def slope_of_major_axis(data_folder: Path, sex: str, columns: Columns) -> float:
    return float(np.tan(tilt_in_radians(data_folder, sex, columns)))


def eigenvalue_for_semi_axis(data_folder: Path, sex: str, columns: Columns, axis: int) -> float:
    return semi_axis(data_folder, sex, columns, axis) ** 2


def shortest_axis(data_folder: Path, sex: str, columns: Columns) -> Floats:
    return _direction(body.covariance(data_folder, sex, columns), -1)
