"""Changing a belief as observations come in."""

from fractions import Fraction

from reference import bayes


def p_fair_after_each(prior: float, bias: float, flips: list[str]) -> list[float]:
    beliefs = [prior]
    for flip in flips:
        beliefs.append(_after_flip(beliefs[-1], bias, flip))
    return beliefs[1:]


def _after_flip(p_fair: float, bias: float, flip: str) -> float:
    return bayes.updated(p_fair, 1 / 2, bias if flip == "H" else 1 - bias)


def share_of_heads(heads: int, flips: int) -> Fraction:
    return Fraction(heads, flips)


def posterior_mean(heads: int, flips: int, a: int, b: int) -> Fraction:
    """Under a Beta(a, b) prior."""
    return Fraction(a + heads, a + b + flips)


def support(likelihood: float, evidence: float) -> float:
    return likelihood / evidence


# Mistakes


def restarting_from_prior(prior: float, bias: float, flips: list[str]) -> list[float]:
    return [_after_flip(prior, bias, flip) for flip in flips]


def prior_listed_too(prior: float, bias: float, flips: list[str]) -> list[float]:
    return [prior, *p_fair_after_each(prior, bias, flips)]


def posterior_mode(heads: int, flips: int, a: int, b: int) -> Fraction:
    return posterior_mean(heads, flips, a - 1, b - 1)


def prior_mean(a: int, b: int) -> Fraction:
    return posterior_mean(0, 0, a, b)
