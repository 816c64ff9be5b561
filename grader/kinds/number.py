"""A single number, within a tolerance."""

import math
from fractions import Fraction
from typing import Any, ClassVar

from grader.kinds.approximate import Approximate
from grader.kinds.finding import Answer, Finding
from grader.kinds.lazy import Lazy, constants, repeated_givens
from grader.kinds.question import Question
from grader.kinds.source import Source
from grader.values.display import show
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.numerals import NO_UNIT, UNQUOTE
from grader.values.reading import read_number
from grader.values.slips import Family, Slip, slip_in
from grader.values.tolerance import EXACT, Real, is_same_count


class Scalar(Question):
    """What numbers, probabilities and integers share."""

    family: ClassVar[Family] = "number"
    can_be_swapped: ClassVar[bool] = True

    def read(self, value: Any) -> Real:
        number = read_number(value)
        if number != number:
            raise UnreadableError("This is NaN, “not a number”: look for 0/0 or missing data.")
        return number

    def solve(self, source: Source) -> tuple[Any, Real]:
        value = source.value()
        try:
            key = self.read(source.settled(value))
        except UnreadableError as error:
            cure = "Give it alone, and name any unit in the prompt."
            why = str(error).replace(UNQUOTE, cure).replace(NO_UNIT, cure)
            raise KeyFaultError(f"the answer does not suit kind '{self.kind}'. {why}") from None
        return key if isinstance(value, str) else value, key

    def solve_mistake(self, source: Source, key: Real) -> Real:
        try:
            return read_number(source.settled(source.value()))  # It may well be out of range.
        except UnreadableError as error:
            raise KeyFaultError(str(error)) from None

    def accepts(self, number: Real, key: Real) -> bool:
        return is_same_count(number, key)

    def spell(self, number: Real) -> str:
        return show(number)

    def show(self, key: Real) -> str:
        if isinstance(key, Fraction) and "/" in show(key):
            return f"{key} ≈ {self.spell(float(key))}".replace("≈", _equality(key))
        return self.spell(key)

    def assess(self, answer: Answer, key: Real) -> Finding:
        number = self.read(answer.value)
        given = show(answer.value) if isinstance(answer.value, str) else self.show(number)
        if self.accepts(number, key):
            return Finding("correct", 1, given)
        return Finding(
            "wrong",
            0,
            given,
            gist=show(
                float(number) if isinstance(number, Fraction) and abs(number) < 1e300 else number, 3
            ),
        )

    def lazy_answers(self, source: Source, key: Real) -> Lazy:
        yield from constants([0, 1])
        yield from repeated_givens(source)

    def slip(self, answer: Answer, key: Real) -> Slip | None:
        return slip_in([read_number(answer.value)], [key], EXACT, self.family)

    def usable(self, answer: Answer, key: Real) -> Real | None:
        try:
            number = self.read(answer.value)
            return number if math.isfinite(number) else None
        except (UnreadableError, OverflowError):
            return None

    def is_mistake(self, answer: Answer, mistaken_key: Real) -> bool:
        try:
            return self.accepts(read_number(answer.value), mistaken_key)
        except UnreadableError:
            return False


def _equality(fraction: Fraction) -> str:
    return "=" if Fraction(f"{float(fraction):.6g}") == fraction else "≈"


class Number(Scalar, Approximate):
    """A question whose answer is one number."""

    def accepts(self, number: Real, key: Real) -> bool:
        return self.closeness.accepts(number, key)

    def spell(self, number: Real) -> str:
        return show(number, self.closeness.digits)

    def rule(self, key: Real) -> str:
        return self.with_precision("A number")
