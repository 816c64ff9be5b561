"""Common slips, recognised without any authoring. No hint states the expected value."""

import math
from collections.abc import Callable, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any, Literal

from grader.values.tolerance import FOR_VALUES, Tolerance, leading_place

Slip = Literal[
    "percentage",
    "rounding",
    "sign",
    "complement",
    "odds",
    "probability-for-odds",
    "reciprocal",
    "variance",
    "standard-deviation",
    "natural-log",
    "off-by-one",
    "transposed",
    "unnormalised",
    "order",
    "swapped",
    "printed",
    "no-return",
    "count",
]

HINTS: dict[Slip, str] = {
    "percentage": "This looks like a percentage. Give it as a share of 1, not of 100.",
    "rounding": "This is right as far as it goes, but rounded too coarsely. Keep more digits, or "
    "leave the calculation to Python.",
    "sign": "Check the sign. Is a subtraction the wrong way round?",
    "complement": "This looks like the chance that the event does *not* happen.",
    "odds": "This looks like odds, which compare *for* with *against*. A probability compares "
    "*for* with *all*.",
    "probability-for-odds": "This looks like a probability where odds are wanted. Odds compare "
    "*for* with *against*, not with all.",
    "reciprocal": "Is a ratio upside down? Check what is divided by what.",
    "variance": "Is a square root missing? A variance is not a standard deviation.",
    "standard-deviation": "Is there a square root too many? A standard deviation is no variance.",
    "natural-log": "This looks like a natural logarithm. Bits need base 2, as in `np.log2`.",
    "off-by-one": "Check the ends of what you count. Is the first or the last one in or out?",
    "transposed": "Rows and columns have changed places.",
    "unnormalised": "The proportions are right, but the entries should add up to 1.",
    "order": "The values are right, but not their order.",
    "swapped": "This would answer another part of the exercise, and your answer there would fit "
    "here. Have the two changed places?",
    "printed": "Your function prints its result. It must `return` it, for other code to use.",
    "no-return": "Your function gives back `None`. Is a `return` missing?",
    "count": "This looks like a count of successes. Divide it by the number of trials.",
}

Family = Literal["probability", "number", "integer"]

# What each slip makes of the right value, the likeliest slip first.
_DISTORTIONS: dict[Slip, Callable[[float], float]] = {
    "percentage": lambda x: 100 * x,
    "sign": lambda x: -x,
    "complement": lambda x: 1 - x,
    "odds": lambda x: x / (1 - x),
    "reciprocal": lambda x: 1 / x,
    "variance": lambda x: x * x,
    "standard-deviation": math.sqrt,
    "natural-log": lambda x: x * math.log(2),
    "probability-for-odds": lambda x: x / (1 + x) if x > 0 else math.nan,
}
_FITTING: dict[Family, set[Slip]] = {
    "probability": {"percentage", "sign", "complement", "odds", "reciprocal"},
    "number": set(_DISTORTIONS) - {"complement", "odds"},
    "integer": {"sign"},
}
_MAX_ROUNDING_ERROR = 0.05


def slip_in(
    given: Sequence[Any],
    expected: Sequence[Any],
    tolerance: Tolerance,
    family: Family | None = None,
) -> Slip | None:
    """The one slip that explains every entry. With no `family`, the values suggest what fits."""
    if not all(
        isinstance(x, int | float | Fraction) and -1e300 < x < 1e300 for x in (*given, *expected)
    ):
        return None
    pairs = [(float(a), float(b)) for a, b in zip(given, expected, strict=True)]
    fitting = _FITTING[family or "number"]
    if family is None and all(0 <= right <= 1 for _, right in pairs):
        fitting = fitting | _FITTING["probability"]
    # 0 and 1 are what people guess, and what many slips make of tiny or huge values.
    if any(value not in (0, 1) for value, _ in pairs):
        for slip, distort in _DISTORTIONS.items():
            if slip in fitting and all(_is_near(a, b, distort) for a, b in pairs):
                return slip
    steps = {value - right for value, right in pairs}
    if family != "probability" and steps in ({1}, {-1}) and all(b.is_integer() for _, b in pairs):
        return "off-by-one"
    if family != "integer" and all(tolerance.accepts(a, b) or _is_rounded(a, b) for a, b in pairs):
        return "rounding"
    return None


def is_unnormalised(given: Sequence[Any], expected: Sequence[Any]) -> bool:
    if not all(
        isinstance(x, int | float | Fraction) and 0 <= x < 1e300 for x in (*given, *expected)
    ):
        return False
    total = sum(given)
    return (
        math.isclose(sum(expected), 1)
        and total > 0
        and all(_is_near(a / total, b, float) for a, b in zip(given, expected, strict=True))
    )


def _is_near(value: float, right: float, distort: Callable[[float], float]) -> bool:
    """To three digits, whatever the tolerance: a wide one would find slips everywhere."""
    try:
        target = distort(right)
    except (ArithmeticError, ValueError):
        return False
    return not math.isnan(target) and FOR_VALUES.accepts(value, target)


def _is_rounded(value: float, right: float) -> bool:
    """Rounded or cut off at some digit, and still close."""
    if right == 0 or abs(value - right) > _MAX_ROUNDING_ERROR * abs(right):
        return False
    places = (Decimal(10) ** (leading_place(right) - digit) for digit in range(12))
    exact = Decimal(f"{right:.14e}")
    return any(
        value == float((exact / place).to_integral_value(rounding) * place)
        for place in places
        for rounding in (ROUND_HALF_UP, ROUND_HALF_EVEN, ROUND_DOWN)
    )
