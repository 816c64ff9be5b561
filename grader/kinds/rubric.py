"""Prose, which is collected here and marked by a person."""

from dataclasses import replace
from typing import Any, ClassVar

from pydantic import Field, field_validator

from grader.kinds.finding import Answer, Finding
from grader.kinds.question import PROSE_PLACEHOLDER, Collected, Question
from grader.kinds.source import Source
from grader.text import shorten
from grader.values.spec import Spec, Text


class Criterion(Spec):
    """One thing that a marker looks for in a written answer."""

    text: Text
    """What a good answer says."""
    weight: float = Field(default=1, gt=0)
    """The criteria share the question's points by weight."""


class Rubric(Question):
    """A question that is answered in words, and marked by a person."""

    collects: ClassVar[Collected] = "prose"
    key_can_travel: ClassVar[bool] = False
    can_be_fixed: ClassVar[bool] = True

    criteria: list[Criterion] = Field(default_factory=list)
    """What a good answer says: each one text, or `{text, weight}`. Graded reports hide them."""

    @field_validator("criteria", mode="before")
    @classmethod
    def _plain_text(cls, criteria: Any) -> Any:
        if isinstance(criteria, list):
            criteria[:] = [item if isinstance(item, dict) else {"text": item} for item in criteria]
        return criteria

    def missing_source(self) -> str | None:
        return None if self.criteria else "list what a good answer says as 'criteria'"

    def texts(self) -> list[str]:
        return [criterion.text for criterion in self.criteria]

    def solve(self, source: Source) -> tuple[None, list[str]]:
        return None, [source.fill(text) for text in self.texts()]

    def show(self, key: list[str]) -> str:
        return " ".join(key)

    def rule(self, key: list[str]) -> str:
        return "Your own words, in a Markdown cell. A person marks this."

    def assess(self, answer: Answer, key: list[str]) -> Finding:
        if not self.points:
            message = "This question has no points, so it does not wait for a mark."
            return Finding("unchecked", message=message, prose=answer.value)
        message = (
            "" if answer.value else "No answer was found under its heading, so staff will look."
        )
        return Finding(
            "pending", message=message, prose=answer.value, gist=shorten(answer.value, 80)
        )

    def with_expected(self, finding: Finding, key: list[str]) -> Finding:
        return replace(finding, criteria=key)

    def criterion_shares(self, key: list[str]) -> list[tuple[str, float]]:
        total = sum(one.weight for one in self.criteria)
        return [(text, one.weight / total) for text, one in zip(key, self.criteria, strict=False)]

    def stub(self, variable: str, key: list[str]) -> str:
        return f"**Your answer (`{variable}`):**\n\n{PROSE_PLACEHOLDER}"

    def form(self, key: list[str]) -> list[str]:
        return []

    def model(self, source: Source, key: list[str]) -> str | None:
        return self.show(key) if self.points else None
