"""The mode and the mean of a distribution that is given by probabilities or by counts."""

from fractions import Fraction
from statistics import fmean

from reference import moments


def bars(values: list[int], pmf: list[float]) -> dict[str, tuple[list[int], list[float]]]:
    return {"bars": (values, pmf)}


def total(pmf: list[float]) -> float:
    return sum(pmf)


def p_value_is(values: list[int], pmf: list[float], value: int) -> float:
    return pmf[values.index(value)]


def mode(values: list[int], pmf: list[float]) -> int:
    return values[pmf.index(p_mode(pmf))]


def p_mode(pmf: list[float]) -> float:
    return max(pmf)


def shares(counts: list[int]) -> list[Fraction]:
    return [Fraction(count, sum(counts)) for count in counts]


def modal_bin(edges: list[float], counts: list[int]) -> list[float]:
    fullest = counts.index(max(counts))
    return edges[fullest : fullest + 2]


def share_above(edges: list[float], counts: list[int], cut: float) -> Fraction:
    return Fraction(sum(counts[edges.index(cut) :]), sum(counts))


# Mistakes


def share_above_with_bin_below(edges: list[float], counts: list[int], cut: float) -> Fraction:
    return share_above(edges, counts, edges[edges.index(cut) - 1])


def average_value(values: list[float]) -> float:
    return fmean(values)


def average_count(counts: list[int]) -> float:
    return fmean(counts)


def sum_of_observations(values: list[float], counts: list[int]) -> float:
    return moments.mean(values, counts)
