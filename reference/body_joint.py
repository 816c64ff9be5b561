"""Two body measurements together: rectangles, slices, the regression line and the marginals."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from reference import body, multinormal, normal
from reference.multinormal import Floats

Interval = Sequence[float]
COLUMNS = ("height", "shoulder_width")


def count_inside(data_folder: Path, heights: Interval, widths: Interval) -> int:
    men, (low, high) = _men(data_folder), np.transpose([heights, widths])
    return int(((low <= men) & (men <= high)).all(axis=1).sum())


def fraction_inside(data_folder: Path, count: int) -> float:
    return count / len(_men(data_folder))


def p_inside(data_folder: Path, heights: Interval, widths: Interval) -> float:
    """The integral of the men's fit over the rectangle, by Gauss–Legendre quadrature."""
    nodes, weights = np.polynomial.legendre.leggauss(32)
    sides = [np.interp(nodes, [-1, 1], side) for side in (heights, widths)]
    grid = np.stack(np.meshgrid(*sides), axis=-1)
    densities = multinormal.density(grid, *body.fit(data_folder, "men", COLUMNS))
    return float(weights @ densities @ weights * np.ptp(heights) * np.ptp(widths) / 4)


def slices(data_folder: Path, edges: Sequence[float]) -> list[Floats]:
    """The men's shoulder widths in each slice of height, which includes its lower edge."""
    height, width = _men(data_folder).T
    return [width[(low <= height) & (height < high)] for low, high in pairwise(edges)]


def slice_counts(data_folder: Path, edges: Sequence[float]) -> list[int]:
    return [len(widths) for widths in slices(data_folder, edges)]


def slice_means(data_folder: Path, edges: Sequence[float]) -> list[float]:
    return [float(widths.mean()) for widths in slices(data_folder, edges)]


def slice_sds(data_folder: Path, edges: Sequence[float], ddof: int = 1) -> list[float]:
    return [float(widths.std(ddof=ddof)) for widths in slices(data_folder, edges)]


def slice_histograms(data_folder: Path, edges: Sequence[float]) -> dict[str, dict[str, Floats]]:
    named = zip(pairwise(edges), slices(data_folder, edges), strict=True)
    return {f"heights {low} to {high}": {"histogram": widths} for (low, high), widths in named}


def slice_trend(data_folder: Path, edges: Sequence[float]) -> dict[str, list[list[float]]]:
    middles = [(low + high) / 2 for low, high in pairwise(edges)]
    return {"points": [middles, slice_means(data_folder, edges)]}


def slope(data_folder: Path, columns: Sequence[str] = COLUMNS) -> float:
    return multinormal.regression_slope(body.covariance(data_folder, "men", columns))


def intercept(data_folder: Path, slope: float) -> float:
    height, width = body.mean(data_folder, "men", COLUMNS)
    return float(width - slope * height)


def correlation(data_folder: Path) -> float:
    return multinormal.correlation(body.covariance(data_folder, "men", COLUMNS))


def marginal_density(height: float, *, data_folder: Path) -> float:
    return normal.density(height, *_marginal(data_folder, "height"))


def marginal_between(low: float, high: float, *, data_folder: Path, column: str) -> float:
    return normal.between(low, high, *_marginal(data_folder, column))


def draw_heights(rng: Random) -> dict[str, int]:
    low, high = sorted(rng.sample(range(160, 197), 2))
    return {"low": low, "high": high}


def draw_widths(rng: Random) -> dict[str, float]:
    low, high = sorted(rng.sample(range(72, 93), 2))
    return {"low": low / 2, "high": high / 2}


def _men(data_folder: Path) -> Floats:
    return body.rows(data_folder, "men", COLUMNS)


def _marginal(data_folder: Path, column: str) -> tuple[float, float]:
    values = body.column(data_folder, "men", column)
    return float(values.mean()), float(values.std(ddof=1))


# Mistakes


def count_without_ends(data_folder: Path, heights: Interval, widths: Interval) -> int:
    men, (low, high) = _men(data_folder), np.transpose([heights, widths])
    return int(((low < men) & (men < high)).all(axis=1).sum())


def fraction_of_everyone(data_folder: Path, count: int) -> float:
    return count / len(body.table(data_folder)["sex"])


def product_of_marginals(data_folder: Path, heights: Interval, widths: Interval) -> float:
    p_height, p_width = (
        marginal_between(low, high, data_folder=data_folder, column=column)
        for column, (low, high) in zip(COLUMNS, (heights, widths), strict=True)
    )
    return p_height * p_width


def counts_closed_on_the_right(data_folder: Path, edges: Sequence[float]) -> list[int]:
    height = body.column(data_folder, "men", "height")
    return [int(((low < height) & (height <= high)).sum()) for low, high in pairwise(edges)]


def joint_density_at_mean_width(height: float, *, data_folder: Path) -> float:
    mean, cov = body.fit(data_folder, "men", COLUMNS)
    return float(multinormal.density([height, mean[1]], mean, cov))


def variance_for_sd(low: float, high: float, *, data_folder: Path, column: str) -> float:
    mean, sd = _marginal(data_folder, column)
    return normal.between(low, high, mean, sd**2)
