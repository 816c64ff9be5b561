from itertools import product

import numpy as np
import sympy
from scipy import stats

TOSSES = [first + second for first in "HT" for second in "HT"]

PRINTED = {
    "two-toss-sample-space.outcomes": ["HH", "HT", "TH", "TT"],
    "two-toss-sample-space.first_is_head": ["HH", "HT"],
}
ERRATA = {"cdf.discrete_at_2": 1}
MISCONCEPTIONS = [
    ("conditional-from-worlds.p", 1 / 2),
    ("tails-arity.arity", 100),
    ("cdf.discrete_at_2", 0.5282),
    ("mvn-pdf.density", 0.007755),
]


def second_route():
    x, v = sympy.symbols("x v", positive=True)
    decay_cdf = sympy.integrate(2 * sympy.exp(-2 * x), (x, 0, v))
    # Urn i has i of the wheel's 28 slots, and i red balls among its 8.
    draws = [ball < urn for urn in range(1, 8) for _ in range(urn) for ball in range(8)]
    students = np.repeat(["HA", "HB", "HC", "LA", "LB", "LC"], [18, 9, 3, 7, 28, 35])
    tickets = np.repeat([0, 1, 2], [2, 5, 3])
    candidates = [[0.2, 0.5, 0.3], [0.5, 0.6, -0.1], [0.2, 0.5, 0.2]]
    cov = [[2, 0.5, 0], [0.5, 1, 0.3], [0, 0.3, 1.5]]
    return {
        "two-toss-sample-space.outcomes": TOSSES,
        "two-toss-sample-space.first_is_head": ["H" + second for second in "HT"],
        "two-toss-sample-space.p": stats.bernoulli.pmf(1, 0.5),
        "event-space-closure.four_sets_valid": [_is_algebra([0b0000, 0b1100, 0b0011, 0b1111])],
        "event-space-closure.three_sets_valid": _is_algebra([0b0000, 0b1100, 0b1111]),
        "union-from-axioms.p_union": np.mean(["H" in tosses for tosses in TOSSES]),
        "conditional-from-worlds.p": [stats.binom.pmf(2, 2, 0.5) / stats.binom.sf(0, 2, 0.5)],
        "total-probability-seven.p": np.mean(draws),
        "student-random-variables.p_grade_a": [np.mean([grade == "A" for _, grade in students])],
        "student-random-variables.p_high": [np.mean([level == "H" for level, _ in students])],
        "tails-arity.arity": np.count_nonzero(stats.binom.pmf(np.arange(-50, 200), 100, 0.5)),
        "pmf-rules.valid": [_numpy_draws_from(numbers) for numbers in candidates],
        "pmf-rules.p_both_values": [np.mean((tickets == 0) & (tickets == 1))],
        "pmf-rules.p_either_value": [np.mean((tickets == 0) | (tickets == 1))],
        "uniform-pmf.p_each": [stats.randint(1, 9).pmf(3)],
        "uniform-pmf.mean": [stats.randint(1, 9).mean()],
        "binomial-pmf.pmf": [stats.binom.pmf(range(6), 5, 0.3)],
        "pdf-probability.total": [sympy.limit(decay_cdf, v, sympy.oo)],
        "pdf-probability.p_0_to_1": [decay_cdf.subs(v, 1)],
        "cdf.discrete_at_2": [stats.binom.cdf(2, 5, 0.3)],
        "cdf.continuous_at_half": [decay_cdf.subs(v, 0.5)],
        "cdf.derivative_at_half": [decay_cdf.diff(v).subs(v, 0.5)],
        "normal-density.density": [stats.norm.pdf(180, 170, 10)],
        "mvn-pdf.density": [stats.multivariate_normal([0, 1, 2], cov).pdf([1, 0, 2])],
    }


def _is_algebra(masks):
    """Events as bit masks. "Not both" alone generates complement, union and the empty set."""
    return all(0b1111 & ~(a & b) in masks for a, b in product(masks, repeat=2))


def _numpy_draws_from(numbers):
    try:
        np.random.default_rng(0).choice(len(numbers), p=numbers)
    except ValueError:
        return False
    return True
