"""From an observation and the key to marks. Nothing here runs student code or keeps state."""

from dataclasses import replace
from typing import Any

from grader import plain
from grader.course.key import Key
from grader.course.model import Part
from grader.execution.observation import Call, Failure, Observation
from grader.grading.causes import Causes
from grader.grading.follow_through import rework
from grader.grading.planning import Notebook
from grader.kinds.finding import Answer, Finding, Outcome, Verdict
from grader.result import POINT_DECIMALS, Mark
from grader.text import listing

_NOT_CALLED = Call(failure=Failure(kind="skipped", message="It was not called."))


def judge(key: Key, notebook: Notebook, seen: Observation) -> list[Mark]:
    parts = key.assignment.parts
    causes = Causes(notebook.cells, seen, [part.variable for part in parts])
    answers = {part.variable: _answer(part, key, seen) for part in parts}
    marks: dict[str, Mark] = {}
    # What later questions may follow from: answers that are not the key's. None if unusable.
    departures: dict[str, Any] = {}
    for part in key.assignment.solving_order:
        variable, answer = part.variable, answers[part.variable]
        mark = marks[variable] = _mark(part, key, answer, departures, causes)
        if answer is None or mark.finding.verdict in ("invalid", "error"):
            departures[variable] = None
        elif mark.finding.verdict != "correct":
            departures[variable] = part.question.usable(answer, key[variable].key)
    return [marks[part.variable] for part in parts]


def _answer(part: Part, key: Key, seen: Observation) -> Answer | None:
    reading = seen.readings.get(part.variable)
    if reading is None or reading.state != "answered":
        return None
    outcomes = None
    if reading.callable:
        calls = seen.calls.get(part.variable, {})
        planned = range(len(part.question.calls(key[part.variable].key)))
        outcomes = [_outcome(calls.get(number, _NOT_CALLED)) for number in planned]
    return Answer(part.variable, plain.decode(reading.value), outcomes)


def _outcome(call: Call) -> Outcome:
    return Outcome(
        plain.decode(call.value), call.printed, call.failure.message if call.failure else ""
    )


def _mark(
    part: Part, key: Key, answer: Answer | None, departures: dict[str, Any], causes: Causes
) -> Mark:
    question, expected = part.question, key[part.variable].key
    if answer is None:
        cause = causes.unanswered(part.variable)
        finding = question.with_expected(Finding("unanswered", message=cause.message), expected)
        return Mark(part.id, 0, finding, cell=cause.cell)
    try:
        finding = _finding(part, key, answer, departures)
    except Exception as error:
        message = f"Judging `{part.variable}` failed: {type(error).__name__}: {error}"
        return Mark(part.id, 0, Finding("error", message=message))
    remarks = [causes.later_change(part.variable)]
    if finding.credit < 1:
        remarks.insert(0, causes.failure(part.variable))
    notes = [remark for remark in remarks if remark]
    cell = notes[0].cell if notes else next(reversed(causes.setters(part.variable)), None)
    points = round(question.points * finding.credit, POINT_DECIMALS)
    finding = question.with_expected(finding, expected)
    return Mark(part.id, points, finding, [note.message for note in notes], cell)


def _finding(part: Part, key: Key, answer: Answer, departures: dict[str, Any]) -> Finding:
    question, solved = part.question, key[part.variable]
    finding = question.judge(answer, solved.key)
    if finding.verdict in ("correct", "pending"):
        return finding
    if followed := _followed_through(part, key, answer, departures):
        return followed
    for mistake in solved.mistakes:
        if question.is_mistake(answer, mistake.key):
            credit = max(finding.credit, mistake.credit)
            verdict: Verdict = "partial" if credit else "wrong"
            return replace(
                finding, verdict=verdict, credit=credit, hint=mistake.hint, tag=mistake.tag
            )
    return finding


def _followed_through(
    part: Part, key: Key, answer: Answer, departures: dict[str, Any]
) -> Finding | None:
    own = {name: departures[name] for name in part.recipe.needs.values() if name in departures}
    if not own or any(value is None for value in own.values()):
        return None
    expected = key[part.variable].key
    if part.question.calls(expected) or (reworked := rework(key, part, own)) is None:
        return None
    finding = part.question.judge(answer, reworked)
    # One filler in every blank, such as 0, often follows from itself without any working.
    is_filler = all(
        value == part.question.usable(answer, expected) and key[name].key != expected
        for name, value in own.items()
    )
    if finding.verdict != "correct" or is_filler:
        return None
    names = listing(f"`{name}`" for name in own)
    message = f"This follows correctly from your {names}, so the earlier slip is not counted again."
    return replace(finding, verdict="follow-through", message=message, tag="follow-through")
