"""The chance that several things all happen."""

from fractions import Fraction

from reference import binomial, events


def p_both(p_first: float, p_second: float) -> float:
    """For independent events, where learning of one leaves the chance of the other as it was."""
    return events.product_rule(p_second, p_first)


def p_infected(p_sick: float, p_transmit: float) -> float:
    return events.product_rule(p_transmit, p_sick)


def p_all_girls(births: int, p_girl: float) -> float:
    return binomial.p_sequence(births, births, p_girl)


def p_all_girls_given_first(births: int, known: int, p_girl: float) -> float:
    return p_all_girls(births, p_girl) / p_all_girls(known, p_girl)


# Mistakes


def chances_added(p_first: float, p_second: float) -> float:
    return p_first + p_second


def p_at_least_one(p_first: float, p_second: float) -> float:
    return events.addition_rule(p_first, p_second, p_both(p_first, p_second))


def p_infected_if_sick(p_transmit: float) -> float:
    return p_transmit


def steps_added(p_sick: float, p_transmit: float) -> float:
    return p_sick + p_transmit


def counts_equally_likely(births: int) -> Fraction:
    return Fraction(1, births + 1)


def p_all_girls_given_any(births: int, known: int, p_girl: float) -> float:
    at_least = sum(binomial.p_exactly(girls, births, p_girl) for girls in range(known, births + 1))
    return p_all_girls(births, p_girl) / at_least
