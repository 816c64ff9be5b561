"""Normalising constants, independent trials, and random joint tables to try functions on."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

from reference import sampling, tables
from reference.tables import Rows, Table


def product_density_constant(side: float) -> float:
    """The c for which cxy is a density on a square with a corner at the origin."""
    return 1 / integral_of_product(side)


def integral_of_product(side: float) -> float:
    return (side**2 / 2) ** 2


def product_is_independent(joint: Rows) -> bool:
    return tables.is_independent(tables.product_of_marginals(joint))


def p_all_high(dice: int, faces: int, lowest: int) -> Fraction:
    return Fraction(faces - lowest + 1, faces) ** dice


def xor_mutually_independent() -> bool:
    outcomes: list[tuple[int, ...]] = [(a, b, a ^ b) for a, b in product((0, 1), repeat=2)]
    bits = list(zip(*outcomes, strict=True))
    return all(
        Fraction(outcomes.count(triple), len(outcomes))
        == prod(Fraction(bit.count(v), len(bit)) for bit, v in zip(bits, triple, strict=True))
        for triple in product((0, 1), repeat=3)
    )


def random_table(rng: Random, rows: int, columns: int) -> Table:
    cells = sampling.shares(rng, rows * columns)
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def draw_joint(rng: Random) -> dict[str, Table]:
    return {"joint": random_table(rng, rng.randint(2, 3), rng.randint(2, 4))}


def draw_maybe_independent(rng: Random) -> dict[str, Table]:
    """About half are independent."""
    if rng.random() < 1 / 2:
        return draw_joint(rng)
    p_x, p_y = (
        sampling.shares(rng, rng.randint(2, 3), 10),
        sampling.shares(rng, rng.randint(2, 4), 10),
    )
    return {"joint": [[round(x * y, 2) for y in p_y] for x in p_x]}


# Mistakes


def constant_for_one_variable(side: float) -> float:
    return 2 / side**2


def p_all_above(dice: int, faces: int, lowest: int) -> Fraction:
    return p_all_high(dice, faces, lowest + 1)


def p_any_high(dice: int, faces: int, lowest: int) -> Fraction:
    return 1 - Fraction(lowest - 1, faces) ** dice


def first_cell_factorises(joint: Rows) -> bool:
    return abs(joint[0][0] - tables.product_of_marginals(joint)[0][0]) < 1e-9


def exactly_equal(joint: Rows) -> bool:
    return joint == tables.product_of_marginals(joint)
