"""Total probability and Bayes' rule, for every exercise that needs them."""

from collections.abc import Sequence
from random import Random
from statistics import fmean


def joint(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]


def total_probability(priors: Sequence[float], likelihoods: Sequence[float]) -> float:
    return sum(joint(priors, likelihoods))


def posterior(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return normalised(joint(priors, likelihoods))


def p_evidence(prior: float, if_true: float, if_false: float) -> float:
    """Total probability, for a hypothesis that is true or false."""
    return total_probability([prior, 1 - prior], [if_true, if_false])


def updated(prior: float, if_true: float, if_false: float) -> float:
    """Bayes' rule, for a hypothesis that is true or false."""
    return posterior([prior, 1 - prior], [if_true, if_false])[0]


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def draw_partition(rng: Random) -> dict[str, list[float]]:
    cuts = sorted(rng.sample(range(1, 100), rng.randint(1, 4)))
    priors = [(end - start) / 100 for start, end in zip([0, *cuts], [*cuts, 100], strict=True)]
    return {"priors": priors, "likelihoods": [rng.randint(1, 99) / 100 for _ in priors]}


# Mistakes


def unweighted_average(priors: Sequence[float], likelihoods: Sequence[float]) -> float:
    return fmean(likelihoods)


def posterior_ignoring_priors(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return normalised(likelihoods)
