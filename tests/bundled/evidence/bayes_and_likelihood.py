from itertools import product

import numpy as np
import sympy
from scipy import optimize, stats

EDUCATION = np.array([[0.04, 0.01, 0.00], [0.06, 0.24, 0.05], [0.05, 0.30, 0.25]])

PRINTED = {
    "rare-disease.likely_ill": False,
    "pope-alien.p_human_no_aliens": "1.0",
    "headline-fallacies.flaw": "exposure-ignored",
    "pirates-injuries.p_three": "1/27",
    "pirates-injuries.p_none": "8/27",
    "monty-hall-switch.p_stay": "1/3",
    "monty-hall-switch.p_switch": "2/3",
    "coin-mle.p_hat": "h/(h+t)",
}
ERRATA = {"pirates-injuries.p_two": 12 / 27, "pirates-injuries.p_one": 6 / 27}
MISCONCEPTIONS = [
    ("total-probability.p", 0.5707),
    ("rare-disease.p_ill", 0.99),
    ("pope-alien.p_human_no_aliens", 1.667e-10),
    ("headline-fallacies.risk_ratio", 1.5),
    ("pirates-injuries.p_two", 2 / 27),
    ("monty-hall-switch.p_switch", 1 / 2),
    ("association-score.score", 5),
    ("gaussian-mle.sigma_hat", 2.138),
    ("gaussian-mle.sigma_hat", 4),
]


def second_route():
    degree = EDUCATION[2]
    # Head counts among ten million people.
    true_alarms, false_alarms = 99, 99_999
    # An alien's chance of being the Pope, against a human's.
    odds = sympy.Rational(1, 10**15) / ((1 - sympy.Rational(1, 10**9)) / 6_000_000_000)
    injuries = (
        np.bincount([sum(third == 0 for third in p) for p in product(range(3), repeat=3)]) / 27
    )
    stay = np.mean([car == pick for car, pick in product(range(3), repeat=2)])
    lift = (degree[2] / EDUCATION[:, 2].sum()) / degree.sum()
    likelihoods = stats.binom.pmf(7, 10, [0.3, 0.5, 0.7]) / 120
    best = optimize.minimize_scalar(lambda p: -stats.binom.logpmf(7, 10, p), bounds=(0, 1)).x
    mean, sd = stats.norm.fit([2, 4, 4, 4, 5, 5, 7, 9])
    return {
        "total-probability.p": [degree.sum()],
        "bayes-partition.posterior": [degree / degree.sum()],
        "rare-disease.p_positive": (true_alarms + false_alarms) / 10**7,
        "rare-disease.p_ill": true_alarms / (true_alarms + false_alarms),
        "rare-disease.likely_ill": true_alarms > false_alarms,
        "pope-alien.p_human_no_aliens": 1,
        "pope-alien.p_alien_rare_aliens": float(odds / (1 + odds)),
        "headline-fallacies.risk_ratio": (600 / 400) / (30000 / 5000),
        "pirates-injuries.p_three": injuries[3],
        "pirates-injuries.p_two": injuries[2],
        "pirates-injuries.p_one": injuries[1],
        "pirates-injuries.p_none": injuries[0],
        "monty-hall-switch.p_stay": stay,
        "monty-hall-switch.p_switch": 1 - stay,
        "monty-hall-switch.best": "switch" if stay < 0.5 else "stay",
        "monty-hall-simulation.p_stay": stay,
        "monty-hall-simulation.p_switch": 1 - stay,
        "association-score.score": [lift],
        "association-score.log_score": [np.log(lift)],
        "likelihood-comparison.likelihoods": likelihoods,
        "likelihood-comparison.best": [0.3, 0.5, 0.7][likelihoods.argmax()],
        "likelihood-comparison.plot": _is_a_beta_curve,
        "coin-mle.p_hat": lambda text: (
            abs(sympy.sympify(text).subs({"h": 7, "t": 3}) - best) < 1e-4
        ),
        "gaussian-mle.mu_hat": [mean],
        "gaussian-mle.sigma_hat": [sd],
    }


def _is_a_beta_curve(layers):
    xs, ys = layers["curve"]["curve"]
    return np.allclose(ys, stats.beta.pdf(xs, 8, 4) / 1320)
