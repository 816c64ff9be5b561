"""A random vector that is one of a few points, each with its own probability."""

from random import Random

from reference import moments, sampling, tables
from reference.moments import Numbers
from reference.tables import Rows, Table


def covariance_with_square(values: list[int]) -> float:
    """Of x and x², when the values of x are equally likely."""
    return moments.covariance(values, [x**2 for x in values], _uniform(len(values)))


def independent_of_square(values: list[int]) -> bool:
    squares = sorted({x**2 for x in values})
    return tables.is_independent([[(x**2 == y) / len(values) for y in squares] for x in values])


def draw_points(rng: Random) -> dict[str, Rows | Numbers]:
    pmf = sampling.shares(rng, rng.randint(3, 6), 20)
    dimensions = rng.randint(2, 4)
    return {"points": [[rng.randint(-5, 5) for _ in range(dimensions)] for _ in pmf], "pmf": pmf}


def _uniform(count: int) -> list[float]:
    return [1 / count] * count


# Mistakes


def unweighted_mean(points: Rows, pmf: Numbers) -> list[float]:
    return moments.mean_vector(points, _uniform(len(points)))


def unweighted_covariance(points: Rows, pmf: Numbers) -> Table:
    return moments.covariance_matrix(points, _uniform(len(points)))


def corrected_as_a_sample(points: Rows, pmf: Numbers) -> Table:
    """What `np.cov` gives with `aweights`, unless its correction is turned off."""
    divisor = 1 - sum(p**2 for p in pmf)
    return [[entry / divisor for entry in row] for row in moments.covariance_matrix(points, pmf)]


def mean_products(points: Rows, pmf: Numbers) -> Table:
    axes = range(len(points[0]))
    return [[moments.mean([x[i] * x[j] for x in points], pmf) for j in axes] for i in axes]


def with_miscopied_entries(points: Rows, pmf: Numbers) -> Table:
    cov = moments.covariance_matrix(points, pmf)
    cov[1][2] = cov[2][1] = cov[1][1]
    return cov
