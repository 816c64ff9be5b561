"""A notebook that `verify` runs in the background, by the same path as a student's."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from grader.course.key import Key
from grader.course.model import Part
from grader.errors import Problem, SpecError
from grader.execution.launcher import EngineError
from grader.execution.observation import Observation
from grader.execution.workers import Workers
from grader.handout.notebook import handout_cells, notebook_files
from grader.intake.given import as_cells
from grader.intake.submission import Submission
from grader.judging.division import divide
from grader.judging.judge import judge
from grader.judging.planning import Notebook, Planner
from grader.result import Mark


class Trial:
    """One file that is running."""

    def __init__(
        self, key: Key, workers: Workers, submission: Submission, notebook: Notebook
    ) -> None:
        self._key, self._notebook = key, notebook
        self._seen = workers.submit(Planner(key.assignment, None).job(key, submission, notebook))

    @classmethod
    def of_handout(
        cls,
        key: Key,
        workers: Workers,
        name: str,
        parts: list[Part] | None = None,
        answer: Callable[[Part], str] | None = None,
    ) -> "Trial":
        """One of the handout's notebooks, for all its questions or for those `parts`."""
        files = notebook_files(name, handout_cells(key, None, answer, name), "ipynb")
        submission = Submission("trial", "", next(iter(files)), files)
        notebook = Planner(key.assignment, None).notebook(submission)
        labels = frozenset(part.label for part in parts or key.assignment.parts_in(name))
        return cls(key, workers, submission, replace(notebook, labels=labels))

    @classmethod
    def of_files(
        cls, key: Key, workers: Workers, files: dict[str, bytes]
    ) -> tuple[list["Trial"], list[Part]]:
        """With the questions whose notebook is not among them."""
        submission = Submission("trial", "", next(iter(files)), files)
        division = divide(key, submission, Planner(key.assignment, None))
        trials = [cls(key, workers, one.submission, one.notebook) for one in division.shares]
        return trials, division.missing

    def marks(self, with_code_rules: bool = True) -> list[tuple[Part, Mark]]:
        seen = self._observation()
        return self._rows(judge(self._key, self._notebook, seen, with_code_rules=with_code_rules))

    def marks_by_value(self) -> list[tuple[Part, Mark]]:
        """With the cells unread, so that starter code is judged as an answer."""
        notebook = Notebook([], [], labels=self._notebook.labels)
        seen = self._observation().model_copy(update={"cells": {}})
        return self._rows(judge(self._key, notebook, seen))

    def setup_failures(self) -> Iterator[Problem]:
        """Of the set-up cells that need no answer."""
        assignment = self._key.assignment
        answers = {name for part in assignment.parts for name in self._key.student_names(part)}
        places = {
            cell.source: exercise.place
            for exercise in reversed(assignment.exercises)
            for cell in as_cells([*assignment.setup, *exercise.setup])
        }
        for index, run in self._observation().cells.items():
            source = self._notebook.cells[index].source if run.failures and index >= 0 else ""
            if source in places and answers.isdisjoint(re.findall(r"\w+", source)):
                yield places[source].problem(f"a set-up cell fails: {run.failures[0].message}")

    def _rows(self, marks: list[Mark]) -> list[tuple[Part, Mark]]:
        return list(zip(self._notebook.parts(self._key.assignment), marks, strict=True))

    def _observation(self) -> Observation:
        try:
            return self._seen.result()
        except EngineError as error:
            place = self._key.assignment.exercises[0].place
            raise SpecError([place.problem(f"it could not be run: {error}")]) from None
