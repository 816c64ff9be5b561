"""How close is close enough."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from grader.text import count
from grader.values.spec import Spec

Real = int | float | Fraction

NOISE = 1e-12
"""What an expected zero takes."""
_MOST_NOISE = 1e-8
# Ends are included, though neither 0.4145 nor the width around 0.414 is exact in binary.
_SLACK = 4 * 2.0**-52
_NO_PART = 1e-9
"""A part of a complex number that is so small a share of it is rounding noise."""
LAST_EXACT_FLOAT = 2**53
"""Beyond this, floats skip whole numbers."""


class Tolerance(Spec):
    """How far an answer may lie from the expected value."""

    keeps_entries_apart: ClassVar[bool] = False

    rel: float | None = Field(default=None, ge=0, lt=1)
    """The error allowed, as a share of the expected value."""
    abs: float | None = Field(default=None, ge=0)
    """The error allowed, in the answer's own units. With `rel`, the wider applies."""
    sigfigs: int | None = Field(default=None, ge=1, le=15)
    """Within half a unit of this significant digit."""
    decimals: int | None = Field(default=None, ge=0, le=15)
    """Within half a unit of this decimal place."""

    @model_validator(mode="before")
    @classmethod
    def _is_a_mapping(cls, data: Any) -> Any:
        width = data.get("rel") if isinstance(data, dict) else data
        if isinstance(width, str) and width.endswith("%"):
            raise ValueError("write a percentage as a share: 1% is {rel: 0.01}")
        if isinstance(data, int | float | str):
            raise ValueError(f"say which kind it is, as in {{abs: {data}}} or {{rel: {data}}}")
        return data

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        width = self.rel if self.abs is None else self.abs
        if sum(rule is not None for rule in (width, self.sigfigs, self.decimals)) != 1:
            raise ValueError("give one of: rel, abs or both; sigfigs; decimals")
        return self

    def width(self, expected: float) -> float:
        if self.decimals is not None:
            return 0.5 * 10.0**-self.decimals
        if expected == 0:
            return max(self.abs or 0, NOISE)
        if self.sigfigs is not None:
            return 0.5 * 10.0 ** (leading_place(expected) - self.sigfigs + 1)
        return max(self.abs or 0, (self.rel or 0) * abs(expected))

    def accepts(self, given: Real, expected: Real) -> bool:
        if given == expected:
            return True
        try:
            value, target = float(given), float(expected)
        except OverflowError:
            return self._accepts_huge(given, expected)
        if not (math.isfinite(value) and math.isfinite(target)):
            return math.isnan(value) and math.isnan(target)
        width = self.width(target)
        return abs(value - target) <= width + _SLACK * (abs(target) + width)

    def accepts_complex(self, given: complex, expected: complex) -> bool:
        """A width is a distance in the plane. Digits are counted in each part."""
        if not all(abs(x) < 1e150 for z in (given, expected) for x in (z.real, z.imag)):
            return given == expected
        width = self.width(size := abs(expected))
        if self.sigfigs is None and self.decimals is None:
            return abs(given - expected) <= width + _SLACK * (size + width)
        return all(
            abs(part) <= width if abs(right) <= _NO_PART * size else self.accepts(part, right)
            for part, right in ((given.real, expected.real), (given.imag, expected.imag))
        )

    def accepts_each(self, given: Any, expected: Any) -> Any:
        """`accepts`, for two NumPy arrays of finite or unequal floats."""
        import numpy as np

        with np.errstate(all="ignore"):
            size = np.abs(expected)
            width = np.maximum(self.abs or 0, (self.rel or 0) * size)
            if self.sigfigs is not None:
                width = 0.5 * 10.0 ** (np.floor(np.log10(size * (1 + 5e-14))) - self.sigfigs + 1)
            width = np.where((size == 0) | (self.decimals is not None), self.width(0), width)
            return np.isfinite(expected) & (
                abs(given - expected) <= width + _SLACK * (size + width)
            )

    def _accepts_huge(self, given: Real, expected: Real) -> bool:
        """Whole numbers beyond a float's range, such as 200!, are scaled down together."""
        if isinstance(given, float) or isinstance(expected, float) or -1e300 < expected < 1e300:
            return False
        scale = 10 ** Decimal(int(expected)).adjusted()
        relative = Tolerance(sigfigs=self.sigfigs) if self.sigfigs else Tolerance(rel=self.rel or 0)
        return relative.accepts(Fraction(given, scale), Fraction(expected, scale))

    @property
    def digits(self) -> int:
        """How many digits to show, so that a near miss does not look like a hit."""
        fineness = [-math.log10(width) for width in (self.rel, self.abs) if width]
        return min(17, max(6, 2 + math.ceil(max(self.sigfigs or self.decimals or 0, *fineness, 0))))

    def __str__(self) -> str:
        if self.sigfigs is not None:
            return f"correct to {count(self.sigfigs, 'significant digit')}"
        if self.decimals is not None:
            return f"correct to {count(self.decimals, 'decimal place')}"
        widths = [f"{Decimal(f'{self.rel * 100:.10g}'):f}%"] if self.rel else []
        widths += [f"±{self.abs:g}"] if self.abs else []
        wider = ", whichever is wider" if len(widths) == 2 else ""
        return f"within {' or '.join(widths)}{wider}" if widths else "exact"


