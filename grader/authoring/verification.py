"""Proves assignments before students see them."""

import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from grader.authoring import proofs
from grader.authoring.models import model_answer
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import assignment_folder, assignment_ids, find_course
from grader.course.model import Part
from grader.errors import Problem, SpecError
from grader.execution.engines import default_engine
from grader.execution.launcher import EngineError
from grader.execution.observation import Observation
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers, Workers
from grader.handout.notebook import handout_cells, notebook_files
from grader.intake.cells import Cell
from grader.intake.given import as_cells
from grader.intake.submission import Submission
from grader.judging.handout_text import given_cells
from grader.judging.judge import judge
from grader.judging.planning import Planner
from grader.result import Mark

_STARTER_EARNS = (
    "the handout's own code gives an answer that earns points once a student changes it at all; "
    "start from a wrong one, or if that is meant, add 'guessable: true'"
)


@dataclass(frozen=True)
class Verified:
    """What `verify` found in one assignment."""

    assignment: str
    faults: list[Problem]
    warnings: list[Problem]


def verify(assignment: str | None = None, *, course: Path | str | None = None) -> list[Verified]:
    """Verify one assignment, or all."""
    return list(verify_each(assignment, course))


def verify_each(assignment: str | None, course: Path | str | None) -> Iterator[Verified]:
    root = find_course(course)
    ids = [assignment_folder(root, assignment).name] if assignment else assignment_ids(root)
    code = [path.read_bytes() for path in root.glob("reference/**/*.py")]
    with LocalWorkers(default_engine(), sandbox=False) as workers:
        workers.preload(libraries_in([*code, b"import matplotlib"]))
        for id in ids:
            try:
                yield _verified(Key(load_assignment(id, root)), workers)
            except SpecError as error:
                yield Verified(id, error.problems, [])


class _Trial:
    """A notebook, running in the background by the same path as a student's."""

    def __init__(self, key: Key, cells: list[Cell], workers: Workers, parts: list[Part]) -> None:
        files = notebook_files("trial", cells, "ipynb")
        submission = Submission("trial", "", next(iter(files)), files)
        planner = Planner(key.assignment, conditions=None)
        self._key = key
        labels = frozenset(part.label for part in parts)
        self._notebook = replace(planner.notebook(submission), labels=labels)
        job = planner.job(key, submission, self._notebook)
        self._seen: Future[Observation] = workers.submit(job)

    def marks(self, by_value: bool = False) -> list[tuple[Part, Mark]]:
        """`by_value` leaves the cells unread, so that starter code is judged as an answer."""
        notebook = replace(self._notebook, cells=[], sections=[]) if by_value else self._notebook
        seen = self._observation()
        seen = seen.model_copy(update={"cells": {}}) if by_value else seen
        marks = judge(self._key, notebook, seen, with_code_rules=False)
        return list(zip(notebook.parts(self._key.assignment), marks, strict=True))

    def setup_failures(self) -> Iterator[Problem]:
        """Of the set-up cells that need no answer."""
        assignment = self._key.assignment
        answers = {part.variable for part in assignment.parts}
        places = {
            cell.source: exercise.place
            for exercise in reversed(assignment.exercises)
            for cell in as_cells([*assignment.setup, *exercise.setup])
        }
        for index, run in self._observation().cells.items():
            source = self._notebook.cells[index].source if run.failures and index >= 0 else ""
            if source in places and answers.isdisjoint(re.findall(r"\w+", source)):
                yield places[source].problem(f"a set-up cell fails: {run.failures[0].message}")

    def _observation(self) -> Observation:
        try:
            return self._seen.result()
        except EngineError as error:
            place = self._key.assignment.exercises[0].place
            raise SpecError([place.problem(f"it could not be run: {error}")]) from None


def _rounds(parts: list[Part]) -> list[list[Part]]:
    """Each question has a model of its own, so those on one variable are tried one at a time."""
    rounds: list[list[Part]] = []
    taken = Counter[tuple[str, str]]()
    for part in parts:
        if (number := taken[part.exercise, part.variable]) == len(rounds):
            rounds.append([])
        rounds[number].append(part)
        taken[part.exercise, part.variable] += 1
    return rounds


def _verified(key: Key, workers: Workers) -> Verified:
    assignment = key.assignment

    def answer(tried: list[Part], part: Part) -> str:
        if all(part is not one for one in tried):
            return ""
        arguments = ", ".join(map(repr, [str(assignment.course), assignment.id, part.label]))
        return (
            f"import grader.authoring.models as _models\n{part.variable} = "
            f"_models.model_in_notebook({arguments})"
        )

    solved = [
        _Trial(key, handout_cells(key, None, partial(answer, parts), name), workers, parts)
        for name in assignment.notebooks
        for parts in _rounds(assignment.parts_in(name))
    ]
    blanks = [
        _Trial(key, handout_cells(key, notebook=name), workers, assignment.parts_in(name))
        for name in assignment.notebooks
    ]
    faults, warnings = list(proofs.faults(key)), list(proofs.warnings(key))
    for part, mark in (row for trial in solved for row in trial.marks()):
        found = mark.finding
        if found.verdict not in ("correct", "pending") and model_answer(key, part) is not None:
            details = " ".join(
                [found.message, *(f"{row.where}: {row.given}" for row in found.rows)]
            )
            faults.append(
                part.recipe.place.problem(
                    f"the reference's own answer is {found.verdict}. {details}"
                )
            )
    for part, mark in (row for trial in blanks for row in trial.marks()):
        if mark.finding.verdict != "unanswered":
            faults.append(
                part.recipe.place.problem("the blank handout answers this; rename its variable")
            )
    for trial in blanks if given_cells(key).cells else ():
        warnings += trial.setup_failures()
        warnings += [
            part.recipe.place.problem(_STARTER_EARNS)
            for part, mark in trial.marks(by_value=True)
            if mark.points and not part.question.guessable
        ]
    return Verified(assignment.id, sorted(set(faults)), sorted(set(warnings)))
