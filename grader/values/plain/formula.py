"""Works out a parsed formula. A tree is a float, a symbol's name, or `[operation, *trees]`."""

import math
import operator
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

Tree = Any
Compiled = Callable[[Mapping[str, float]], float]


def _factorial(n: float) -> float:
    return math.gamma(n + 1)


def _binomial(n: float, k: float) -> float:
    if n == int(n) >= 0 and k == int(k) and not 0 <= k <= n:
        return 0.0
    return math.exp(math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1))


def _reciprocal(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda x: 1 / function(x)


def _of_reciprocal(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda x: function(1 / x)


def _sign(x: float) -> float:
    return math.copysign(1, x) if x else 0.0


_CIRCULAR = ("sin", "cos", "tan", "sinh", "cosh", "tanh")
_RECIPROCALS = {"csc": "sin", "cosec": "sin", "sec": "cos", "cot": "tan"}
_RECIPROCALS |= {f"{name}h": f"{other}h" for name, other in _RECIPROCALS.items()}
_INVERSES: dict[str, Callable[[float], float]] = {
    **{name: getattr(math, f"a{name}") for name in _CIRCULAR},
    **{name: _of_reciprocal(getattr(math, f"a{other}")) for name, other in _RECIPROCALS.items()},
}
INVERTIBLE = frozenset(_INVERSES)
"""The circular and hyperbolic functions. Each has its inverse under `a` or `arc` and its name."""

# Everything stays a float, so a huge power overflows at once and never takes long.
OPERATORS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "negative": operator.neg,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
    "Eq": operator.eq,
    "Ne": operator.ne,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "not": operator.not_,
}
FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("sqrt", "exp", "log", "log2", "log10", "erf")},
    **{name: getattr(math, name) for name in ("cbrt", "erfc", "gamma", *_CIRCULAR)},
    **{name: _reciprocal(getattr(math, other)) for name, other in _RECIPROCALS.items()},
    **{prefix + name: inverse for name, inverse in _INVERSES.items() for prefix in ("a", "arc")},
    **dict.fromkeys(("sign", "sgn"), _sign),
    **dict.fromkeys(("ceil", "ceiling"), lambda x: float(math.ceil(x))),
    "floor": lambda x: float(math.floor(x)),
    "Heaviside": lambda x: (1 + _sign(x)) / 2,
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
    operands = [compiled(operand) for operand in tree[1:]]
    if tree[0] == "piecewise":
        return partial(_piecewise, operands)
    operation = OPERATORS.get(tree[0]) or FUNCTIONS[tree[0]]
    return lambda values: operation(*[operand(values) for operand in operands])


def _piecewise(operands: list[Compiled], values: Mapping[str, float]) -> float:
    """Pieces and their conditions alternate. A piece need have no value where it does not apply."""
    for piece, condition in zip(operands[::2], operands[1::2], strict=True):
        if condition(values):
            return piece(values)
    raise ValueError("no piece applies")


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