class DefaultTolerance(Tolerance):
    """The tolerance of a question that states none.

    Nobody chose its width, so it takes no whole number for another, and no entry for another.
    """

    keeps_entries_apart: ClassVar[bool] = True

    def accepts(self, given: Real, expected: Real) -> bool:
        if not _is_count(expected):
            return super().accepts(given, expected)
        if not -LAST_EXACT_FLOAT < expected < LAST_EXACT_FLOAT:
            return is_same_count(given, expected)
        return super().accepts(given, expected) and _NEARLY_WHOLE.accepts(given, expected)

    def accepts_each(self, given: Any, expected: Any) -> Any:
        import numpy as np

        with np.errstate(all="ignore"):
            size, whole = np.abs(expected), np.round(expected)
            is_count = (size < 1e12) & (np.abs(expected - whole) <= 1e-9)
            is_count &= (size < 1e6) | (whole % 1000 != 0)
        is_near = ~is_count | _NEARLY_WHOLE.accepts_each(given, expected)
        return super().accepts_each(given, expected) & is_near


class MeasuredTolerance(Tolerance):
    """The default for quantities, of which none is a count: 1500 m is also 1.5 km."""

    keeps_entries_apart: ClassVar[bool] = True


def noise_beside(largest: float) -> float:
    """What an expected zero takes among numbers of up to this size, whose sums are noisier."""
    return min(NOISE * largest, _MOST_NOISE)


def _is_count(number: Real) -> bool:
    """Whether a number is whole as a count or a year is, and not as `3e8` or `6.02e23` is."""
    if not isinstance(number, float):
        return number.denominator == 1
    if not abs(number) < 1e12 or abs(number - round(number)) > 1e-9:
        return False
    return abs(number) < 1e6 or round(number) % 1000 != 0


def is_same_count(given: Real, expected: Real) -> bool:
    """Equal, or as nearly so as a float can be where it is too large to hold every digit."""
    if given == expected:
        return True
    is_rounded = isinstance(given, float) or isinstance(expected, float)
    if not is_rounded or -LAST_EXACT_FLOAT < expected < LAST_EXACT_FLOAT:
        return False
    return _FLOAT_ARITHMETIC.accepts(given, expected)


def leading_place(number: float) -> int:
    """The power of ten of the first digit. A computed 0.9999999999999999 counts as 1."""
    return int(f"{number:.12e}".partition("e")[2])


EXACT = Tolerance(abs=0)
THREE_DIGITS = Tolerance(sigfigs=3)
SIX_DIGITS = Tolerance(rel=1e-6)
FOR_VALUES = DefaultTolerance(sigfigs=3)
FOR_MEASUREMENTS = MeasuredTolerance(sigfigs=3)
FOR_FUNCTIONS = DefaultTolerance(rel=1e-6)
_FLOAT_ARITHMETIC = Tolerance(rel=1e-13)
_NEARLY_WHOLE = Tolerance(abs=0.1)
"""Room for working with rounded numbers, as in 3 * 33.3, but not for 365.25 in place of 365."""
