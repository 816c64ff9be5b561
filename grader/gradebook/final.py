"""Lays what people decided, and the late policy, over an automatic result."""

import math
from collections.abc import Iterator
from dataclasses import replace

from grader.gradebook.decisions import Allowance, ManualMark
from grader.gradebook.late import LatePolicy
from grader.gradebook.students import Student
from grader.kinds.finding import verdict_for
from grader.result import POINT_DECIMALS, AssignmentText, Lateness, Mark, Result, Standing, Status
from grader.text import listing


def final_result(
    paper: AssignmentText,
    student: Student,
    result: Result,
    manual: dict[str, ManualMark],
    allowance: Allowance,
    policy: LatePolicy | None,
) -> Result:
    marks = [_overridden(mark, manual.get(mark.question), paper) for mark in result.marks]
    decided = [(m, manual[m.question]) for m in marks if m.is_manual or m.comment]
    earlier = [
        (mark, by_hand) for mark, by_hand in decided if by_hand.submission != student.submission
    ]
    lateness, notes = (
        policy.lateness(student.details, allowance) if policy and marks else (Lateness(), [])
    )
    if earlier:
        names = listing(f"`{paper.questions[mark.question].variable}`" for mark, _ in earlier)
        notes.append(f"Handed in again after {names} had been marked by hand. Look again.")
    notes += _outdated(manual, paper) if marks else []
    verdicts = {mark.finding.verdict for mark in marks}
    # A manual mark for an answer that has since changed still counts, but is not final.
    is_open = "pending" in verdicts or any(
        m.is_manual and m.identity != by.identity for m, by in earlier
    )
    status: Status = "error" if "error" in verdicts else "pending" if is_open else "graded"
    attention = [
        *(m.finding.message for m in marks if m.finding.verdict == "error"),
        *result.attention,
        *notes,
    ]
    if allowance.is_excused or student.details.roster_excuse:
        return replace(result, status="excused", marks=marks, attention=[])
    return replace(
        result,
        status=status if marks else result.status,
        marks=marks,
        attention=attention,
        lateness=lateness,
    )


def _outdated(manual: dict[str, ManualMark], paper: AssignmentText) -> Iterator[str]:
    """Marks made by hand for a spec that has changed since."""
    for id, mark in manual.items():
        if (share := mark.decision.share) is None:
            continue
        if id not in paper.questions:
            yield f"A mark by hand is kept for `{id}`, and counts again if that name comes back."
            continue
        weights = dict(enumerate(weight for _, weight in paper.questions[id].criteria))
        ticked = sum(weights.get(position, 0) for position in mark.decision.criteria)
        if mark.decision.criteria and not math.isclose(ticked, share, abs_tol=1e-3):
            yield f"The mark for `{id}` is not what its ticked criteria now add up to. Look again."


def _overridden(mark: Mark, manual: ManualMark | None, paper: AssignmentText) -> Mark:
    if manual is None:
        return mark
    mark = replace(mark, comment=manual.decision.comment)
    if (share := manual.decision.share) is None:
        return mark
    is_explained = mark.finding.verdict not in ("pending", "error") and share < 1
    finding = mark.finding if is_explained else replace(mark.finding, message="", hint="", rows=[])
    finding = replace(
        finding, verdict=verdict_for(share), credit=share, met=manual.decision.criteria
    )
    points = round(share * paper.questions[mark.question].points, POINT_DECIMALS)
    return replace(mark, points=points, finding=finding, is_manual=True)


def standing_of(student: Student, result: Result) -> Standing:
    points = {
        m.question: None if m.finding.verdict in ("pending", "error") else m.points
        for m in result.marks
    }
    scores = result.score, result.raw_score, result.lateness.days
    return Standing(
        student.id, student.name, result.status, *scores, points, result.attention, student.report
    )
