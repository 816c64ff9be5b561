"""Odds in favour of an event, and the prices that bookmakers quote."""

from reference.binomial import Chance


def from_probability(p: Chance) -> Chance:
    """The odds in favour, as one number: 3 to 2 is 1.5."""
    return p / (1 - p)


def to_probability(odds: Chance) -> Chance:
    return odds / (1 + odds)
