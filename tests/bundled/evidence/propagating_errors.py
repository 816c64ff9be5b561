from itertools import product

import numpy as np
import sympy

X1, X2 = sympy.symbols("x1 x2")

PRINTED = {
    "correlation-sign.same_side": "positive",
    "correlation-sign.opposite_side": "negative",
}
ERRATA = {
    "correlation-sign.same_side": "negative",
    "covariance-matrix.cov": [[0.41, 0.75, 0.88], [0.75, 1.65, 1.65], [0.88, 1.65, 2.04]],
}
MISCONCEPTIONS = [
    ("covariance-integral.covariance", 1 / 3),
    ("covariance-propagation.cov", lambda cov: np.allclose(np.diag(cov), [13, 13, 97])),
]


def second_route():
    return _by_symbolic_integration() | _by_enumeration()


def _expected(value, density):
    return sympy.integrate(value * density, (X1, 0, 1), (X2, 0, 1))


def _covariance(a, b, density):
    return _expected(a * b, density) - _expected(a, density) * _expected(b, density)


def _by_symbolic_integration():
    densities = [X1 + X2, 6 * X1**2 * X2]
    return {
        "joint-moments.means": [[_expected(x, p) for x in (X1, X2)] for p in densities],
        "joint-moments.variances": [[_covariance(x, x, p) for x in (X1, X2)] for p in densities],
        "covariance-integral.covariance": [_covariance(X1, X2, X1 + X2)],
    }


def _transformed(pairs):
    return np.array([(a + b, a - b, 2 * a + 3 * b) for a, b in pairs]).T


def _by_enumeration():
    tenths = np.repeat([[0, 0, 0], [1, 0, 1], [1, 1, 2], [2, 3, 4]], [1, 2, 3, 4], axis=0).T
    x = np.array([-1, 0, 1])
    # Four equally likely points with the mean (1, 2) and the covariance [[4, 1], [1, 9]].
    corners = product([-1, 1], repeat=2)
    measured = _transformed((1 + 2 * u, 2 + u / 2 + np.sqrt(8.75) * v) for u, v in corners)
    dice = _transformed(product(range(1, 7), repeat=2))
    return {
        "correlation-sign.quadrant_signs": np.sign(np.sin(2 * np.radians([45, 135, 225, 315]))),
        "covariance-matrix.mean": [tenths.mean(axis=1)],
        "covariance-matrix.cov": [np.cov(tenths, ddof=0)],
        "moments-not-everything.covariance": np.cov(x, x**2, ddof=0)[0, 1],
        "moments-not-everything.independent": np.mean(x[x**2 == 0] == 0) == np.mean(x == 0),
        "mean-propagation.mean": [measured.mean(axis=1)],
        "covariance-propagation.cov": [np.cov(measured, ddof=0)],
        "propagation-any-distribution.mean": dice.mean(axis=1),
        "propagation-any-distribution.cov": np.cov(dice, ddof=0),
    }
