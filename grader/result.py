"""The records of how students did. The gradebook stores them and every report shows them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from grader.kinds.finding import Finding

Status = Literal["graded", "pending", "missing", "unreadable", "error", "excused"]
POINT_DECIMALS = 4


@dataclass(frozen=True)
class QuestionText:
    """One question's words and points."""

    id: str
    """As `exercise.question`."""
    variable: str
    prompt: str
    rule: str
    points: float
    is_open: bool
    criteria: list[tuple[str, float]]
    """For a question that a person marks: each criterion, and its share of the points."""


@dataclass(frozen=True)
class ExerciseText:
    """One exercise's words."""

    title: str
    prompt: str
    solution: str
    questions: list[QuestionText]


@dataclass(frozen=True)
class AssignmentText:
    """An assignment's words and points, so that reports can be written without the course."""

    id: str
    title: str
    mode: str
    exercises: list[ExerciseText]

    @cached_property
    def questions(self) -> dict[str, QuestionText]:
        return {question.id: question for one in self.exercises for question in one.questions}

    @property
    def points(self) -> float:
        return round(sum(question.points for question in self.questions.values()), POINT_DECIMALS)


@dataclass(frozen=True)
class Mark:
    """The points for one question, with the finding that they rest on."""

    question: str
    points: float
    finding: Finding
    notes: list[str] = field(default_factory=list)
    cell: int | None = None
    """The position of the cell to look at."""
    identity: str = ""
    """The same for answers that are exactly the same."""
    held: str = ""
    """Why the lost points may be our fault, and the cure. The same for all who share it."""
    is_manual: bool = False
    comment: str = ""


@dataclass(frozen=True)
class Lateness:
    """How many days late a submission is, and what that costs."""

    days: int = 0
    penalty: float = 0
    """The share of the score that is taken off."""


@dataclass(frozen=True)
class Result:
    """How one submission did: its status and all its marks."""

    status: Status
    marks: list[Mark] = field(default_factory=list)
    problem: str = ""
    """Why there is no score."""
    attention: list[str] = field(default_factory=list)
    """What staff should look at."""
    missing_packages: list[str] = field(default_factory=list)
    lateness: Lateness = Lateness()

    @property
    def raw_score(self) -> float | None:
        if self.status not in ("graded", "pending"):
            return None
        return round(sum(mark.points for mark in self.marks), POINT_DECIMALS)

    @property
    def score(self) -> float | None:
        raw = self.raw_score
        return None if raw is None else round(raw * (1 - self.lateness.penalty), POINT_DECIMALS)


@dataclass(frozen=True, slots=True)
class Standing:
    """A final result without its feedback: what the class page and the exports need."""

    student: str
    name: str
    status: Status
    score: float | None
    raw_score: float | None
    days_late: int
    points: dict[str, float | None]
    """By question. None where a mark is still due."""
    attention: list[str]
    report: str
    """The report's file name."""


@dataclass(frozen=True)
class WrongAnswer:
    """One way in which several students got a question wrong."""

    question: str
    given: str
    tag: str
    students: int


@dataclass(frozen=True)
class Summary:
    """What a run of `grade` did."""

    max_score: float
    standings: list[Standing]
    ran: int
    """How many submissions had to be run; the rest were judged from the gradebook."""
    notices: list[str]
    """What concerns no single student."""
    moves: list[tuple[str, str]]
    """The students whose scores differ from the run before, and how and why."""
    out: str
