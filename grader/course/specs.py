"""The keys of `assignment.yaml` and of an exercise. Questions' keys are in `grader.kinds`."""

from typing import Any, Literal

from pydantic import Field

from grader.kinds.spec import Spec, Text

Mode = Literal["practice", "graded"]


class Limits(Spec):
    cell_seconds: float = Field(default=30, gt=0, le=86_400)
    """CPU time for one cell."""
    call_seconds: float = Field(default=5, gt=0, le=86_400)
    """CPU time for one call of a student's function."""
    total_seconds: float = Field(default=120, gt=0, le=86_400)
    """CPU time for all the cells that finish."""
    memory_mb: int = Field(default=2048, ge=64, le=2**24)
    """Memory beyond what Python and the usual libraries take."""
    disk_mb: int = Field(default=256, ge=1, le=2**24)
    """Files that the submission writes."""


class AssignmentSpec(Spec):
    title: Text | None = None
    number: int | None = None
    """Its place in the course, for `grader list`."""
    mode: Mode = "graded"
    """In `practice`, reports show expected values and worked solutions."""
    exercises: list[Text] | None = None
    """Their order. By default, every spec in the folder, by name."""
    given: dict[str, Any] = Field(default_factory=dict)
    """Givens for every exercise. Text may itself hold `{{ givens }}`, so a story is told once."""
    files: list[Text] = Field(default_factory=list)
    """Files from `exercises/data/` to place beside every submission."""
    limits: Limits = Limits()


class ExerciseSpec(Spec):
    title: Text | None = None
    """Also the heading that marks the exercise's section in a notebook."""
    source: Text = ""
    """Where it comes from, such as a lecture and section."""
    given: dict[str, Any] = Field(default_factory=dict)
    """Values for the prompts and the reference functions."""
    prompt: Text = ""
    """Markdown, with `$maths$` and `{{ givens }}`."""
    figures: dict[str, str] = Field(default_factory=dict)
    """Plots for `{{ name }}` in the prompt or solution: each a reference that draws on `axes`."""
    questions: dict[str, Any] = Field(min_length=1)
    working: dict[str, str] = Field(default_factory=dict)
    """Values on the way to the answers, for `{{ name }}` in the solution: each a reference."""
    solution: Text = ""
    """The worked solution. It may use the givens and the answers."""
