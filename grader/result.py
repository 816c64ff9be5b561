"""The one record of how a student did. The gradebook stores it and every report shows it."""

from dataclasses import dataclass, field
from typing import Literal

from grader.kinds.finding import Finding

Status = Literal["graded", "pending", "missing", "unreadable", "error"]
POINT_DECIMALS = 4


@dataclass(frozen=True)
class Mark:
    question: str
    """As `exercise.question`."""
    points: float
    finding: Finding
    notes: list[str] = field(default_factory=list)
    cell: int | None = None
    """The position of the cell to look at."""


@dataclass(frozen=True)
class Result:
    student: str
    name: str
    status: Status
    marks: list[Mark] = field(default_factory=list)
    problem: str = ""
    """Why there is no score."""
    attention: list[str] = field(default_factory=list)
    """What staff should look at."""

    @property
    def score(self) -> float | None:
        if self.status not in ("graded", "pending"):
            return None
        return round(sum(mark.points for mark in self.marks), POINT_DECIMALS)


@dataclass(frozen=True)
class Standing:
    """A result without its feedback: what the class page and grades.csv need."""

    student: str
    name: str
    status: Status
    score: float | None
    points: dict[str, float | None]
    """By question. None where a mark is still due."""
    attention: list[str]
    report: str
    """The report's file name."""


@dataclass(frozen=True)
class Summary:
    """What a run of `grade` did."""

    max_score: float
    standings: list[Standing]
    ran: int
    """How many submissions had to be run; the rest were judged from the gradebook."""
    notices: list[str]
    """What concerns no single student."""
    out: str
