"""Several things that happen together, on one card or on two."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import isclose, prod

from reference import cards


def p_multiple(
    divisors: Sequence[int], features: Sequence[str], numbers: Mapping[str, int] = {}
) -> Fraction:
    """A card with the features whose number has every divisor. `numbers` counts in other ranks."""
    values = {rank: int(rank) for rank in cards.RANKS if rank.isdigit()} | dict(numbers)
    ranks = [rank for rank, value in values.items() if all(value % d == 0 for d in divisors)]
    return sum((cards.p_card([rank, *features]) for rank in ranks), Fraction())


def features_independent(features: Sequence[str]) -> bool:
    return cards.p_card(features) == product_of_features(features)


def product_of_features(features: Sequence[str]) -> Fraction:
    return prod((cards.p_card([feature]) for feature in features), start=Fraction(1))


def is_mixed(pair: cards.Pair) -> bool:
    return pair[0].colour != pair[1].colour


def p_mixed(replaced: bool = False) -> Fraction:
    return cards.chance(
        is_mixed, list(product(cards.DECK, cards.DECK)) if replaced else cards.PAIRS
    )


def p_blackjack(ten_valued: Sequence[str] = cards.TEN_VALUED) -> Fraction:
    return cards.chance(lambda pair: cards.is_blackjack(pair, ten_valued), cards.PAIRS)


def p_mixed_blackjack() -> Fraction:
    return cards.chance(lambda pair: cards.is_blackjack(pair) and is_mixed(pair), cards.PAIRS)


def blackjack_times_mixed(p_blackjack: Fraction, p_mixed: Fraction) -> Fraction:
    return p_blackjack * p_mixed


def blackjack_independent_of_mixed(p_both: float, product: float) -> bool:
    """Equal but for rounding to three digits, since the two may be a student's own answers."""
    return isclose(p_both, product, rel_tol=0.005)


# Mistakes


def red_then_black(replaced: bool = False) -> Fraction:
    return p_mixed(replaced) / 2


def ace_first() -> Fraction:
    return p_blackjack() / 2
