"""Works out a parsed formula. A tree is a float, a symbol's name, or `[operation, *trees]`."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

Tree = Any
Compiled = Callable[[Mapping[str, float]], float]


def _factorial(n: float) -> float:
    return math.gamma(n + 1)


def _binomial(n: float, k: float) -> float:
    if n == int(n) >= 0 and k == int(k) and not 0 <= k <= n:
        return 0.0
    return math.exp(math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1))


# Everything stays a float, so a huge power overflows at once and never takes long.
OPERATORS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "negative": operator.neg,
}
FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("sqrt", "exp", "log", "log2", "log10", "erf")},
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan")},
    **{f"arc{name}": getattr(math, f"a{name}") for name in ("sin", "cos", "tan")},
    **{name: getattr(math, name) for name in ("sinh", "cosh", "tanh", "gamma")},
    "ln": math.log,
    "abs": abs,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "factorial": _factorial,
    "binomial": _binomial,
    "comb": _binomial,
}


def compiled(tree: Tree) -> Compiled:
    """The result raises `ArithmeticError` or `ValueError` where the formula has no value."""
    if isinstance(tree, str):
        return lambda values: float(values[tree])
    if not isinstance(tree, list):
        return lambda values: float(tree)
    operation = OPERATORS.get(tree[0]) or FUNCTIONS[tree[0]]
    operands = [compiled(operand) for operand in tree[1:]]
    return lambda values: operation(*[operand(values) for operand in operands])


def as_function(spelling: str, tree: Tree, symbols: list[str], support: list[float]) -> Any:
    """A function for student code to call, with numbers or arrays. It is 0 outside its support."""
    import numpy as np

    evaluate, (low, high) = compiled(tree), support

    def at(*point: float) -> float:
        if not all(low <= coordinate <= high for coordinate in point):
            return 0.0
        try:
            return evaluate(dict(zip(symbols, point, strict=True)))
        except OverflowError:
            return math.inf

    def function(*point: Any) -> Any:
        if all(isinstance(coordinate, int | float) for coordinate in point):
            return at(*point)
        return np.vectorize(at, otypes=[float])(*point)[()]

    function.__doc__ = spelling
    return function
