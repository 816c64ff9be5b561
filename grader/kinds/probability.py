"""A number from 0 to 1."""

from typing import Any, ClassVar

from grader.kinds.finding import UnreadableError
from grader.kinds.number import Number
from grader.kinds.slips import Family
from grader.kinds.tolerance import NOISE, Real


class Probability(Number):
    family: ClassVar[Family] = "probability"

    def read(self, value: Any) -> Real:
        number = super().read(value)
        if not -NOISE <= number <= 1 + NOISE:
            side = "below 0" if number < 0 else "above 1"
            raise UnreadableError(f"A probability lies between 0 and 1, and this is {side}.")
        return number

    def rule(self, key: Real) -> str:
        return f"A probability from 0 to 1, {self.tolerance}."
