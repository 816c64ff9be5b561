"""Two fair dice, by counting their 36 equally likely pairs of faces."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

Event = Callable[[int, int], bool]

PAIRS = list(product(range(1, 7), repeat=2))
TOTALS = range(2, 13)


def chance(event: Event) -> Fraction:
    return Fraction(sum(event(*pair) for pair in PAIRS), len(PAIRS))


def p_total(total: int) -> Fraction:
    return chance(lambda a, b: a + b == total)


def p_total_in(totals: list[int]) -> Fraction:
    return chance(lambda a, b: a + b in totals)


def p_even() -> Fraction:
    return chance(lambda a, b: (a + b) % 2 == 0)


def p_high(high: int) -> Fraction:
    return chance(lambda a, b: a + b >= high)


def p_even_and_high(high: int) -> Fraction:
    return chance(lambda a, b: (a + b) % 2 == 0 and a + b >= high)


def p_total_given_six(total: int) -> Fraction:
    return _given_first_six(lambda a, b: a + b == total)


def six_independent_of_second_six() -> bool:
    return _given_first_six(lambda a, b: b == 6) == chance(lambda a, b: b == 6)


def six_independent_of_total(total: int) -> bool:
    return p_total_given_six(total) == p_total(total)


def _given_first_six(event: Event) -> Fraction:
    return chance(lambda a, b: a == 6 and event(a, b)) / chance(lambda a, b: a == 6)


# Mistakes


def p_strictly_above(high: int) -> Fraction:
    return p_high(high + 1)


def p_even_or_strictly_above(high: int) -> Fraction:
    return chance(lambda a, b: (a + b) % 2 == 0 or a + b > high)


def share_of_totals(totals: list[int]) -> Fraction:
    return Fraction(len(totals), len(TOTALS))


def p_even_or_high_by_totals(high: int) -> Fraction:
    return share_of_totals([total for total in TOTALS if total % 2 == 0 or total >= high])
