"""Choosing a parameter by the probability that it gives to the data."""

import statistics

from reference import binomial


def sequence_likelihoods(heads: int, tails: int, candidates: list[float]) -> list[float]:
    return [binomial.p_sequence(heads, heads + tails, p) for p in candidates]


def sequence_curve(heads: int, tails: int) -> dict[str, tuple[list[float], list[float]]]:
    grid = [step / 200 for step in range(201)]
    return {"curve": (grid, sequence_likelihoods(heads, tails, grid))}


def best_candidate(candidates: list[float], likelihoods: list[float]) -> float:
    return candidates[likelihoods.index(max(likelihoods))]


def mu_hat(data: list[float]) -> float:
    return statistics.fmean(data)


def sigma_hat(data: list[float]) -> float:
    return statistics.pstdev(data)


# Mistakes


def count_likelihoods(heads: int, tails: int, candidates: list[float]) -> list[float]:
    return [binomial.p_exactly(heads, heads + tails, p) for p in candidates]


def sample_sd(data: list[float]) -> float:
    return statistics.stdev(data)


def variance_hat(data: list[float]) -> float:
    return statistics.pvariance(data)
