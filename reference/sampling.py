"""Random inputs to try a student's functions on."""

from itertools import pairwise
from random import Random


def shares(rng: Random, count: int, whole: int = 100) -> list[float]:
    """Positive multiples of 1 / `whole` that add up to 1."""
    cuts = sorted(rng.sample(range(1, whole), count - 1))
    return [(end - start) / whole for start, end in pairwise([0, *cuts, whole])]
