"""Total probability and Bayes' rule, for every exercise that needs them."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from reference import sampling


def joint(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]


def total_probability(priors: Sequence[float], likelihoods: Sequence[float]) -> float:
    return sum(joint(priors, likelihoods))


def posterior(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return normalised(joint(priors, likelihoods))


def rule(prior: float, likelihood: float, evidence: float) -> float:
    """Bayes' rule, once the probability of the evidence is known."""
    return prior * likelihood / evidence


def share(cases: float, other_cases: float) -> float:
    """Bayes' rule, by counting the cases that fit the evidence."""
    return cases / (cases + other_cases)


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
    priors = sampling.shares(rng, rng.randint(2, 5))
    return {"priors": priors, "likelihoods": [rng.randint(1, 99) / 100 for _ in priors]}


# Mistakes


def unweighted_average(priors: Sequence[float], likelihoods: Sequence[float]) -> float:
    return fmean(likelihoods)


def posterior_ignoring_priors(priors: Sequence[float], likelihoods: Sequence[float]) -> list[float]:
    return normalised(likelihoods)
