"""A known distance, divided by a travel time that is uniform between two bounds."""

from math import log, sqrt

import numpy as np
from numpy.typing import NDArray


def mean(distance: float, shortest: float, longest: float) -> float:
    return distance * log(longest / shortest) / (longest - shortest)


def sd(distance: float, shortest: float, longest: float) -> float:
    mean_square = distance**2 / (shortest * longest)
    return sqrt(mean_square - mean(distance, shortest, longest) ** 2)


def draws(
    n: int, rng: np.random.Generator, distance: float, shortest: float, longest: float
) -> NDArray[np.float64]:
    return distance / rng.uniform(shortest, longest, n)


# Mistakes


def at_mean_time(distance: float, shortest: float, longest: float) -> float:
    return distance / ((shortest + longest) / 2)


def sd_of_time(shortest: float, longest: float) -> float:
    return (longest - shortest) / sqrt(12)
