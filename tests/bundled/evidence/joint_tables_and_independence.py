from itertools import product

import numpy as np
import sympy

XY = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
# The lawn's whole joint distribution, indexed by cloudy, sprinkler, rain and wet.
WET = np.array([[0, 0.9], [0.9, 0.99]])
LAWN = np.einsum(
    "c,cs,cr,srw->csrw",
    [0.5, 0.5],
    [[0.5, 0.5], [0.9, 0.1]],
    [[0.8, 0.2], [0.2, 0.8]],
    np.stack([1 - WET, WET], axis=-1),
)

PRINTED = {"joint-normalisation.total": "1", "sprinkler-independence.given_cloudy": True}
ERRATA = {"sprinkler-independence.given_wet": True}
MISCONCEPTIONS = [("conditional-independence.p_both", 0.15)]


def second_route():
    x, y = sympy.symbols("x y")
    rolls = np.array(list(product(range(1, 7), repeat=3)))
    xor = np.fromfunction(lambda a, b, c: ((a + b + c) % 2 == 0) / 4, (2, 2, 2))
    causes = LAWN.sum(axis=3)
    return {
        "joint-normalisation.total": XY.sum(),
        "joint-normalisation.constant": 1 / sympy.integrate(x * y, (x, 0, 1), (y, 0, 1)),
        "chain-rule.forward": [[_p("c"), _p("r", "c"), _p("w", "cr")]],
        "chain-rule.backward": [[_p("w"), _p("r", "w"), _p("c", "rw")]],
        "chain-rule.joint": [_p("crw")],
        "conditional-table.x_given_y": [XY / XY.sum(axis=0)],
        "marginalisation.p_x": [XY.sum(axis=1)],
        "marginalisation.p_y": [XY.sum(axis=0)],
        "marginalisation.p_wet": [_p("w")],
        "rain-wet-grass.p_wet_given_rain": _p("w", "r"),
        "rain-wet-grass.p_rain_given_wet": _p("r", "w"),
        "bayes-with-context.p": [_p("r", "wc")],
        "independence-check.table_independent": [
            _has_rank_one(XY),
            _has_rank_one([[0.06, 0.14], [0.24, 0.56]]),
        ],
        "independence-check.product_independent": _has_rank_one(
            np.outer(XY.sum(axis=1), XY.sum(axis=0))
        ),
        "iid-joint.p_three_high": (rolls.min(axis=1) >= 5).mean(),
        "iid-joint.xor_mutually_independent": _has_rank_one(xor.reshape(4, 2)),
        "sprinkler-independence.given_cloudy": _has_rank_one(causes[1]),
        "sprinkler-independence.given_wet": _has_rank_one(LAWN[..., 1].sum(axis=0)),
        "sprinkler-independence.p_rain_given_wet_sprinkler": _p("r", "ws"),
        "conditional-independence.p_both_given_cloudy": [_p("sr", "c")],
        "conditional-independence.p_both": [_p("sr")],
        "conditional-independence.conditionally_independent": [
            all(map(_has_rank_one, table)) for table in (causes, xor)
        ],
        "conditional-independence.unconditionally_independent": [
            _has_rank_one(table.sum(axis=0)) for table in (causes, xor)
        ],
    }


def _p(events, given=""):
    """The chance of the lawn's events, each named by its initial."""

    def mass(names):
        return LAWN[tuple(1 if name in names else slice(None) for name in "csrw")].sum()

    return mass(events + given) / mass(given)


def _has_rank_one(table):
    """Rows are multiples of each other just when the variables are independent."""
    return bool(np.linalg.matrix_rank(table, tol=1e-9) == 1)
