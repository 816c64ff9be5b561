import numpy as np
from scipy import integrate, optimize, stats

WOMEN, MEN = stats.norm(63.6, 2.8), stats.norm(69.2, 3)
GRID = np.linspace(35, 100, 650_001)

PRINTED = {
    "height-distribution-shape.family": "normal",
    "height-parameter-guess.women_sd_error": "0.07",
    "height-band-short.p_men": "0.0082",
    "height-band-tall.p_men": "0.248",
    "normal-interval-erf.bands": ["0.2746", "0.00817", "0.00409", "0.2477"],
    "height-62-likelihood.p_men": "0.00375",
    "height-game-value.gain_best": lambda gain: gain > 0,
    "bayes-decision-rule.posterior_cutoff": "0.50",
    "odds-at-68.odds_man": "3",
}
ERRATA = {
    "height-parameter-guess.men_mean_error": 0.04,
    "height-band-short.p_women": 0.2702,
    "height-band-tall.p_women": 0.00426,
    "height-62-likelihood.p_women": 0.05996,
    "height-62-posterior.p_woman": 0.941,
    "height-62-posterior.p_man": 0.059,
    "height-68-posterior.p_man": 0.743,
    "height-68-posterior.p_woman": 0.257,
}
MISCONCEPTIONS = [
    ("height-band-short.p_women", 0.2702),
    ("height-band-tall.p_women", 0.0043),
    ("normal-interval-erf.bands", 0.2091),
    ("height-62-likelihood.p_women", 0.1210),
    ("bayes-decision-rule.boundary", 66.4),
    ("odds-at-68.odds_man", 0.7470),
]


def area(group, low, high):
    return integrate.quad(group.pdf, low, high)[0]


def near(height):
    """The women's and the men's share within a quarter of an inch."""
    return np.array([area(group, height - 0.25, height + 0.25) for group in (WOMEN, MEN)])


def balance(women=1, men=1):
    """Where the densities are equal, once they are weighted."""
    return optimize.brentq(lambda x: women * WOMEN.pdf(x) - men * MEN.pdf(x), 50, 85)


def payoffs(woman_loss=100, man_loss=100):
    """What each bet adds to a round's gain, per inch of the grid."""
    women, men = WOMEN.pdf(GRID) / 2, MEN.pdf(GRID) / 2
    return np.array([50 * women - woman_loss * men, 50 * men - man_loss * women])


def best_gain(**losses):
    """Takes the best move at each height, with no thresholds."""
    return integrate.trapezoid(payoffs(**losses).max(axis=0).clip(0), GRID)


def second_route():
    densities = np.array([group.pdf([60, 64, 66, 68, 73]) for group in (WOMEN, MEN)])
    bands = [area(group, *band) for band in ((57, 62), (71, 75)) for group in (WOMEN, MEN)]
    at_62, at_68 = near(62), near(68)
    passing = balance(men=2), balance(women=2)
    return {
        "classify-five-people.labels": [("woman", "man")[i] for i in densities.argmax(axis=0)],
        "classify-five-people.confidence": densities.max(axis=0) / densities.sum(axis=0),
        "height-game-value.gain_blind": integrate.trapezoid(payoffs()[0], GRID),
        "height-game-value.gain_always_bet": integrate.trapezoid(payoffs().max(axis=0), GRID),
        "height-game-value.gain_best": best_gain(),
        "height-game-play.expected_gain": best_gain(),
        "height-game-play.pass_rate": (area(WOMEN, *passing) + area(MEN, *passing)) / 2,
        "height-parameter-guess.men_mean": MEN.expect(),
        "height-parameter-guess.women_mean": WOMEN.expect(),
        "height-parameter-guess.men_variance": MEN.var(),
        "height-parameter-guess.women_variance": WOMEN.var(),
        "height-parameter-guess.men_mean_error": 69.5 / MEN.mean() - 1,
        "height-parameter-guess.men_sd_error": 3 / MEN.std() - 1,
        "height-parameter-guess.women_mean_error": 63.6 / WOMEN.mean() - 1,
        "height-parameter-guess.women_sd_error": 3 / WOMEN.std() - 1,
        "height-band-short.p_women": bands[0],
        "height-band-short.p_men": bands[1],
        "height-band-tall.p_women": bands[2],
        "height-band-tall.p_men": bands[3],
        "normal-interval-erf.bands": bands,
        "height-62-likelihood.p_women": at_62[0],
        "height-62-likelihood.p_men": at_62[1],
        "height-62-posterior.p_woman": at_62[0] / at_62.sum(),
        "height-62-posterior.p_man": at_62[1] / at_62.sum(),
        "height-68-posterior.p_woman": at_68[0] / at_68.sum(),
        "height-68-posterior.p_man": at_68[1] / at_68.sum(),
        "bayes-decision-rule.boundary": balance(),
        "odds-at-68.odds_man": at_68[1] / at_68[0],
        "odds-at-68.odds_woman": at_68[0] / at_68[1],
    }
