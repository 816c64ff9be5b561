"""The chance that several things all happen."""

from fractions import Fraction

from reference import binomial, events


def p_all_girls(births: int, p_girl: float) -> float:
    return binomial.p_sequence(births, births, p_girl)


def p_all_girls_given_first(births: int, known: int, p_girl: float) -> float:
    return p_all_girls(births, p_girl) / p_all_girls(known, p_girl)


# Mistakes


def p_at_least_one(p_first: float, p_second: float) -> float:
    return events.addition_rule(p_first, p_second, p_first * p_second)


def counts_equally_likely(births: int) -> Fraction:
    return Fraction(1, births + 1)


def p_all_girls_given_any(births: int, known: int, p_girl: float) -> float:
    at_least = sum(binomial.p_exactly(girls, births, p_girl) for girls in range(known, births + 1))
    return p_all_girls(births, p_girl) / at_least
