from itertools import product
from math import prod

import numpy as np
import pandas as pd
from scipy import integrate, optimize, special, stats

from tests.bundled.evidence.deciding_by_height import MEN, WOMEN, area
from tests.support import ROOT

PRINTED = {
    "ace-of-spades-peek.p_no_peek": "1/52",
    "ace-of-spades-peek.p_given_black_ace": "1/2",
    "ace-of-spades-peek.p_given_spade": "1/13",
    "witness-height.p_man": lambda chances: chances[0] < 1 / 2 and chances[-1] == 1,
    "red-hand-prior.p": "0.50",
    "red-hand-naive.p": "0.8",
    "red-hand-exact.p": "0.68",
    "coin-six-heads.conclusion": "undecided",
    "coin-seventy-heads.fair_to_biased": "0.00027",
    "coin-seventy-heads.p_favours_heads": "0.99997",
}
ERRATA = {"ace-of-spades-peek.p_given_ace": 1 / 2, "red-hand-exact.p": 0.8}
MISCONCEPTIONS = [
    ("shoulder-given-height.p_40_to_43", 0.1984),
    ("red-hand-exact.p", 0.8),
    ("red-hand-exact.p", 0.5),
    ("red-hand-exact.p", 0.6875),
    ("red-hand-simulation.p", 0.6875),
    ("red-hand-betting.expected_net", 44.83),
    ("red-hand-betting.expected_net", -12),
    ("coin-posterior.density_at_half", 0.2051),
    ("coin-seventy-heads.p_favours_heads", 0.999733),
]


def second_route():
    return _counting() | _witness() | _red_hands() | _coins()


def _counting():
    body = pd.read_csv(ROOT / "exercises/data/body_measurements.csv")
    widths = body.query("sex == 1 and 175 <= height < 180").shoulder_width
    aces, tens = stats.hypergeom(52, 4, 2), stats.hypergeom(51, 16, 1)
    blackjack = stats.multivariate_hypergeom.pmf([1, 1, 0], [4, 16, 32], 2)
    # A thousand bits, by what is sent and what arrives.
    bits = np.array([[540, 60], [20, 380]])
    return {
        "shoulder-given-height.count": len(widths),
        "shoulder-given-height.mean": widths.mean(),
        "shoulder-given-height.p_40_to_43": widths.between(40, 43).mean(),
        "ace-of-spades-peek.p_no_peek": 1 / 52,
        "ace-of-spades-peek.p_given_black_ace": (1 / 52) / (1 / 13 * 1 / 2),
        "ace-of-spades-peek.p_given_ace": (1 / 52) / (1 / 13),
        "ace-of-spades-peek.p_given_spade": (1 / 52) / (1 / 4),
        "blackjack-given-ace.p_given_first_ace": tens.pmf(1),
        "blackjack-given-ace.p_given_at_least_one": blackjack / aces.sf(0),
        "blackjack-given-ace.p_given_exactly_one": blackjack / aces.pmf(1),
        "binary-channel.p_receive_1": bits[:, 1].sum() / bits.sum(),
        "binary-channel.p_sent_1_given_1": bits[1, 1] / bits[:, 1].sum(),
        "binary-channel.p_sent_0_given_0": bits[0, 0] / bits[:, 0].sum(),
        "binary-channel.p_error": 1 - bits.trace() / bits.sum(),
    }


def _witness():
    prior = special.logit([0.5, 0.7, 0.8, 0.9, 0.99, 1])
    at, under = MEN.logpdf(63) - WOMEN.logpdf(63), np.log(area(MEN, 30, 63) / area(WOMEN, 30, 63))
    tipping = optimize.brentq(lambda s: s * MEN.pdf(63) - (1 - s) * WOMEN.pdf(63), 0, 1)
    return {
        "witness-height.p_man": special.expit(prior + at),
        "witness-height.p_man_if_under": special.expit(prior + under),
        "witness-height.tipping_prior": [tipping],
    }


def _red_hands():
    # Each order of colours, card by card, with 1 for red.
    deals = {
        order: prod((26 - order[:i].count(colour)) / (52 - i) for i, colour in enumerate(order))
        for order in product((0, 1), repeat=5)
    }
    pmf = np.bincount([sum(order) for order in deals], list(deals.values()))
    p = stats.hypergeom(51, 25, 4).sf(1)
    # Under the pretence, each count of reds goes with each place of the turned card equally often.
    reds, place = np.meshgrid(range(6), range(5))
    red_card, red_hand = place < reds, reds >= 3
    edge = np.average([0.8, -1], weights=[p, 1 - p])
    net = {stake: stake * edge - 100 for stake in range(201)}
    return {
        "red-hand-prior.p": pmf[3:].sum(),
        "red-hand-naive.p_card_given_hand": red_card[red_hand].mean(),
        "red-hand-naive.p_card": red_card.mean(),
        "red-hand-naive.p": red_hand[red_card].mean(),
        "red-hand-exact.red_count_pmf": pmf,
        "red-hand-exact.p": p,
        "red-hand-simulation.p": p,
        "red-hand-betting.win_odds": p / (1 - p),
        "red-hand-betting.edge_per_dollar": edge,
        "red-hand-betting.best_bet": max(net, key=net.get),
        "red-hand-betting.expected_net": max(net.values()),
        "red-hand-betting.break_even_q": optimize.brentq(lambda q: 100 * q * edge - 100, 0, 100),
        "red-hand-betting.worth_playing": max(net.values()) > 0,
    }


def _coins():
    six, seventy = stats.beta(7, 5), stats.beta(71, 31)
    even = {f"{2 * n}_tosses": stats.beta(n + 1, n + 1) for n in (5, 50, 500)}
    _, hundred, thousand = even.values()
    peak = optimize.minimize_scalar(lambda x: -six.pdf(x), bounds=(0, 1), options={"xatol": 1e-9})
    is_decided = max(six.cdf(0.5), six.sf(0.5), area(six, 0.45, 0.55)) >= 0.95

    def shows_the_betas(layers):
        curves = ((layers[name]["curve"], beta) for name, beta in even.items())
        return all(np.allclose(ys, beta.pdf(xs)) for (xs, ys), beta in curves)

    return {
        "coin-six-heads.p_data_if_fair": stats.binom.pmf(6, 10, 0.5),
        "coin-six-heads.p_favours_heads": six.sf(0.5),
        "coin-six-heads.conclusion": lambda verdict: (verdict != "undecided") == is_decided,
        "coin-posterior.evidence": [integrate.quad(lambda x: stats.binom.pmf(6, 10, x), 0, 1)[0]],
        "coin-posterior.density_at_half": [six.pdf(0.5)],
        "coin-posterior.mode": [peak.x],
        "coin-posterior.mean": [six.expect()],
        "coin-posterior-width.plot": shows_the_betas,
        "coin-posterior-width.sds": [beta.std() for beta in even.values()],
        "coin-posterior-width.p_within_005": [area(beta, 0.45, 0.55) for beta in even.values()],
        "coin-posterior-width.ratio_048_051": hundred.pdf(0.48) / hundred.pdf(0.51),
        "coin-posterior-width.ratio_0501_05": thousand.pdf(0.501) / thousand.pdf(0.5),
        "coin-seventy-heads.fair_to_biased": seventy.pdf(0.5) / seventy.pdf(0.7),
        "coin-seventy-heads.p_favours_heads": seventy.sf(0.5),
    }
