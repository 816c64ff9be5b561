"""Outcomes, events, and the variables that are defined on them."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

from reference import events, tables
from reference.tables import Rows


def sequences(tosses: int) -> list[str]:
    return ["".join(faces) for faces in product("HT", repeat=tosses)]


def starting_with_head(outcomes: list[str]) -> list[str]:
    return [outcome for outcome in outcomes if outcome.startswith("H")]


def p_first_head(outcomes: list[str], first_is_head: list[str]) -> Fraction:
    return Fraction(len(first_is_head), len(outcomes))


def is_event_space(outcomes: list[str], family: list[list[str]]) -> bool:
    members = set(map(frozenset, family))
    complements = {frozenset(outcomes) - event for event in members}
    unions = {first | second for first, second in combinations(members, 2)}
    return {frozenset(), *complements, *unions} <= members


def p_some_head(p_head: float) -> float:
    return events.addition_rule(p_head, p_head, p_head**2)


def p_given(outcomes: set[object], a: set[object], b: set[object]) -> Fraction:
    return Fraction(len(a & b), len(b))


def p_column(counts: Rows, column: int) -> float:
    return tables.column_marginal(counts)[column] / tables.total(counts)


def p_row(counts: Rows, row: int) -> float:
    return p_column(tables.transposed(counts), row)


def tails_arity(flips: int) -> int:
    return flips + 1


def draw_family(rng: Random) -> dict[str, object]:
    """All unions of the parts of a partition, half of the time with one of them left out."""
    outcomes = list("abcde")
    parts = {outcome: rng.randrange(3) for outcome in outcomes}
    family = sorted(
        {
            tuple(outcome for outcome in outcomes if taken[parts[outcome]])
            for taken in product([False, True], repeat=3)
        }
    )
    kept = rng.sample(family, len(family) - rng.randint(0, 1))
    return {"outcomes": outcomes, "family": [rng.sample(event, len(event)) for event in kept]}


def _counts(rng: Random) -> list[list[int]]:
    columns = rng.randint(2, 4)
    return [[rng.randint(1, 40) for _ in range(columns)] for _ in range(rng.randint(2, 3))]


def draw_column(rng: Random) -> dict[str, object]:
    counts = _counts(rng)
    return {"counts": counts, "column": rng.randrange(len(counts[0]))}


def draw_row(rng: Random) -> dict[str, object]:
    counts = _counts(rng)
    return {"counts": counts, "row": rng.randrange(len(counts))}


# Mistakes


def unions_unchecked(outcomes: list[str], family: list[list[str]]) -> bool:
    members = set(map(frozenset, family))
    return {frozenset(), *(frozenset(outcomes) - event for event in members)} <= members


def overlap_kept(p_head: float) -> float:
    return events.addition_keeping_overlap(p_head, p_head, p_head**2)


def overlap_removed_twice(p_head: float) -> float:
    return p_some_head(p_head) - p_head**2


def p_joint(outcomes: set[object], a: set[object], b: set[object]) -> Fraction:
    return Fraction(len(a & b), len(outcomes))


def p_reversed(outcomes: set[object], a: set[object], b: set[object]) -> Fraction:
    return p_given(outcomes, b, a)


def not_intersected(outcomes: set[object], a: set[object], b: set[object]) -> Fraction:
    return Fraction(len(a), len(b))


def column_count(counts: Rows, column: int) -> float:
    return tables.column_marginal(counts)[column]


def row_count(counts: Rows, row: int) -> float:
    return tables.row_marginal(counts)[row]


def zero_forgotten(flips: int) -> int:
    return flips


def sequence_count(flips: int) -> int:
    return int(2**flips)
