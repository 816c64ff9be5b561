import numpy as np
import sympy
from scipy import stats

RAMP = stats.triang(c=1)
WIDE, NARROW = stats.norm(1, 1), stats.norm(3, 0.5)
CHECK_POINT = {"a": 3, "b": 5, "mu": 10, "sigma": 2}


def _gives(number):
    """A predicate: whether a formula has this value at the check point."""
    return lambda formula: abs(sympy.sympify(formula).subs(CHECK_POINT) - number) < 1e-6


def _is(formula):
    return lambda text: sympy.expand(sympy.sympify(text) - sympy.sympify(formula)) == 0


PRINTED = {
    "pmf-table.p_four": "0.15",
    "density-area.total": lambda areas: np.isclose(areas[0], 1),
    "mode-not-typical.p_not_mode": lambda p: p > 0.5,
    "mode-not-typical.mode_is_probable": False,
    "deceptive-mode.modal_bin": ["1", "2"],
    "deceptive-mode.share_above_two": lambda share: share > 0.5,
    "mean-from-counts.mean": "300/140",
    "normal-two-sigma.centres_coincide": True,
    "linear-transform-normal.mean": _is("b + mu * a"),
    "linear-transform-normal.variance": _is("(a * sigma)**2"),
}
ERRATA = {
    "pmf-table.p_four": 0.40,
    "normal-two-sigma.p_within": 0.95,
    "normal-two-sigma.z_for_95": 2,
}
MISCONCEPTIONS = [
    ("pmf-table.p_four", 0.40),
    ("mean-from-counts.mean", 2),
    ("mean-from-counts.mean", 46.67),
    ("normal-curves.peak_narrow", 0.5642),
    ("linear-transform-normal.variance", _gives(12)),
    ("linear-transform-normal.variance", _gives(41)),
]


def second_route():
    return _from_observations() | _from_distributions()


def _from_observations():
    hundred = np.repeat([1, 2, 3, 4, 5], [10, 30, 40, 15, 5])
    binned = np.repeat(np.arange(10) + 0.5, [3, 18, 11, 8, 11, 14, 8, 7, 11, 9])
    counted = np.repeat([1, 2, 3], [20, 80, 40])
    return {
        "pmf-table.bars": lambda layers: np.allclose(
            layers["bars"]["bars"], [np.unique(hundred), np.bincount(hundred)[1:] / 100]
        ),
        "pmf-table.total": len(hundred) / 100,
        "pmf-table.p_four": np.mean(hundred == 4),
        "pmf-table.mode": stats.mode(hundred).mode,
        "mode-not-typical.p_not_mode": np.mean(np.arange(100) >= 3),
        "deceptive-mode.modal_bin": stats.mode(binned).mode + np.array([-0.5, 0.5]),
        "deceptive-mode.share_above_two": np.mean(binned > 2),
        "mean-from-counts.pmf": [np.mean(counted == value) for value in (1, 2, 3)],
        "mean-from-counts.mean": counted.mean(),
    }


def _from_distributions():
    x, grid = sympy.Symbol("x"), np.linspace(0, 1, 101)
    time, d = stats.uniform(19, 2), stats.norm(10, 2)
    velocity = time.expect(lambda t: 100 / t)
    m = d.expect(lambda d: 3 * d + 5)
    return {
        "density-area.total": [RAMP.cdf(1), sympy.integrate(x**2, (x, 0, 3))],
        "density-area.p_between": [
            RAMP.cdf(0.6) - RAMP.cdf(0.2),
            np.diff(stats.powerlaw(3, scale=3).cdf([1, 2]))[0],
        ],
        "density-median.median": [RAMP.median()],
        "density-median.mode": [grid[RAMP.pdf(grid).argmax()]],
        "density-mean.mean": [RAMP.mean()],
        "central-width.width_ramp": np.diff(RAMP.interval(0.5)),
        "central-width.width_normal": np.diff(stats.norm.interval(0.5)),
        "density-variance.variance": [RAMP.var()],
        "density-variance.sd": [RAMP.std()],
        "normal-curves.plot": _holds_both_normals,
        "normal-curves.peak_wide": WIDE.pdf(1),
        "normal-curves.peak_narrow": NARROW.pdf(3),
        "normal-curves.at_two": [WIDE.pdf(2), NARROW.pdf(2)],
        "normal-two-sigma.p_within": stats.chi2.cdf(4, df=1),
        "normal-two-sigma.z_for_95": np.sqrt(stats.chi2.ppf(0.95, df=1)),
        "derived-quantity.mean": velocity,
        "derived-quantity.sd": np.sqrt(time.expect(lambda t: (100 / t - velocity) ** 2)),
        "linear-transform-normal.mean": _gives(m),
        "linear-transform-normal.variance": _gives(d.expect(lambda d: (3 * d + 5 - m) ** 2)),
    }


def _holds_both_normals(layers):
    curves = [(WIDE, *layers["wide"]["curve"]), (NARROW, *layers["narrow"]["curve"])]
    return all(np.allclose(ys, normal.pdf(xs)) for normal, xs, ys in curves)
