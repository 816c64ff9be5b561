"""Betting on a person's sex after learning their height. The sexes are equally numerous.

A full bet gains `win` if it is right. A wrong one costs the `loss` for the sex that it named.
"""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from reference import heights, normal
from reference.thresholds import Group

Losses = Mapping[str, float]

ALLOWED_SHORTFALL = 0.05
"""In expected dollars a round: enough for thresholds that are a tenth of an inch out."""


class Bet(NamedTuple):
    sex: str
    size: float
    """As a share of the full stake. A pass is a bet of size 0."""

    def gain(self, p_man: float, win: float, loss: Losses) -> float:
        """The expected gain, or the gain itself once the sex is known and `p_man` is 0 or 1."""
        p_win = p_man if self.sex == "man" else 1 - p_man
        return self.size * expected_return(p_win, win, loss[self.sex])


MOVES = {"pass": Bet("man", 0), "man": Bet("man", 1), "woman": Bet("woman", 1)}


def expected_return(p_win: float, win: float, stake: float) -> float:
    return p_win * win - (1 - p_win) * stake


def action(expected_return: float) -> str:
    return "bet" if expected_return > 0 else "pass"


def break_even(win: float, stake: float) -> float:
    return stake / (win + stake)


def break_even_on(sex: str, win: float, loss: Losses) -> float:
    return break_even(win, loss[sex])


def woman_below(women: Group, men: Group, break_even_p: float) -> float:
    return heights.boundary(women, men, 1 - break_even_p)


def man_above(women: Group, men: Group, break_even_p: float) -> float:
    return heights.boundary(women, men, break_even_p)


def bet_woman_below(women: Group, men: Group, win: float, loss: Losses) -> float:
    return woman_below(women, men, break_even_on("woman", win, loss))


def bet_man_above(women: Group, men: Group, win: float, loss: Losses) -> float:
    return man_above(women, men, break_even_on("man", win, loss))


def expected_gain(
    bet_woman_below: float, bet_man_above: float, women: Group, men: Group, win: float, loss: Losses
) -> float:
    short_women, short_men = (normal.below(bet_woman_below, **group) for group in (women, men))
    tall_women, tall_men = (1 - normal.below(bet_man_above, **group) for group in (women, men))
    won = win * (short_women + tall_men)
    return (won - loss["woman"] * short_men - loss["man"] * tall_women) / 2


def gain_blind(win: float, loss: Losses) -> float:
    return expected_return(1 / 2, win, min(loss.values()))


def gain_always_bet(women: Group, men: Group, win: float, loss: Losses) -> float:
    boundary = heights.boundary(women, men)
    return expected_gain(boundary, boundary, women, men, win, loss)


def gain_best(women: Group, men: Group, win: float, loss: Losses) -> float:
    return expected_gain(*_passing_range(women, men, win, loss), women, men, win, loss)


def pass_rate(women: Group, men: Group, win: float, loss: Losses) -> float:
    low, high = _passing_range(women, men, win, loss)
    return fmean(heights.share_between(low, high, group) for group in (women, men))


def _passing_range(women: Group, men: Group, win: float, loss: Losses) -> tuple[float, float]:
    return bet_woman_below(women, men, win, loss), bet_man_above(women, men, win, loss)


def payoff_curves(
    span: list[float], women: Group, men: Group, win: float, loss: Losses
) -> heights.Layers:
    def payoff(sex: str, height: float) -> float:
        return MOVES[sex].gain(heights.p_man_at(1 / 2, height, women=women, men=men), win, loss)

    return {
        "bet_on_man": heights.traced(lambda height: payoff("man", height), span),
        "bet_on_woman": heights.traced(lambda height: payoff("woman", height), span),
    }


def simulate_gain(
    n: int, rng: np.random.Generator, women: Group, men: Group, win: float, loss: Losses
) -> float:
    low, high = _passing_range(women, men, win, loss)
    is_man = rng.random(n) < 1 / 2
    height = np.where(
        is_man, rng.normal(men["mean"], men["sd"], n), rng.normal(women["mean"], women["sd"], n)
    )
    on_woman, on_man = np.where(is_man, -loss["woman"], win), np.where(is_man, win, -loss["man"])
    return float(np.mean((height < low) * on_woman + (height > high) * on_man))


def best_move(height: float, *, women: Group, men: Group, win: float, loss: Losses) -> str:
    p_man = heights.p_man_at(1 / 2, height, women=women, men=men)
    return max(MOVES, key=lambda move: MOVES[move].gain(p_man, win, loss))


def draw_heights(rng: Random, rounds: int, women: Group, men: Group) -> list[list[float]]:
    groups = rng.choices([women, men], k=rounds)
    return [[round(rng.gauss(group["mean"], group["sd"]), 2)] for group in groups]


def check_strategy(
    calls: list[tuple[list[float], object]], women: Group, men: Group, win: float, loss: Losses
) -> tuple[float, str]:
    """Play a match against the best strategy. The marks follow expected gains, never luck."""
    seen, yours = [], []
    for (height,), move in calls:
        if (bet := _read_move(move, loss)) is None:
            return 0, (
                f"For a height of {height:g} your strategy returned something that is not a move. "
                'Return `"man"`, `"woman"`, `"pass"`, or a pair of a sex and an allowed stake.'
            )
        seen.append(height)
        yours.append(bet)
    best = [MOVES[best_move(height, women=women, men=men, win=win, loss=loss)] for height in seen]
    chances = [heights.p_man_at(1 / 2, height, women=women, men=men) for height in seen]
    # Drawing the sex given the height makes the same game as drawing the height given the sex.
    rng = Random(repr(seen))
    sexes = [float(rng.random() < p) for p in chances]

    def gains(bets: list[Bet], p_men: list[float]) -> list[float]:
        return [bet.gain(p, win, loss) for bet, p in zip(bets, p_men, strict=True)]

    def record(bets: list[Bet]) -> str:
        passes = fmean(bet.size == 0 for bet in bets)
        return f"gained {fmean(gains(bets, sexes)):.2f} dollars a round and passed in {passes:.1%}"

    score = f"In {len(seen):,} rounds you {record(yours)}. The optimal player {record(best)}."
    expected, possible = gains(yours, chances), gains(best, chances)
    shortfalls = np.subtract(possible, expected)
    if shortfalls.mean() <= ALLOWED_SHORTFALL:
        return 1, f"{score} Luck aside, you are evenly matched."
    return max(0, sum(expected) / sum(possible)) / 2, (
        f"{score} Luck aside, you fall {shortfalls.mean():.2f} dollars a round behind. Your "
        f"costliest move was at {seen[shortfalls.argmax()]:g} inches: what does each bet gain "
        "there, on average?"
    )


def _read_move(move: object, loss: Losses) -> Bet | None:
    match move:
        case str():
            return MOVES.get(move.strip().lower())
        case (str(name), int() | float() | Fraction() as stake) if not isinstance(stake, bool):
            bet = MOVES.get(name.strip().lower())
            if bet and 0 <= stake <= loss[bet.sex]:
                return Bet(bet.sex, bet.size * stake / loss[bet.sex])
    return None


# Mistakes


def winnings_alone(p_win: float, win: float) -> float:
    return p_win * win


def gain_per_bet(women: Group, men: Group, win: float, loss: Losses) -> float:
    return gain_best(women, men, win, loss) / (1 - pass_rate(women, men, win, loss))


def gain_of_both_sexes(
    bet_woman_below: float, bet_man_above: float, women: Group, men: Group, win: float, loss: Losses
) -> float:
    return 2 * expected_gain(bet_woman_below, bet_man_above, women, men, win, loss)
