"""Three independent injuries that are equally common."""

from fractions import Fraction

from reference import binomial

INJURIES = 3


def p_injuries(pirates: int, injured: int, count: int) -> Fraction:
    return binomial.p_exactly(count, INJURIES, Fraction(injured, pirates))


# Mistakes


def p_one_arrangement(pirates: int, injured: int, count: int) -> Fraction:
    return binomial.p_sequence(count, INJURIES, Fraction(injured, pirates))
