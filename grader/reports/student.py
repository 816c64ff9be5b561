"""A student's report. What the mode forbids is removed here, before any template sees it."""

from dataclasses import dataclass, replace
from functools import partial

from grader.course.key import Key
from grader.course.model import Exercise, Part
from grader.execution.observation import Observation
from grader.intake.cells import Cell, place
from grader.reports.pages import TEMPLATES
from grader.result import Mark, Result


@dataclass(frozen=True)
class QuestionView:
    variable: str
    prompt: str
    rule: str
    max_points: float
    mark: Mark


@dataclass(frozen=True)
class ExerciseView:
    title: str
    prompt: str
    solution: str
    points: float
    max_points: float
    questions: list[QuestionView]


class StudentReports:
    def __init__(self, key: Key, reveal: bool) -> None:
        self._key = key
        self._reveal = reveal or key.assignment.mode == "practice"
        self._rules = {p.id: p.question.rule(key[p.variable].key) for p in key.assignment.parts}
        self._template = TEMPLATES.get_template("student.html")

    def render(self, result: Result, file: str, cells: list[Cell], seen: Observation) -> str:
        assignment = self._key.assignment
        marks = {mark.question: mark for mark in result.marks}
        return self._template.render(
            title=assignment.title,
            max_score=assignment.points,
            student=result.name,
            status=result.status,
            score=result.score,
            # A fault's details may quote the key, and are for staff.
            problem="" if result.status == "error" else result.problem,
            exercises=[
                self._exercise(exercise, marks) for exercise in assignment.exercises if marks
            ],
            reveal=self._reveal,
            file=file,
            cells=cells,
            runs=seen.cells,
            place=partial(place, cells),
        )

    def _exercise(self, exercise: Exercise, marks: dict[str, Mark]) -> ExerciseView:
        questions = [self._question(part, marks[part.id]) for part in exercise.parts]
        return ExerciseView(
            exercise.title,
            self._key.prompts[exercise.id],
            self._key.solutions[exercise.id] if self._reveal else "",
            sum(question.mark.points for question in questions),
            exercise.points,
            questions,
        )

    def _question(self, part: Part, mark: Mark) -> QuestionView:
        if mark.finding.verdict == "error":
            message = "The grader failed on this question. That is not your fault."
            mark = replace(mark, finding=replace(mark.finding, message=message))
        if not (self._reveal or part.question.open):
            mark = replace(mark, finding=mark.finding.without_key())
        prompt = self._key[part.variable].prompt
        return QuestionView(part.variable, prompt, self._rules[part.id], part.question.points, mark)
