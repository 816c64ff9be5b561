"""Compares formulas whose values may differ by an added constant, or by a constant factor."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Literal

from grader.values.formulas import symbols_in
from grader.values.plain.formula import Tree

UpTo = Literal["constant", "factor", "nothing"]

ARBITRARY = "C"
"""The name of the arbitrary constant in a key."""
OTHER_NAMES = ("C", "c", "K", "k", "A", "C1", "c1", "C0", "c0", "const", "constant")
"""What students call it."""


def levelled(
    values: Sequence[float], expected: Sequence[float], groups: Sequence[Hashable], up_to: UpTo
) -> list[float]:
    """The values with the constant taken out that makes one point of each group right."""
    if up_to == "nothing":
        return list(values)
    members = defaultdict[Hashable, list[tuple[float, float]]](list)
    for value, right, group in zip(values, expected, groups, strict=True):
        if math.isfinite(value) and math.isfinite(right):
            members[group].append((value, right))
    # The point at which the constant is known best, so that its rounding harms no other.
    best = min if up_to == "constant" else max
    anchors = {group: best(pairs, key=lambda p: abs(p[1])) for group, pairs in members.items()}
    result = []
    for value, group in zip(values, groups, strict=True):
        given, right = anchors.get(group, (math.nan, math.nan))
        if up_to == "constant":
            result.append(value - given + right)
        else:
            result.append(value / given * right if given else math.nan)
    return result


def has_arbitrary_constant(tree: Tree, up_to: UpTo) -> bool:
    """Whether `C` is one of its terms, or for a factor one of its factors, and is nowhere else."""
    match up_to, tree:
        case ("constant", ["+" | "-", *parts]) | ("factor", ["*" | "/" | "negative", *parts]):
            holding = [part for part in parts if ARBITRARY in symbols_in(part)]
            return len(holding) == 1 and (
                holding[0] == ARBITRARY or has_arbitrary_constant(holding[0], up_to)
            )
    return False


def ends_in_constant(tree: Tree) -> bool:
    """Whether it is written as `... + C`."""
    return has_arbitrary_constant(tree, "constant") and tree[0] == "+" and tree[-1] == ARBITRARY


def is_antiderivative(tree: Tree) -> bool:
    """In `I + C` or `a x + C`, the `C` may be a symbol like the others."""
    others = symbols_in(tree) - {ARBITRARY}
    return ends_in_constant(tree) and len(others) == 1 and others.pop().islower()
