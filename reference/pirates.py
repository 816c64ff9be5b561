"""Three independent injuries that are equally common."""

from fractions import Fraction
from math import comb

INJURIES = 3


def p_one_arrangement(pirates: int, injured: int, count: int) -> Fraction:
    p = Fraction(injured, pirates)
    return p**count * (1 - p) ** (INJURIES - count)


def p_injuries(pirates: int, injured: int, count: int) -> Fraction:
    return comb(INJURIES, count) * p_one_arrangement(pirates, injured, count)
