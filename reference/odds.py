"""Odds in favour of an event, and the prices that bookmakers quote."""

from fractions import Fraction
from random import Random

from reference import bayes
from reference.binomial import Chance


def from_probability(p: Chance) -> Chance:
    """The odds in favour, as one number: 3 to 2 is 1.5."""
    return p / (1 - p)


def to_probability(odds: Chance) -> Chance:
    return odds / (1 + odds)


def profit(stake: float, numerator: int, denominator: int) -> float:
    """What a winning bet gains at the fractional odds numerator/denominator."""
    return stake * numerator / denominator


def total_return(stake: float, profit: float) -> float:
    return stake + profit


def break_even(stake: float, total_return: float) -> float:
    return stake / total_return


def in_quarters(price: float) -> float:
    return 4 * price


def best_price(prices: list[str]) -> str:
    return max(prices, key=Fraction)


def decimal(numerator: int, denominator: int) -> float:
    return total_return(1, profit(1, numerator, denominator))


def implied_chances(prices: list[list[int]]) -> list[float]:
    return [break_even(1, decimal(*price)) for price in prices]


def overround(prices: list[list[int]]) -> float:
    return sum(implied_chances(prices)) - 1


def fair_chances(prices: list[list[int]]) -> list[float]:
    return bayes.normalised(implied_chances(prices))


def draw_race(rng: Random) -> dict[str, list[list[int]]]:
    """Fair prices, each rounded down to quarters, which leaves the bookmaker a margin."""
    strengths = [rng.randint(2, 9) for _ in range(rng.randint(3, 6))]
    quarters = [4 * (sum(strengths) - strength) // strength for strength in strengths]
    return {"prices": [list(Fraction(q, 4).as_integer_ratio()) for q in quarters]}


# Mistakes


def odds_against(p: float) -> float:
    return from_probability(1 - p)


def the_probability(p: float) -> float:
    return p


def the_odds(odds: float) -> float:
    return odds


def one_short_of_certain(odds: float) -> float:
    return 1 - 1 / odds


def profit_with_stake(stake: float, numerator: int, denominator: int) -> float:
    return stake * decimal(numerator, denominator)


def price_read_as_in_favour(numerator: int, denominator: int) -> Fraction:
    return to_probability(Fraction(numerator, denominator))


def stake_over_profit(numerator: int, denominator: int) -> Fraction:
    return Fraction(denominator, numerator)


def decimal_without_stake(numerator: int, denominator: int) -> float:
    return profit(1, numerator, denominator)


def total_implied(prices: list[list[int]]) -> float:
    return sum(implied_chances(prices))


def margin_shared_equally(prices: list[list[int]]) -> list[float]:
    return [chance - overround(prices) / len(prices) for chance in implied_chances(prices)]
