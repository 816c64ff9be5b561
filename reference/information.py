"""Entropy and mutual information, in bits. In a joint table, X picks the row and Y the column."""

from collections.abc import Sequence
from math import log, log2
from random import Random

from reference import sampling, tables
from reference.tables import Rows
from reference.three_events import Layers


def entropy(pmf: Sequence[float]) -> float:
    return sum(p * log2(1 / p) for p in pmf if p > 0)


def uniform_entropy(count: int) -> float:
    return log2(count)


def h_joint(joint: Rows) -> float:
    return entropy([p for row in joint for p in row])


def h_y_given_x(joint: Rows) -> float:
    return sum(p * log2(sum(row) / p) for row in joint for p in row if p > 0)


def h_x_given_y(joint: Rows) -> float:
    return h_y_given_x(tables.transposed(joint))


def chain_terms(table: Layers) -> list[float]:
    """H(A), H(B | A) and H(C | A, B)."""
    first_two = [tables.row_marginal(layer) for layer in table]
    return [entropy(tables.row_marginal(first_two)), *map(h_y_given_x, [first_two, _rows(table)])]


def h_three(table: Layers) -> float:
    return sum(chain_terms(table))


def mutual_information(joint: Rows) -> float:
    return entropy(tables.row_marginal(joint)) - h_x_given_y(joint)


def mi_of_product(joint: Rows) -> float:
    return mutual_information(tables.product_of_marginals(joint))


def draw_pmf(rng: Random) -> dict[str, list[float]]:
    return {"pmf": sampling.shares(rng, rng.randint(2, 6))}


def _rows(table: Layers) -> Rows:
    """One row for each pair of values of the first two variables."""
    return [row for layer in table for row in layer]


# Mistakes


def entropy_in_nats(pmf: Sequence[float]) -> float:
    return entropy(pmf) * log(2)


def marginal_entropies_added(joint: Rows) -> float:
    return h_joint(tables.product_of_marginals(joint))


def unweighted_y_given_x(joint: Rows) -> float:
    return sum(map(entropy, tables.given_row(joint))) / len(joint)


def unweighted_x_given_y(joint: Rows) -> float:
    return unweighted_y_given_x(tables.transposed(joint))


def marginal_terms(table: Layers) -> list[float]:
    first_two = [tables.row_marginal(layer) for layer in table]
    marginals = [tables.row_marginal(first_two), tables.column_marginal(first_two)]
    return [entropy(pmf) for pmf in [*marginals, tables.column_marginal(_rows(table))]]


def marginal_terms_added(table: Layers) -> float:
    return sum(marginal_terms(table))
