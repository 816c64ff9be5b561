"""Numbers by label: a dict or Series, or a dict of rows or DataFrame."""

from typing import Any

from grader.kinds.array import Array
from grader.kinds.finding import Answer, Finding
from grader.values.display import describe
from grader.values.errors import KeyFaultError
from grader.values.reading import as_key, conform


class Table(Array):
    """A question whose answer is numbers with labels."""

    def key_from(self, data: Any) -> Any:
        key = as_key(data)
        if not isinstance(key, dict):
            raise KeyFaultError(
                f"the answer is {describe(data)}; kind 'table' needs labels, as in a dict or "
                "DataFrame. For a list of rows, use kind 'array'"
            )
        return key

    def rule(self, key: Any) -> str:
        nested = any(isinstance(item, dict) for item in key.values())
        form = "A DataFrame, or a dict of rows" if nested else "A dict or Series"
        return self.with_precision(f"{form}, matched by label", "entry")

    def form(self, key: Any) -> Any:
        return {}  # The labels may be part of the answer.

    def check_form(self, answer: Answer, form: Any) -> Finding:
        if not isinstance(as_key(answer.value), dict):
            conform(answer.value, form)
        return Finding("unchecked", given=self.show(answer.value))
