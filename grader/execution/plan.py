"""What to run and what to collect. A plan holds no answers."""

from dataclasses import dataclass, field
from typing import Any, Literal

Engine = Literal["warm", "kernel"]


@dataclass(frozen=True)
class Plan:
    """The part that is the same for the whole class."""

    variables: dict[str, str]
    """What to collect from each: a `value`, `simulation`, `figure` or `prose`."""
    calls: dict[str, list[list[Any]]]
    """For each function, the plain arguments of each call."""
    public_calls: dict[str, int]
    """How many of each function's calls, the first ones, a graded report may show."""
    limits: dict[str, float]


@dataclass(frozen=True)
class Job:
    """One submission, ready to run."""

    plan: Plan
    file: str
    files: dict[str, bytes]
    cells: dict[int, str]
    """The code, by position among all the notebook's cells."""
    seed: int
    read_after: dict[int, list[str]] = field(default_factory=dict)
    """The variables whose section ends with each code cell."""
    section_starts: dict[str, int] = field(default_factory=dict)
    is_script: bool = False
    """Its cells are a plain script's statements."""
