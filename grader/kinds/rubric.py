"""Prose, which is collected here and marked by a person."""

from dataclasses import replace
from typing import Any, ClassVar

from pydantic import Field, field_validator

from grader.kinds.finding import Answer, Finding
from grader.kinds.question import Collected, Question
from grader.kinds.source import Source
from grader.kinds.spec import Spec, Text

PLACEHOLDER = "*Write your answer here.*"


class Criterion(Spec):
    text: Text
    weight: float = Field(default=1, gt=0)
    """The criteria share the question's points by weight."""


class Rubric(Question):
    collects: ClassVar[Collected] = "prose"

    criteria: list[Criterion] = Field(min_length=1)
    """What a good answer says: each one text, or `{text, weight}`. Graded reports hide them."""

    @field_validator("criteria", mode="before")
    @classmethod
    def _plain_text(cls, criteria: Any) -> Any:
        if isinstance(criteria, list):
            criteria[:] = [item if isinstance(item, dict) else {"text": item} for item in criteria]
        return criteria

    def missing_source(self) -> str | None:
        return None

    def texts(self) -> list[str]:
        return [criterion.text for criterion in self.criteria]

    def solve(self, source: Source) -> tuple[None, list[str]]:
        return None, [source.fill(text) for text in self.texts()]

    def show(self, key: list[str]) -> str:
        return " ".join(key)

    def rule(self, key: list[str]) -> str:
        return "Your own words, in a Markdown cell. A person marks this."

    def assess(self, answer: Answer, key: list[str]) -> Finding:
        message = (
            "" if answer.value else "No answer was found under its heading, so staff will look."
        )
        return Finding("pending", message=message, prose=answer.value)

    def with_expected(self, finding: Finding, key: list[str]) -> Finding:
        return replace(finding, criteria=key)
