"""The normal distribution fitted to each sex: plots of it, and draws from it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from reference import body, body_summaries, multinormal
from reference.body_summaries import Edges
from reference.multinormal import Floats

Columns = Sequence[str]
Layers = dict[str, dict[str, list[Floats]]]


def max_gap(data_folder: Path, sex: str, columns: Columns, edges: Sequence[Edges]) -> float:
    """Between the histogram and the fit, at the centres of the bins."""
    grid = np.stack(np.meshgrid(*body_summaries.centres(edges), indexing="ij"), axis=-1)
    fitted = multinormal.density(grid, *body.fit(data_folder, sex, columns))
    return float(np.abs(body_summaries.histogram(data_folder, sex, columns, edges) - fitted).max())


def draws(
    data_folder: Path, sex: str, columns: Columns, n: int, rng: np.random.Generator
) -> Floats:
    return rng.multivariate_normal(*body.fit(data_folder, sex, columns), size=n)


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
