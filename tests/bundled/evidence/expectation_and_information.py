from itertools import product

import numpy as np
from scipy import stats

from tests.bundled.evidence.joint_tables_and_independence import LAWN, XY

VOTES = np.array([[200, 150, 50], [250, 300, 50]])

PRINTED = {
    "monty-hall-bayes.likelihoods": ["1/2", "1/1", "0/1"],
    "monty-hall-bayes.posterior": ["1/3", "2/3", "0/1"],
    "monty-hall-bayes.p_opens_3": "1/2",
    "monty-hall-bayes.best": "switch",
    "mutual-information.mi_product": "0/1",
    "chi-square-expected.dof": "2",
    "chi-square-expected.expected": [["180", "180", "40"], ["270", "270", "60"]],
    "chi-square-statistic.terms": [[["2.22", "5.00", "2.50"], ["1.48", "3.33", "1.67"]]],
    "chi-square-statistic.statistic": ["16.2"],
    "chi-square-decision.p_value": "0.0003",
    "chi-square-decision.reject": True,
}
ERRATA = {"chi-square-expected.dof": -2}
MISCONCEPTIONS = [
    ("expectation.e_y_squared", 3.61),
    ("mean-variance-rules.var_sum", 25),
    ("mean-variance-rules.var_affine", 12),
    ("total-variance.total", 0.6833),
    ("entropy.skewed", 1.213),
    ("chi-square-expected.dof", 5),
    ("chi-square-expected.dof", -2),
    ("chi-square-statistic.statistic", 16.6),
    ("chi-square-decision.p_value", 0.9997),
]


def second_route():
    return _moments() | _rules() | _monty_hall() | _information() | _chi_square()


def _moments():
    # Ten equally likely pairs, in the table's proportions.
    pairs = np.repeat(list(product([0, 1], [1, 2, 3])), np.rint(10 * XY).astype(int).ravel(), 0)
    x, y = pairs.T
    fitted = np.polyval(np.polyfit(x, y, 1), x)
    decay = stats.expon(scale=1 / 2)
    return {
        "expectation.e_y": [y.mean()],
        "expectation.e_y_squared": [(y**2).mean()],
        "expectation.e_decay": [decay.mean()],
        "variance.var_y": [y.var()],
        "variance.var_decay": [decay.var()],
        "covariance-correlation.covariance": [np.cov(x, y, ddof=0)[0, 1]],
        "covariance-correlation.correlation": [np.corrcoef(x, y)[0, 1]],
        "total-expectation.conditional_means": [[y[x == 0].mean(), y[x == 1].mean()]],
        "total-expectation.e_y": [y.mean()],
        "total-variance.within": [(y - fitted).var()],
        "total-variance.between": [fitted.var()],
        "total-variance.total": [y.var()],
    }


def _rules():
    # Each variable lies one standard deviation below or above its mean.
    x, y = np.array(list(product([2 - 2, 2 + 2], [3 - 3, 3 + 3]))).T
    return {
        "mean-variance-rules.e_sum": (x + y).mean(),
        "mean-variance-rules.e_scaled": (3 * x).mean(),
        "mean-variance-rules.e_product": (x * y).mean(),
        "mean-variance-rules.var_affine": (3 * x + 1).var(),
        "mean-variance-rules.var_sum": (x + y).var(),
    }


def _monty_hall():
    # The car and the opened door in six equally likely games: three places, two sides of a coin.
    car, opened = np.array([(1, 2), (1, 3), (2, 3), (2, 3), (3, 2), (3, 2)]).T
    posterior = [(car[opened == 3] == door).mean() for door in (1, 2, 3)]
    return {
        "monty-hall-bayes.likelihoods": [(opened[car == door] == 3).mean() for door in (1, 2, 3)],
        "monty-hall-bayes.p_opens_3": (opened == 3).mean(),
        "monty-hall-bayes.posterior": posterior,
        "monty-hall-bayes.best": "switch" if posterior[1] > posterior[0] else "stay",
    }


def _information():
    def h(table):
        return stats.entropy(np.ravel(table), base=2)

    def divergence(table):
        return stats.entropy(table.ravel(), stats.contingency.expected_freq(table).ravel(), base=2)

    sky, two, three = LAWN.sum(axis=(1, 2, 3)), LAWN.sum(axis=(2, 3)), LAWN.sum(axis=3)
    return {
        "entropy.skewed": [h([4, 2, 1, 1])],
        "entropy.uniform": [h([1, 1, 1, 1])],
        "entropy.certain": h([1, 0, 0, 0]),
        "conditional-entropy.h_joint": [h(XY)],
        "conditional-entropy.h_x_given_y": [h(XY) - h(XY.sum(axis=0))],
        "conditional-entropy.h_y_given_x": [h(XY) - h(XY.sum(axis=1))],
        "entropy-chain-rule.terms": [np.diff([0, h(sky), h(two), h(three)])],
        "entropy-chain-rule.h_joint": [h(three)],
        "mutual-information.mi": [divergence(XY)],
        "mutual-information.mi_product": divergence(stats.contingency.expected_freq(XY)),
    }


def _chi_square():
    test = stats.chi2_contingency(VOTES)
    # With two degrees of freedom, the distribution is exponential.
    p_value = np.exp(-test.statistic / 2)
    return {
        "chi-square-expected.dof": test.dof,
        "chi-square-expected.expected": test.expected_freq,
        "chi-square-statistic.terms": [(VOTES / test.expected_freq - 1) ** 2 * test.expected_freq],
        "chi-square-statistic.statistic": [test.statistic],
        "chi-square-decision.p_value": p_value,
        "chi-square-decision.reject": bool(test.statistic > stats.chi2.isf(0.05, test.dof)),
    }
