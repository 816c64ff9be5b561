"""The keys of `term.yaml`, which says how the assignments add up."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from grader.values.spec import Spec, Text


def _as_list(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str | int | float) else value


def _without_percent_sign(value: Any) -> Any:
    return re.sub(r"\s*%$", "", value) if isinstance(value, str) else value


_NAME = {"type": ["string", "number"]}
Names = Annotated[
    list[Text],
    BeforeValidator(_as_list),
    WithJsonSchema({"anyOf": [_NAME, {"type": "array", "items": _NAME}, {"type": "null"}]}),
]
Weight = Annotated[
    float, Field(ge=0), BeforeValidator(_without_percent_sign), WithJsonSchema(_NAME)
]


class GroupSpec(Spec):
    """Assignments that together make one part of the total."""

    weight: Weight
    """Its part of the total. The groups' weights add up to 100, or to 1."""
    assignments: Names
    """Their names. In a name, `*` stands for any text."""
    drop_lowest: int = Field(default=0, ge=0, strict=True)
    """How many do not count. Each student drops those that are best for them."""
    count: Literal["points", "equally"] = "points"
    """Whether each assignment counts by its points, or all count equally."""


class TermSpec(Spec):
    """How a term's assignments add up, and what is known of its students."""

    title: Text = "The term"
    """The page's heading."""
    groups: dict[Text, GroupSpec] = Field(default_factory=dict)
    """By name. Without groups, the total is the sum of all points."""
    leave_out: Names = Field(default_factory=list)
    """Assignments, or folders of gradebooks, that never count."""
    not_due: Names = Field(default_factory=list)
    """Assignments that do not count yet. They need no gradebook."""
    joined_late: Names = Field(default_factory=list)
    """Students who are excused from the assignments before the first that has them."""
    left_course: Names = Field(default_factory=list)
    """Students who get no total."""
    same_student: list[Names] = Field(default_factory=list)
    """Each item lists rows that are one student, as `FOLDER/ID`."""
    join_by_name: bool = False
    """Confirms that rows with the same whole name are one student, if nobody else has the name."""
    distinct: Names = Field(default_factory=list)
    """Students who are on no other row of the term's table."""
