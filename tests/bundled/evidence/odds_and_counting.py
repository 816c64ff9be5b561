from itertools import combinations, permutations, product

import numpy as np
import sympy
from scipy import integrate, optimize, stats

PRINTED = {
    "odds-nine-to-one.p": "0.90",
    "probability-to-odds.odds": ["1/9"],
    "odds-to-probability.p": ["0.10"],
    "fractional-odds.profit": "7",
    "fractional-odds.total_return": "11",
    "fractional-odds.three_two_in_quarters": "6",
    "decimal-odds.evens": "2",
    "contagion.p": "0.10",
    "contagion.p_not_contagious": 0,
    "contagion.p_no_contact": 0,
    "three-heads-in-ten.p": "15/128",
}
ERRATA = {}
MISCONCEPTIONS = [
    ("odds-to-probability.p", 1 / 9),
    ("fractional-odds.implied_p", 7 / 11),
    ("fractional-odds.implied_p", 4 / 7),
    ("decimal-odds.seven_four", 1.75),
    ("contagion.p", 0.2),
    ("contagion.p", 0.7),
    ("three-heads-in-ten.p", 1 / 1024),
    ("three-heads-in-ten.p", 720 / 1024),
    ("three-heads-in-ten.p", 0.3),
    ("binomial-normal-approximation.approximate", 0.6827),
]


def second_route():
    implied = np.array([_no_expected_gain(*price) for price in [(1, 1), (7, 4), (9, 4)]])
    heads = stats.binom(100, 0.5)
    bell = stats.norm(heads.mean(), heads.std())
    return {
        "odds-nine-to-one.p": optimize.brentq(lambda p: p - 9 * (1 - p), 0, 1),
        "probability-to-odds.odds": [optimize.brentq(lambda odds: 0.9 * odds - 0.1, 0, 1)],
        "odds-to-probability.p": [np.mean([True] + 9 * [False])],
        "fractional-odds.profit": 4 / implied[1] - 4,
        "fractional-odds.total_return": 4 / implied[1],
        "fractional-odds.implied_p": implied[1],
        "fractional-odds.three_two_in_quarters": next(k for k in range(20) if 2 * k == 3 * 4),
        "fractional-odds.pays_more": "9/4" if implied[2] < _no_expected_gain(3, 2) else "3/2",
        "decimal-odds.evens": 1 / implied[0],
        "decimal-odds.seven_four": [1 / implied[1]],
        "bookmaker-margin.overround": [implied.sum() - 1],
        "bookmaker-margin.fair_p": [implied / implied.sum()],
        "independent-product.p": np.mean([pair == ("H", 6) for pair in product("HT", range(1, 7))]),
        "contagion.p": _share_infected(sick=5, catching=2),
        "contagion.p_not_contagious": _share_infected(sick=5, catching=0),
        "contagion.p_no_contact": _share_infected(sick=0, catching=2),
        "permutations-combinations.permutations": [len(list(permutations(range(10), 3)))],
        "permutations-combinations.combinations": [len(list(combinations(range(10), 3)))],
        "pascal-triangle.row": [sympy.Poly((1 + sympy.Symbol("x")) ** 10).all_coeffs()],
        "three-heads-in-ten.p": np.mean([sum(flips) == 3 for flips in product([0, 1], repeat=10)]),
        "binomial-normal-approximation.mean": [heads.mean()],
        "binomial-normal-approximation.variance": [heads.var()],
        "binomial-normal-approximation.exact": [heads.cdf(55) - heads.cdf(44)],
        "binomial-normal-approximation.approximate": [integrate.quad(bell.pdf, 44.5, 55.5)[0]],
    }


def _no_expected_gain(win, stake):
    return optimize.brentq(lambda p: p * win - (1 - p) * stake, 0, 1)


def _share_infected(sick, catching):
    """Over ten people, and ten ways for a meeting to go."""
    return np.mean([who < sick and how < catching for who, how in product(range(10), repeat=2)])
