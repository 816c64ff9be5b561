"""From an observation and the key to marks. Nothing here runs student code or keeps state."""

from grader.course.key import Key
from grader.course.model import Part
from grader.course.references import explain
from grader.execution.observation import Call, Failure, Observation
from grader.intake.submission import digest
from grader.judging.advice import advised
from grader.judging.causes import Causes
from grader.judging.diagnosis import Diagnosis
from grader.judging.handout_text import printed_lines
from grader.judging.planning import Notebook
from grader.judging.prose import prose_for
from grader.judging.suites import answer_by_tests, looked_at
from grader.kinds.figure_sharing import Claimant, appearance, shared_out
from grader.kinds.finding import Answer, CallResult, Finding
from grader.result import POINT_DECIMALS, Mark
from grader.values import plain

_NOT_CALLED = Call(failure=Failure(kind="skipped", message="It was not called."))


def judge(
    key: Key, notebook: Notebook, seen: Observation, parts: list[Part] | None = None
) -> list[Mark]:
    """Marks for all the questions, or for those `parts`."""
    parts = parts or key.assignment.parts
    variables = [
        name
        for part in key.assignment.parts
        for name in part.question.student_names(part.variable, key[part.label].key)
    ]
    causes = Causes(notebook.cells, seen, variables, printed_lines(key))
    involved = key.assignment.with_earlier(parts)
    answers = {part.label: _answer(part, key, notebook, seen) for part in involved}
    answers |= shared_out(_claimants(key, involved, answers))
    diagnosis = Diagnosis(key, answers)
    findings: dict[str, Finding | None] = {}
    for part in involved:
        try:
            findings[part.label] = diagnosis.finding(part)
        except Exception as error:
            reason = explain(error, key.assignment.course)
            findings[part.label] = Finding("error", message=f"Judging `{part.id}` failed: {reason}")
    marks = [
        _mark(
            part,
            key,
            findings[part.label],
            causes,
            looked_at(part, key, seen),
            _identity(part, key, answers[part.label], notebook),
        )
        for part in parts
    ]
    return advised(key, notebook, seen, marks)


def _claimants(key: Key, parts: list[Part], answers: dict[str, Answer | None]) -> list[Claimant]:
    return [
        Claimant(part.exercise, part.question, key[part.label].key, answer, part.label)
        for part in parts
        if (answer := answers[part.label]) and not key[part.label].is_form
    ]


def _identity(part: Part, key: Key, answer: Answer | None, notebook: Notebook) -> str:
    """Equal only where one mark must suit both. What was not seen rests on the notebook."""
    value = answer and answer.value
    if part.question.collects == "prose" and value and "attachment:" not in value:
        essence: object = value.split()
    elif answer and part.question.collects == "figure":
        essence = appearance(answer)
    elif part.question.collects == "tests":
        essence = notebook.digest
    elif answer and answer.outcomes:
        essence = [(outcome.value, outcome.failure) for outcome in answer.outcomes]
    elif answer and part.question.collects != "prose" and not isinstance(value, plain.Opaque):
        essence = value
    else:
        essence = notebook.digest
    return digest(
        repr([essence, key[part.label].prompt, key.prompts[part.exercise][:5000]]).encode()
    )[:16]


def _answer(part: Part, key: Key, notebook: Notebook, seen: Observation) -> Answer | None:
    if part.question.collects == "tests":
        return answer_by_tests(part, key, seen)
    reading = seen.readings.get(part.label)
    is_answered = reading is not None and reading.state == "answered"
    if part.question.collects == "prose":
        typed = reading.value.strip() if reading and isinstance(reading.value, str) else ""
        prose = typed or prose_for(part, key, notebook)
        return None if prose is None else Answer(part.subject, prose)
    if reading is None or not is_answered:
        return None
    if part.question.collects == "figure":
        return Answer(part.subject, reading.value)
    outcomes = None
    if reading.callable:
        calls = seen.calls.get(part.label, {})
        planned = range(len(part.question.calls(key[part.label].key)))
        outcomes = [_outcome(calls.get(number, _NOT_CALLED)) for number in planned]
    return Answer(part.subject, plain.decode(reading.value), outcomes)


def _outcome(call: Call) -> CallResult:
    if not (failure := call.failure):
        return CallResult(plain.decode(call.value), call.printed)
    return CallResult(None, call.printed, failure.message, (failure.name, *failure.bases))


def _mark(
    part: Part,
    key: Key,
    finding: Finding | None,
    causes: Causes,
    subjects: list[Part],
    identity: str,
) -> Mark:
    question, solved = part.question, key[part.label]
    cause = causes.unanswered(subjects[0]) if finding is None else None
    finding = finding or Finding("unanswered", message=cause.message if cause else "")
    if not solved.is_form:
        finding = question.with_expected(finding, solved.key)
    if cause:
        return Mark(part.id, 0, finding, cell=cause.cell, identity=identity)
    remarks = [causes.later_change(part)]
    if finding.credit < 1:
        failures = filter(None, (causes.failure(one.variable) for one in subjects))
        remarks.insert(0, next(failures, None))
    notes = [remark for remark in remarks if remark]
    cell = notes[0].cell if notes else next(reversed(causes.setters(subjects[0].variable)), None)
    points = round(question.points * finding.credit, POINT_DECIMALS)
    return Mark(part.id, points, finding, [note.message for note in notes], cell, identity)
