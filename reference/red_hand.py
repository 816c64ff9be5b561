"""What one card says about the colour of the hand that it came from."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from reference import binomial, cards, odds

REDS = len(cards.having(["red"]))
BLACKS = len(cards.DECK) - REDS


def red_count_pmf(hand: int) -> list[Fraction]:
    hands = comb(REDS + BLACKS, hand)
    return [Fraction(comb(REDS, k) * comb(BLACKS, hand - k), hands) for k in range(hand + 1)]


def p_red_hand(hand: int) -> Fraction:
    return _majority(red_count_pmf(hand))


def p_given_red_card(red_count_pmf: Sequence[Fraction]) -> Fraction:
    """A hand shows a red card in proportion to how many it has."""
    weights = [reds * p for reds, p in enumerate(red_count_pmf)]
    return _majority(weights) / sum(weights)


def p_exact(hand: int) -> Fraction:
    return p_given_red_card(red_count_pmf(hand))


def _majority(by_red_count: Sequence[Fraction]) -> Fraction:
    return sum(by_red_count[(len(by_red_count) + 1) // 2 :], Fraction(0))


def _even_pmf(hand: int) -> list[Fraction]:
    return [Fraction(1, hand + 1)] * (hand + 1)


def _even_joint(hand: int) -> list[Fraction]:
    """The chance of each count and a red card, if all counts are equally likely."""
    return [p * Fraction(reds, hand) for reds, p in enumerate(_even_pmf(hand))]


def naive_p_card_given_hand(hand: int) -> Fraction:
    return _majority(_even_joint(hand)) / _majority(_even_pmf(hand))


def naive_p_card(hand: int) -> Fraction:
    return sum(_even_joint(hand), Fraction(0))


def naive_p(hand: int, p_card_given_hand: Fraction, p_card: Fraction) -> Fraction:
    return p_card_given_hand * _majority(_even_pmf(hand)) / p_card


def win_odds(hand: int) -> Fraction:
    return odds.from_probability(p_exact(hand))


def edge_per_dollar(win_odds: Fraction, payout: float) -> float:
    p_win = float(odds.to_probability(win_odds))
    return p_win * payout - (1 - p_win)


def best_bet(edge_per_dollar: float, fee: float, multiple: float) -> float:
    return multiple * fee if edge_per_dollar > 0 else 0


def expected_net(edge_per_dollar: float, best_bet: float, fee: float) -> float:
    return edge_per_dollar * best_bet - fee


def break_even_q(edge_per_dollar: float) -> float:
    return 1 / edge_per_dollar


def worth_playing(expected_net: float) -> bool:
    return expected_net > 0


# Mistakes


def pmf_with_replacement(hand: int) -> list[Fraction]:
    return binomial.pmf(hand, cards.p_card(["red"]))


def p_with_replacement(hand: int) -> Fraction:
    return p_given_red_card(pmf_with_replacement(hand))


def p_with_even_counts(hand: int) -> Fraction:
    return p_given_red_card(_even_pmf(hand))


def p_bare_majority(hand: int) -> Fraction:
    return red_count_pmf(hand)[hand // 2 + 1]


def p_given_some_red_card(hand: int) -> Fraction:
    return p_red_hand(hand) / (1 - red_count_pmf(hand)[0])


def odds_with_even_counts(hand: int) -> Fraction:
    return odds.from_probability(p_with_even_counts(hand))


def net_with_even_counts(hand: int, payout: float, fee: float, multiple: float) -> float:
    edge = edge_per_dollar(odds_with_even_counts(hand), payout)
    return expected_net(edge, best_bet(edge, fee, multiple), fee)


def gain_before_fee(edge_per_dollar: float, best_bet: float) -> float:
    return edge_per_dollar * best_bet
