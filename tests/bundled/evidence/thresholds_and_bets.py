import numpy as np
from scipy import optimize, stats

from tests.bundled.evidence.deciding_by_height import MEN, WOMEN, area, balance, best_gain, near

PRINTED = {
    "prior-apparel-store.n_men": "61.32",
    "prior-apparel-store.odds_woman": "3",
    "prior-sports-event.p_woman_equal": "0.83",
    "bet-expected-return.expected_return": "-10",
    "bet-expected-return.action": "pass",
    "bet-expected-return.break_even_p": "0.667",
    "bet-woman-penalty.bet_woman_below": lambda height: height < balance(men=2),
}
ERRATA = {
    "threshold-error-curves.men_error": WOMEN.cdf([62, 64, 66, 68, 70]),
    "prior-apparel-store.n_women": 191,
}
MISCONCEPTIONS = [
    ("prior-apparel-store.p_man", 0.7470),
    ("prior-apparel-store.p_man", 0.1),
    ("prior-sports-event.p_man_event", 0.1740),
    ("prior-sports-event.p_man_event", 0.9),
    ("bet-expected-return.expected_return", 30),
    ("bet-expected-return.break_even_p", 0.5),
    ("bet-man-penalty.bet_man_above", 67.43),
]


def second_route():
    log_odds = _log_odds(np.array([60, 64, 68, 72]))
    cuts = range(62, 71, 2)
    errors = np.array([(area(WOMEN, cut, 100), area(MEN, 30, cut)) for cut in cuts])
    height = _least_error(WOMEN, MEN, (50, 85))
    voltage = _least_error(stats.norm(0, 0.2), stats.norm(1, 0.3), (0, 1))
    women, men = near(68) * [9000, 1000]
    at_64 = near(64)
    p = np.linspace(0.05, 0.95, 19)
    ten_bets = np.mean([50] * 6 + [-100] * 4)
    return {
        "odds-log-log.slope": np.polyfit(np.log(1 / p - 1), np.log(p / (1 - p)), 1)[0],
        "log-odds-curve.odds": np.exp(log_odds),
        "log-odds-curve.log_odds": log_odds,
        "log-odds-curve.plot": _shows(odds=lambda x: np.exp(_log_odds(x)), log_odds=_log_odds),
        "log-odds-curve.zero_crossing": optimize.brentq(_log_odds, 50, 85),
        "threshold-error-curves.women_error": errors[:, 0],
        "threshold-error-curves.men_error": errors[:, 1],
        "threshold-error-curves.total": errors.sum(axis=1),
        "threshold-error-curves.plot": _shows(
            misjudged_women=WOMEN.sf,
            misjudged_men=MEN.cdf,
            their_sum=lambda x: WOMEN.sf(x) + MEN.cdf(x),
        ),
        "threshold-error-curves.best_threshold": height.x,
        "threshold-error-curves.min_total": height.fun,
        "threshold-minimum-proof.density_at_minimum": MEN.pdf(balance()),
        "threshold-other-application.best_threshold": voltage.x,
        "threshold-other-application.p_error": voltage.fun / 2,
        "prior-apparel-store.n_men": men,
        "prior-apparel-store.n_women": women,
        "prior-apparel-store.p_man": men / (men + women),
        "prior-apparel-store.odds_woman": women / men,
        "prior-sports-event.p_woman_equal": at_64[0] / at_64.sum(),
        "prior-sports-event.p_man_event": 9 * at_64[1] / (at_64 @ [1, 9]),
        "prior-sports-event.p_man_all_men": 1,
        "prior-sports-event.p_man_all_women": 0,
        "prior-boundary-curve.boundaries": [balance(n, 10 - n) for n in range(1, 10)],
        "prior-boundary-curve.plot": _balances_each_crowd,
        "bet-expected-return.expected_return": ten_bets,
        "bet-expected-return.action": "bet" if ten_bets > 0 else "pass",
        "bet-expected-return.break_even_p": _break_even(100),
        "bet-two-thresholds.plot": _shows(
            bet_on_man=lambda x: 150 / (1 + np.exp(_log_odds(x))) - 100,
            bet_on_woman=lambda x: 150 / (1 + np.exp(-_log_odds(x))) - 100,
        ),
        "bet-two-thresholds.bet_woman_below": balance(50, 100),
        "bet-two-thresholds.bet_man_above": balance(100, 50),
        "bet-two-thresholds.expected_gain": best_gain(),
        "bet-woman-penalty.break_even_p": _break_even(200),
        "bet-woman-penalty.bet_woman_below": balance(50, 200),
        "bet-woman-penalty.bet_man_above": balance(100, 50),
        "bet-woman-penalty.expected_gain": best_gain(woman_loss=200),
        "bet-man-penalty.break_even_p": _break_even(200),
        "bet-man-penalty.bet_woman_below": balance(50, 100),
        "bet-man-penalty.bet_man_above": balance(200, 50),
        "bet-man-penalty.expected_gain": best_gain(man_loss=200),
    }


def _log_odds(x):
    return WOMEN.logpdf(x) - MEN.logpdf(x)


def _least_error(lower, upper, bounds):
    return optimize.minimize_scalar(
        lambda cut: lower.sf(cut) + upper.cdf(cut), bounds=bounds, options={"xatol": 1e-9}
    )


def _break_even(loss):
    return optimize.brentq(lambda p: np.average([50, -loss], weights=[p, 1 - p]), 0, 1)


def _shows(**functions):
    def check(layers):
        curves = {name: np.array(layer["curve"]) for name, layer in layers.items()}
        return curves.keys() == functions.keys() and all(
            np.allclose(ys, functions[name](xs)) for name, (xs, ys) in curves.items()
        )

    return check


def _balances_each_crowd(layers):
    shares, heights = np.array(layers["curve"]["curve"])
    return np.allclose(shares * WOMEN.pdf(heights), (1 - shares) * MEN.pdf(heights))
