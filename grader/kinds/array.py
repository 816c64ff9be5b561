"""Numbers in order: a list, or a list of rows."""

from collections.abc import Iterator
from typing import Any, ClassVar

from grader.kinds.finding import Answer, Finding, Mismatch
from grader.kinds.question import Question
from grader.kinds.source import Source
from grader.values.array_slips import slip_in_all
from grader.values.comparison import agrees, blurred_wholes, is_number, leaves, paired, require_data
from grader.values.display import describe, show
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.reading import conform, describe_shape, entries, shape
from grader.values.slips import Slip
from grader.values.tolerance import FOR_VALUES, Tolerance

MAX_ROWS = 8


class Array(Question):
    """A question whose answer is a list of numbers, or of rows."""

    public_fields: ClassVar[set[str]] = {"tolerance"}
    can_be_swapped: ClassVar[bool] = True

    tolerance: Tolerance = FOR_VALUES
    """For each entry."""

    def solve(self, source: Source) -> tuple[Any, Any]:
        value = source.value()
        key = require_data(self.key_from(source.settled(value)))
        if any(leaf != leaf for leaf in leaves(key)):
            raise KeyFaultError("the answer holds NaN; mend the reference")
        return value, key

    def key_from(self, data: Any) -> Any:
        if entries(data) is None:
            raise KeyFaultError(f"the answer is {describe(data)}; kind 'array' needs a list")
        return _as_lists(data)

    def show(self, key: Any) -> str:
        return show(key, self.tolerance.digits)

    def rule(self, key: Any) -> str:
        closeness = f", each entry {self.tolerance}" if any(map(is_number, leaves(key))) else ""
        return f"{describe_shape(shape(key)).capitalize()}{closeness}."

    def assess(self, answer: Answer, key: Any) -> Finding:
        value = conform(answer.value, key)
        pairs = list(paired(value, key))
        wrong = [pair for pair in pairs if not agrees(pair.given, pair.expected, self.tolerance)]
        if not wrong:
            return Finding("correct", 1, self.show(value))
        rows = [
            Mismatch(answer.variable + where, self.show(given), self.show(expected))
            for where, given, expected in wrong[:MAX_ROWS]
        ]
        verb = "differs" if len(wrong) == 1 else "differ"
        more = f" The first {MAX_ROWS} are listed." if len(wrong) > MAX_ROWS else ""
        message = f"{len(wrong)} of the {len(pairs)} entries {verb}.{more}"
        return Finding("wrong", 0, self.show(value), message, rows, gist=show(value, 3))

    def warnings(self, source: Source, key: Any) -> Iterator[str]:
        if "tolerance" not in self.model_fields_set:
            yield from blurred_wholes(key, self.tolerance)

    def slip(self, answer: Answer, key: Any) -> Slip | None:
        return slip_in_all([answer.value], [key], self.tolerance)

    def usable(self, answer: Answer, key: Any) -> Any:
        try:
            value = conform(answer.value, key)
        except UnreadableError:
            return None
        return value if all(abs(x) < 1e300 for x in leaves(value) if is_number(x)) else None


def _as_lists(data: Any) -> Any:
    items = entries(data)
    return data if items is None else [_as_lists(item) for item in items]
