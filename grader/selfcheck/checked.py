"""What a self-check found."""

from dataclasses import dataclass, replace
from typing import Any

from grader.course.key import Key
from grader.course.model import Part
from grader.handout.pack import PackedKey
from grader.result import Mark

_PASSED = ("correct", "follow-through")
_OPEN = ("pending", "unchecked", "error")
_MAY_FOLLOW = "If this follows from your own earlier answer, it will earn its points when graded."


@dataclass(frozen=True, repr=False)
class Checked:
    """The marks of one self-check."""

    key: Key
    parts: list[Part]
    marks: list[Mark]

    @classmethod
    def of(cls, key: Key, parts: list[Part], marks: list[Mark]) -> "Checked":
        following = key.following if isinstance(key, PackedKey) else set()
        has_slipped, noted = False, []
        for part, mark in zip(parts, marks, strict=True):
            is_wrong = mark.finding.verdict == "wrong" and not key[part.variable].is_form
            may_follow = is_wrong and has_slipped and part.variable in following
            noted.append(replace(mark, notes=[*mark.notes, _MAY_FOLLOW]) if may_follow else mark)
            has_slipped |= is_wrong
        return cls(key, parts, noted)

    @property
    def score(self) -> float:
        return sum(mark.points for mark in self.marks)

    @property
    def max_score(self) -> float:
        return sum(part.question.points for part in self.parts)

    @property
    def unchecked(self) -> float:
        """The points that only grading can decide."""
        return sum(
            part.question.points for part, mark in self.rows if mark.finding.verdict in _OPEN
        )

    @property
    def failed(self) -> list[tuple[Part, Mark]]:
        return [row for row in self.rows if row[1].finding.verdict not in _PASSED + _OPEN]

    @property
    def rows(self) -> list[tuple[Part, Mark]]:
        return list(zip(self.parts, self.marks, strict=True))

    def by_exercise(self) -> list[tuple[str, str, "Checked"]]:
        """Each exercise's id and title, and its share of this."""
        shares = []
        for exercise in self.key.assignment.exercises:
            if rows := [row for row in self.rows if row[0].exercise == exercise.id]:
                share = Checked(self.key, [part for part, _ in rows], [mark for _, mark in rows])
                shares.append((exercise.id, exercise.title, share))
        return shares

    def as_json(self) -> dict[str, Any]:
        questions = {
            part.id: {
                "variable": part.variable,
                "points": mark.points,
                "max_points": part.question.points,
            }
            | {
                name: getattr(mark.finding, name)
                for name in ("verdict", "given", "message", "hint", "tag")
            }
            for part, mark in self.rows
        }
        totals = {"score": self.score, "max_score": self.max_score, "unchecked": self.unchecked}
        return {"assignment": self.key.assignment.id, **totals, "questions": questions}

    def __repr__(self) -> str:
        return ""  # `check` has shown it already.

    def _ipython_display_(self) -> None:
        pass
