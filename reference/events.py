"""Events as sets, and the rules for combining their probabilities."""

import math
from fractions import Fraction
from random import Random


def p_event(outcomes: set[int], a: set[int]) -> Fraction:
    return Fraction(len(a), len(outcomes))


def p_complement(outcomes: set[int], a: set[int]) -> Fraction:
    return p_event(outcomes, outcomes - a)


def p_either(outcomes: set[int], a: set[int], b: set[int]) -> Fraction:
    return p_event(outcomes, a | b)


def p_overlap(outcomes: set[int], a: set[int], b: set[int]) -> Fraction:
    return p_event(outcomes, a & b)


def as_given(p: float) -> float:
    """For an answer, right or wrong, that is one of the givens."""
    return p


def complement(p: float) -> float:
    return 1 - p


def addition_rule(p_a: float, p_b: float, p_a_and_b: float) -> float:
    return p_a + p_b - p_a_and_b


def product_rule(p_a_given_b: float, p_b: float) -> float:
    return p_a_given_b * p_b


def association(p_a_and_b: float, p_a: float, p_b: float) -> float:
    return p_a_and_b / (p_a * p_b)


def log_association(p_a_and_b: float, p_a: float, p_b: float) -> float:
    return math.log(association(p_a_and_b, p_a, p_b))


def draw_event(rng: Random) -> dict[str, list[int]]:
    outcomes = list(range(1, rng.randint(4, 12)))
    return {"outcomes": outcomes, "a": _subset(outcomes, rng)}


def draw_two_events(rng: Random) -> dict[str, list[int]]:
    inputs = draw_event(rng)
    return inputs | {"b": _subset(inputs["outcomes"], rng)}


def _subset(outcomes: list[int], rng: Random) -> list[int]:
    return rng.sample(outcomes, rng.randint(1, len(outcomes) - 1))


# Mistakes


def p_either_counted_twice(outcomes: set[int], a: set[int], b: set[int]) -> Fraction:
    return p_event(outcomes, a) + p_event(outcomes, b)


def p_overlap_if_independent(outcomes: set[int], a: set[int], b: set[int]) -> Fraction:
    return p_event(outcomes, a) * p_event(outcomes, b)


def addition_keeping_overlap(p_a: float, p_b: float, p_a_and_b: float) -> float:
    return added(p_a, p_b)


def odds_ratio(p_a_and_b: float, p_a: float, p_b: float) -> float:
    neither = 1 - addition_rule(p_a, p_b, p_a_and_b)
    return p_a_and_b * neither / ((p_a - p_a_and_b) * (p_b - p_a_and_b))


def added(p_a: float, p_b: float) -> float:
    return p_a + p_b
