"""The joint table of three events: `table[a][b][c]`, where an index is 1 if its event happens."""

from collections.abc import Sequence
from math import prod
from random import Random

from reference import joint_tables, sampling, tables
from reference.tables import Rows, Table

Layers = Sequence[Rows]


def without_first(table: Layers) -> Table:
    return [tables.column_marginal(rows) for rows in zip(*table, strict=True)]


def forward(table: Layers) -> list[float]:
    """P(A), P(B | A) and P(C | A, B)."""
    p_a, p_a_b = tables.total(table[1]), sum(table[1][1])
    return [p_a, p_a_b / p_a, table[1][1][1] / p_a_b]


def backward(table: Layers) -> list[float]:
    """P(C), P(B | C) and P(A | B, C)."""
    return forward(_reversed(table))


def chain_product(table: Layers) -> float:
    return prod(forward(table))


def p_both_given_first(table: Layers) -> float:
    return _normalised(table[1])[1][1]


def p_both(table: Layers) -> float:
    return without_first(table)[1][1]


def conditionally_independent(table: Layers) -> bool:
    return all(tables.is_independent(_normalised(layer)) for layer in table)


def unconditionally_independent(table: Layers) -> bool:
    return tables.is_independent(without_first(table))


def draw_table(rng: Random) -> dict[str, list[Table]]:
    rows = joint_tables.random_table(rng, 4, 2)
    return {"table": [rows[:2], rows[2:]]}


def draw_maybe_independent(rng: Random) -> dict[str, list[Table]]:
    """In about half, B and C are independent given A; in some of those, outright too."""
    if rng.random() < 1 / 2:
        return draw_table(rng)
    p_a, *p_b, p_c, p_c_else = (sampling.shares(rng, 2, 10) for _ in range(5))
    given_a = zip(p_a, p_b, [p_c, rng.choice([p_c, p_c_else])], strict=True)
    return {"table": [[[round(a * b * c, 3) for c in cs] for b in bs] for a, bs, cs in given_a]}


def _reversed(table: Layers) -> list[Table]:
    return [[[table[a][b][c] for a in (0, 1)] for b in (0, 1)] for c in (0, 1)]


def _normalised(layer: Rows) -> Table:
    return [[p / tables.total(layer) for p in row] for row in layer]


# Mistakes


def forward_forgetting_first(table: Layers) -> list[float]:
    return [*forward(table)[:2], tables.given_row(without_first(table))[1][1]]


def backward_forgetting_last(table: Layers) -> list[float]:
    return forward_forgetting_first(_reversed(table))


def forward_reversed(table: Layers) -> list[float]:
    return forward(table)[::-1]


def product_of_all_marginals(table: Layers) -> float:
    return tables.total(table[1]) * product_of_last_marginals(table)


def product_of_last_marginals(table: Layers) -> float:
    return tables.product_of_marginals(without_first(table))[1][1]


def independent_when_first_happens(table: Layers) -> bool:
    return tables.is_independent(_normalised(table[1]))
