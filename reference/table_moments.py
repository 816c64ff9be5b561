"""Moments from a joint table, in which X picks the row and Y the column."""

from collections.abc import Callable
from math import sqrt
from random import Random

from reference import joint_tables, moments, tables
from reference.moments import Numbers
from reference.tables import Rows


def e_y(joint: Rows, y_values: Numbers) -> float:
    return moments.mean(y_values, tables.column_marginal(joint))


def e_g(joint: Rows, y_values: Numbers, g: Callable[[float], float]) -> float:
    return e_y(joint, [g(y) for y in y_values])


def var_y(joint: Rows, y_values: Numbers) -> float:
    return moments.variance(y_values, tables.column_marginal(joint))


def covariance(joint: Rows, x_values: Numbers, y_values: Numbers) -> float:
    return moments.table_covariance(joint, x_values, y_values)


def correlation(joint: Rows, x_values: Numbers, y_values: Numbers) -> float:
    return covariance(joint, x_values, y_values) / sqrt(_variances(joint, x_values, y_values))


def conditional_means(joint: Rows, y_values: Numbers) -> list[float]:
    return [moments.mean(y_values, pmf) for pmf in tables.given_row(joint)]


def total_expectation(joint: Rows, y_values: Numbers) -> float:
    return moments.mean(conditional_means(joint, y_values), tables.row_marginal(joint))


def within(joint: Rows, y_values: Numbers) -> float:
    return moments.mean(_conditional_variances(joint, y_values), tables.row_marginal(joint))


def between(joint: Rows, y_values: Numbers) -> float:
    return moments.variance(conditional_means(joint, y_values), tables.row_marginal(joint))


def total_variance(joint: Rows, y_values: Numbers) -> float:
    return within(joint, y_values) + between(joint, y_values)


def draw_y(rng: Random) -> dict[str, object]:
    joint = joint_tables.draw_joint(rng)["joint"]
    return {"joint": joint, "y_values": _values(rng, len(joint[0]))}


def draw_y_and_g(rng: Random) -> dict[str, object]:
    formula = rng.choice(["y^2", "y^3", "abs(y - 2)", "exp(y/2)"])
    return draw_y(rng) | {"g": {"formula": formula, "of": ["y"]}}


def draw_x_and_y(rng: Random) -> dict[str, object]:
    joint = joint_tables.draw_joint(rng)["joint"]
    x_values, y_values = _values(rng, len(joint)), _values(rng, len(joint[0]))
    return {"joint": joint, "x_values": x_values, "y_values": y_values}


def draw_density(rng: Random) -> dict[str, object]:
    """A power of the distance from `low`, scaled to integrate to 1."""
    low, width, power = rng.randint(1, 5), rng.randint(1, 4), rng.randint(1, 3)
    formula = f"{power + 1}(x - {low})^{power}/{width ** (power + 1)}"
    density = {"formula": formula, "support": [low, low + width]}
    return {"density": density, "low": low, "high": low + width}


def _values(rng: Random, count: int) -> list[int]:
    return sorted(rng.sample(range(-3, 10), count))


def _variances(joint: Rows, x_values: Numbers, y_values: Numbers) -> float:
    """Their product."""
    return moments.variance(x_values, tables.row_marginal(joint)) * var_y(joint, y_values)


def _conditional_variances(joint: Rows, y_values: Numbers) -> list[float]:
    return [moments.variance(y_values, pmf) for pmf in tables.given_row(joint)]


# Mistakes


def unweighted_mean(joint: Rows, y_values: Numbers) -> float:
    return sum(y_values) / len(y_values)


def g_of_mean(joint: Rows, y_values: Numbers, g: Callable[[float], float]) -> float:
    return g(e_y(joint, y_values))


def mean_square(joint: Rows, y_values: Numbers) -> float:
    return e_g(joint, y_values, lambda y: y**2)


def mean_product(joint: Rows, x_values: Numbers, y_values: Numbers) -> float:
    return moments.mean(x_values, rows_not_normalised(joint, y_values))


def divided_by_variances(joint: Rows, x_values: Numbers, y_values: Numbers) -> float:
    return covariance(joint, x_values, y_values) / _variances(joint, x_values, y_values)


def rows_not_normalised(joint: Rows, y_values: Numbers) -> list[float]:
    return [moments.mean(y_values, row) for row in joint]


def unweighted_means(joint: Rows, y_values: Numbers) -> float:
    return sum(conditional_means(joint, y_values)) / len(joint)


def unweighted_variances(joint: Rows, y_values: Numbers) -> float:
    return sum(_conditional_variances(joint, y_values)) / len(joint)
