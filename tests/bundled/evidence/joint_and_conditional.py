import numpy as np
import pandas as pd
import sympy

FLOCK = pd.DataFrame(
    [("pigeon", "white")] * 20 + [("pigeon", "tan")] * 20 + [("gull", "white")] * 60,
    columns=["species", "colour"],
)
SPECIES, COLOURS = ["pigeon", "gull"], ["white", "tan"]
PRINTED_JOINT = [["0.20", "0.20"], ["0.60", "0.00"]]

PRINTED = {
    "birds-joint.joint": PRINTED_JOINT,
    "birds-marginals.colour": ["0.80", "0.20"],
    "birds-marginals.species": ["0.40", "0.60"],
    "birds-colour-given-species.table": [["0.50", "0.50"], ["1.00", "0.00"]],
    "birds-species-given-colour.table": [["0.25", "1.00"], ["0.75", "0.00"]],
    "cancer-two-conditionals.p_die_of_it_given_have": "0.90",
    "cancer-two-conditionals.p_cause_given_death": "0.014",
    "birds-product-rule.via_colour": [PRINTED_JOINT],
    "birds-product-rule.via_species": [PRINTED_JOINT],
    "coroner-test.p_cancer": "0.74",
}
ERRATA = {
    "coroner-test.p_cancer": 0.5855,
    "coroner-table-check.valid": True,
    "coroner-table-check.p_cancer_transposed": 0.7386,
    "coroner-table-check.healthy_but_positive": "false-negative",
}
MISCONCEPTIONS = [
    ("birds-species-given-colour.table", [[0.5, 0.5], [1, 0]]),
    ("birds-species-given-colour.table", [[0.2, 0.2], [0.6, 0]]),
    ("coroner-test.p_cancer", 0.995),
]


def second_route():
    return _birds() | _square() | _deaths()


def _crosstab(normalize):
    table = pd.crosstab(FLOCK.species, FLOCK.colour, normalize=normalize)
    return table.loc[SPECIES, COLOURS].to_numpy()


def _birds():
    pigeon, tan = FLOCK.species == "pigeon", FLOCK.colour == "tan"
    return {
        "birds-joint.joint": _crosstab("all"),
        "birds-marginals.colour": [(~tan).mean(), tan.mean()],
        "birds-marginals.species": [pigeon.mean(), (~pigeon).mean()],
        "birds-colour-given-species.table": _crosstab("index"),
        "birds-species-given-colour.table": _crosstab("columns"),
        "birds-product-rule.via_colour": [_crosstab("all")],
        "birds-product-rule.via_species": [_crosstab("all")],
        "birds-prediction-inference.p_tan_given_pigeon": tan[pigeon].mean(),
        "birds-prediction-inference.p_pigeon_given_tan": pigeon[tan].mean(),
    }


def _square():
    x1, x2 = sympy.symbols("x1 x2")
    return {
        "continuous-marginals.total": [
            sympy.integrate(x1 + x2, (x1, 0, 1), (x2, 0, 1)),
            sympy.integrate(x1 * x2, (x1, 1, 3), (x2, 1, 3)),
        ],
        "continuous-marginals.marginal_at_quarter": [
            sympy.integrate(density, (x2, 0, 1)).subs(x1, 0.25)
            for density in (x1 + x2, 6 * x1**2 * x2)
        ],
    }


def _deaths():
    # Head counts among 100,000 deaths, of which 1,400 are from the cancer.
    counts = np.array([[1393, 7], [493, 98_107]])
    positive, negative = counts.T
    leaflet_per_thousand = np.array([[995, 10], [5, 990]])
    odds_transposed = (14 / 986) * (995 / 10)
    return {
        "cancer-two-conditionals.p_die_of_it_given_have": 9 / 10,
        "cancer-two-conditionals.p_cause_given_death": counts[0].sum() / counts.sum(),
        "coroner-test.p_positive": positive.sum() / counts.sum(),
        "coroner-test.p_cancer": positive[0] / positive.sum(),
        "coroner-table-check.row_sums": leaflet_per_thousand.sum(axis=1) / 1000,
        "coroner-table-check.valid": all(leaflet_per_thousand.sum(axis=1) == 1000),
        "coroner-table-check.p_cancer_transposed": odds_transposed / (1 + odds_transposed),
        "joint-is-everything.joint": [counts / counts.sum()],
        "joint-is-everything.p_cancer_given_negative": [negative[0] / negative.sum()],
    }
