"""What a self-check found."""

from dataclasses import dataclass, replace
from typing import Any

from grader.course.key import Key
from grader.course.model import Part
from grader.course.subjects import subject_in
from grader.handout.pack import PackedKey
from grader.kinds.finding import Mismatch
from grader.result import Mark
from grader.text import listing
from grader.values.slips import HINTS

_PASSED = ("correct", "follow-through")
_OPEN = ("pending", "unchecked", "error")
_SLIPPED = ("wrong", "partial")
_RIGHT_FORM = "The form is right. Whether the answer is right is decided in grading."


@dataclass(frozen=True, repr=False)
class Checked:
    """The marks of one self-check."""

    key: Key
    parts: list[Part]
    marks: list[Mark]

    @classmethod
    def of(cls, key: Key, parts: list[Part], marks: list[Mark]) -> "Checked":
        """Adds what a handout's key can and cannot tell. `parts` include all that they rest on."""
        slipped = {
            part.label
            for part, mark in zip(parts, marks, strict=True)
            if mark.finding.verdict in _SLIPPED
        }
        here = {part.label for part in parts}
        elsewhere = {part.label: part for part in key.assignment.parts if part.label not in here}
        noted = []
        for part, mark in zip(parts, marks, strict=True):
            needs = part.recipe.needs.values() if _is_a_value(key, part) else ()
            earlier = [
                f"`{subject_in(n)}`" for n in needs if n in slipped and _may_follow(key, part)
            ]
            earlier += [_in_its_notebook(key, elsewhere[n]) for n in needs if n in elsewhere]
            if has_right_form(key, part, mark):
                mark = replace(mark, finding=replace(mark.finding, message=_RIGHT_FORM))
            elif earlier and part.label in slipped:
                mark = _with_doubt(mark, earlier)
            noted.append(mark)
        return cls(key, parts, noted)

    def only(self, parts: list[Part]) -> "Checked":
        marks = {mark.question: mark for mark in self.marks}
        return Checked(self.key, parts, [marks[part.id] for part in parts])

    @property
    def needs_references(self) -> bool:
        """Whether the course's code, which a pack cannot carry, could change a mark."""
        return any(
            (mark.finding.verdict in (*_SLIPPED, "unchecked") and _may_follow(self.key, part))
            or (mark.finding.verdict == "unchecked" and _has_a_checker(part))
            for part, mark in self.rows
        )

    @property
    def well_formed(self) -> list[Part]:
        """The answers of which only the form could be checked, and was right."""
        return [part for part, mark in self.rows if has_right_form(self.key, part, mark)]

    @property
    def tested_in_part(self) -> list[Part]:
        """The questions that have public tests, and hidden ones too."""
        suites = ((part, part.question.suite(self.key[part.label].key)) for part in self.parts)
        return [part for part, suite in suites if suite and suite.tests and suite.held_back]

    @property
    def passing_so_far(self) -> list[Part]:
        rows = self.only(self.tested_in_part).rows
        return [part for part, mark in rows if mark.finding.verdict == "unchecked"]

    @property
    def score(self) -> float:
        return sum(mark.points for mark in self.marks)

    @property
    def max_score(self) -> float:
        return sum(part.question.counted_points for part in self.parts)

    @property
    def bonus_points(self) -> float:
        """Those on offer."""
        return sum(part.question.points for part in self.parts if part.question.bonus)

    @property
    def unchecked(self) -> float:
        """The points that only grading can decide."""
        return sum(
            part.question.points for part, mark in self.rows if mark.finding.verdict in _OPEN
        )

    @property
    def failed(self) -> list[tuple[Part, Mark]]:
        """A bonus question may be left out."""
        rows = [row for row in self.rows if row[1].finding.verdict not in _PASSED + _OPEN]
        return [(part, mark) for part, mark in rows if not is_left_out(part, mark)]

    @property
    def rows(self) -> list[tuple[Part, Mark]]:
        return list(zip(self.parts, self.marks, strict=True))

    def by_exercise(self) -> list[tuple[str, str, "Checked"]]:
        """Each exercise's id and title, and its share of this."""
        shares = []
        for exercise in self.key.assignment.exercises:
            if parts := [part for part in self.parts if part.exercise == exercise.id]:
                shares.append((exercise.id, exercise.title, self.only(parts)))
        return shares

    def as_json(self) -> dict[str, Any]:
        questions = {
            part.id: {
                "variable": part.subject,
                "points": mark.points,
                "max_points": part.question.points,
                "bonus": part.question.bonus,
                "rows": [
                    {"where": row.where, "given": row.given, "expected": row.expected}
                    | ({"details": row.details} if row.details else {})
                    for row in shown_rows(part, mark)
                ],
                "notes": mark.notes,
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


def is_left_out(part: Part, mark: Mark) -> bool:
    return part.question.bonus and mark.finding.verdict == "unanswered"


def has_right_form(key: Key, part: Part, mark: Mark) -> bool:
    is_unchecked = mark.finding.verdict == "unchecked" and mark.finding.message in ("", _RIGHT_FORM)
    return is_unchecked and key[part.label].is_form and part.question.key_can_travel


def shown_rows(part: Part, mark: Mark) -> list[Mismatch]:
    """One call's expected result helps, and does not give the function away. An entry's would."""
    rows = mark.finding.rows
    return rows if part.question.is_judged_by_calls else [replace(r, expected="") for r in rows]


def _may_follow(key: Key, part: Part) -> bool:
    """Whether grading may give it follow-through, which this key cannot work out."""
    return isinstance(key, PackedKey) and bool(part.recipe.needs) and _is_a_value(key, part)


def _is_a_value(key: Key, part: Part) -> bool:
    return not part.question.calls(key[part.label].key)


def _in_its_notebook(key: Key, part: Part) -> str:
    return f"`{part.subject}` in the notebook `{key.assignment.notebook_of[part.exercise]}`"


def _with_doubt(mark: Mark, earlier: list[str]) -> Mark:
    names = listing(earlier, "or", 3)
    note = (
        "This is not the expected answer. If this follows from your own earlier answer "
        f"({names}), it will earn its points when graded."
    )
    finding = mark.finding
    if not mark.points:
        # A common slip that happens to fit is less likely than the earlier answer's doing.
        finding = replace(finding, hint="", tag="") if finding.tag in HINTS else finding
        finding = replace(finding, verdict="unchecked")
    return replace(mark, finding=finding, notes=[*mark.notes, note])


def _has_a_checker(part: Part) -> bool:
    return not part.question.key_can_travel and part.question.collects != "prose"
