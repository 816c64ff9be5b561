from itertools import product

import numpy as np
from scipy import integrate, optimize, stats

PRINTED = {
    "bayesian-vs-frequentist.uses_prior": "bayesian",
    "five-girls.p_all": "0.031",
    "five-girls.p_given_first_four": "0.50",
    "bayes-terms.p_h": "prior",
    "bayes-terms.p_e_given_h": "likelihood",
    "bayes-terms.p_e": "evidence",
    "bayes-terms.p_h_given_e": "posterior",
    "taxi-cab.p_says_blue": "0.29",
    "taxi-cab.p_blue": "0.41",
    "drug-test.p_user": "0.33",
}
ERRATA = {
    "drug-test.true_positives": 5,
    "drug-test.false_positives": 10,
    "drug-test.p_user": 5 / 15,
}
MISCONCEPTIONS = [
    ("five-girls.p_given_first_four", 1 / 32),
    ("five-girls.p_given_first_four", 1 / 6),
    ("taxi-cab.p_blue", 0.8),
    ("taxi-cab.p_blue", 0.15),
    ("taxi-cab.p_blue", 0.12),
    ("taxi-cab-witnesses.two_blue", 0.96),
    ("taxi-cab-witnesses.two_blue", 0.64),
    ("drug-test.p_user", 0.99),
    ("drug-test.p_user", 1 / 3),
]


def second_route():
    # All the flips so far at once, as counts of heads.
    fair, biased = (stats.binom.pmf([1, 2, 2, 3], [1, 2, 3, 4], p) for p in (0.5, 0.75))
    families = ["".join(births) for births in product("GB", repeat=5)]
    # Head counts among a million people.
    true_alarms, false_alarms = 5_000 - 50, 995_000 // 100
    return {
        "gaussian-curve.plot": _is_the_bell,
        "gaussian-curve.densities": stats.norm.pdf([3, 4, 5, 6, 7], 5, 1),
        "coin-sequential-update.p_fair": [fair / (fair + biased)],
        "bayesian-vs-frequentist.frequentist": optimize.brentq(
            lambda p: 7 / p - 3 / (1 - p), 0.01, 0.99
        ),
        "bayesian-vs-frequentist.bayesian": _posterior_moment(1) / _posterior_moment(0),
        "five-girls.p_all": np.mean(["B" not in family for family in families]),
        "five-girls.p_given_first_four": np.mean(
            ["B" not in family for family in families if family.startswith("GGGG")]
        ),
        "bayes-terms.support": np.mean(_cabs_reported(True)) / 0.15,
        "taxi-cab.p_says_blue": len(_cabs_reported(True)) / 100,
        "taxi-cab.p_blue": np.mean(_cabs_reported(True)),
        "taxi-cab-witnesses.two_blue": [np.mean(_cabs_reported(True, True))],
        "taxi-cab-witnesses.three_blue": [np.mean(_cabs_reported(True, True, True))],
        "taxi-cab-witnesses.one_each": [np.mean(_cabs_reported(True, False))],
        "drug-test.true_positives": true_alarms / 1000,
        "drug-test.false_positives": false_alarms / 1000,
        "drug-test.p_user": true_alarms / (true_alarms + false_alarms),
    }


def _cabs_reported(*says_blue):
    """Whether the cab is blue, in each equally likely case that leads to these reports."""
    cabs, is_right = 3 * [True] + 17 * [False], 4 * [True] + [False]
    return [
        blue
        for blue, *rights in product(cabs, *[is_right] * len(says_blue))
        if tuple(blue == right for right in rights) == says_blue
    ]


def _posterior_moment(power):
    return integrate.quad(
        lambda p: p**power * stats.beta.pdf(p, 10, 10) * stats.binom.pmf(7, 10, p), 0, 1
    )[0]


def _is_the_bell(layers):
    xs, ys = layers["curve"]["curve"]
    return np.allclose(ys, stats.norm.pdf(xs, 5, 1))
