"""Judging a person's sex from their height, when each sex's heights are normal."""

from collections.abc import Callable, Sequence
from math import erf, log, sqrt
from typing import TYPE_CHECKING

from reference import bayes, normal, odds, thresholds
from reference.normal import Curve
from reference.thresholds import Group

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Layers = dict[str, dict[str, Curve]]


def traced(function: Callable[[float], float], span: Sequence[float]) -> dict[str, Curve]:
    """A figure's layer: the function's graph from one end of the span to the other."""
    start, end = span
    xs = [start + (end - start) * step / 400 for step in range(401)]
    return {"curve": (xs, [function(x) for x in xs])}


def draw_densities(axes: "Axes", women: Group, men: Group) -> None:
    """Two overlapping humps of density against height, the women's to the left of the men's."""
    axes.plot(*normal.curve(**women), label="women")
    axes.plot(*normal.curve(**men), "--", label="men")
    start, end = round(women["mean"] - 3.5 * women["sd"]), round(men["mean"] + 3.5 * men["sd"])
    axes.set_xticks(range(start, end + 1, 2))
    axes.set_xticks(range(start, end + 1), minor=True)
    axes.set(xlim=(start, end), ylim=(0, None), xlabel="height (inches)", ylabel="density")
    axes.grid(which="both", alpha=0.3)
    axes.legend()


def mean(group: Group) -> float:
    return group["mean"]


def variance(group: Group) -> float:
    return group["sd"] ** 2


def mean_error(guess: Group, mean: float) -> float:
    return _relative_error(guess["mean"], mean)


def sd_error(guess: Group, variance: float) -> float:
    return _relative_error(guess["sd"], sqrt(variance))


def _relative_error(guess: float, value: float) -> float:
    return abs(guess - value) / value


def share_between(low: float, high: float, group: Group) -> float:
    return normal.between(low, high, **group)


def share_near(height: float, margin: float, group: Group) -> float:
    return share_between(height - margin, height + margin, group)


def count_near(height: float, margin: float, group: Group, people: int) -> float:
    return people * share_near(height, margin, group)


def density(height: float, group: Group) -> float:
    return normal.density(height, **group)


def p_man_at(share_men: float, height: float, *, women: Group, men: Group) -> float:
    return bayes.updated(share_men, density(height, men), density(height, women))


def p_man_under(share_men: float, height: float, *, women: Group, men: Group) -> float:
    return bayes.updated(share_men, normal.below(height, **men), normal.below(height, **women))


def tipping_prior(height: float, *, women: Group, men: Group) -> float:
    """The share of men at which the prior odds cancel the likelihood ratio."""
    return odds.to_probability(odds_woman_at(height, women, men))


def p_man_near(height: float, margin: float, women: Group, men: Group, share_men: float) -> float:
    return bayes.updated(
        share_men, share_near(height, margin, men), share_near(height, margin, women)
    )


def p_woman_near(height: float, margin: float, women: Group, men: Group, share_men: float) -> float:
    return 1 - p_man_near(height, margin, women, men, share_men)


def odds_man_near(height: float, margin: float, women: Group, men: Group) -> float:
    return share_near(height, margin, men) / share_near(height, margin, women)


def reversed_odds(odds_man: float) -> float:
    return 1 / odds_man


def log_log_slope(chances: list[float]) -> float:
    """Of the odds for an event against the odds against it, between two chances of the event."""
    (x0, y0), (x1, y1) = (
        (log(odds.from_probability(1 - p)), log(odds.from_probability(p))) for p in chances
    )
    return (y1 - y0) / (x1 - x0)


def odds_woman_at(height: float, women: Group, men: Group) -> float:
    return density(height, women) / density(height, men)


def odds_woman(heights: list[float], women: Group, men: Group) -> list[float]:
    return [odds_woman_at(height, women, men) for height in heights]


def log_odds(odds: list[float]) -> list[float]:
    return [log(value) for value in odds]


def odds_curves(span: list[float], women: Group, men: Group) -> Layers:
    return {
        "odds": traced(lambda height: odds_woman_at(height, women, men), span),
        "log_odds": traced(lambda height: log(odds_woman_at(height, women, men)), span),
    }


def labels(heights: list[float], women: Group, men: Group) -> list[str]:
    return ["woman" if value > 1 else "man" for value in odds_woman(heights, women, men)]


def confidence(heights: list[float], labels: list[str], women: Group, men: Group) -> list[float]:
    chances = [p_man_at(1 / 2, height, women=women, men=men) for height in heights]
    return [
        {"man": p, "woman": 1 - p}[label.strip().lower()]
        for p, label in zip(chances, labels, strict=True)
    ]


def boundary(women: Group, men: Group, posterior_cutoff: float = 1 / 2) -> float:
    """The height at which P(man) reaches the cutoff, if the sexes are equally numerous."""
    return thresholds.crossing(women, men, odds.from_probability(posterior_cutoff))


def boundaries(shares_women: list[float], women: Group, men: Group) -> list[float]:
    return [thresholds.crossing(women, men, odds.from_probability(s)) for s in shares_women]


def boundary_curve(shares_women: list[float], women: Group, men: Group) -> dict[str, Curve]:
    span = min(shares_women), max(shares_women)
    return traced(lambda share: boundaries([share], women, men)[0], span)


def total_error(women_error: list[float], men_error: list[float]) -> list[float]:
    return [one + other for one, other in zip(women_error, men_error, strict=True)]


def error_curves(span: list[float], women: Group, men: Group) -> Layers:
    return {
        "misjudged_women": traced(lambda cut: 1 - normal.below(cut, **women), span),
        "misjudged_men": traced(lambda cut: normal.below(cut, **men), span),
        "their_sum": traced(lambda cut: thresholds.summed_error(cut, women, men), span),
    }


def women_per_man(n_men: float, n_women: float) -> float:
    return n_women / n_men


# Mistakes


def sd(group: Group) -> float:
    return group["sd"]


def between_without_root_two(low: float, high: float, mean: float, sd: float) -> float:
    return (erf((high - mean) / sd) - erf((low - mean) / sd)) / 2


def between_without_half(low: float, high: float, mean: float, sd: float) -> float:
    return 2 * normal.between(low, high, mean, sd)


def p_man_at_ignoring_prior(share_men: float, height: float, *, women: Group, men: Group) -> float:
    return p_man_at(1 / 2, height, women=women, men=men)


def tipping_share_of_women(height: float, *, women: Group, men: Group) -> float:
    return 1 - tipping_prior(height, women=women, men=men)


def chances_of_man(heights: list[float], women: Group, men: Group) -> list[float]:
    return confidence(heights, ["man"] * len(heights), women, men)


def odds_man(heights: list[float], women: Group, men: Group) -> list[float]:
    return [1 / value for value in odds_woman(heights, women, men)]


def common_log_odds(odds: list[float]) -> list[float]:
    return [log(value, 10) for value in odds]


def boundaries_for_shares_of_men(
    shares_women: list[float], women: Group, men: Group
) -> list[float]:
    return boundaries([1 - share for share in shares_women], women, men)
