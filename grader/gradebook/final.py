"""Derives a student's grade from their record, the automatic result and the manual marks."""

import math
from collections.abc import Iterator
from dataclasses import replace

from grader.gradebook.manual_marks import (
    Judgement,
    ManualMark,
    MarkInForce,
    by_question,
    in_force,
    not_undone,
)
from grader.gradebook.records import StudentRecord
from grader.kinds.finding import verdict_for
from grader.result import POINT_DECIMALS, AssignmentText, Doubt, Mark, Result, Standing, Status

_OF_IDENTITY = ("unmatched", "roster")
_HELD = "A person will look at this, because it may not be your fault."


def final_result(
    record: StudentRecord, text: AssignmentText, automatic: Result | None, manual: list[ManualMark]
) -> Result:
    """`automatic` is None if the work has not been graded, or there is none."""
    result = automatic or _without_marks(record)
    grouped = by_question(manual, text) if result.marks else {}
    marks, doubts, notes = [], list(record.doubts), list(record.notes)
    for mark in result.marks:
        found = in_force(grouped.pop(mark.question, []), record, mark.question, mark.identity)
        if found:
            variable = text.questions[mark.question].variable
            doubts += filter(None, [stale_doubt(found, mark.identity, variable, record)])
            notes += _outdated_criteria(mark.question, found.mark.judgement, text)
            mark = _overridden(mark, found.mark.judgement, text)
        if (hold := hold_on(mark.held, record)) and not mark.is_manual:
            doubts += [] if hold in doubts else [hold]
            mark = replace(mark, finding=replace(mark.finding, verdict="pending"))
            if mark.finding.credit < 1:
                mark = replace(mark, notes=[*mark.notes, _HELD])
        marks.append(mark)
    doubts += _lost(grouped)
    doubts = [doubt for doubt in doubts if doubt.evidence not in record.settled]
    if not record.work:
        doubts = [doubt for doubt in doubts if doubt.cause != "late"]
    if marks and all(m.finding.credit == 1 for m in result.marks if m.finding.verdict != "pending"):
        # No other file could earn more.
        notes += [doubt.message for doubt in doubts if doubt.cause == "file"]
        doubts = [doubt for doubt in doubts if doubt.cause != "file"]
    if record.is_excused:
        doubts = [doubt for doubt in doubts if doubt.cause in _OF_IDENTITY]
        attention = [doubt.message for doubt in doubts]
        return replace(result, status="excused", marks=marks, attention=attention, doubts=doubts)
    errors = [mark.finding.message for mark in marks if mark.finding.verdict == "error"]
    is_open = doubts or any(mark.finding.verdict == "pending" for mark in marks)
    status: Status = "error" if errors else "pending" if is_open else "graded"
    return replace(
        result,
        status=status if marks else result.status,
        marks=marks,
        attention=[*errors, *result.attention, *notes, *(doubt.message for doubt in doubts)],
        lateness=record.timed.lateness,
        doubts=doubts,
    )


def hold_on(held: str, record: StudentRecord) -> Doubt | None:
    """The doubt that a held mark raises, unless a person has settled it."""
    if not (held and record.counting):
        return None
    cause = f"held-{Doubt.of('held', held, held).evidence[:4]}"
    doubt = Doubt.of(cause, held, record.counting.attempt.key, held)
    return None if doubt.evidence in record.settled else doubt


def stale_doubt(
    found: MarkInForce, identity: str, variable: str, record: StudentRecord
) -> Doubt | None:
    """A manual mark for an answer that has since changed still counts, but is not final."""
    if not found.is_stale or found.mark.judgement == Judgement():
        return None
    message = f"The answer to `{variable}` has changed since it was marked by hand. Look again."
    doubt = Doubt.of("changed", message, found.mark.id, identity)
    return None if doubt.evidence in record.settled else doubt


def standing_of(record: StudentRecord, result: Result) -> Standing:
    points = {
        mark.question: None if mark.finding.verdict in ("pending", "error") else mark.points
        for mark in result.marks
    }
    return Standing(
        student=record.id,
        name=record.name,
        status=result.status,
        score=result.score,
        raw_score=result.raw_score,
        days_late=result.lateness.days,
        points=points,
        attention=result.attention,
        report=record.report,
        doubts=result.doubts,
    )


def _without_marks(record: StudentRecord) -> Result:
    if record.work:
        return Result("pending", attention=["Not graded yet. Run `grader grade` again."])
    problem = record.problem or "Nothing was handed in."
    return Result("unreadable" if record.problem else "missing", [], problem, [problem])


def _lost(grouped: dict[str, list[ManualMark]]) -> Iterator[Doubt]:
    """Manual marks whose question the assignment no longer has."""
    for question, marks in grouped.items():
        if (kept := not_undone(marks)) and kept[-1].judgement.share is not None:
            message = (
                f"A mark by hand is kept for `{question}`, which the assignment no longer has. "
                "It counts again if that name comes back."
            )
            yield Doubt.of("renamed", message, kept[-1].id)


def _outdated_criteria(question: str, judgement: Judgement, text: AssignmentText) -> Iterator[str]:
    weights = dict(enumerate(weight for _, weight in text.questions[question].criteria))
    ticked = sum(weights.get(position, 0) for position in judgement.criteria)
    if judgement.criteria and not math.isclose(ticked, judgement.share or 0, abs_tol=1e-3):
        yield f"The ticked criteria of `{question}` now add up to another mark. Look again."


def _overridden(mark: Mark, judgement: Judgement, text: AssignmentText) -> Mark:
    mark = replace(mark, comment=judgement.comment)
    if (share := judgement.share) is None:
        return mark
    is_explained = mark.finding.verdict not in ("pending", "error") and share < 1
    finding = mark.finding if is_explained else replace(mark.finding, message="", hint="", rows=[])
    finding = replace(finding, verdict=verdict_for(share), credit=share, met=judgement.criteria)
    points = round(share * text.questions[mark.question].points, POINT_DECIMALS)
    return replace(mark, points=points, finding=finding, is_manual=True)
