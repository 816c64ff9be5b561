"""Successes in independent trials."""

from fractions import Fraction
from math import comb
from typing import TypeVar

Chance = TypeVar("Chance", float, Fraction)


def p_sequence(successes: int, trials: int, p: Chance) -> Chance:
    """One particular order."""
    return p**successes * (1 - p) ** (trials - successes)


def p_exactly(successes: int, trials: int, p: Chance) -> Chance:
    return comb(trials, successes) * p_sequence(successes, trials, p)


def pmf(n: int, p: Chance) -> list[Chance]:
    return [p_exactly(successes, n, p) for successes in range(n + 1)]
