from math import comb

import numpy as np
import pandas as pd
from scipy import integrate, stats

from tests.bundled.bodies import SEXES, fit

PRINTED = {
    "card-joint-features.p_black_div3": "6/52",
    "card-joint-features.p_black_div3_even": "2/52",
    "card-ace-diamond.p_ace_red_diamond": "1/52",
    "card-ace-diamond.red_diamond_independent": False,
    "dependence-kinds.income_tax": "determined",
    "dependence-kinds.speed_energy": "determined",
    "dependence-kinds.height_shoulder": "correlated",
    "dependence-kinds.postcode_flavour": "independent",
    "height-shoulder-slices.means": lambda means: means == sorted(means),
    "card-red-five.p": "1/26",
    "card-red-heart.p_red_given_heart": "1.00",
    "two-cards-mixed-colour.p": "26/51",
    "two-cards-mixed-replaced.p": "1/2",
    "blackjack-mixed-colour.p_both": "32/1326",
    "blackjack-mixed-colour.independent": False,
}
ERRATA = {}
MISCONCEPTIONS = [
    ("card-joint-features.p_black_div3", 8 / 52),
    ("card-ace-diamond.p_ace_red_diamond", 1 / 104),
    ("card-red-heart.p", 1 / 8),
    ("two-cards-mixed-colour.p", 1 / 2),
    ("two-cards-mixed-colour.p", 13 / 51),
    ("blackjack-probability.p", 0.02413),
    ("blackjack-probability.p", 0.01207),
    ("blackjack-mixed-colour.p_both", 0.02461),
    ("height-shoulder-rectangle.p_fitted", 0.07947),
    ("height-shoulder-regression.slope", 1.640),
]


def second_route():
    return _cards() | _bodies()


def _cards():
    hands = comb(52, 2)
    mixed = stats.hypergeom.pmf(1, 52, 26, 2)
    blackjack = stats.multivariate_hypergeom.pmf([1, 1, 0], [4, 16, 32], 2)
    return {
        "card-joint-features.p_black": 2 / 4,
        "card-joint-features.p_div3": 3 / 13,
        "card-joint-features.p_black_div3": 2 / 4 * 3 / 13,
        "card-joint-features.p_black_div3_even": 2 / 4 * 1 / 13,
        "card-ace-diamond.p_ace": 1 / 13,
        "card-ace-diamond.p_diamond": 1 / 4,
        "card-ace-diamond.p_ace_diamond": 1 / 52,
        "card-ace-diamond.p_ace_red_diamond": 1 / 2 * 1 / 2 * 1 / 13,
        "card-ace-diamond.red_diamond_independent": 13 / 26 == 13 / 52,
        "card-red-five.p": 1 / 2 * 1 / 13,
        "card-red-heart.p": 1 / 2 * 13 / 26,
        "card-red-heart.p_red_given_heart": (13 / 26) * (1 / 2) / (1 / 4),
        "two-cards-mixed-colour.p": mixed,
        "two-cards-mixed-replaced.p": stats.binom.pmf(1, 2, 0.5),
        "blackjack-probability.p": blackjack,
        "blackjack-mixed-colour.p_both": 2 * 2 * 8 / hands,
        "blackjack-mixed-colour.product": blackjack * mixed,
        "blackjack-mixed-colour.independent": 2 * 2 * 8 * hands == 4 * 16 * 26 * 26,
    }


def _bodies():
    men, model = SEXES["men"], fit("men", ["height", "shoulder_width"])
    inside = men.height.between(182, 186) & men.shoulder_width.between(40, 43)
    bins = pd.cut(men.height, range(160, 196, 5), right=False)
    slices = men.groupby(bins, observed=True).shoulder_width
    line = stats.linregress(men.height, men.shoulder_width)

    def volume(heights, widths):
        return integrate.dblquad(lambda w, h: model.pdf([h, w]), *heights, *widths)[0]

    return {
        "height-shoulder-rectangle.count": inside.sum(),
        "height-shoulder-rectangle.fraction": inside.mean(),
        "height-shoulder-rectangle.p_fitted": volume((182, 186), (40, 43)),
        "height-shoulder-slices.counts": list(slices.size()),
        "height-shoulder-slices.means": list(slices.mean()),
        "height-shoulder-slices.sds": list(slices.std()),
        "height-shoulder-slices.histograms": {
            f"heights {edges.left} to {edges.right}": {"histogram": list(widths)}
            for edges, widths in slices
        },
        "height-shoulder-slices.trend": {
            "points": {"points": [np.arange(162.5, 195, 5), list(slices.mean())]}
        },
        "height-shoulder-regression.slope": line.slope,
        "height-shoulder-regression.intercept": line.intercept,
        "height-shoulder-regression.correlation": line.rvalue,
        "height-shoulder-marginals.height_density_at_180": [
            integrate.quad(lambda w: model.pdf([180, w]), 20, 60)[0]
        ],
        "height-shoulder-marginals.p_height": [volume((182, 186), (20, 60))],
        "height-shoulder-marginals.p_shoulder": [volume((120, 240), (40, 43))],
    }
