"""Pearson's test of independence, for a table of counts."""

from fractions import Fraction
from random import Random

Counts = list[list[int]]
Cells = list[list[Fraction]]


def dof(observed: Counts) -> int:
    return (len(observed) - 1) * (len(observed[0]) - 1)


def expected(observed: Counts) -> Cells:
    columns = [sum(column) for column in zip(*observed, strict=True)]
    return [[Fraction(sum(row) * column, sum(columns)) for column in columns] for row in observed]


def terms(observed: Counts) -> Cells:
    return [[(o - e) ** 2 / e for o, e in row] for row in _paired(observed)]


def statistic(observed: Counts) -> Fraction:
    return _total(terms(observed))


def p_value(observed: Counts) -> float:
    return _upper_tail(statistic(observed), dof(observed))


def reject(p_value: float, level: float) -> bool:
    return p_value < level


def draw_counts(rng: Random) -> dict[str, Counts]:
    rows, columns = rng.randint(2, 3), rng.randint(2, 4)
    return {"observed": [[rng.randint(10, 90) for _ in range(columns)] for _ in range(rows)]}


def _paired(observed: Counts) -> list[list[tuple[int, Fraction]]]:
    rows = zip(observed, expected(observed), strict=True)
    return [list(zip(*pair, strict=True)) for pair in rows]


def _total(cells: Cells) -> Fraction:
    return sum((cell for row in cells for cell in row), Fraction(0))


def _upper_tail(value: Fraction, degrees: int) -> float:
    from scipy.special import chdtrc

    return float(chdtrc(degrees, float(value)))


# Mistakes


def cells_less_one(observed: Counts) -> int:
    return len(observed) * len(observed[0]) - 1


def dof_without_brackets(observed: Counts) -> int:
    rows, columns = len(observed), len(observed[0])
    return rows - 1 * columns - 1


def evenly_spread(observed: Counts) -> Cells:
    return [[Fraction(sum(row), len(row))] * len(row) for row in observed]


def terms_over_observed(observed: Counts) -> Cells:
    return [[(o - e) ** 2 / o for o, e in row] for row in _paired(observed)]


def statistic_over_observed(observed: Counts) -> Fraction:
    return _total(terms_over_observed(observed))


def lower_tail(observed: Counts) -> float:
    return 1 - p_value(observed)


def p_value_with_cells_less_one(observed: Counts) -> float:
    return _upper_tail(statistic(observed), cells_less_one(observed))
