"""A joint table of two variables, as a list of rows. Every table returned is laid out like it."""

from collections.abc import Sequence

from reference import bayes

Rows = Sequence[Sequence[float]]
Table = list[list[float]]


def transposed(rows: Rows) -> Table:
    return [list(column) for column in zip(*rows, strict=True)]


def total(joint: Rows) -> float:
    return sum(row_marginal(joint))


def row_marginal(joint: Rows) -> list[float]:
    """The sum of each row."""
    return [sum(row) for row in joint]


def column_marginal(joint: Rows) -> list[float]:
    """The sum of each column."""
    return row_marginal(transposed(joint))


def given_row(joint: Rows) -> Table:
    """P(column | row): each row adds up to 1."""
    return [bayes.normalised(row) for row in joint]


def given_column(joint: Rows) -> Table:
    """P(row | column): each column adds up to 1."""
    return transposed(given_row(transposed(joint)))


def joint_from_rows(conditional: Rows, marginal: Sequence[float]) -> Table:
    """The product rule, from P(column | row) and P(row)."""
    return [[p * entry for entry in row] for p, row in zip(marginal, conditional, strict=True)]


def joint_from_columns(conditional: Rows, marginal: Sequence[float]) -> Table:
    """The product rule, from P(row | column) and P(column)."""
    return transposed(joint_from_rows(transposed(conditional), marginal))


def product_of_marginals(joint: Rows) -> Table:
    """What the table would be if its variables were independent."""
    return joint_from_rows([column_marginal(joint)] * len(joint), row_marginal(joint))


def is_independent(joint: Rows) -> bool:
    rows = zip(joint, product_of_marginals(joint), strict=True)
    return all(abs(a - b) < 1e-9 for pair in rows for a, b in zip(*pair, strict=True))
